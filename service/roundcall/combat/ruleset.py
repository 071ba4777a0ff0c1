"""What the engine asks of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from operator import attrgetter
from typing import Any, NamedTuple

from roundcall.combat.actions import Action, Actions
from roundcall.combat.arrangement import Arrangement
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature, first_few_names
from roundcall.combat.dice import Dice
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Fight
from roundcall.combat.scores import Score
from roundcall.combat.steps import Criteria, Key, Step

# What the engine itself may give as a reason, under any rule set.
SHARED_RULES = {
    "tie.kind": "Players win ties with monsters, unless the option `ties` says otherwise.",
    "tie.dexterity": "The higher Dexterity score wins a tie.",
    "tie.id": "When nothing else differs, ids decide, in natural order (g2 before g10).",
    "acts_with": "A mount or a summons goes right after the creature that it acts with.",
    "lair": "A lair action is its own step.",
    "unable": "A creature that cannot act keeps one step, for its saves.",
    "cancelled": "A creature that drops loses the steps it has not taken.",
    "changed": "A creature has changed its mind.",
    "follows": "An action with a trigger comes right after that trigger.",
    "delayed": "A creature has put its action off.",
    "joined_late": "Someone who joins after their place has passed acts last.",
    "readied": "A readied action waits for its trigger, into the next round if it is held.",
    "triggered": "A readied action happens when its trigger comes.",
    "countered": "A counter has undone an action before it happened.",
    "interrupted": "Damage has disrupted a spell that had not yet gone off.",
    "simultaneous": "Simultaneous steps all happen, even if one drops the creature taking another.",
    "extra": "An unplanned action, such as Action Surge, happens at the moment that it is taken.",
    "reaction": "A reaction happens at the moment that it is taken, and comes back with the creature's turn.",
    "legendary": "A legendary action happens at the end of another creature's turn.",
    "placed": "The GM has put the step here.",
    "swapped": "Two creatures have traded places.",
    "further_turn": "A creature with several turns takes each after everyone's earlier ones.",
    "slot": "Where sides alternate, play follows the seats or people pick, each turn takes a slot.",
    "picked": "Someone has picked this creature to go next.",
    "unseen": "A creature that began the round hidden holds no slot, and acts last unless the GM picks it.",
    "secret": "The GM keeps the reason from the players.",
}


class Option(NamedTuple):
    """A choice (a text default), a switch (a boolean) or a table of dice (a mapping)."""

    name: str
    label: str
    description: str
    default: Any
    choices: Mapping[str, str] = {}
    otherwise: str = ""  # The rule when a switch that is usually on is off.

    @property
    def type(self) -> str:
        return {str: "choice", bool: "boolean", dict: "dice"}[type(self.default)]


class Ask(NamedTuple):
    """A field that a client should ask for on actions of one type."""

    action: str
    field: str
    label: str
    required: bool = True
    unless: tuple[str, ...] = ()  # Request fields, by dotted path, that make it needless.
    missing: str = ""  # The error for an action that lacks it.

    def is_lacking_in(self, action: Action) -> bool:
        """Whether the action would be refused for want of it."""
        if not self.required or action.type != self.action or getattr(action, self.field) is not None:
            return False
        return not any(attrgetter(path)(action) for path in self.unless)

    def refusal(self, action: Action) -> Refusal:
        return Refusal(f"{action.pointer}/{self.field}", "required", self.missing)


class Change(Enum):
    """What a change of mind does."""

    GOES_LAST = auto()  # Once a round.
    KEEPS_PLACE = auto()
    USES_PHASES_AHEAD = auto()


class Disruption(Enum):
    """What damage does to a spell that has not gone off."""

    NONE = auto()
    SAVE = auto()
    LOST = auto()
    CANTRIPS_ONLY = auto()


class Payment(NamedTuple):
    """What an action pays for its place. One may stand in for another that has the same `terms`."""

    terms: object
    is_free: bool  # Adding it to a turn would move nothing.
    is_further_attack: bool  # The turn's first attack has paid for it.


# What actions cost a creature, in a few words for a menu. Without a creature, what they cost a player.
Pricing = Callable[[Actions, Creature | None], str]


@dataclass(frozen=True, eq=False)
class Definition(ABC):
    """A rule set before any fight: what it offers, and how to start a round under it."""

    id: str
    lineage: frozenset[str]  # Its id, and the one that it extends: it keeps a carry from either.
    name: str
    summary: str
    credit: str
    rules: Mapping[str, str]
    brief: Sequence[str]  # Its own rules, for a GM to read.
    options: Sequence[Option]
    phases: Mapping[str, str]
    delays: Mapping[str, str]
    asks: Sequence[Ask]
    ignores: Mapping[str, str]  # Request fields that only draw a warning, each with any advice.
    forbids: Mapping[str, str]  # Event types that it does not allow, each with what to do instead.
    needs_declarations: bool  # Without declarations everyone has a turn, and keeps it while unable to act.
    arrangement: Arrangement
    why_no_odds: str | None
    why_one_turn: str | None  # Why nobody can have several, if that is so.
    tags: Sequence[str]  # The combatants' tags that it reads.
    uses_modifier_values: bool
    written: Mapping[str, Any]  # In the format that tables write, with nothing left to inherit.
    idle: Mapping[str, str]  # Switches, options and fields that can have no effect, each with what it needs.
    warnings: Sequence[Fault]  # What it says to no effect. The pointers are into the definition.

    @abstractmethod
    def start(self, fight: Fight) -> "RuleSet": ...

    @abstractmethod
    def pricing(self, options: Mapping[str, Any]) -> Pricing: ...


class RuleSet(ABC):
    """One round under a definition: what the engine asks of the rules."""

    change: Change
    disruption: Disruption
    surprise_costs_the_turn: bool
    edition: str
    order_lasts: bool  # Nobody declares, and everyone keeps their place from round to round.
    scores_last: bool  # Initiative is rolled once a fight.
    moves_last: bool  # A move in the order may last the whole fight.
    is_phased: bool  # Each action is a step of its own, in its phase.
    effects_last_the_round: bool  # One that lasts until a turn lasts to the end of the next round instead.
    fires_early: bool  # A readied action is meant to go off before its own place.

    def __init__(self, definition: Definition, fight: Fight) -> None:
        self.id, self.name, self.phases = definition.id, definition.name, definition.phases
        self.delays, self.forbids = definition.delays, definition.forbids
        self.needs_declarations = definition.needs_declarations
        self.arrangement = definition.arrangement
        self.fight = fight
        self.carry = fight.carry.into(fight.round)
        self.dice = Dice(fight, self.carry)
        self.warnings: list[Fault] = []

    def warn_of_dropped(self, owners: Collection[str], what: str) -> None:
        """Names the creatures, groups or sides that lose something from the carry, if any do."""
        if owners:
            detail = f"{what}: {first_few_names(owners, self.fight.creatures)}."
            self.warnings.append(Fault("/carry", "carry_dropped", detail))

    @abstractmethod
    def open_round(self) -> list[Check]:
        """Does what comes before anyone declares: once-a-fight rolls and morale."""

    @abstractmethod
    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        """At least one step, each ranked from `IN_TURN` on. Lair actions are not among `actions`."""

    @abstractmethod
    def wait_for_triggers(self, steps: Sequence[Step]) -> None:
        """Moves a creature's off-hand attack or smite behind its attack, once its steps have their ids."""

    @abstractmethod
    def as_read(self, actions: Actions) -> Actions:
        """The actions as these rules take them: a potion may be a bonus action."""

    @abstractmethod
    def payments(self, creature: Creature, actions: Actions) -> list[Payment]:
        """One for each action of a turn. No die is rolled."""

    @abstractmethod
    def lair_step(self, creature: Creature, actions: Actions) -> Step: ...

    @abstractmethod
    def tie_breaks(self, creature: Creature) -> Criteria:
        """For the steps that the engine ranks itself."""

    @abstractmethod
    def lasting_score(self, creature: Creature) -> Score | None:
        """A score that the creature has even when it cannot act."""

    @abstractmethod
    def criteria_at(self, creature: Creature, score: Score) -> Criteria:
        """Where a turn with this score would go. Asked only where `moves_last`."""

    @abstractmethod
    def owner_of_roll(self, creature: Creature) -> str:
        """The id or side under which the carry keeps its score."""

    @abstractmethod
    def company(self, creature: Creature) -> list[Creature]:
        """Everyone whose statistics its place depends on, itself included."""

    @abstractmethod
    def phase_depth(self) -> int:
        """How many of a step's leading criteria say which phase it is in."""

    @abstractmethod
    def delay_ranks(self) -> Mapping[str, Key]:
        """Where each of `delays` begins: the first `phase_depth` ranks of any step put off to it."""

    @abstractmethod
    def delayed(self, step: Step, to: str, sequence: int) -> tuple[Criteria, str | None]:
        """The criteria and phase of a step put off to one of `delays`."""

    @abstractmethod
    def bars_readying(self, step: Step, turn: Sequence[Step]) -> str | None:
        """Why this step of a creature's turn cannot be readied, if it cannot."""
