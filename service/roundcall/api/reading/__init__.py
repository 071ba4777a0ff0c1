"""From a loaded request to the engine's values: catalogue names, defaults, and checks across fields."""

from roundcall.api.reading.carry import read_carry
from roundcall.api.reading.creatures import read_creatures
from roundcall.api.reading.declarations import read_declarations
from roundcall.api.reading.editions import edition_and_srd
from roundcall.api.reading.events import read_events
from roundcall.api.reading.forms import foresee_early_forms
from roundcall.api.reading.reader import Reader
from roundcall.api.schemas.limits import LAST_ROUND
from roundcall.catalog import Catalog, Sheets
from roundcall.combat.budget import spend
from roundcall.combat.carry import Carry
from roundcall.combat.fight import TRACKS, Fight
from roundcall.combat.opening import as_the_round_opens
from roundcall.combat.values import Json

__all__ = ["Reader", "read_fight"]

# The work of reading and playing each of these.
_CREATURE_WORK, _ACTION_WORK, _EVENT_WORK = 30, 8, 60


def read_fight(reader: Reader, request: Json, seed: str | None) -> Fight:
    track = request.get("track", ())
    reader.track = frozenset(TRACKS if track is True else track or ())
    edition, srd = edition_and_srd(request, reader.ruleset)
    if srd != reader.catalog.version:
        reader.catalog, reader.sheets = Catalog(srd), Sheets(srd)
    creatures = read_creatures(reader, request["combatants"])
    carry = read_carry(reader, request["carry"]) if "carry" in request else Carry()
    foresee_early_forms(reader, request.get("events", ()))
    declarations = read_declarations(reader, request.get("declarations", ()))
    events = read_events(reader, request.get("events", ()))
    number = _round_number(reader, request.get("round"), carry)
    options = _options(reader, request.get("options", {})) | {"edition": edition}
    reader.faults.refuse_if_any()
    actions = sum(map(len, reader.actions.values()))
    spend(_CREATURE_WORK * len(creatures) + _ACTION_WORK * actions + _EVENT_WORK * len(events))
    reinforcements = frozenset(event.combatant for event in events if event.type == "join" and not event.late)
    rolls = request.get("rolls", {})
    fight = Fight(
        number,
        seed,
        options,
        creatures,
        declarations,
        rolls,
        events,
        carry,
        reinforcements,
        _tracked(reader, request),
    )
    return as_the_round_opens(fight)


def _tracked(reader: Reader, request: Json) -> frozenset[str]:
    """Without `track`, including `creatures` or `next` tracks the hit points that were sent."""
    keeps_books = not {"creatures", "next"}.isdisjoint(request.get("include", ()))
    return frozenset({"hp"}) if keeps_books and "track" not in request else reader.track


def _round_number(reader: Reader, given: int | None, carry: Carry) -> int:
    if given is None and carry.round == LAST_ROUND:
        reader.faults.add("/carry/round", "out_of_range", f"A fight has at most {LAST_ROUND} rounds.")
    if given and carry.round and given != carry.round + 1:
        detail = f"This is round {given}, but the carry is from round {carry.round}, not the one before."
        reader.warn("/carry/round", "carry_not_from_last_round", detail)
    return given or carry.round + 1


def _options(reader: Reader, given: Json) -> Json:
    options = {option.name: option.default for option in reader.ruleset.options}
    for name, value in given.items():
        if name not in options:
            detail = f"{reader.ruleset.name} has no option `{name}`, so it is ignored."
            reader.warn(f"/options/{name}", "ignored_option", detail)
        else:
            options[name] = options[name] | value if isinstance(value, dict) else value
    return options
