"""Declarations."""

from collections.abc import Sequence

from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.reader import Reader
from roundcall.combat.fight import Declaration
from roundcall.combat.values import Json


def read_declarations(reader: Reader, listed: Sequence[Json]) -> dict[str, Declaration]:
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
        declarations[combatant] = Declaration(
            pointer, actions, given.get("inspiration"), hold, given.get("total")
        )
        reader.declared_as[combatant] = reader.monster_name(combatant)
        reader.actions[combatant] = given.get("actions", ())
    return declarations


def _check_hold(reader: Reader, given: Json, pointer: str) -> None:
    if "ready" in reader.ruleset.forbids:
        detail = f"{reader.ruleset.name} has no readied actions to hold. Declare actions instead."
        reader.faults.add(f"{pointer}/hold", "nothing_to_hold", detail)
    elif given.get("actions"):
        detail = "A creature that holds a readied action does nothing else. Send `hold` or `actions`."
        reader.faults.add(f"{pointer}/actions", "hold_with_actions", detail)
