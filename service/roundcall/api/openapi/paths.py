"""Each route, as OpenAPI describes it."""

from typing import Any

from marshmallow import Schema

from roundcall.api.schemas import answer, catalog, imports, menus, request, rests
from roundcall.api.schemas.definitions import DefinitionSchema
from roundcall.api.schemas.fields import LONGEST_TEXT
from roundcall.api.schemas.rulesets import DefinedRulesetSchema, RulesetsSchema
from roundcall.catalog import VERSIONS
from roundcall.combat.values import Json

_PROBLEMS = {
    400: "The body is not JSON.",
    401: "The host has set API keys, and none of them was sent.",
    404: "There is no such monster or rule set.",
    413: "The body is larger than 1 MiB.",
    422: "The request cannot be answered. `errors` says where and why.",
}
_ROUND = {
    "ruleset": "action_dice",
    "seed": "crypt",
    "combatants": [
        {"id": "lia", "name": "Lia", "kind": "player", "abilities": {"dex": 16}, "feats": ["alert"]},
        {"id": "g1", "monster": "goblin"},
    ],
    "declarations": [
        {"combatant": "lia", "actions": [{"type": "attack", "weapon": "shortbow"}, {"type": "move"}]},
        {"combatant": "g1", "actions": [{"type": "attack", "weapon": "scimitar"}]},
    ],
}
_SHOT = {"type": "attack", "weapon": "shortbow"}
_ODDS = {**_ROUND, "combatant": "lia", "alternatives": [[_SHOT], [_SHOT, {"type": "move"}]]}
_MENUS = {
    "ruleset": "action_dice",
    "combatants": [
        {"id": "lia", "kind": "player", "weapons": ["Shortbow", "Dagger"], "features": ["Cunning Action"]},
        {"id": "g1", "monster": "goblin"},
    ],
}
_REST = {
    "rest": "long",
    "combatants": [{"id": "lia", "kind": "player", "hp": {"current": 4, "max": 31}, "conditions": ["prone"]}],
}
_HOUSE_RULES = {
    "extends": "action_dice",
    "costs": [{"name": "spell", "when": ["spell"], "add": "d4 + level"}],
}
_SRD = {
    "name": "srd",
    "in": "query",
    "description": "Whose figures a name gets when both SRDs have it. Default `5.1`.",
    "schema": {"type": "string", "enum": list(VERSIONS)},
}
_STATBLOCK = {
    "name": "Cave Lurker",
    "size": "Large",
    "strength": 16,
    "dexterity": 14,
    "constitution": 12,
    "intelligence": 3,
    "wisdom": 10,
    "charisma": 5,
    "hit_points": 45,
    "speed": {"walk": "30 ft."},
    "actions": [{"name": "Claw", "desc": "Melee Weapon Attack: +5 to hit, reach 10 ft., one target."}],
}
_PASTED = """Cave Lurker
Large monstrosity, unaligned
Armor Class 14
Hit Points 45 (7d10 + 7)
Speed 30 ft.
STR 16 DEX 14 CON 12 INT 3 WIS 10 CHA 5
Actions
Multiattack. The lurker makes two Claw attacks.
Claw. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage.
"""


def _operation(name: str, summary: str, schema: type[Schema], *problems: int, **more: Any) -> Json:
    responses = {200: {"description": summary, "content": {"application/json": {"schema": schema}}}}
    for status in sorted((401, *problems)):
        content = {"application/problem+json": {"schema": answer.ProblemSchema}}
        responses[status] = {"description": _PROBLEMS[status], "content": content}
    if "parameters" in more:
        responses[414] = {"description": "The web server refuses an address of over 4,000 bytes."}
    return {
        "operationId": name,
        "summary": summary,
        "security": [{}, {"apiKey": []}],
        **more,
        "responses": responses,
    }


