"""Amounts: sums of dice, numbers and named figures, such as `d4 + level - dex`. Nothing is evaluated."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from roundcall.combat.actions import WRESTLING, Action
from roundcall.combat.creatures import ABILITY_NAMES, SIZES, Creature
from roundcall.combat.faults import Refusal
from roundcall.combat.names import fold, suggest
from roundcall.combat.ruleset import Ask

MOST_PARTS = 6
MOST_DICE = 10
LARGEST_DIE = 100
LARGEST_NUMBER = 1000


LEVEL = Ask(
    "spell",
    "level",
    "Spell level",
    unless=("spell",),
    missing="The order depends on the spell's level. Give its level (0 for a cantrip) or its SRD name.",
)
SPEED_FACTOR = Ask(
    "attack",
    "speed_factor",
    "Weapon speed factor (none for a natural weapon)",
    unless=("weapon.natural",),
    missing="The order depends on this weapon's AD&D speed factor, which 5e weapons lack.",
)
CASTING_TIME = Ask(
    "spell",
    "casting_time",
    "Casting time (10 is a full round)",
    unless=("innate",),
    missing="The order depends on this spell's AD&D casting time (10 for a full round), which 5e spells "
    "lack.",
)


class Part(NamedTuple):
    """One term of an amount: so many dice of `sides`, a figure, or a plain number."""

    sign: int
    number: int
    sides: int = 0
    figure: str = ""


Amount = tuple[Part, ...]


class Figure(NamedTuple):
    says: str  # In a rationale.
    label: str
    of_action: Callable[[Action, str], int | None] | None = None  # With the creature's size. None: not given.
    of_creature: Callable[[Creature], int] | None = None
    ask: Ask | None = None


def _level(action: Action, _: str) -> int | None:
    return action.level if action.type == "spell" else 0


def _speed_factor(action: Action, _: str) -> int | None:
    if action.speed_factor is None:
        return None if action.type == "attack" and not action.weapon.natural else 0
    return max(0, action.speed_factor - action.magic_bonus)


def _casting_time(action: Action, _: str) -> int | None:
    return action.casting_time if action.type == "spell" and not action.innate else action.casting_time or 0


def _length(action: Action, size: str) -> int:
    weapon = action.weapon
    if action.type not in WRESTLING and (action.type != "attack" or action.ranged):
        return 0
    if weapon.reach > 5:
        return 2 + -(-weapon.reach // 5)
    if weapon.natural or action.type in WRESTLING:
        return {"large": 2, "huge": 3, "gargantuan": 3}.get(size, 1)
    if action.two_handed or "heavy" in weapon.properties:
        return 3
    return 1 if "light" in weapon.properties else 2


def _ability(name: str) -> Figure:
    said = ABILITY_NAMES[name]
    return Figure(said, f"{said} modifier", of_creature=lambda creature: creature.modifier(name))


FIGURES = {
    "level": Figure("level", "Spell level", _level, ask=LEVEL),
    "weapon": Figure("the weapon's damage dice", "The weapon's damage dice"),
    "speed_factor": Figure(
        "speed factor", "Weapon speed factor, less its magic plus", _speed_factor, ask=SPEED_FACTOR
    ),
    "casting_time": Figure("casting time", "Casting time", _casting_time, ask=CASTING_TIME),
    "length": Figure("length", "Weapon length: light 1, ordinary 2, two-handed 3, 10 ft reach 4", _length),
    "size": Figure("size", "Size: Tiny 1 to Gargantuan 6", lambda _, size: SIZES.index(size) + 1),
    **{name: _ability(name) for name in ABILITY_NAMES},
    "positive_dex": Figure(
        "Dexterity",
        "Dexterity modifier, unless it is negative",
        of_creature=lambda each: max(0, each.modifier("dex")),
    ),
    "proficiency": Figure(
        "proficiency", "Proficiency bonus", of_creature=lambda each: each.proficiency_bonus
    ),
    "initiative_bonus": Figure("initiative bonus", "The 5e initiative bonus"),
    "side_dex": Figure("best Dexterity", "The side's best Dexterity modifier"),
}
_OF_ACTION = tuple(name for name, figure in FIGURES.items() if figure.of_action)
_OF_CREATURE = tuple(name for name, figure in FIGURES.items() if figure.of_creature)

# The figures that each kind of amount may name.
IN_ROLL = ("initiative_bonus", *_OF_CREATURE)
IN_SIDE_ROLL = ("side_dex",)
IN_ADD = (*_OF_ACTION, "weapon", *_OF_CREATURE)
IN_RANK = _OF_ACTION

_BY_FOLDED = {fold(name): name for name in FIGURES} | {fold(v): k for k, v in ABILITY_NAMES.items()}
_SIGN = re.compile(r"([+\-−–])")
_DICE = re.compile(r"([0-9]{0,9})d([0-9]{1,9})")
_NUMBER = re.compile(r"[0-9]{1,9}")


def read_amount(typed: str, figures: Collection[str], pointer: str) -> Amount:
    """An empty text is the empty amount."""
    pieces = [piece.strip() for piece in _SIGN.split(typed)]
    signed = pieces[1:] if not pieces[0] else ["+", *pieces]
    if len(signed) > 2 * MOST_PARTS:
        raise Refusal(pointer, "invalid_amount", f"A sum has at most {MOST_PARTS} parts.")
    amount = tuple(
        _part(1 if sign == "+" else -1, piece, figures, pointer)
        for sign, piece in zip(signed[::2], signed[1::2], strict=True)
    )
    if sum(part.number for part in amount if part.sides) > MOST_DICE:
        raise Refusal(pointer, "invalid_amount", f"A sum has at most {MOST_DICE} dice.")
    named = [part.figure for part in amount if part.figure]
    if len(set(named)) < len(named):
        raise Refusal(pointer, "invalid_amount", "A sum may have each word only once.")
    return amount


def _part(sign: int, typed: str, figures: Collection[str], pointer: str) -> Part:
    if dice := _DICE.fullmatch(typed.lower()):
        count, sides = int(dice[1] or 1), int(dice[2])
        if count and 2 <= sides <= LARGEST_DIE:
            return Part(sign, count, sides)
        detail = f'"{typed}" cannot be rolled. Use one or more dice from d2 to d{LARGEST_DIE}.'
    elif _NUMBER.fullmatch(typed):
        if int(typed) <= LARGEST_NUMBER:
            return Part(sign, int(typed))
        detail = f"A number in a sum is at most {LARGEST_NUMBER}."
    elif (figure := _BY_FOLDED.get(fold(typed), "")) in figures:
        return Part(sign, 0, 0, figure)
    else:
        wrong = f"is not a die, a number or a word that can be added up.{suggest(typed, figures)}"
        wrong = f'"{typed}" {"cannot be used here." if figure else wrong}'
        allowed = f"Join dice, whole numbers and these with + and −: {', '.join(figures).replace('_', ' ')}."
        detail = f"{wrong if typed else 'A + or − has nothing after it.'} {allowed}"
    raise Refusal(pointer, "invalid_amount", detail)


def dice_text(part: Part) -> str:
    return f"{part.number if part.number > 1 else ''}d{part.sides}"


def in_words(amount: Amount) -> str:
    """Such as "d20 + initiative bonus"."""
    said = (
        f"{'+' if part.sign > 0 else '−'} "
        + (dice_text(part) if part.sides else FIGURES[part.figure].says if part.figure else str(part.number))
        for part in amount
    )
    return " ".join(said).removeprefix("+ ")
