"""Prints docs/api/reference.md: the lists that the service's own tables hold."""

from collections.abc import Iterable, Iterator, Mapping

from roundcall.api.codes import ERRORS, WARNINGS
from roundcall.combat.ruleset import SHARED_RULES
from roundcall.rulesets import RULESETS
from roundcall.rulesets.format import amounts, layout, tags
from roundcall.rulesets.registry import OPTIONS, SWITCHES

INTRODUCTION = """# Reference lists

`make generate` writes this page from the service's code. It is for looking things up.

[Errors](#errors) · [Warnings](#warnings) · [Rule ids](#rule-ids) ·
[Options and switches](#options-and-switches) · [Definition fields](#definition-fields) · [Tags](#tags) ·
[Amounts](#amounts) · [Tie-breaks](#tie-breaks)"""


def table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def meanings(heading: str, entries: Mapping[str, str]) -> str:
    return table((heading, "Meaning"), ((f"`{name}`", meaning) for name, meaning in entries.items()))


def names(values: Iterable[object]) -> str:
    return ", ".join(f"`{value}`" for value in values)


def explained(choices: Mapping[str, str]) -> str:
    """One value on each line, with the words that the house-rules editor shows for it."""
    return "<br>".join(f"`{value}`: {label}" for value, label in choices.items())


def rule_ids() -> str:
    """A rule that several rule sets word alike is listed once."""
    users: dict[tuple[str, str], list[str]] = {}
    for ruleset in RULESETS.values():
        for rule in ruleset.rules.items():
            users.setdefault(rule, []).append(ruleset.id)
    shared = [(f"`{rule}`", "All", meaning) for rule, meaning in SHARED_RULES.items()]
    own = [(f"`{rule}`", names(ids), meaning) for (rule, meaning), ids in users.items()]
    return table(("Rule id", "Rule sets", "Meaning"), shared + own)


def switches() -> Iterator[tuple[str, ...]]:
    for name, switch in SWITCHES.items():
        values = explained(switch.choices) or "`true`, `false`"
        offered_by = [
            each.id for each in RULESETS.values() if name in (option.name for option in each.options)
        ]
        option_of = names(offered_by) or ("House rules" if name in OPTIONS else "")
        if len(offered_by) == len(RULESETS):
            option_of = "All"
        yield f"`{name}`", values, option_of, f"**{switch.label}.** {switch.description}"


def definition_fields() -> Iterator[tuple[str, ...]]:
    for field in layout.FIELDS:
        yield f"`{field.name}`", explained(field.choices), f"**{field.label}.** {field.description}"
    for rows in layout.TABLES:
        values = f"At most {rows.most} rows of {names(column.name for column in rows.columns)}"
        yield f"`{rows.name}`", values, f"**{rows.label}.** {rows.description}"


def tag_list(labels: Mapping[str, str]) -> str:
    """A tag is explained only where its label says more than its name."""
    entries = []
    for tag, label in labels.items():
        is_plain = label.lower().replace("-", "_").removesuffix(" weapon") == tag
        entries.append(f"`{tag}`" if is_plain else f"`{tag}` ({label})")
    return ", ".join(entries)


def sections() -> Iterator[str]:
    yield INTRODUCTION
    yield "## Errors"
    yield "The status is 422, unless the meaning names another. A body that is not JSON gets 400."
    yield meanings("Code", dict(sorted(ERRORS.items())))
    yield "## Warnings"
    yield meanings("Code", dict(sorted(WARNINGS.items())))
    yield "## Rule ids"
    yield "A step's `reasons` name the rules that put it where it is."
    yield rule_ids()
    yield "## Options and switches"
    yield "A [definition](definitions.md) may set any switch. A request may set its rule set's `options`."
    yield table(("Name", "Values", "An option of", "Meaning"), switches())
    yield "## Definition fields"
    yield table(("Field", "Values", "Meaning"), definition_fields())
    yield "## Tags"
    yield "A row's `when` and `unless` are made of these."
    groups = {**tags.GROUPS, "Followed by a name": tags.PREFIXES}
    yield table(("Group", "Tags"), ((group, tag_list(labels)) for group, labels in groups.items()))
    yield "## Amounts"
    yield "An amount is a sum of dice, numbers and these named values, such as `d4 + level`."
    yield meanings("Name", {name: figure.label for name, figure in amounts.FIGURES.items()})
    yield "## Tie-breaks"
    yield meanings("Name", layout.TIE_BREAKS)


if __name__ == "__main__":
    print("\n\n".join(sections()))
