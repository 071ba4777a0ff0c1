"""POST /v1/menus: what each creature can do in one click, priced under the table's options."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from flask import Blueprint, Response

from roundcall.api.faults import errors_without_secrets, listed
from roundcall.api.reading import Reader, read_fight
from roundcall.api.reading.rulesets import read_ruleset
from roundcall.api.schemas.errors import load_or_refuse
from roundcall.api.schemas.menus import MenusRequestSchema
from roundcall.api.wire import json_response, read_json
from roundcall.combat.budget import budget
from roundcall.combat.creatures import Creature
from roundcall.combat.events import play, which
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Fight
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Definition
from roundcall.combat.secrets import acts_openly
from roundcall.combat.values import Json
from roundcall.menus.choices import Left, MenuMaker
from roundcall.menus.form_fields import form_fields

blueprint = Blueprint("menus", __name__)

_load = MenusRequestSchema().loader()
_TOO_MUCH = Fault(
    "/combatants",
    "too_many",
    "The menus are too long to give at once. Ask for fewer creatures' menus, with `only`.",
)


@blueprint.post("/v1/menus")
def menus() -> Response:
    return json_response(answer(read_json()))


def answer(body: Any) -> Json:
    """The answer to a parsed request. Raises a Refusal."""
    with errors_without_secrets(body), budget(_TOO_MUCH):
        request = load_or_refuse(_load, body)
        for_players = request.get("view") == "players"
        reader = Reader(read_ruleset(request["ruleset"]))
        fight = read_fight(reader, request, request.get("seed") or None)
        round_ = _played(reader.ruleset, fight)
        reader.note_forms((round_ or fight).carry.forms)
        maker = MenuMaker(reader, fight.options)
        shared: dict[bytes, Json] = {}
        for creature in _wanted(reader, request.get("only"), for_players=for_players):
            if menu := _menu(maker, fight, round_, creature.id):
                shared.setdefault(msgspec.json.encode(menu), {"combatants": [], **menu})["combatants"].append(
                    creature.id
                )
        return {
            "menus": list(shared.values()),
            "general": {kind: maker.general(kind) for kind in ("player", "monster")},
            "fields": form_fields(reader.ruleset),
            "warnings": [] if for_players else listed([*reader.sheets.warnings, *maker.left_out], request),
        }


def _played(ruleset: Definition, fight: Fight) -> Round | None:
    """None if there is no die to roll and no event to play."""
    if fight.seed is None and not fight.events:
        return None
    try:
        return play(ruleset.start(fight))
    except Refusal:
        if not all(event.early for event in fight.events):
            raise
    # The table is still declaring, so a declaration may lack a figure that the order needs.
    return play(ruleset.start(fight.but(declarations={})))


def _menu(maker: MenuMaker, fight: Fight, round_: Round | None, id_: str) -> Json | None:
    """After the recharge dice and the events. None for a creature that has left the fight."""
    if round_ is None:
        creature = fight.creatures[id_]
        uses = {fold(use.name): use for use in creature.uses}
        return maker.menu(creature, Left(uses, id_ not in fight.carry.reacted))
    fighter = round_.fighters[id_]
    if fighter.left:
        return None
    left = Left(fighter.uses, id_ not in round_.carry.reacted)
    # A monster has mostly said which already, and its band then shares one menu.
    is_vague = any(action.is_only_a_kind for action in which.open_actions(fighter))
    may_say = (
        (fighter.creature.is_player or is_vague)
        and which.open_steps(fighter)
        and not round_.hindrance(fighter)
    )
    return maker.menu(
        fighter.creature, left, partial(which.replaced_by, round_, fighter) if may_say else None
    )


def _wanted(reader: Reader, only: Sequence[str] | None, *, for_players: bool) -> list[Creature]:
    """In the request's order. To players, a secret id looks just like an unknown one."""
    if not for_players:
        for index, id_ in enumerate(only or ()):
            reader.knows(id_, "/only", str(index))
        reader.faults.refuse_if_any()
    ids = reader.creatures.keys() if only is None else set(only)
    return [
        creature
        for creature in reader.creatures.values()
        if creature.id in ids and (not for_players or (creature.is_player and acts_openly(creature)))
    ]
