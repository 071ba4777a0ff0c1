"""The request's fields as a form shows them. Ranges and options are the schemas' own."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from roundcall.api.schemas.actions import ACTION
from roundcall.api.schemas.combatants import CombatantSchema
from roundcall.api.schemas.fields import Keyword, Switch, Whole
from roundcall.api.schemas.request import DeclarationSchema
from roundcall.catalog.choices import Ask
from roundcall.combat.actions import Action
from roundcall.combat.ruleset import Definition
from roundcall.combat.values import Json

_ANYONE, _PLAYERS, _MONSTERS = ("player", "monster"), ("player",), ("monster",)


class _Field(NamedTuple):
    name: str
    label: str
    type: str | None = None
    kinds: tuple[str, ...] = _ANYONE
    required: bool = False
    unless: tuple[str, ...] = ()


_OF_AN_ACTION = (
    _Field("count", "Attacks", "attack"),
    _Field("mode", "Melee or ranged", "attack"),
    _Field("grip", "Grip", "attack"),
    _Field("level", "Spell level", "spell"),
    _Field("scroll", "From a scroll", "spell"),
    _Field("feet", "Feet", "move"),
    _Field("bonus", "Bonus action"),
    _Field("follows", "Comes right after"),
    _Field("no_trigger", "Does not wait for the main attack", "attack"),
    _Field("delay_to", "Delay to"),
    _Field("category", "Counts as"),
    _Field("part", "Part of a split turn", kinds=_MONSTERS),
    _Field("label", "Call it"),
    _Field("spends", "Uses up"),
)
_OF_A_DECLARATION = (
    _Field("inspiration", "Inspiration die", kinds=_PLAYERS),
    _Field("total", "Rolled total"),
)
_OF_A_COMBATANT = (
    _Field("reach_bonus", "Extra reach in feet"),
    _Field("morale", "Morale score", kinds=_MONSTERS),
    _Field("leader", "Leader", kinds=_MONSTERS),
)
_ACTIONS = {kind: record.fields for kind, record in ACTION.records.items()}
_DECLARATION, _COMBATANT = DeclarationSchema().fields, CombatantSchema().fields


def form_fields(ruleset: Definition) -> Json:
    """Only those that the rule set reads, with those that it asks for first."""
    unread = set(ruleset.ignores)
    unread |= set() if ruleset.delays else {"delay_to"}
    unread |= {"leader"} if "morale" in unread else set()
    options = {"delay_to": ruleset.delays, "inspiration": {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)}}
    asked = [
        _Field(ask.field, ask.label, ask.action, _ANYONE, ask.required, ask.unless) for ask in ruleset.asks
    ]
    unasked = [field for field in _OF_AN_ACTION if all(field.name != each.name for each in asked)]

    def described(fields: Iterable[_Field], schema: Mapping[str, Any] | None = None) -> list[Json]:
        return [
            _described(
                field, (schema or _ACTIONS[field.type or "attack"])[field.name], options.get(field.name)
            )
            for field in fields
            if field.name not in unread
        ]

    return {
        "action": described([*asked, *unasked]),
        "declaration": described(_OF_A_DECLARATION, _DECLARATION),
        "combatant": described(_OF_A_COMBATANT, _COMBATANT),
    }


def asks_of(ruleset: Definition, actions: Iterable[Action]) -> list[Ask]:
    """What the order needs and these actions lack, once their weapons and spells are looked up."""
    return [
        Ask(action=index, field=ask.field)
        for index, action in enumerate(actions)
        for ask in ruleset.asks
        if ask.is_lacking_in(action)
    ]


def _described(field: _Field, schema: object, options: Any) -> Json:
    if options is None and isinstance(schema, Keyword):
        options = {choice: choice.replace("_", " ").capitalize() for choice in schema.choices}
    shown: Json = {"input": "text", "minimum": None, "maximum": None, "options": []}
    if options:
        shown |= {
            "input": "pick",
            "options": [{"value": key, "label": text} for key, text in options.items()],
        }
    elif field.name == "follows":
        shown["input"] = "action"
    elif isinstance(schema, Switch):
        shown["input"] = "switch"
    elif isinstance(schema, Whole):
        shown |= {"input": "number", "minimum": schema.least, "maximum": schema.most}
    return field._asdict() | shown
