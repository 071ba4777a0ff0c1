"""Opening a saved round with `refit`, and the record of done steps that a later release will need."""

from collections.abc import Sequence
from copy import deepcopy
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from roundcall.api.reading import Reader, read_fight
from roundcall.api.reading.editions import as_first_stored
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.refitting import Refit
from roundcall.combat.refitting_1_1 import RefitFrom11
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Definition
from roundcall.combat.steps import DONE
from roundcall.combat.values import Json

_STORED_FIELDS = ("srd", "options", "track", "declarations")
_LAST_CARRY_OF_1_1 = 2


class Refitted(NamedTuple):
    request: Json
    fields: Json  # Those, other than `events`, that differ from the saved request's.
    warnings: list[Fault]


def done_steps(request: Json, round_: Round) -> Json:
    steps = [step.id for step in round_.timeline.steps() if step.status == DONE and step.planned]
    return {"events": _digest(request.get("events", [])), "steps": steps}


def refit(saved: Json, ruleset: Definition, seed: str | None) -> Refitted:
    """The request that plays a saved round as it happened."""
    request, record = deepcopy(saved), saved.get("done")
    is_from_1_1 = record is None and saved.get("carry", {}).get("version", 0) <= _LAST_CARRY_OF_1_1
    if is_from_1_1:
        request = as_first_stored(request, ruleset)
        if "track" not in request and request.get("events"):
            request["track"] = False  # The table has been keeping its own books.
    is_current = record and record.get("events") == _digest(saved.get("events", []))
    done = frozenset(record.get("steps", ())) if record and is_current else None
    warnings: list[Fault] = []
    while True:  # Each pass mends a field, and spends of the request's budget.
        try:
            fight = read_fight(Reader(ruleset), request, seed)
            rules = ruleset.start(fight)
            mending = RefitFrom11(rules) if is_from_1_1 else Refit(rules, done)
            mending.run(request.get("events", []))
        except Refusal as refusal:
            if not (mended := [each for fault in refusal.faults if (each := _mend_field(request, fault))]):
                raise
            warnings += mended
            continue
        request["events"] = mending.events
        warnings += mending.changes
        break
    fields = {name: request[name] for name in _STORED_FIELDS if request.get(name) != saved.get(name)}
    return Refitted(request, fields, warnings)


def _mend_field(request: Json, fault: Fault) -> Fault | None:
    """Lets go of a field that changed nothing when it was saved, and is now refused."""
    path = fault.pointer.split("/")[1:]
    if fault.code == "no_slot":
        _at(request, path)["innate"] = True
        how = "It is cast with no slot."
    elif fault.code in ("unknown_use", "ambiguous_owner") and path[-1] in ("spends", "side", "group"):
        if _at(request, path[:-1]).pop(path[-1], None) is None:
            return None
        how = f"Its `{path[-1]}` is left out."
    else:
        return None
    return Fault(fault.pointer, "refitted", f"{fault.detail} {how}")


def _at(request: Json, path: Sequence[str]) -> Json:
    found: Any = request
    for part in path:
        found = found[int(part) if isinstance(found, list) else part]
    entry: Json = found
    return entry


def _digest(events: Sequence[Json]) -> str:
    return blake2b(msgspec.json.encode(events, order="sorted"), digest_size=8).hexdigest()
