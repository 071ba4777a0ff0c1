"""Which switches fit a system. One that does not is off, and saying otherwise draws a warning."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from roundcall.combat.faults import Fault
from roundcall.combat.values import Json
from roundcall.rulesets.format.layout import FIELDS
from roundcall.rulesets.format.rows import Row
from roundcall.rulesets.format.system import System
from roundcall.rulesets.mechanic import Switches
from roundcall.rulesets.registry import BY_NAME

_FIELDS = {field.name: field for field in FIELDS if field.choices}
_LABELS = {name: each.label for name, each in _FIELDS.items()}
_LABELS |= {name: each.option.label for name, each in BY_NAME.items()}


def unfit(system: System, switches: Switches) -> dict[str, str]:
    """Each switch, option or field that can have no effect, with what it needs."""
    fields = (
        ("rolled_by", bool(system.roll), "an initiative roll"),
        ("steps", bool(system.phases), "phases"),
        ("order", bool(system.phases), "phases"),
        (
            "later",
            system.arrangement.can_follow_on,
            "sides that alternate, or picks by whoever has just acted",
        ),
        ("first", system.has_score, "a roll or dice for actions"),
    )
    needs = {name: need for name, fits, need in fields if not fits}
    return needs | {name: each.needs for name, each in BY_NAME.items() if not each.fits(system, switches)}


def off(name: str) -> Any:
    return _FIELDS[name].default if name in _FIELDS else BY_NAME[name].off()


def idle_settings(
    system: System, given: Json, base: Json | None, needs: Mapping[str, str]
) -> Iterator[Fault]:
    """Warnings of what the definition itself says to no effect. What it only inherits goes unmentioned."""
    idle = [
        ("ignored_field", f"/{name}", name) for name in _FIELDS if given.get(name, off(name)) != off(name)
    ]
    switches = given.get("switches", {})
    idle += [
        ("ignored_option", f"/switches/{name}", name) for name in switches if switches[name] != off(name)
    ]
    idle += [("ignored_option", f"/options/{at}", name) for at, name in enumerate(given.get("options", ()))]
    for code, pointer, name in idle:
        if name in needs:
            yield Fault(pointer, code, f'"{_LABELS[name]}" does nothing without {needs[name]}.')
    column, order = (
        ("last", "each side or creature goes through the phases in its own turn")
        if system.by_phase
        else ("simultaneous", "everyone goes through the phases together")
    )
    for index, row in enumerate(given.get("phases", ())):
        if row.get(column):
            detail = f"This does nothing unless {order}."
            yield Fault(f"/phases/{index}/{column}", "ignored_field", detail)
    yield from _empty_rows(system, base)
    for table in (system.costs, system.pays, system.places):
        yield from _unreached_rows(table.rows, is_costs=table is system.costs)


def _empty_rows(system: System, base: Json | None) -> Iterator[Fault]:
    """Of those that had dice in the system that this one extends."""
    had_dice = {row["name"] for row in base["costs"] if row["add"]} if base else ()
    for row in system.costs.rows:
        if row.name in had_dice and not row.amount and not row.name.endswith("_fast"):
            detail = (
                f"{row.label} has no dice, so its actions use the next row that fits them. "
                "Give it dice, or 0 if they should take no time."
            )
            yield Fault(f"{row.pointer}/add", "empty_row", detail)


def _unreached_rows(rows: Sequence[Row], *, is_costs: bool) -> Iterator[Fault]:
    """One warning: at the row that applies to everything, unless it hides only one."""
    for index, row in enumerate(rows):
        if row.when or row.unless or _is_passed_over(row, is_costs):
            continue
        hidden = rows[index + 1 :]
        if len(hidden) == 1 and _is_written(hidden[0]):
            detail = (
                f'"{hidden[0].label}" is never used: "{row.label}" is above it, and applies to every action.'
            )
            yield Fault(hidden[0].pointer, "unreachable_row", detail)
        elif written := [each for each in (row, *hidden) if hidden and _is_written(each)]:
            detail = (
                f'"{row.label}" applies to every action, so the rows below it are never used. '
                "Say what it applies to, or move it to the end."
            )
            yield Fault(written[0].pointer, "unreachable_row", detail)
        return


def _is_written(row: Row) -> bool:
    """Whether the definition itself lists it."""
    return row.pointer.count("/") > 1


def _is_passed_over(row: Row, is_cost: bool) -> bool:
    return is_cost and (not row.amount or any(part.figure == "weapon" for part in row.amount))
