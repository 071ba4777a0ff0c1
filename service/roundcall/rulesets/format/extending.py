"""`extends`: a definition's changes, laid over the one that it starts from."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roundcall.combat.faults import Faults
from roundcall.combat.names import suggest
from roundcall.combat.values import Json
from roundcall.rulesets.format.layout import FIELDS, TABLES, USUAL_TIE_BREAKS, VERSION, Layout

NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_WORDS = frozenset({"version", "extends", "id", "name", "summary", "credit"})
_NOTHING: Json = {
    "version": VERSION,
    "id": "custom",
    **{field.name: field.default for field in FIELDS},
    **{table.name: [] for table in TABLES},
    "tie_breaks": list(USUAL_TIE_BREAKS),
    "switches": {},
    "options": [],
    "name": "House rules",
    "summary": "The table's own rules.",
}


class Extended(NamedTuple):
    """A definition with nothing left to inherit."""

    fields: Json
    pointers: Mapping[tuple[str, str], str]  # By table and name, where the definition as sent has each row.


def extended(given: Json, base: Json | None, faults: Faults) -> Extended:
    start = base or _NOTHING
    fields = start | {name: value for name, value in given.items() if name != "extends"}
    fields["switches"] = start["switches"] | given.get("switches", {})
    fields["name"] = fields["name"].strip() or start["name"]
    pointers: dict[tuple[str, str], str] = {}
    for table in TABLES:
        fields[table.name] = _rows(table, start[table.name], given.get(table.name, ()), pointers, faults)
    if base and any(fields[name] != base[name] for name in fields.keys() - _WORDS):
        fields["name"] = given.get("name", "").strip() or f"{base['name']}, house rules"
        fields["summary"] = given.get("summary", f"{base['name']}, with the table's own changes.")
    return Extended(fields, pointers)


def _rows(
    table: Layout,
    inherited: Sequence[Json],
    changes: Sequence[Json],
    pointers: dict[tuple[str, str], str],
    faults: Faults,
) -> list[Json]:
    rows = {row["name"]: row for row in inherited}
    named = []
    for index, change in enumerate(changes):
        name, pointer = change["name"], f"/{table.name}/{index}"
        if not NAME.fullmatch(name):
            detail = 'A name is up to 40 small letters, digits and underscores, such as "heavy_armour".'
            faults.add(f"{pointer}/name", "invalid_name", detail)
        elif (table.name, name) in pointers:
            faults.add(f"{pointer}/name", "duplicate_row", f'Two rows are named "{name}".')
        elif not change.get("remove"):
            cells = {column: cell for column, cell in change.items() if column not in ("before", "remove")}
            rows[name] = rows.get(name, {}) | cells
            named.append(name)
        elif rows.pop(name, None) is None:
            faults.add(f"{pointer}/name", "unknown_row", _no_such_row(name, rows))
        pointers[table.name, name] = pointer
    if len(rows) > table.most:
        detail = f"There may be at most {table.most} rows here, with those that the rules started with."
        faults.add(f"/{table.name}", "too_many", detail)
    old = [row["name"] for row in inherited if row["name"] in rows]
    new = [name for name in named if name not in old]
    order = _as_named(named, old, rows) or (new + old if table.first_match else old + new)
    for index, change in enumerate(changes):
        name, before = change["name"], change.get("before")
        if before is not None and before not in rows:
            faults.add(f"/{table.name}/{index}/before", "unknown_row", _no_such_row(before, rows))
        elif before not in (None, name) and name in rows:
            order.remove(name)
            order.insert(order.index(before), name)
    return [rows[name] for name in order]


def _as_named(named: list[str], old: list[str], rows: Mapping[str, Json]) -> list[str]:
    """The order of a definition that names every row. One with no dice may be left out, and stays put."""
    unnamed = [name for name in old if name not in named]
    if any(rows[name].get("add") != "" for name in unnamed):
        return []
    order = list(named)
    for name in reversed(unnamed):
        following = old[old.index(name) + 1 :]
        order.insert(order.index(following[0]) if following else len(order), name)
    return order


def _no_such_row(name: str, rows: Mapping[str, Json]) -> str:
    known = f"There are: {', '.join(rows)}." if rows else "There are none."
    return f'There is no row named "{name}".{suggest(name, rows)} {known}'
