"""The words of the definition format, so that an editor needs to know no rule."""

from collections.abc import Mapping

from roundcall.combat.ruleset import Option
from roundcall.combat.values import Json
from roundcall.rulesets.format import amounts, layout, tags
from roundcall.rulesets.registry import OPTIONS, SWITCHES

_FIGURES = {"roll": (*amounts.IN_ROLL, *amounts.IN_SIDE_ROLL), "add": amounts.IN_ADD, "rank": amounts.IN_RANK}


def pairs(table: Mapping[str, str], key: str = "value", value: str = "label") -> list[Json]:
    return [{key: name, value: text} for name, text in table.items()]


def described_option(option: Option) -> Json:
    return {
        "name": option.name,
        "label": option.label,
        "description": option.description,
        "default": option.default,
        "choices": pairs(option.choices),
        "type": option.type,
    }


def _column(column: layout.Column) -> Json:
    return {**column._asdict(), "choices": pairs(column.choices), "figures": _FIGURES.get(column.name, ())}


VOCABULARY: Json = {
    "version": layout.VERSION,
    "fields": [_column(field) for field in layout.FIELDS],
    "tables": [{**table._asdict(), "columns": [*map(_column, table.columns)]} for table in layout.TABLES],
    "tags": [{**tag, "group": group} for group, labels in tags.GROUPS.items() for tag in pairs(labels)],
    "prefixes": pairs(tags.PREFIXES),
    "figures": pairs({name: figure.label for name, figure in amounts.FIGURES.items()}),
    "tie_breaks": [
        {**each, "last": each["value"] in layout.LAST_TIE_BREAKS} for each in pairs(layout.TIE_BREAKS)
    ],
    "switches": [{**described_option(each), "optional": name in OPTIONS} for name, each in SWITCHES.items()],
}
