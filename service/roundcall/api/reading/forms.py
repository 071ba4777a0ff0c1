"""The form that a creature takes."""

from collections.abc import Sequence
from copy import copy

from roundcall.api.reading.creatures import read_creature
from roundcall.api.reading.reader import Reader
from roundcall.combat.carry import Form
from roundcall.combat.fight import TRACKS
from roundcall.combat.values import Json


def read_form(reader: Reader, combatant: str, sheet: Json, by: str, pointer: str) -> Form:
    """From now on the creature's actions may name the form's attacks."""
    given = {
        "name": None if "monster" in sheet else "Another form",
        **sheet,
        "id": combatant,
        "kind": "monster",
    }
    if hp := sheet.get("hp"):
        most = hp.get("max", hp.get("current", 0))
        given["hp"] = {"current": hp.get("current", most), "max": most} if most > 0 else None
    apart = copy(reader)  # It shares the errors, but leaves the creature its own monster.
    apart.monsters, apart.track = {}, frozenset(TRACKS)
    shape = read_creature(apart, given, pointer, 0)
    monster = apart.monsters[combatant]
    reader.take_form(combatant, monster)
    return Form(
        by, sheet, shape, frozenset([*(monster.attacks.names if monster else ()), *_attacks_on(sheet)])
    )


def foresee_early_forms(reader: Reader, events: Sequence[Json]) -> None:
    """A form that is taken while everyone declares lends its attacks to the declaration."""
    for event in events:
        if not event.get("early"):
            return
        if event["type"] == "transform":
            name = event.get("into", {}).get("monster")
            reader.take_form(event["combatant"], reader.catalog.monsters.get(name) if name else None)


def _attacks_on(sheet: Json) -> list[str]:
    actions = (action for choice in sheet.get("choices", ()) for action in choice["actions"])
    weapons = [*sheet.get("weapons", ()), *(action["weapon"] for action in actions if "weapon" in action)]
    return [each if isinstance(each, str) else each.get("name", "") for each in weapons]
