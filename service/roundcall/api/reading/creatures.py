"""Combatants, filled in from the catalogue."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from roundcall.api.reading.partners import check_chains, warn_if_partner_is_unknown
from roundcall.api.reading.reader import Reader
from roundcall.api.schemas.fields import LONGEST_TEXT
from roundcall.api.schemas.limits import MOST_NAMES
from roundcall.catalog import Catalog, Monster
from roundcall.catalog.monsters import note_if_older, suggest_monsters
from roundcall.combat.creatures import INCAPACITATING, Condition, Creature, Modifier, Use, modifier_of
from roundcall.combat.each_turn import EachTurn
from roundcall.combat.faults import MOST_FAULTS
from roundcall.combat.names import fold, natural_order
from roundcall.combat.values import Json

_DECISIVE = ("dead", "surprised", *INCAPACITATING)
_SPELLINGS = {
    **dict.fromkeys(("paralysed", "paralyse", "paralyze", "paralysis"), "paralyzed"),
    **dict.fromkeys(("surprized", "surprise"), "surprised"),
    **{"stun": "stunned", "petrify": "petrified", "incapacitate": "incapacitated"},
}
_STANDARD = frozenset(_DECISIVE).union(
    ("blinded", "charmed", "deafened", "frightened", "grappled", "invisible", "poisoned", "prone"),
    ("restrained", "stable", "hasted", "slowed"),
)
_LISTS = frozenset({"conditions", "feats", "modifiers", "tags", "uses"})
_NUMBERED = re.compile(r"([^0-9]*)([0-9]+)")
_LIST_FIELDS = {"feats": "alert"}
_AS_GIVEN = frozenset(
    {"id", "name", "side", "group", "acts_with", "size", "abilities", "saves", "hp", "ac"}
).union(
    ("initiative", "initiative_bonus", "proficiency_bonus", "spellcasting_ability", "spell_save_dc"),
    ("reach_bonus", "movement", "morale", "leader", "exhaustion", "at_zero", "seat", "began_hidden"),
)
_TO_READ = _LISTS | {"secret", "each_turn", "turns"}


def read_creatures(reader: Reader, combatants: Sequence[Json]) -> dict[str, Creature]:
    ids = sorted({given["id"] for given in combatants}, key=natural_order)
    ranks = {id_: rank for rank, id_ in enumerate(ids)}
    creatures = reader.creatures
    unnamed = []
    for index, given in enumerate(combatants):
        id_, pointer = given["id"], f"/combatants/{index}"
        if id_ in creatures:
            reader.faults.add(f"{pointer}/id", "duplicate_id", f'Two combatants have the id "{id_}".')
        reader.combatants[id_] = given
        if "monster" in given and not given.get("name"):
            unnamed.append(id_)
        creatures[id_] = read_creature(reader, _as_read(reader, given, pointer), pointer, ranks[id_])
    if len(unnamed) > 1:
        _tell_twins_apart(creatures, unnamed)
    for creature in creatures.values():
        if creature.acts_with:
            warn_if_partner_is_unknown(reader, creature, creature.pointer)
    check_chains(reader)
    return {id_: creatures[id_] for id_ in ids}


def _tell_twins_apart(creatures: dict[str, Creature], unnamed: Sequence[str]) -> None:
    """Each is named from its own id: "Kobold 2", or "Kobold (left)". A hidden twin renames nobody."""
    seen = Counter(creatures[id_].name for id_ in unnamed if "all" not in creatures[id_].secret)
    for id_ in unnamed:
        creature = creatures[id_]
        if seen[creature.name] - ("all" not in creature.secret) > 0:
            creatures[id_] = creature.but(name=_twin_name(creature.name, id_))


@lru_cache(maxsize=1024)
def _twin_name(name: str, id_: str) -> str:
    numbered = _NUMBERED.fullmatch(id_)
    is_its_kind = numbered and fold(name).startswith(fold(numbered[1]))
    mark = numbered[2] if numbered and is_its_kind else f"({id_})"
    return f"{name} {mark}"[:LONGEST_TEXT]


def read_edit(reader: Reader, id_: str, changes: Json, pointer: str) -> Creature:
    """The combatant with these changes and all earlier ones. Its hit points are left to the engine."""
    before = reader.creatures[id_]
    given = reader.combatants[id_] = reader.combatants[id_] | {
        name: value for name, value in changes.items() if name != "hp"
    }
    # Only what changed is read again, so that no warning is repeated and long lists are read once.
    unchanged = _LISTS.difference(changes, ("uses",) if "monster" in changes else ())
    fresh = {name: value for name, value in given.items() if name not in unchanged}
    edited = read_creature(reader, reader.without_ignored(fresh, pointer), pointer, before.id_rank)
    kept = {field: getattr(before, field) for field in (_LIST_FIELDS.get(name, name) for name in unchanged)}
    if changes.keys().isdisjoint(("name", "monster")):
        kept["name"] = before.name
    reader.creatures[id_] = edited = edited.but(pointer=before.pointer, **kept)
    if "acts_with" in changes and edited.acts_with:
        warn_if_partner_is_unknown(reader, edited, pointer)
    return edited


def read_conditions(reader: Reader, names: Sequence[str], pointer: str) -> frozenset[str]:
    """Any name is allowed, but a misspelt "unconscious" would leave a creature fighting on."""
    conditions = [condition_named(name) for name in names]
    seen = reader.odd_conditions
    for index, condition in enumerate(conditions):
        if condition in _DECISIVE or condition in seen or len(seen) >= MOST_FAULTS:
            continue
        seen.add(condition)
        if meant := get_close_matches(condition, _DECISIVE, n=1, cutoff=0.8):
            detail = f'The condition "{names[index]}" has no effect. Did you mean "{meant[0]}"?'
            reader.warn(f"{pointer}/{index}", "misspelt_condition", detail)
    return frozenset(conditions)


@lru_cache(maxsize=256)
def condition_named(typed: str) -> str:
    folded = fold(typed)
    folded = _SPELLINGS.get(folded, folded)
    if folded in _STANDARD:
        return folded
    condition = Condition(folded)
    condition.typed = typed
    return condition


def read_creature(reader: Reader, given: Json, pointer: str, id_rank: float) -> Creature:
    """What is usual for its kind and monster, with the fields that it gives laid over that."""
    id_ = given["id"]
    monster = reader.monsters[id_] = _monster(reader, given, pointer)
    usual = _usual(given.get("monster"), reader.catalog.version, reader.track, given.get("kind") == "player")
    own = {name: value for name, value in given.items() if name in _AS_GIVEN and value not in ("", None)}
    if monster and "abilities" in given:
        own["abilities"] = monster.abilities | given["abilities"]
        own.setdefault("initiative_bonus", _initiative_bonus(monster, given))
    if monster and "saves" in given:
        own["saves"] = monster.saves | given["saves"]
    if "initiative_bonus" in given:
        own["has_sheet_bonus"] = not monster or given["initiative_bonus"] != _initiative_bonus(monster, given)
    if not _TO_READ.isdisjoint(given):
        own |= _read_fields(reader, given, monster, pointer)
    own.setdefault("name", usual.name or id_)
    return usual.but(pointer=pointer, id_rank=id_rank, **own)


@lru_cache(maxsize=512)
def _usual(name: str | None, srd: str, track: frozenset[str], is_player: bool) -> Creature:
    monster = Catalog(srd).monsters.get(name) if name else None
    side, at_zero = ("party", "unconscious") if is_player else ("monsters", "dead")
    plain = Creature("", "", "", 0, is_player, side, at_zero=at_zero)
    if monster is None:
        return plain
    return plain.but(
        name=monster.name,
        monster=monster.name,
        size=monster.size,
        abilities=monster.abilities,
        saves=monster.saves,
        initiative_bonus=monster.initiative_bonus,
        spellcasting_ability=monster.spellcasting_ability,
        spell_save_dc=monster.spell_save_dc,
        movement=monster.movement,
        ac=monster.ac,
        hp={"current": monster.hp, "max": monster.hp} if "hp" in track else None,
        at_zero=at_zero if is_player else monster.at_zero or at_zero,
        uses=tuple(map(_use, monster.uses)) if "uses" in track else (),
        each_turn=tuple(map(EachTurn.read, monster.each_turn or ())),
    )


def _read_fields(reader: Reader, given: Json, monster: Monster | None, pointer: str) -> Json:
    """The fields that a creature does not hold as they are sent."""
    fields: Json = {}
    if "feats" in given:
        fields["alert"] = "alert" in map(fold, given["feats"])
    if "modifiers" in given:
        fields["modifiers"] = _modifiers(reader, given["modifiers"], pointer)
    if "conditions" in given:
        fields["conditions"] = read_conditions(reader, given["conditions"], f"{pointer}/conditions")
    if "secret" in given:
        fields["secret"] = frozenset(given["secret"])
        fields["began_hidden"] = given.get("began_hidden", "all" in given["secret"])
    if "uses" in given:
        fields["uses"] = _uses(reader, given["uses"], monster, pointer)
    if "tags" in given:
        fields["tags"] = frozenset(map(fold, given["tags"]))
    if "each_turn" in given:
        fields["each_turn"] = tuple(map(EachTurn.read, given["each_turn"]))
    if given.get("turns", 1) > 1:
        fields["turns"] = given["turns"]
        if why := reader.ruleset.why_one_turn:
            reader.faults.add(f"{pointer}/turns", "cannot_combine", why)
    return fields


def _as_read(reader: Reader, given: Json, pointer: str) -> Json:
    """Without what the rule set ignores. A monster's own initiative bonus is dropped with no warning."""
    if "initiative_bonus" in given and "monster" in given and "initiative_bonus" in reader.ignored:
        monster = reader.catalog.monsters.get(given["monster"])
        if monster and monster.initiative_bonus == given["initiative_bonus"]:
            given = {name: value for name, value in given.items() if name != "initiative_bonus"}
    return reader.without_ignored(given, pointer)


