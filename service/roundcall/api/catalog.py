"""The catalogue's routes, and stat blocks from elsewhere."""

from flask import Blueprint, Response, abort, request

from roundcall.api.wire import json_response, read_json
from roundcall.catalog import VERSIONS, Catalog, statblocks
from roundcall.catalog.monsters import note_if_older, successor_of, suggest_monsters
from roundcall.combat.budget import budget
from roundcall.combat.faults import Fault, Refusal

LONGEST_QUERY = 200
_TOO_MUCH = Fault("", "too_much_work", "This stat block holds far more than any monster's does.")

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
        for weapon in catalog_asked_for().weapons.search(_query())
    ]
    return json_response({"weapons": rows})


@blueprint.get("/spells")
def spells() -> Response:
    rows = [
        {
            **spell._asdict(),
            "repeat_save": spell.repeat_save and spell.repeat_save._asdict(),
            "each_turn_damage": spell.each_turn_damage and spell.each_turn_damage._asdict(),
        }
        for spell in catalog_asked_for().spells.search(_query())
    ]
    return json_response({"spells": rows})


@blueprint.get("/monsters")
def monsters() -> Response:
    catalog = catalog_asked_for()
    found = catalog.monsters.search(_query())
    with_successors = {
        each.name: each
        for monster in found
        for each in (successor_of(monster, catalog.version), monster)
        if each
    }
    rows = [
        {
            "name": monster.name,
            "size": monster.size,
            "hp": monster.hp,
            "movement": monster.movement,
            "srd": monster.srd,
        }
        for monster in with_successors.values()
    ]
    return json_response({"monsters": rows})


@blueprint.get("/monsters/<path:name>")  # A path, for "Succubus/Incubus".
def monster(name: str) -> Response:
    catalog = catalog_asked_for()
    name, index = name[:LONGEST_QUERY], catalog.monsters
    found = index.get(name)
    if found is None:
        abort(404, f'"{name}" is not an SRD monster.{suggest_monsters(name, index.all_names)}')
    note = note_if_older(found, catalog.version)
    warnings = [Fault("", "older_monster", note)] if note else []
    return json_response(
        statblocks.StatBlock(found.statistics, found.choices, warnings, found.figures).answer()
    )


@blueprint.post("/statblocks")
def statblock() -> Response:
    document, srd = read_json(), catalog_asked_for().version
    with budget(_TOO_MUCH):
        return json_response(statblocks.read(document, srd, with_prose=True).answer())


def catalog_asked_for() -> Catalog:
    version = request.args.get("srd", "").strip()
    if version and version not in VERSIONS:
        raise Refusal("", "unknown_value", f"The query's `srd` is one of: {', '.join(VERSIONS)}.")
    return Catalog(version) if version else Catalog()


def _query() -> str:
    query = request.args.get("q", "")
    if len(query) > LONGEST_QUERY:
        raise Refusal("", "too_long", f"A search has at most {LONGEST_QUERY} characters.")
    return query
