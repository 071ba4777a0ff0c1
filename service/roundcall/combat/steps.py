"""Steps, and the criteria that both sort and explain them."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

from roundcall.combat.actions import Actions, label_of
from roundcall.combat.creatures import Creature
from roundcall.combat.scores import Score
from roundcall.combat.values import value


@value
class Criterion:
    """One thing that a step is sorted by. The lower rank goes first."""

    rule: str
    rank: Any
    text: str = ""  # A whole sentence. A step's last one opens its rationale.
    wins: Callable[[Any, Any], str] | None = None  # Words a tie-break from the two ranks.
    direction: int = 0  # When the rank is the score: 1 if the lowest goes first, -1 if the highest.


Criteria = tuple[Criterion, ...]


class Note(NamedTuple):
    """What has happened to a step without moving it."""

    rule: str
    text: str


class Band(IntEnum):
    """The first criterion of every step. Rule sets order the TURNS; the engine, the rest."""

    HOLDING = 0
    LAIR = 1
    TURNS = 2
    LATE = 3
    UNABLE = 4
    PLACED_LAST = 5


UNORDERED = "unordered"  # The rule of a criterion that only lists steps which may go in any order.
IN_TURN = Criterion("", Band.TURNS.value)


@lru_cache(maxsize=256)
def silent(rank: float) -> Criterion:
    """A criterion that keeps the order stable and is not worth a word."""
    return Criterion("", rank)


def by_score(rule: str, score: Score, direction: int) -> Criterion:
    return Criterion(rule, direction * score.total, f"{score.text}.", None, direction)


def after_turns(rule: str, text: str, sequence: int) -> Criteria:
    """After everyone's turns, in the order of the events that sent them there."""
    return Criterion(rule, Band.LATE.value, text), silent(sequence)


def opaque_id(prefix: str, number: int, owner: str, count: int) -> str:
    """Unaffected by other creatures, and useless in another round."""
    return prefix + blake2b(f"{number}\0{owner}\0{count}".encode(), digest_size=6).hexdigest()


class Step:
    """One place in the order. Events change it as the round is played."""

    __slots__ = (
        "actions",
        "creature",
        "criteria",
        "followers",
        "id",
        "key",
        "label",
        "moment",
        "note",
        "passed",
        "phase",
        "score",
        "status",
    )

    def __init__(
        self,
        creature: Creature,
        actions: Actions,
        criteria: Criteria,
        score: Score | None = None,
        phase: str | None = None,
    ) -> None:
        self.id = ""
        self.creature = creature
        self.actions = actions
        self.label = actions[0].label if len(actions) == 1 else label_of(actions)
        self.score = score
        self.phase = phase
        self.status = "pending"
        self.passed = False  # Play has gone beyond it, whatever its status.
        self.note: Note | None = None
        self.followers: tuple[Step, ...] = ()  # Steps that it triggers, which move with it.
        self.moment: Moment | None = None
        self.rank_by(criteria)

    def rank_by(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self.key = tuple([criterion.rank for criterion in criteria])

    def is_behind(self, reached: tuple[Any, ...]) -> bool:
        """Whether its place has gone by. Among steps that may go in any order, it has not."""
        depth = next((index for index, each in enumerate(self.criteria) if each.rule == UNORDERED), None)
        return self.key[:depth] < reached[:depth]

    def follow(self, leader: "Step") -> None:
        """Ranks the step right after the one that triggers it."""
        own = Criterion("follows", self.actions[0].number, f"Comes right after {leader.label}, its trigger.")
        self.criteria = (*[replace(each, text="") if each.text else each for each in leader.criteria], own)
        self.key = (*leader.key, own.rank)
        self.phase = leader.phase
        self.bring_followers()

    def bring_followers(self) -> None:
        for follower in self.followers:
            if follower.status == "pending":
                follower.follow(self)

    def with_followers(self) -> list["Step"]:
        pending = (step for step in self.followers if step.status == "pending")
        return [self, *(step for follower in pending for step in follower.with_followers())]

    @property
    def is_lair(self) -> bool:
        return bool(self.actions) and self.actions[0].type == "lair"

    @property
    def is_main(self) -> bool:
        """Whether it holds more than moves, bonus actions and lair actions."""
        return any(action.type not in ("move", "lair") and not action.bonus for action in self.actions)


class Moment(NamedTuple):
    """Steps with the same `when` and different `actor`s are simultaneous."""

    when: Hashable
    actor: str


def simultaneous(first: Step, second: Step | None) -> bool:
    if first.moment is None or second is None or second.moment is None:
        return False
    return first.moment.when == second.moment.when and first.moment.actor != second.moment.actor
