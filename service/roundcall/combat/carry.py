"""What one round hands to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Struct, field

from roundcall.combat.actions import Actions, label_of
from roundcall.combat.arrangement import Lead
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature
from roundcall.combat.each_turn import EachTurn, Reminder
from roundcall.combat.values import Value

VERSION = 3
MOST_KEPT = 5000  # Of each kind of entry. The oldest go first.


class KeptScore(Value, frozen=True):
    score: int
    basis: str | None = None  # When set, the score holds only while the declaration is this one.


class Readied(NamedTuple):
    actions: Actions
    trigger: str | None

    @property
    def label(self) -> str:
        return label_of(self.actions) if self.actions else "Readied action"


class Until(NamedTuple):
    turn: str  # start or end
    of: str


class StartingPlace(NamedTuple):
    """Where in a lasting order an effect began: a creature's turn, and its rank for when it is gone."""

    of: str | None
    rank: tuple[int, ...] = ()


@dataclass(slots=True, eq=False)
class Effect:
    bearer: str
    name: str
    last_round: int
    conditions: frozenset[str] = frozenset()
    caster: str | None = None  # Whose concentration keeps it going.
    until: Until | None = None
    place: StartingPlace | None = None  # In its last round, it ends as play comes here.
    each_turn: EachTurn | None = None
    secret: bool = False
    # The rest is not stored.
    waits: bool = False  # The turn that `until` names had started already, so next round's is meant.
    is_new: bool = False  # It started this round.
    cast: str | None = None  # The id of the step whose spell it is.


class Concentration(NamedTuple):
    name: str
    last_round: int | None = None
    is_readied: bool = False  # It holds a spell that waits for its trigger.


class Form(NamedTuple):
    """A shape that a creature has taken."""

    by: str  # wild_shape or polymorph
    sheet: Mapping[str, Any]  # As it was sent.
    shape: Creature  # The sheet, read.
    attacks: frozenset[str]  # Their names.
    hp: Mapping[str, int] | None = None  # Under the 2014 rules, the form's own as it is taken or stored.


class DeathSaves(NamedTuple):
    successes: int = 0
    failures: int = 0


class Declared(NamedTuple):
    """A creature's latest declaration as it was sent, and the monster whose attacks it names."""

    actions: Sequence[Mapping[str, Any]]
    monster: str | None


class TakenPlace(Value, frozen=True):
    """A place in a lasting order: what ranked its holder, and how far from it another creature stands."""

    of: str
    turn: int
    score: int
    side: str
    size: str
    abilities: Mapping[str, int]
    is_player: bool = False
    group: str | None = None
    secret: bool = False  # Its holder's score was secret.
    offset: int = 0
    how: str = "placed"  # Or swapped.
    own: int | None = None  # The mover's own score. Another one ends the move.


class Muster(NamedTuple):
    """Everyone who has fought on a side, so that morale can count those taken off the list."""

    members: frozenset[str]
    leaders: frozenset[str]


class Carry(Struct):
    round: int = 0
    scores: dict[str, KeptScore] = field(default_factory=dict)
    faces: dict[tuple[str, str], int] = field(default_factory=dict)  # By owner and die name.
    readied: dict[str, Readied] = field(default_factory=dict)
    effects: dict[tuple[str, str], Effect] = field(default_factory=dict)  # By bearer and name.
    musters: dict[str, Muster] = field(default_factory=dict)
    morale_tested: list[tuple[str, str]] = field(default_factory=list)  # Creature or side, and trigger.
    concentration: dict[str, Concentration] = field(default_factory=dict)
    death_saves: dict[str, DeathSaves] = field(default_factory=dict)
    reacted: dict[str, None] = field(default_factory=dict)  # Those whose reaction is not yet back.
    declared: dict[str, Declared] = field(default_factory=dict)
    checks: Sequence[Check] = ()  # Those left open.
    reminders: dict[tuple[str, str, str], Reminder] = field(default_factory=dict)  # By creature, name, kind.
    forms: dict[str, Form] = field(default_factory=dict)
    places: dict[tuple[str, int], TakenPlace] = field(default_factory=dict)  # By creature and turn.
    lead: Lead | None = None

    def into(self, number: int) -> "Carry":
        """What round `number` starts with. Its readied actions and open checks are gathered as it ends."""
        return Carry(
            round=number,
            scores=dict(self.scores),
            faces=dict(self.faces),
            effects=dict(self.effects),
            musters=dict(self.musters),
            morale_tested=list(self.morale_tested),
            concentration=dict(self.concentration),
            death_saves=dict(self.death_saves),
            reacted=dict(self.reacted),
            declared=dict(self.declared),
            reminders=dict(self.reminders),
            forms=dict(self.forms),
            places=dict(self.places),
        )
