"""POST /v1/rounds."""

from collections.abc import Iterable
from itertools import chain, islice
from secrets import token_hex
from typing import Any

from flask import Blueprint, Response

from roundcall.api.reading import Reader, read_fight
from roundcall.api.reading.carry import write_carry
from roundcall.api.schemas.errors import load_or_refuse
from roundcall.api.schemas.request import RoundRequestSchema
from roundcall.api.wire import json_response, read_json
from roundcall.combat.events import play
from roundcall.combat.faults import MOST_FAULTS, Fault, Refusal
from roundcall.combat.secrets import withheld
from roundcall.combat.views import carry_of, gm_view, players_view
from roundcall.rulesets import RULESETS

blueprint = Blueprint("rounds", __name__)

_load = RoundRequestSchema().loader()


@blueprint.post("/v1/rounds")
def rounds() -> Response:
    return json_response(answer(read_json()))


def answer(body: Any) -> dict[str, Any]:
    """The answer to a parsed request. Raises a Refusal."""
    request = load_or_refuse(_load, body)
    ruleset = RULESETS[request["ruleset"]]
    for_players = request.get("view") == "players"
    seed = request.get("seed") or token_hex(8)
    # A fresh seed cannot be the one that the GM's round was rolled with.
    may_roll = request.get("seed") or not (for_players or request.get("events"))
    reader = Reader(ruleset)
    fight = read_fight(reader, request, seed if may_roll else None)
    if for_players:
        try:
            return players_view(play(ruleset(fight)))
        except Refusal as refusal:
            raise withheld(refusal, fight) from None
    rules = ruleset(fight)
    round_ = play(rules)
    return {
        "ruleset": ruleset.id,
        "round": fight.round,
        "seed": seed,
        **gm_view(round_),
        "warnings": listed(chain(reader.warnings, rules.warnings, rules.dice.unused_rolls())),
        "carry": write_carry(carry_of(round_), ruleset.id),
    }


def listed(warnings: Iterable[Fault]) -> list[dict[str, str]]:
    return [warning._asdict() for warning in islice(warnings, MOST_FAULTS)]
