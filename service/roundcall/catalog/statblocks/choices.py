"""From a stat block's entries to what a GM can declare in one click."""

from collections import defaultdict

from roundcall.catalog.choices import Choice
from roundcall.catalog.statblocks.borrowing import borrowed_choices
from roundcall.catalog.statblocks.entries import OFF_TURN, ON_ITS_TURN, Entry
from roundcall.catalog.statblocks.entry_choices import (
    LONGEST_LABEL,
    EntryChoices,
    choices_by_name,
    entry_choices,
)
from roundcall.catalog.statblocks.multiattack import is_multiattack
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.off_turn import off_turn_choices, weapons_by_name
from roundcall.catalog.statblocks.routine_choices import multiattack_choices

MOST_CHOICES = 100
MOST_MULTIATTACKS = 5


def choices_of(entries: list[Entry], monster: Node) -> list[Choice]:
    """Multiattacks, then its other actions, then what it does on others' turns."""
    own_turn = [entry for entry in entries if entry.kind in ON_ITS_TURN]
    singles = [entry_choices(entry) for entry in own_turn if not is_multiattack(entry)]
    by_name, attacks = choices_by_name(singles), weapons_by_name(singles)
    singles = [
        each._replace(choices=borrowed_choices(each.entry, by_name) or each.choices) for each in singles
    ]
    choices = with_routines(singles, list(filter(is_multiattack, own_turn)), monster)
    for entry in entries:
        if entry.kind in OFF_TURN:
            choices += borrowed_choices(entry, by_name) or off_turn_choices(entry, attacks)
    choices = sorted(told_apart(choices), key=lambda each: "as" in each)
    return first_choices(choices, MOST_CHOICES, monster)


def told_apart(choices: list[Choice]) -> list[Choice]:
    """A repeat is dropped. Another choice of the same label is numbered: "Claw", "Claw (2)"."""
    seen: dict[str, dict[str, Choice]] = defaultdict(dict)
    distinct = []
    for choice in choices:
        namesakes, key = seen[choice["label"]], repr(choice)
        if key not in namesakes:
            namesakes[key] = choice.copy()
            if len(namesakes) > 1:
                namesakes[key]["label"] = f"{choice['label'][: LONGEST_LABEL - 6]} ({len(namesakes)})"
            distinct.append(namesakes[key])
    return distinct


def first_choices(choices: list[Choice], most: int, monster: Node) -> list[Choice]:
    if len(choices) > most:
        rest = ", ".join(choice["label"] for choice in choices[most : 2 * most])
        monster.warn(
            "shortened", f"Only the first {most} of {len(choices)} choices are offered, and not {rest}."
        )
    return choices[:most]


def with_routines(offers: list[EntryChoices], multiattacks: list[Entry], monster: Node) -> list[Choice]:
    by_name = choices_by_name(offers) if multiattacks else {}
    if len(multiattacks) > MOST_MULTIATTACKS:
        monster.warn("shortened", f"Only the first {MOST_MULTIATTACKS} multiattacks were read.")
    routines = [
        choice for entry in multiattacks[:MOST_MULTIATTACKS] for choice in multiattack_choices(entry, by_name)
    ]
    return routines + [choice for offer in offers for choice in offer.choices]
