"""A built-in rule set's sentences about its order, which a variant may make untrue."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from roundcall.combat.values import Json

_SENTENCES = {"places": ("why", "phase"), "phases": ("about", "name")}  # The column, and the row's phase.


class StockWording:
    def __init__(self, definitions: Iterable[Json]) -> None:
        self._true_of: defaultdict[str, set[Hashable]] = defaultdict(set)
        for fields in definitions:
            for table, (column, phase) in _SENTENCES.items():
                for row in fields[table]:
                    if row.get(column):
                        self._true_of[row[column]].add(_shape(fields, row[phase]))

    def still_true(self, fields: Json) -> Json:
        """The tables, without the sentences whose phase has been moved or ranked anew."""
        return {
            table: [
                row
                if row.get(column) not in self._true_of
                or _shape(fields, row.get(phase)) in self._true_of[row[column]]
                else {name: cell for name, cell in row.items() if name != column}
                for row in fields[table]
            ]
            for table, (column, phase) in _SENTENCES.items()
        }


def _shape(fields: Json, phase: str | None) -> Hashable:
    ranks = frozenset(
        (row["name"], row.get("rank", "")) for row in fields["places"] if row.get("phase") == phase
    )
    return phase, fields["order"], tuple(row["name"] for row in fields["phases"]), ranks
