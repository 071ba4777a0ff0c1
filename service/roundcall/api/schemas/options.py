"""The options of every rule set, gathered from the registry."""

from roundcall.api.schemas.containers import Object, record
from roundcall.api.schemas.fields import DieSize, Field, Keyword, Switch
from roundcall.combat.ruleset import Option
from roundcall.rulesets import RULESETS


def _field(option: Option, users: list[str]) -> Field:
    description = f"{option.description} Read by: {', '.join(users)}."
    if option.type == "boolean":
        return Switch(description)
    if option.type == "choice":
        return Keyword(option.choices, description)
    dice = {
        key: DieSize(0, f"{label}. Default {option.default[key]}.") for key, label in option.choices.items()
    }
    return Object(
        record(f"{option.name.capitalize()}Option", dice, "A die size for each entry."), description
    )


def _fields() -> dict[str, Field]:
    options: dict[str, tuple[Option, list[str]]] = {}
    for ruleset in RULESETS.values():
        for option in ruleset.options:
            options.setdefault(option.name, (option, []))[1].append(ruleset.id)
    return {name: _field(*found) for name, found in options.items()}


OptionsSchema = record("Options", _fields(), "The table's options. GET /v1/rulesets gives each default.")