def _initiative_bonus(monster: Monster, given: Json) -> int | None:
    """Its stat block's, moved by another Dexterity."""
    if monster.initiative_bonus is None:
        return None
    dexterity: int = given.get("abilities", {}).get("dex", monster.abilities["dex"])
    return monster.initiative_bonus + modifier_of(dexterity) - modifier_of(monster.abilities["dex"])


def _uses(reader: Reader, given: Sequence[Json], monster: Monster | None, pointer: str) -> tuple[Use, ...]:
    """The monster's own, and then those given, which replace any of the same name."""
    own = monster.uses if monster and "uses" in reader.track else ()
    if not own and not given:
        return ()
    uses = {fold(each["name"]): each for each in own}
    named = set()
    for index, each in enumerate(given):
        name = fold(each["name"])
        if name in named:
            reader.faults.add(f"{pointer}/uses/{index}/name", "duplicate_use", "Two uses have this name.")
        if each.get("left", 0) > each["max"]:
            reader.faults.add(f"{pointer}/uses/{index}/left", "out_of_range", "More are left than `max`.")
        named.add(name)
        uses[name] = uses.get(name, {}) | {"left": each["max"]} | each
    if len(uses) > MOST_NAMES:
        reader.faults.add(f"{pointer}/uses", "too_many", f"At most {MOST_NAMES}, with the monster's own.")
    return tuple(map(_use, uses.values()))


