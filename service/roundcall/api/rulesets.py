"""/v1/rulesets: all that a client needs in order to know no rule."""

from functools import cache

from flask import Blueprint, Response, abort

from roundcall.api.faults import listed
from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.reader import Reader
from roundcall.api.reading.rulesets import read_definition
from roundcall.api.schemas.actions import ACTION
from roundcall.api.schemas.fields import Keyword, Whole
from roundcall.api.vocabulary import VOCABULARY, described_option, pairs
from roundcall.api.wire import json_response, read_json
from roundcall.combat.events import HANDLERS
from roundcall.combat.names import fold, suggest
from roundcall.combat.ruleset import SHARED_RULES, Ask, Definition
from roundcall.combat.values import Json
from roundcall.menus.general import MENU
from roundcall.rulesets import RULESETS

blueprint = Blueprint("rulesets", __name__)


@blueprint.get("/v1/rulesets")
def rulesets() -> Response:
    return json_response({"rulesets": [_built_in(id_) for id_ in RULESETS]})


@blueprint.get("/v1/rulesets/<id>")
def ruleset(id: str) -> Response:
    found = next((each for each in RULESETS if fold(each) == fold(id)), None)
    if found is None:
        abort(404, f"There is no such rule set.{suggest(id, RULESETS)} There are: {', '.join(RULESETS)}.")
    return json_response(_built_in(found) | _made_of(RULESETS[found]) | {"vocabulary": VOCABULARY})


@blueprint.post("/v1/rulesets")
def check() -> Response:
    defined = read_definition(read_json())
    return json_response(_described(defined) | _made_of(defined))


@cache
def _built_in(id_: str) -> Json:
    return _described(RULESETS[id_])


def _made_of(ruleset: Definition) -> Json:
    return {"definition": ruleset.written, "warnings": listed(ruleset.warnings, {}), "idle": ruleset.idle}


def _described(ruleset: Definition) -> Json:
    return {
        "id": ruleset.id,
        "name": ruleset.name,
        "summary": ruleset.summary,
        "credit": ruleset.credit,
        "needs_declarations": ruleset.needs_declarations,
        "options": [described_option(option) for option in ruleset.options],
        "phases": pairs(ruleset.phases, "id", "label"),
        "rules": pairs({**ruleset.rules, **SHARED_RULES}, "id", "text"),
        "brief": ruleset.brief,
        "events": [event for event in HANDLERS if event not in ruleset.forbids],
        "delays": pairs(ruleset.delays, "id", "label"),
        "menu": _menu(ruleset),
        "asks": [_ask(ask) for ask in ruleset.asks],
        "ignores": sorted(ruleset.ignores),
        "picks": ruleset.arrangement.picks,
        "several_turns": ruleset.why_one_turn is None,
        "no_odds": ruleset.why_no_odds,
        "tags": ruleset.tags,
        "uses_modifier_values": ruleset.uses_modifier_values,
    }


def _menu(ruleset: Definition) -> list[Json]:
    reader = Reader(ruleset)
    reader.monsters["anyone"] = None
    actions = read_actions(reader, "anyone", [entry.action for entry in MENU], "")
    price = ruleset.pricing({option.name: option.default for option in ruleset.options})
    return [
        {**entry._asdict(), "hint": price((action,), None)}
        for entry, action in zip(MENU, actions, strict=True)
    ]


def _ask(ask: Ask) -> Json:
    """Its range or choices are the schema's own."""
    field = ACTION.records[ask.action].fields[ask.field]
    choices = field.choices if isinstance(field, Keyword) else ()
    least, most = (field.least, field.most) if isinstance(field, Whole) else (None, None)
    return {
        "action": ask.action,
        "field": ask.field,
        "label": ask.label,
        "required": ask.required,
        "unless": ask.unless,
        "minimum": least,
        "maximum": most,
        "choices": [{"value": choice, "label": choice.capitalize()} for choice in choices],
    }
