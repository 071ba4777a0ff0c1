"""A rule set's definition, made from the format's own layout."""

from typing import Any

from roundcall.api.schemas.containers import Many, Object, record
from roundcall.api.schemas.fields import Field, Id, Keyword, Refer, Switch, Text, Whole, complain, wrong_type
from roundcall.api.schemas.options import setting_field
from roundcall.combat.values import Json
from roundcall.rulesets import RULESETS
from roundcall.rulesets.format import layout
from roundcall.rulesets.registry import OPTIONS, SWITCHES

_ROWS = {
    "costs": "CostRow",
    "pays": "PaymentRow",
    "modifiers": "ModifierRow",
    "phases": "PhaseRow",
    "places": "PlaceRow",
}


class _Version(Whole):
    def read(self, value: Any) -> float:
        if type(value) is int and value > self.most:
            complain(
                "definition_too_new", "A later release of Roundcall wrote these rules. Upgrade this one."
            )
        return super().read(value)


class _Tags(Many):
    """One tag may stand for a list of one."""

    def read(self, value: Any) -> Any:
        return super().read([value] if isinstance(value, str) else value)


def _field(column: layout.Column) -> Field:
    if column.type in ("when", "unless"):
        most = layout.MOST_CLAUSES if column.type == "when" else layout.MOST_EXCEPTIONS
        return _Tags(Id(), most, column.description)
    if column.type == "choice":
        return Keyword(column.choices, f"{column.description} Default `{column.default}`.")
    return (Switch if column.type == "boolean" else Text)(column.description)


def _table(table: layout.Layout) -> Field:
    fields = {
        "name": Id("The name of an inherited row changes only the fields that are given.", required=True),
        **{column.name: _field(column) for column in table.columns},
        "before": Id("Puts it before the row of this name."),
        "remove": Switch("Takes the inherited row out."),
    }
    return Many(Object(record(_ROWS[table.name], fields, table.description)), 2 * table.most, table.label)


_SwitchesSchema = record(
    "Switches",
    {name: setting_field(switch, switch.description) for name, switch in SWITCHES.items()},
    "The mechanics that are code. Those that are absent are inherited.",
)
DefinitionSchema = record(
    "Definition",
    {
        "version": _Version(1, layout.VERSION, "The format's version. Default 1."),
        "extends": Keyword(RULESETS, "The built-in rule set that it changes."),
        "id": Id("What answers call it. Default: the id that it extends, else `custom`."),
        **{field.name: _field(field) for field in layout.FIELDS},
        **{table.name: _table(table) for table in layout.TABLES},
        "tie_breaks": Many(Keyword(layout.TIE_BREAKS), len(layout.TIE_BREAKS), "In order. Then ids decide."),
        "switches": Object(_SwitchesSchema),
        "options": Many(Keyword(OPTIONS), len(OPTIONS), "Those that a request's `options` may change."),
    },
    f"A rule set as data, in at most {layout.MOST_BYTES:,} bytes.",
)


class RulesetField(Keyword):
    """An id, or an object. A definition is loaded only if it is not in the cache, so not here."""

    def __init__(self, description: str, **more: Any) -> None:
        super().__init__(RULESETS, description, **more)

    def read(self, value: Any) -> Any:
        if isinstance(value, list | bool):
            wrong_type("an id or a definition", value)
        return value if isinstance(value, dict) else super().read(value)

    def plain_type(self) -> Any:
        return super().plain_type() | dict[str, Any]

    def json_schema(self, refer: Refer) -> Json:
        return {"oneOf": [super().json_schema(refer), refer(DefinitionSchema)]}