def _post(name: str, summary: str, schema: type[Schema], body: object, example: object, **more: Any) -> Json:
    given = {"required": True, "content": {"application/json": {"schema": body, "example": example}}}
    return {"post": _operation(name, summary, schema, 400, 413, 422, requestBody=given, **more)}


def _search(name: str, summary: str, schema: type[Schema]) -> Json:
    query = {
        "name": "q",
        "in": "query",
        "description": "Part of a name. Absent, everything is listed.",
        "schema": {"type": "string", "maxLength": LONGEST_TEXT},
    }
    return {"get": _operation(name, summary, schema, 422, parameters=[query, _SRD])}


def _imports() -> Json:
    start = {
        "name": "start",
        "in": "query",
        "description": "How many of the file's creatures to pass over: the last answer's `rest`.",
        "schema": {"type": "integer", "minimum": 0, "maximum": 999_999_999, "default": 0},
    }
    body = {
        "required": True,
        "description": "A file or pasted text, as it is. Its Content-Type is not read.",
        "content": {
            "text/plain": {"schema": {"type": "string"}, "example": _PASTED},
            "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
        },
    }
    summary = "Creatures from a stat block's text or another program's file"
    operation = _operation(
        "importCreatures",
        summary,
        imports.ImportsSchema,
        413,
        422,
        requestBody=body,
        parameters=[_SRD, start],
    )
    operation["responses"][413]["description"] = "The body is larger than 8 MiB."
    return {"post": operation}


_NAME = {"name": "name", "in": "path", "required": True, "schema": {"type": "string"}, "example": "goblin"}
_HEALTHY = {"description": "It is.", "content": {"application/json": {"schema": answer.HealthSchema}}}

PATHS: dict[str, Json] = {
    "/v1/rounds": _post(
        "orderRound", "A round's order, with reasons", answer.RoundSchema, request.RoundRequestSchema, _ROUND
    ),
    "/v1/odds": _post(
        "weighOdds",
        "Exact odds of going before each other creature",
        answer.OddsSchema,
        request.OddsRequestSchema,
        _ODDS,
    ),
    "/v1/menus": _post(
        "listMenus", "Each creature's choices, priced", menus.MenusSchema, menus.MenusRequestSchema, _MENUS
    ),
    "/v1/rests": _post(
        "restParty", "A party as it begins its next fight", rests.RestSchema, rests.RestRequestSchema, _REST
    ),
    "/v1/rulesets": {
        "get": _operation("listRulesets", "The rule sets and their menus", RulesetsSchema),
        **_post(
            "checkRuleset", "A table's own rule set", DefinedRulesetSchema, DefinitionSchema, _HOUSE_RULES
        ),
    },
    "/v1/rulesets/{id}": {
        "get": _operation(
            "getRuleset",
            "A rule set with its definition",
            DefinedRulesetSchema,
            404,
            parameters=[{**_NAME, "name": "id", "example": "action_dice"}],
        )
    },
    "/v1/weapons": _search("listWeapons", "SRD weapons", catalog.WeaponsSchema),
    "/v1/spells": _search("listSpells", "SRD spells", catalog.SpellsSchema),
    "/v1/monsters": _search("listMonsters", "SRD monsters", catalog.MonstersSchema),
    "/v1/monsters/{name}": {
        "get": _operation(
            "getMonster",
            "An SRD monster, ready to fight",
            catalog.MonsterSchema,
            404,
            422,
            parameters=[_NAME, _SRD],
        )
    },
    "/v1/statblocks": _post(
        "readStatblock",
        "Any monster, ready to fight",
        catalog.MonsterSchema,
        {
            "type": "object",
            "additionalProperties": True,
            "description": "As dnd5eapi or Open5e (v1 or v2) serve it.",
        },
        _STATBLOCK,
        parameters=[_SRD],
    ),
    "/v1/imports": _imports(),
    "/healthz": {
        "get": {
            "operationId": "checkHealth",
            "summary": "Whether the service is up",
            "responses": {200: _HEALTHY},
        }
    },
}
