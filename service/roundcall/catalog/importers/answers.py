"""From a `Sheet` to a creature as the API gives it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from roundcall.catalog import Figure, Sheets, statblocks
from roundcall.catalog.importers.sheet import MOST_ENTRIES, Sheet
from roundcall.catalog.statblocks.choices import first_choices
from roundcall.catalog.statblocks.entries import SECTIONS
from roundcall.catalog.statblocks.node import Node
from roundcall.combat.faults import MOST_FAULTS, Fault
from roundcall.combat.names import fold

_SECTIONS = ("statistics", *SECTIONS.values())
_LISTS = ("weapons", "spells", "features")


def answer_of(sheet: Sheet, pointer: str, srd: str) -> dict[str, Any]:
    """`pointer` is the creature's place in the file."""
    answer = statblocks.read({"actions": []} | sheet.block, srd, with_prose=True).answer()
    combatant = answer["combatant"] = answer["combatant"] | sheet.combatant
    warnings = [*sheet.warnings, *((each["code"], each["detail"]) for each in answer["warnings"])]
    if any(key in combatant for key in _LISTS):
        reader = Sheets(srd)
        choices = first_choices(
            reader.choices(combatant, None), MOST_ENTRIES, Node(None, "", reader.warnings)
        )
        answer["choices"] = [
            {key: value for key, value in each.items() if key != "used_up"} for each in choices
        ]
        warnings += [(each.code, each.detail) for each in reader.warnings]

    rows = answer["figures"] + [
        Figure(section=section, name=name, text=text) for section, name, text in sheet.figures
    ]
    rows += _rows_for_the_rest(sheet, answer, rows)
    answer["figures"] = sorted(rows, key=lambda row: _SECTIONS.index(row["section"]))
    faults = [Fault(pointer, code, detail) for code, detail in dict.fromkeys(warnings)]
    if len(faults) >= MOST_FAULTS:
        faults[MOST_FAULTS - 1 :] = [Fault(pointer, "shortened", "There are more warnings than these.")]
    answer["warnings"] = [fault._asdict() for fault in faults]
    return answer


def _rows_for_the_rest(sheet: Sheet, answer: dict[str, Any], rows: list[Figure]) -> list[Figure]:
    """Each of the file's parts that became no choice, use or row is named under its heading."""
    shown = {key for name in _names_in(answer, rows) for key in (fold(name), fold(name.partition(" (")[0]))}
    rest = defaultdict(list)
    for heading, name in sheet.parts:
        if fold(name) not in shown:
            rest[heading].append(name)
    return [
        Figure(section="statistics", name=heading, text=", ".join(names)) for heading, names in rest.items()
    ]


def _names_in(answer: dict[str, Any], rows: list[Figure]) -> Iterator[str]:
    yield from (row["name"] for row in rows)
    yield from (use["name"] for use in answer["combatant"].get("uses", ()))
    for choice in answer["choices"]:
        yield from (choice["label"], choice["label"].rpartition(" (")[0])
