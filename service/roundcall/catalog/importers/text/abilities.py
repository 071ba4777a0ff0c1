"""The six ability scores: in a row, in a column, or in a table with saves."""

import re

from roundcall.catalog.importers.sheet import Sheet
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.creatures import modifier_of

# A PDF may part a small capital from the rest of its word.
ABILITY = "|".join(f"(?a:{name[0]} ?{name[1:3]}(?:{name[3:]})?)" for name in ABILITY_WORDS.values())

_TOKEN = re.compile(rf"(?<![a-z])({ABILITY})(?![a-z])|((?:[+-] ?)?[0-9]{{1,3}})|([a-z]+)", re.I)
_HEADINGS = frozenset({"mod", "modifier", "save", "saves", "score", "scores", "ability"})


def read_abilities(table: str, sheet: Sheet) -> None:
    rows = {
        ABILITY_WORDS[ability]: _score_first(row)
        for abilities, numbers in _groups(table)
        for ability, row in zip(abilities, _rows(len(abilities), numbers), strict=False)
    }
    for name, row in rows.items():
        _read(name, row, sheet)
    if unscored := [name.title() for name, row in rows.items() if not row[0].isdigit()]:
        which = "each ability" if len(unscored) == len(ABILITY_WORDS) else ", ".join(unscored)
        sheet.warn("assumed", f"Only a modifier is given for {which}, so the score is the even one for it.")


def _groups(table: str) -> list[tuple[list[str], list[str]]]:
    """Each run of abilities' names, with the run of numbers after it."""
    groups: list[tuple[list[str], list[str]]] = []
    for ability, number, word in _TOKEN.findall(table):
        if ability:
            if not groups or groups[-1][1]:
                groups.append(([], []))
            groups[-1][0].append(ability.replace(" ", "")[:3].lower())
        elif number and groups:
            groups[-1][1].append(number.replace(" ", ""))
        elif word and groups and word.lower() not in _HEADINGS:
            break
    return groups


def _rows(count: int, numbers: list[str]) -> list[list[str]]:
    """Each ability's score, and its modifier and save if they are there."""
    width = min(len(numbers) // count, 3)
    if not width or (count > 1 and len(numbers) % count > 1):
        return []
    if count > 1 and all(map(str.isdigit, numbers[:count])):  # All the scores come first.
        return [numbers[place : width * count : count] for place in range(count)]
    return [numbers[place * width : (place + 1) * width] for place in range(count)]


def _score_first(row: list[str]) -> list[str]:
    """Some sites write "+2 (14)"."""
    is_reversed = (
        len(row) > 1 and not row[0].isdigit() and row[1].isdigit() and modifier_of(int(row[1])) == int(row[0])
    )
    return [row[1], row[0], *row[2:]] if is_reversed else row


def _read(name: str, row: list[str], sheet: Sheet) -> None:
    first, *rest = row
    if not first.isdigit():
        sheet.block[name] = max(10 + 2 * int(first), 0)
        return
    score = int(first)
    sheet.block[name] = score
    # A lost minus sign is a common slip, and harms nothing.
    if rest and abs(int(rest[0])) != abs(modifier_of(score)):
        sheet.warn(
            "unreadable",
            f"{name.title()} {score} does not go with the modifier {rest[0]}. Check the score and its save.",
        )
    elif (
        len(rest) > 1
        and int(rest[1]) != modifier_of(score)
        and not (rest[1].isdigit() and int(rest[1]) == -modifier_of(score))
    ):
        sheet.block[f"{name}_save"] = int(rest[1])
