"""Declarations and events."""

from collections.abc import Mapping, Sequence
from typing import Any

from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.creatures import read_conditions
from roundcall.api.reading.reader import Reader
from roundcall.combat.fight import Declaration, Event


def read_declarations(reader: Reader, listed: Sequence[dict[str, Any]]) -> dict[str, Declaration]:
    declarations: dict[str, Declaration] = {}
    for index, given in enumerate(listed):
        combatant, pointer = given["combatant"], f"/declarations/{index}"
        if not reader.knows(combatant, pointer):
            continue
        if combatant in declarations:
            detail = f'"{combatant}" has two declarations. Put all of its actions in one.'
            reader.faults.add(f"{pointer}/combatant", "duplicate_declaration", detail)
        given = reader.without_ignored(given, pointer)
        hold = given.get("hold", False)
        if hold:
            _check_hold(reader, given, pointer)
        elif "actions" not in given:
            reader.faults.add(
                f"{pointer}/actions", "required", "`actions` is required. Send [] to do nothing."
            )
        actions = read_actions(reader, combatant, given.get("actions", ()), f"{pointer}/actions")
        declarations[combatant] = Declaration(pointer, actions, given.get("inspiration"), hold)
    return declarations


def read_events(
    reader: Reader, listed: Sequence[dict[str, Any]], declarations: Mapping[str, Declaration]
) -> tuple[Event, ...]:
    events = []
    next_index: dict[str, int] = {}
    for sequence, given in enumerate(listed):
        pointer = f"/events/{sequence}"
        combatant = given.get("combatant", "")
        if combatant and not reader.knows(combatant, pointer):
            continue
        if "actions" in given:
            declared = len(declarations[combatant].actions) if combatant in declarations else 0
            first = next_index.get(combatant, declared)
            actions = read_actions(reader, combatant, given["actions"], f"{pointer}/actions", first)
            next_index[combatant] = first + len(actions)
            given = {**given, "actions": actions}
        for name in ("add", "remove"):
            if name in given:
                given = {**given, name: read_conditions(reader, given[name], f"{pointer}/{name}")}
        events.append(Event(sequence, **given))
    return tuple(events)


def _check_hold(reader: Reader, given: dict[str, Any], pointer: str) -> None:
    if "ready" in reader.ruleset.forbids:
        detail = f"{reader.ruleset.name} has no readied actions to hold. Declare actions instead."
        reader.faults.add(f"{pointer}/hold", "nothing_to_hold", detail)
    elif given.get("actions"):
        detail = "A creature that holds a readied action does nothing else. Send `hold` or `actions`."
        reader.faults.add(f"{pointer}/actions", "hold_with_actions", detail)
