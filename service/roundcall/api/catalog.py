"""The catalogue's routes, and stat blocks from elsewhere."""

from collections.abc import Iterable, Mapping
from typing import Any

from flask import Blueprint, Response, abort, request

from roundcall.api.wire import json_response, read_json
from roundcall.catalog import MONSTERS, SPELLS, WEAPONS, Choice, statblocks
from roundcall.catalog.monsters import id_for
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.names import suggest

LONGEST_QUERY = 200

blueprint = Blueprint("catalog", __name__, url_prefix="/v1")


@blueprint.get("/weapons")
def weapons() -> Response:
    rows = [
        {
            "name": weapon.name,
            "properties": sorted(weapon.properties),
            "ranged": weapon.ranged,
            "reach": weapon.reach,
            "damage": weapon.damage,
        }
        for weapon in WEAPONS.search(_query())
    ]
    return json_response({"weapons": rows})


@blueprint.get("/spells")
def spells() -> Response:
    return json_response({"spells": [spell._asdict() for spell in SPELLS.search(_query())]})


@blueprint.get("/monsters")
def monsters() -> Response:
    rows = [
        {"name": monster.name, "size": monster.size, "hp": monster.hp, "movement": monster.movement}
        for monster in MONSTERS.search(_query())
    ]
    return json_response({"monsters": rows})


@blueprint.get("/monsters/<path:name>")  # A path, for "Succubus/Incubus".
def monster(name: str) -> Response:
    found = MONSTERS.get(name)
    if found is None:
        name = name[:LONGEST_QUERY]
        abort(404, f'"{name}" is not an SRD monster.{suggest(name, MONSTERS.names)}')
    statistics = {field: value for field, value in found._asdict().items() if value is not None}
    del statistics["attacks"], statistics["choices"]
    return _ready_to_fight({"monster": found.name, **statistics}, found.choices, ())


@blueprint.post("/statblocks")
def statblock() -> Response:
    return _ready_to_fight(*statblocks.read(read_json()))


def _query() -> str:
    query = request.args.get("q", "")
    if len(query) > LONGEST_QUERY:
        raise Refusal("", "too_long", f"A search has at most {LONGEST_QUERY} characters.")
    return query


def _ready_to_fight(
    statistics: Mapping[str, Any], choices: list[Choice], warnings: Iterable[Fault]
) -> Response:
    combatant = {"id": id_for(statistics["name"]), "kind": "monster", **statistics}
    if "hp" in statistics:
        combatant["hp"] = {"current": statistics["hp"], "max": statistics["hp"]}
    return json_response(
        {"combatant": combatant, "choices": choices, "warnings": [warning._asdict() for warning in warnings]}
    )
