"""A definition's fields and tables. The request's schema and an editor's forms are both made from this."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from roundcall.combat.creatures import ABILITY_NAMES

VERSION = 1
MOST_BYTES = 32_000
MOST_CLAUSES = 5  # In one `when`.
MOST_EXCEPTIONS = 10  # In one `unless`.


class Column(NamedTuple):
    """A field of a definition, or of a row."""

    name: str
    label: str
    description: str
    type: str  # text, amount, when, unless, phase, choice or boolean
    default: Any = ""
    choices: Mapping[str, str] = {}


class Layout(NamedTuple):
    """A table of named rows."""

    name: str
    row: str  # What one row is called.
    label: str
    description: str
    most: int
    first_match: bool  # Only the first row that matches counts, so a new row goes first.
    columns: tuple[Column, ...]
    reserved: tuple[str, ...] = ()  # Names of phases that the engine adds, or of dice that it rolls.


FIELDS = (
    Column("name", "Name", "What the table calls these rules.", "text"),
    Column("summary", "Summary", "The rules in a sentence or two.", "text"),
    Column("credit", "Credit", "Where they come from.", "text"),
    Column("roll", "Roll", "What everyone rolls, whatever they do. Leave it empty for no roll.", "amount"),
    Column(
        "rolled_by",
        "Who rolls",
        "A GM who rolls once for the monsters uses their best bonus.",
        "choice",
        "creature",
        {"creature": "Each creature", "side": "Each side", "leader": "Players, and GM once"},
    ),
    Column(
        "first",
        "Who goes first",
        "Whether it is good to roll high or low.",
        "choice",
        "lowest",
        {"lowest": "The lowest score", "highest": "The highest score"},
    ),
    Column(
        "steps",
        "A turn with several actions",
        "A turn that stays whole waits for its latest phase.",
        "choice",
        "turn",
        {"turn": "Stays whole", "action": "Is split between phases"},
    ),
    Column(
        "order",
        "Going through the phases",
        "In B/X, one side goes through every phase before the other starts.",
        "choice",
        "phases",
        {"phases": "Everyone together", "score": "Each side or creature in turn"},
    ),
    Column(
        "arrange",
        "Turns go",
        "How play passes from one turn to the next.",
        "choice",
        "score",
        {"score": "By initiative", "alternate": "To each side in turn", "seats": "Round the table"},
    ),
    Column(
        "picks",
        "Who picks the next to act",
        "When nobody picks, the best initiative goes.",
        "choice",
        "none",
        {"none": "Nobody", "side": "The side whose turn it is", "anyone": "Whoever has just acted"},
    ),
    Column(
        "opens",
        "The fight is opened by",
        "Who takes the first turn of the first round.",
        "choice",
        "score",
        {"score": "The best initiative", "players": "The players", "picked": "Whoever the table picks"},
    ),
    Column(
        "later",
        "Later rounds",
        "Following on, the other side opens, or the last to act picks who does.",
        "choice",
        "same",
        {"same": "Open as the first did", "follow_on": "Follow on from the last turn"},
    ),
)

TIE_BREAKS = {
    "kind": "Players or monsters, whichever win ties",
    **{name: f"Higher {label}" for name, label in ABILITY_NAMES.items()},
    "size": "The smaller creature",
    "roll": "A d20 roll-off",
    "simultaneous": "They act at the same time",
}
LAST_TIE_BREAKS = ("roll", "simultaneous")
USUAL_TIE_BREAKS = ("kind", "dex")

_TAKE = {
    "first": "The first that has a die",
    "largest": "The one with the largest die",
    "each": "All of them",
}
_LABEL = Column("label", "Name", "What your table calls it.", "text")
_WHEN = Column(
    "when", "Applies to", 'Every line must fit. A line may offer several, joined by "or".', "when", ()
)
_UNLESS = Column("unless", "But not", "The row does not apply if any of these fits.", "unless", ())

TABLES = (
    Layout(
        "costs",
        "Kind of action",
        "Dice for each action",
        "An action rolls the dice of the first row that fits it.",
        50,
        True,
        (
            _LABEL,
            _WHEN,
            _UNLESS,
            Column(
                "add",
                "Dice",
                'Such as "d4 + level", or 0 for no die. If it is empty, the next row that fits is used.',
                "amount",
            ),
        ),
    ),
    Layout(
        "pays",
        "Part of a turn",
        "Which of a turn's actions roll",
        "Each part of a turn adds its own dice to the score. An action that is in no part rolls nothing. "
        "With no parts listed, only the action with the largest die rolls.",
        6,
        True,
        (
            _LABEL,
            _WHEN,
            _UNLESS,
            Column(
                "take", "Which rolls", "When a turn has several such actions.", "choice", "largest", _TAKE
            ),
            Column(
                "monsters_take",
                "Which rolls for a monster",
                "When a monster's turn has several such actions.",
                "choice",
                "same",
                {"same": "The same as for a player", **_TAKE},
            ),
            Column(
                "says",
                "Its die is called",
                "The word for it in a score. Leave it empty to use the action's own name.",
                "text",
            ),
        ),
        ("initiative", "inspiration", "morale", "tiebreak", "modifier", "recharge"),
    ),
    Layout(
        "modifiers",
        "Bonus or penalty",
        "Slower and quicker",
        "Each one that fits a creature, or any of its actions, changes its score once.",
        30,
        False,
        (_LABEL, _WHEN, _UNLESS, Column("add", "By how much", 'Such as "2", "d4" or "dex".', "amount")),
    ),
    Layout(
        "phases",
        "Phase",
        "Order of phases",
        "A round goes through these from the top.",
        16,
        False,
        (
            _LABEL,
            Column("about", "Its rule", 'A sentence for "The rules in brief".', "text"),
            Column(
                "simultaneous",
                "All at once",
                "Actions that are equally early in this phase happen at the same time.",
                "boolean",
                False,
            ),
            Column(
                "last",
                "After everyone",
                "Where each side or creature goes through the phases in turn, this one waits for them all.",
                "boolean",
                False,
            ),
        ),
        ("lair", "end"),
    ),
    Layout(
        "places",
        "Kind of action",
        "Each action's phase",
        "An action goes in the phase of the first row that fits it. The last row takes any other action.",
        50,
        True,
        (
            _LABEL._replace(description="It opens the reason that the table reads."),
            _WHEN,
            _UNLESS,
            Column("phase", "Phase", "The phase that it goes in.", "phase"),
            Column(
                "rank",
                "Order within the phase",
                'The lowest goes first. Write a number, or "level" to go by a spell\'s level.',
                "amount",
            ),
            Column(
                "why", "Because", "It ends the reason. If it is empty, the reason names the phase.", "text"
            ),
        ),
    ),
)
