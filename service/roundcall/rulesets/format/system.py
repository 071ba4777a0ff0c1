"""A whole definition, parsed and checked."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from roundcall.combat.arrangement import Arrangement
from roundcall.combat.faults import Fault, Faults, Refusal
from roundcall.combat.names import in_a_list, suggest
from roundcall.combat.values import Json
from roundcall.rulesets.format import amounts
from roundcall.rulesets.format.amounts import FIGURES, Amount, read_amount
from roundcall.rulesets.format.extending import NAME, Extended
from roundcall.rulesets.format.layout import LAST_TIE_BREAKS, TABLES, Layout
from roundcall.rulesets.format.rows import Row, Table
from roundcall.rulesets.format.tags import is_declared, read_tag

_OR = re.compile(r"\s+or\s+", re.IGNORECASE)
_ANY_ACTION = Row("action", "The action", "/pays")


class System:
    """Its tables, and what follows from them. Raises a Refusal whose pointers are into the definition."""

    def __init__(self, whole: Extended, faults: Faults) -> None:
        self.fields = fields = whole.fields
        self.id: str = fields["id"]
        self.name: str = fields["name"]
        self.by_side: bool = fields["rolled_by"] == "side"
        self.arrangement = Arrangement(*(fields[name] for name in Arrangement._fields))
        self.tie_breaks: tuple[str, ...] = tuple(fields["tie_breaks"])
        self.roll: Amount = ()
        with _gathering(faults):
            figures = amounts.IN_SIDE_ROLL if self.by_side else amounts.IN_ROLL
            self.roll = read_amount(fields["roll"], figures, "/roll")
        rows = {table.name: list(_rows(table, whole, faults)) for table in TABLES}
        faults.refuse_if_any()
        self.costs = Table(rows["costs"])
        self.pays = Table(rows["pays"] or [_ANY_ACTION])
        self.modifiers = Table([row for row in rows["modifiers"] if row.amount])
        self.places = Table(rows["places"])
        self.phases = {row.name: row for row in rows["phases"]}

        every_row = [row for table in rows.values() for row in table]
        self.tags = {tag.key: tag.typed for row in every_row for tag in row.tags()}
        self.figures = frozenset(
            part.figure for amount in (self.roll, *(row.amount for row in every_row)) for part in amount
        )
        self.has_own_terms = bool(self.costs.rows or self.modifiers.rows)
        self.has_score = bool(self.roll) or self.has_own_terms
        self.creatures_roll = bool(self.roll) and not self.by_side
        self.by_leader = self.creatures_roll and fields["rolled_by"] == "leader"
        self.by_phase = bool(self.phases) and fields["order"] == "phases"
        self.by_action = bool(self.phases) and fields["steps"] == "action"
        self.reads_actions = (
            self.by_action
            or any(map(depends_on_actions, (*self.costs.rows, *self.modifiers.rows, *self.places.rows)))
            or (bool(self.costs.rows) and any(map(depends_on_actions, self.pays.rows)))
        )
        self.has_plain_turns = not (self.reads_actions or self.phases)  # Each is one step, with no declaring.
        faults.extend(self._faults(whole.pointers))
        faults.refuse_if_any()

    @property
    def score_rule(self) -> str:
        """The id of the rule that sorts by score."""
        if self.by_phase:
            return "tie.initiative"
        return f"{self.id}.{'sequence' if self.phases else 'roll' if self.by_side else 'score'}"

    def phase_rule(self, phase: str) -> str:
        return f"{self.id}.{phase}" if self.by_phase or self.phases[phase].last else self.score_rule

    def what_decides(self) -> str:
        """Why its turns are not plain."""
        cause = "phases" if self.phases else "what each creature declares"
        return f"In these rules the order comes from {cause}"

    def _faults(self, pointers: Mapping[tuple[str, str], str]) -> Iterator[Fault]:
        if not NAME.fullmatch(self.id):
            detail = 'An id is up to 40 small letters, digits and underscores, such as "our_table".'
            yield Fault("/id", "invalid_name", detail)
        if not self.has_score and not self.phases and not self.places.rows:
            detail = (
                "Nothing here puts a round in order. Give it an initiative roll, dice for actions, or phases."
            )
            yield Fault("", "required", detail)
        if self.by_side and [(part.sign, part.number) for part in self.roll if part.sides] != [(1, 1)]:
            yield Fault("/roll", "invalid_amount", 'A side rolls exactly one die, as in "d6 + side_dex".')
        for index, name in enumerate(self.tie_breaks[:-1]):
            if name in LAST_TIE_BREAKS or name in self.tie_breaks[index + 1 :]:
                detail = "Name each tie-break once, and none after a roll-off or acting at the same time."
                yield Fault(f"/tie_breaks/{index}", "misplaced_tie_break", detail)
        if self.arrangement.has_slots and not self.has_plain_turns:
            field = next(
                name for name in Arrangement._fields if self.fields[name] != getattr(Arrangement(), name)
            )
            detail = (
                f"{self.what_decides()}, so turns cannot also be picked, alternate or go round the table."
            )
            yield Fault(f"/{field}", "cannot_combine", detail)
        yield from self._misplaced(pointers)

    def _misplaced(self, pointers: Mapping[tuple[str, str], str]) -> Iterator[Fault]:
        lost: defaultdict[str, list[Row]] = defaultdict(list)
        for row in self.places.rows:
            if row.phase not in self.phases:
                lost[row.phase].append(row)
            if any(part.sides for part in row.amount):
                yield Fault(f"{row.pointer}/rank", "invalid_amount", "The order within a phase has no dice.")
        for phase, rows in lost.items():
            yield self._no_such_phase(phase, rows, pointers.get(("phases", phase)))
        if self.phases and all(row.when or row.unless for row in self.places.rows):
            detail = "Every action needs a phase, so the last row must apply to any other action."
            yield Fault("/places", "required", detail)

    def _no_such_phase(self, phase: str, rows: Sequence[Row], removal: str | None) -> Fault:
        """One error for all the rows that name it."""
        actions = in_a_list([row.kind for row in rows])
        if removal:
            left = in_a_list([each.label for each in self.phases.values()], "or") or "another phase"
            detail = (
                f"This phase is removed, but these actions still go in it: {actions}. Move them to {left}."
            )
        else:
            known = f"The phases are: {', '.join(self.phases)}." if self.phases else "Add the phase."
            detail = f'There is no phase "{phase}" for {actions}.{suggest(phase, self.phases)} {known}'
        return Fault(removal or f"{rows[0].pointer}/phase", "unknown_phase", detail)


def depends_on_actions(row: Row) -> bool:
    return (
        "each" in (row.take, row.monsters_take)
        or any(is_declared(tag.key) for tag in row.tags())
        or any(
            part.figure not in ("", "size") and not FIGURES[part.figure].of_creature for part in row.amount
        )
    )


@contextmanager
def _gathering(faults: Faults) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        faults.extend(refusal.faults)


def _rows(table: Layout, whole: Extended, faults: Faults) -> Iterator[Row]:
    for cells in whole.fields[table.name]:
        with _gathering(faults):
            yield _row(table, cells, whole.pointers.get((table.name, cells["name"]), f"/{table.name}"))


def _row(table: Layout, cells: Json, pointer: str) -> Row:
    name = cells["name"]
    if name in table.reserved:
        detail = f"A row here cannot have any of these names: {', '.join(table.reserved)}."
        raise Refusal(f"{pointer}/name", "invalid_name", detail)
    needed = {"costs": "add", "modifiers": "add", "places": "phase"}.get(table.name)
    if needed and needed not in cells:
        detail = (
            f'"{name}" is a new row, so it needs {"a phase" if needed == "phase" else "dice"}. '
            "To change a row, give that row's name."
        )
        raise Refusal(f"{pointer}/{needed}", "required", detail)
    column, figures = ("rank", amounts.IN_RANK) if table.name == "places" else ("add", amounts.IN_ADD)
    parsed: dict[str, Any] = {
        "label": cells.get("label") or name.replace("_", " ").capitalize(),
        "when": _each(
            cells, "when", pointer, lambda text, at: tuple(read_tag(t, at) for t in _OR.split(text))
        ),
        "unless": _each(cells, "unless", pointer, read_tag),
        "amount": read_amount(cells.get(column, ""), figures, f"{pointer}/{column}"),
    }
    return Row(pointer=pointer, **{key: cell for key, cell in cells.items() if key != column} | parsed)


def _each(cells: Json, column: str, pointer: str, read: Callable[[str, str], Any]) -> tuple[Any, ...]:
    entries: Sequence[str] = cells.get(column, ())
    return tuple(read(entry, f"{pointer}/{column}/{index}") for index, entry in enumerate(entries))
