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
    reader.take_form(combatant, apart.monsters[combatant])
    return Form(by, sheet, shape)


def foresee_early_forms(reader: Reader, events: Sequence[Json]) -> None:
    """A form that is taken while everyone declares lends its attacks to the declaration."""
    for event in events:
        if not event.get("early"):
            return
        if event["type"] == "transform":
            name = event.get("into", {}).get("monster")
            reader.take_form(event["combatant"], reader.catalog.monsters.get(name) if name else None)
