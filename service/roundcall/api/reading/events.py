"""Events."""

from collections.abc import Sequence

from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.creatures import read_conditions, read_edit
from roundcall.api.reading.forms import read_form
from roundcall.api.reading.partners import check_chains
from roundcall.api.reading.reader import Reader
from roundcall.combat.carry import Until
from roundcall.combat.each_turn import EachTurn
from roundcall.combat.fight import Event
from roundcall.combat.values import Json
from roundcall.rulesets import RULESETS

_BUILT_IN_DELAYS = tuple(dict.fromkeys(phase for ruleset in RULESETS.values() for phase in ruleset.delays))


def read_events(reader: Reader, listed: Sequence[Json]) -> tuple[Event, ...]:
    events: list[Event] = []
    for sequence, given in enumerate(listed):
        pointer = f"/events/{sequence}"
        if "combatant" in given and not reader.knows(given["combatant"], pointer):
            continue
        if given.get("early") and (
            "after" in given or "during" in given or (events and not events[-1].early)
        ):
            detail = "An early event comes before all others, and names no step."
            reader.faults.add(f"{pointer}/early", "not_early", detail)
        read = _READERS.get(given["type"])
        events.append(Event(sequence, **(read(reader, dict(given), pointer) if read else given)))
    if remounts := [event for event in events if event.set and "acts_with" in event.set]:
        check_chains(reader, f"{remounts[-1].pointer}/set")
    return tuple(events)


def _advance(reader: Reader, event: Json, pointer: str) -> Json:
    if "after" not in event:
        detail = "This moves nothing. To pass the step in play, send the answer's `current` as `after`."
        reader.warn(pointer, "advance_without_after", detail)
    return event


def _with_actions(reader: Reader, event: Json, pointer: str) -> Json:
    combatant, given = event["combatant"], event["actions"]
    earlier = reader.actions.get(combatant, ())
    warned = len(reader.warnings)
    event["actions"] = read_actions(reader, combatant, given, f"{pointer}/actions", len(earlier))
    reader.actions[combatant] = [*earlier, *given]
    if event.get("as") == "reaction":  # Here a spell such as Shield is cast as it should be.
        reader.warnings[warned:] = [w for w in reader.warnings[warned:] if w.code != "unusual_casting_time"]
    if event["type"] == "change":
        reader.declared_as[combatant] = reader.monster_name(combatant)
    if "as" in event:
        event["kind"] = event.pop("as")
    return event


def _with_conditions(reader: Reader, event: Json, pointer: str) -> Json:
    for name in ("add", "remove", "conditions"):
        if name in event:
            event[name] = read_conditions(reader, event[name], f"{pointer}/{name}")
    return event


def _effect(reader: Reader, event: Json, pointer: str) -> Json:
    if "until" in event:
        event["until"] = Until(**event["until"])
        reader.knows(event["until"].of, f"{pointer}/until", "of")
        if "rounds" in event:
            reader.faults.add(f"{pointer}/rounds", "rounds_with_until", "Send `rounds` or `until`, not both.")
    elif "rounds" not in event and "cast" not in event:
        detail = "`rounds` is required, or `until` or `cast` in its place."
        reader.faults.add(f"{pointer}/rounds", "required", detail)
    if "each_turn" in event:
        if event["each_turn"].keys() == {"at"}:
            reader.faults.add(f"{pointer}/each_turn", "required", "Give a `save`, `damage` or `heal`.")
        event["each_turn"] = EachTurn.read(event["each_turn"])
    if "concentration" in event:
        reader.knows(event["concentration"], pointer, "concentration")
    return _with_conditions(reader, event, pointer)


def _delay(reader: Reader, event: Json, pointer: str) -> Json:
    return {**event, "to": reader.phase(event["to"], f"{pointer}/to", _BUILT_IN_DELAYS)}


def _place(reader: Reader, event: Json, pointer: str) -> Json:
    if "to" in event and ("before" in event or event.get("lasts")):
        reader.faults.add(f"{pointer}/to", "before_with_to", "Send `to` without `before` or `lasts`.")
    return event


def _use(reader: Reader, event: Json, pointer: str) -> Json:
    return {"amount": 1, **event}


def _edit(reader: Reader, event: Json, pointer: str) -> Json:
    before = reader.creatures[event["combatant"]]
    edited = read_edit(reader, event["combatant"], event["set"], f"{pointer}/set")
    for field, old, new in (("side", before.side, edited.side), ("group", before.group, edited.group)):
        if new != old and new in reader.creatures:
            detail = f'"{new}" is a combatant\'s id, so it cannot also be a {field}. Choose another name.'
            reader.faults.add(f"{pointer}/set/{field}", "ambiguous_owner", detail)
    return {**event, "edited": edited}


def _apply(reader: Reader, event: Json, pointer: str) -> Json:
    return {**event, "amount_given": "amount" in event}


def _transform(reader: Reader, event: Json, pointer: str) -> Json:
    combatant, sheet = event["combatant"], event.pop("into", None)
    by = event.pop("by", "polymorph" if "concentration" in event else "wild_shape")
    event["temp_gained"] = event.pop("temp", None)
    if "concentration" in event:
        reader.knows(event["concentration"], pointer, "concentration")
    if sheet is None:
        reader.take_form(combatant, None)
        return event
    sheet = {field: value for field, value in sheet.items() if field != "id"}
    if not sheet:
        reader.faults.add(f"{pointer}/into", "empty", "Name a `monster`, or leave `into` out to change back.")
    return {**event, "form": read_form(reader, combatant, sheet, by, f"{pointer}/into")}


def _swap(reader: Reader, event: Json, pointer: str) -> Json:
    event["other"] = event.pop("with")
    reader.knows(event["other"], pointer, "with")
    return event


_READERS = {
    "advance": _advance,
    "swap": _swap,
    "change": _with_actions,
    "act": _with_actions,
    "condition": _with_conditions,
    "effect": _effect,
    "delay": _delay,
    "place": _place,
    "use": _use,
    "edit": _edit,
    "apply": _apply,
    "transform": _transform,
}