def _use(given: Mapping[str, Any]) -> Use:
    return Use(**{"left": given["max"], **given})


def _monster(reader: Reader, given: Json, pointer: str) -> Monster | None:
    if "monster" not in given:
        if "kind" not in given:
            detail = "Give `kind` (player or monster), or name an SRD `monster`."
            reader.faults.add(f"{pointer}/kind", "required", detail)
        return None
    name = given["monster"]
    monster = reader.catalog.monsters.get(name)
    if monster is None:
        reader.unread.add(given["id"])
        advice = suggest_monsters(name, reader.catalog.monsters.all_names)
        advice = advice or " For your own, give `kind`, `name` and `size` instead."
        reader.faults.add(f"{pointer}/monster", "unknown_monster", f'"{name}" is not an SRD monster.{advice}')
    elif note := note_if_older(monster, reader.catalog.version):
        reader.warn_once(f"{pointer}/monster", "older_monster", note)
    return monster


def _modifiers(reader: Reader, modifiers: Sequence[Json], pointer: str) -> tuple[Modifier, ...]:
    return tuple(_modifier(reader, each, f"{pointer}/modifiers/{at}") for at, each in enumerate(modifiers))


def _modifier(reader: Reader, given: Json, pointer: str) -> Modifier:
    value, sides = given.get("value", 1), 0
    if isinstance(value, str):
        value, sides = map(int, value.split("d"))
    if given["effect"] == "bonus" and value < 0:
        detail = "A negative bonus could mean earlier or later. Send a positive `bonus` or a `penalty`."
        reader.faults.add(f"{pointer}/value", "negative_bonus", detail)
    return Modifier(given["source"], given["effect"], abs(value), sides, given.get("on_top", False))
