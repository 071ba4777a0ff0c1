"""POST /v1/rounds."""

from itertools import chain
from secrets import token_hex
from typing import Any

from flask import Blueprint, Response

from roundcall.api.faults import errors_without_secrets, listed
from roundcall.api.next_round import next_request
from roundcall.api.reading import Reader, read_fight
from roundcall.api.reading.carry import write_carry
from roundcall.api.reading.rulesets import read_ruleset
from roundcall.api.saved_rounds import done_steps, refit
from roundcall.api.schemas.errors import load_or_refuse
from roundcall.api.schemas.request import RoundRequestSchema
from roundcall.api.wire import json_response, read_json
from roundcall.combat.budget import budget, spend
from roundcall.combat.closing import carry_of
from roundcall.combat.creature_views import gm_creatures, players_creatures
from roundcall.combat.events import play
from roundcall.combat.events.health import warn_of_fallen_who_act
from roundcall.combat.faults import Fault
from roundcall.combat.reminders import gm_reminders, players_reminders, rolled_amounts
from roundcall.combat.round import Round
from roundcall.combat.values import Json
from roundcall.combat.views import gm_view, players_view
from roundcall.menus.repeats import latest_declarations, repeats_of

blueprint = Blueprint("rounds", __name__)

_load = RoundRequestSchema().loader()
_STEP_WORK = 20  # Of wording one step in one view.
_TOO_MUCH = Fault(
    "",
    "too_much_work",
    "This round is too much work for one request. Send fewer combatants, actions or events.",
)


@blueprint.post("/v1/rounds")
def rounds() -> Response:
    return json_response(answer(read_json()))


def answer(body: Any) -> Json:
    """The answer to a parsed request. Raises a Refusal."""
    with errors_without_secrets(body), budget(_TOO_MUCH):
        request = load_or_refuse(_load, body)
        seed = request.get("seed") or token_hex(8)
        # A fresh seed cannot be the one that the GM's round was rolled with.
        may_roll = request.get("seed") or not (request.get("view") == "players" or request.get("events"))
        dice_seed = seed if may_roll else None
        reader = Reader(read_ruleset(request["ruleset"]))
        refitted = refit(request, reader.ruleset, dice_seed) if request.get("refit") else None
        if refitted:
            request = refitted.request
            reader.warnings += refitted.warnings
        fight = read_fight(reader, request, dice_seed)
        answer = _answer(request, reader, play(reader.ruleset.start(fight)), seed)
        if refitted and request.get("view") != "players":
            answer |= {"events": request["events"], "refitted": refitted.fields}
        return answer


def _answer(request: Json, reader: Reader, round_: Round, seed: str) -> Json:
    view, include = request.get("view"), request.get("include", ())
    steps = len(round_.timeline.steps())
    spend(_STEP_WORK * steps * (2 if view == "both" else 1))
    reader.note_forms(round_.carry.forms)
    latest = latest_declarations(reader, round_) if "creatures" in include or "next" in include else {}
    creatures = gm_creatures(round_, repeats_of(reader, round_, latest)) if "creatures" in include else None
    players = None
    if view in ("players", "both"):
        players = players_view(round_, include)
        if creatures is not None:
            players["creatures"] = players_creatures(round_, creatures)
        if reminders := players_reminders(round_):
            players["reminders"] = reminders
        if view == "players":
            return players
    answer = {"seed": seed, **gm_view(round_, include)}
    if creatures is not None:
        answer["creatures"] = list(creatures.values())
    if (reminders := gm_reminders(round_)) or "uses" in round_.fight.track:
        answer["reminders"] = reminders
    if round_.applied:
        answer["rolled"] = rolled_amounts(round_)
    if "track" not in request and not round_.fight.track:
        warn_of_fallen_who_act(round_)
    answer["carry"] = write_carry(reader, carry_of(round_, latest))
    if "next" in include and (following := next_request(request, reader, round_, seed, answer["carry"])):
        answer |= {"next": following, "done": done_steps(request, round_)}
    rules = round_.rules
    answer["warnings"] = listed(chain(reader.warnings, rules.warnings, rules.dice.unused_rolls()), request)
    if players:
        answer["players"] = players
    return answer
