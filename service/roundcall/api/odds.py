"""POST /v1/odds."""

from typing import Any

from flask import Blueprint, Response

from roundcall.api.faults import errors_without_secrets, listed
from roundcall.api.reading import Reader, read_fight
from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.rulesets import read_ruleset
from roundcall.api.schemas.errors import load_or_refuse
from roundcall.api.schemas.request import OddsRequestSchema
from roundcall.api.wire import json_response, read_json
from roundcall.combat.budget import budget
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Declaration, Fight
from roundcall.combat.forecast import Forecast
from roundcall.combat.values import Json

blueprint = Blueprint("odds", __name__)

_load = OddsRequestSchema().loader()
_TOO_MUCH = Fault(
    "/alternatives",
    "too_much_work",
    "These odds take too long to work out exactly. Ask for fewer alternatives or combatants.",
)
_WEIGHING = ("combatant", "alternatives")


@blueprint.post("/v1/odds")
def odds() -> Response:
    return json_response(answer(read_json()))


def answer(body: Any) -> Json:
    """The answer to a parsed request. Raises a Refusal."""
    with errors_without_secrets(body), budget(_TOO_MUCH):
        request = load_or_refuse(_load, body)
        absent = [name for name in _WEIGHING if name not in request]
        if absent and not (request.get("overview") and len(absent) == len(_WEIGHING)):
            raise Refusal.of(Fault(f"/{name}", "required", f"`{name}` is required.") for name in absent)
        for_players = request.get("view") == "players"
        reader = Reader(read_ruleset(request["ruleset"]))
        if why := reader.ruleset.why_no_odds:
            raise Refusal("/ruleset", "no_odds", why)
        if request.get("events"):
            detail = "Odds are for the top of the round, so events are ignored."
            reader.warn("/events", "ignored_field", detail)
        # Any seed will do: the faces that it gives are never looked at.
        fight = read_fight(reader, {**request, "events": ()}, seed="")
        forecast = Forecast(reader.ruleset, fight, for_players=for_players)
        found: Json = {"alternatives": []}
        if not absent:
            found["alternatives"] = forecast.weigh(
                request["combatant"], _alternatives(reader, request, fight)
            )
        if request.get("overview"):
            found["overview"] = forecast.overview()
        warnings = dict.fromkeys([*reader.warnings, *forecast.warnings])
        return found | {"warnings": [] if for_players else listed(warnings, request)}


def _alternatives(reader: Reader, request: Json, fight: Fight) -> list[Declaration]:
    combatant, alternatives = request["combatant"], []
    if reader.knows(combatant, ""):
        inspiration = fight.declarations.get(combatant, Declaration("")).inspiration
        for index, given in enumerate(request["alternatives"]):
            pointer = f"/alternatives/{index}"
            actions = read_actions(reader, combatant, given, pointer)
            alternatives.append(Declaration(pointer, actions, inspiration))
    reader.faults.refuse_if_any()
    return alternatives
