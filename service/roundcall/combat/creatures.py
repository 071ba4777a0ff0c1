"""Those who fight."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from roundcall.combat.each_turn import EachTurn
from roundcall.combat.values import Value

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
ABILITY_NAMES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
ABILITIES = tuple(ABILITY_NAMES)
INCAPACITATING = ("unconscious", "petrified", "paralyzed", "stunned", "incapacitated")
MOST_TURNS = 5
MOST_CONDITIONS = 50  # Of its own, and also the most effects that may give it conditions.
_MOST_NAMED = 5


class Modifier(NamedTuple):
    source: str
    effect: str
    value: int
    sides: int = 0  # If so, `value` is how many dice are rolled.
    on_top: bool = False  # A sheet's `initiative_bonus` does not include it.

    @property
    def helps(self) -> bool:
        return self.effect in ("bonus", "advantage")

    @property
    def amount(self) -> int:
        """How much it helps. Advantage and disadvantage have no amount."""
        return {"bonus": self.value, "penalty": -self.value}.get(self.effect, 0)


class Use(NamedTuple):
    """Something that can be done only so often."""

    name: str
    max: int
    left: int
    recharge: int | None = None
    refresh: str | None = None
    slot: int | None = None  # The level, if these are spell slots.


class Condition(str):
    """A condition's folded name, which remembers how it was typed."""

    typed: str


class Creature(Value, frozen=True):
    id: str
    name: str
    pointer: str
    id_rank: float  # Its id's place in natural order, the last tie-break.
    is_player: bool
    side: str = "party"
    size: str = "medium"
    abilities: Mapping[str, int] = {}
    saves: Mapping[str, int] = {}
    initiative: int | None = None
    initiative_bonus: int | None = None
    proficiency_bonus: int = 2
    spellcasting_ability: str | None = None
    alert: bool = False
    modifiers: tuple[Modifier, ...] = ()
    conditions: frozenset[str] = frozenset()
    reach_bonus: int = 0
    movement: int | None = None
    hp: Mapping[str, int] | None = None
    morale: int | None = None
    leader: bool = False
    group: str | None = None
    secret: frozenset[str] = frozenset()
    monster: str | None = None  # Its name in the catalogue.
    ac: int | None = None
    exhaustion: int = 0
    at_zero: str = "dead"
    uses: tuple[Use, ...] = ()
    acts_with: str | None = None
    tags: frozenset[str] = frozenset()  # Folded.
    spell_save_dc: int | None = None
    each_turn: tuple[EachTurn, ...] = ()  # Its traits, such as Regeneration.
    own: "Creature | None" = None  # Itself, while it is in another form.
    turns: int = 1
    seat: int | None = None
    began_hidden: bool = False
    has_sheet_bonus: bool = False  # Its `initiative_bonus` is a sheet's, and so includes its modifiers.
    borrowed: frozenset[str] = frozenset()  # Those of its conditions that only an effect gives it.

    @property
    def is_at_zero(self) -> bool:
        return self.hp is not None and self.hp["current"] <= 0

    def score(self, ability: str) -> int:
        return self.abilities.get(ability, 10)

    def modifier(self, ability: str) -> int:
        return modifier_of(self.abilities.get(ability, 10))

    def save(self, ability: str) -> int:
        return self.saves.get(ability, self.modifier(ability))


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def incapacity(conditions: Set[str]) -> str | None:
    """The condition that keeps a creature from acting, if it has one."""
    for condition in ("dead", *INCAPACITATING):
        if condition in conditions:
            return condition
    return None


def as_typed(conditions: Set[str]) -> list[str]:
    return [getattr(condition, "typed", condition) for condition in sorted(conditions)]


def first_few_names(owners: Iterable[str], creatures: Mapping[str, Creature]) -> str:
    """Those of creatures, groups or sides, for a warning: "Aria, Bran, Cole, Dara, pack and 3 more"."""
    names = [creatures[each].name if each in creatures else each for each in dict.fromkeys(owners)]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
