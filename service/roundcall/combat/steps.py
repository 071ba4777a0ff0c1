"""Steps, and the criteria that both sort and explain them."""

from collections.abc import Callable, Hashable
from copy import copy
from enum import IntEnum, StrEnum
from functools import lru_cache
from hashlib import blake2b
from operator import attrgetter
from typing import Any, NamedTuple

from roundcall.combat.actions import TURN, Action, Actions, label_of
from roundcall.combat.creatures import Creature
from roundcall.combat.scores import Score
from roundcall.combat.values import Value


class Criterion(Value, frozen=True):
    """One thing that a step is sorted by. The lower rank goes first."""

    rule: str
    rank: Any
    text: str = ""  # A whole sentence. A step's last one opens its rationale.
    wins: Callable[[Any, Any], str] | None = None  # Words a tie-break from the two ranks.
    direction: int = 0  # When the rank is the score: 1 if the lowest goes first, -1 if the highest.


Criteria = tuple[Criterion, ...]
Key = tuple[Any, ...]  # The ranks of a step's criteria, or of some of them.
_RANK = attrgetter("rank")


class Note(NamedTuple):
    """What has happened to a step without moving it."""

    rule: str
    text: str


class Stage(IntEnum):
    """The first criterion of every step. Rule sets order the TURNS; the engine, the rest."""

    HOLDING = 0
    LAIR = 1
    TURNS = 2
    LATE = 3
    UNABLE = 4
    PLACED_LAST = 5


UNORDERED = "unordered"  # The rule of a criterion that only lists steps which may go in any order.
IN_TURN = Criterion("", Stage.TURNS.value)


@lru_cache(maxsize=256)
def silent(rank: float) -> Criterion:
    """A criterion that keeps the order stable and is not worth a word."""
    return Criterion("", rank)


def by_score(rule: str, score: Score, direction: int) -> Criterion:
    return Criterion(rule, direction * score.total, f"{score.text}.", None, direction)


def after_turns(rule: str, text: str, sequence: int) -> Criteria:
    """After everyone's turns, in the order of the events that sent them there."""
    return Criterion(rule, Stage.LATE.value, text), silent(sequence)


def fixed_at(key: Key, *reasons: Note) -> Criteria:
    """Criteria for a place that was given and not worked out, so it breaks no ties."""
    notes = (*[Note("", "")] * (len(key) - len(reasons)), *reasons)
    return tuple([Criterion(rule, rank, text) for rank, (rule, text) in zip(key, notes, strict=True)])


def unworded(criteria: Criteria) -> Criteria:
    return tuple([each.but(text="") if each.text else each for each in criteria])


@lru_cache(maxsize=4096)  # A round is asked for again with each event.
def opaque_id(prefix: str, number: int, owner: str, count: int) -> str:
    """Unaffected by other creatures, and useless in another round."""
    return prefix + blake2b(f"{number}\0{owner}\0{count}".encode(), digest_size=6).hexdigest()


class Status(StrEnum):
    PENDING = "pending"
    DONE = "done"
    HOLDING = "holding"
    LOST = "lost"
    CANCELLED = "cancelled"


PENDING, DONE, HOLDING, LOST, CANCELLED = Status


class Step:
    """One place in the order. Only its own methods change it, and its key always comes from its criteria."""

    __slots__ = (
        "actions",
        "cast",
        "creature",
        "criteria",
        "displaced",
        "followers",
        "id",
        "key",
        "label",
        "moment",
        "note",
        "paid",
        "passed",
        "phase",
        "planned",
        "score",
        "slot",
        "status",
        "turn",
    )

    def __init__(
        self,
        creature: Creature,
        actions: Actions,
        criteria: Criteria,
        score: Score | None = None,
        phase: str | None = None,
        *,
        label: str = "",
        moment: "Moment | None" = None,
        planned: bool = True,
    ) -> None:
        self.id = ""
        self.creature = creature
        self.actions = actions
        self.label = label or (actions[0].label if len(actions) == 1 else label_of(actions))
        self.criteria = criteria
        self.key = tuple(map(_RANK, criteria))
        self.score = score
        self.phase = phase
        self.moment = moment
        self.planned = planned  # False for an `act`, which is no part of the creature's turn.
        self.turn = 0  # Its number, where its creature has several turns.
        self.slot = 0  # Its number, where turns take slots.
        self.status = PENDING
        self.passed = False  # Play has gone beyond it, whatever its status.
        self.note: Note | None = None
        self.followers: tuple[Step, ...] = ()  # Steps that it triggers, which move with it.
        self.displaced: Displaced | None = None
        self.paid: Actions = ()  # Whose slots and uses are spent, even if the action was lost.
        self.cast: Actions = ()  # Spells that have gone off while the step is still in play.

    # Where it is. Take it out of the timeline before any of these.

    def rank_by(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self.key = tuple(map(_RANK, criteria))

    def move_to(self, criteria: Criteria, phase: str | None) -> None:
        """What it triggers goes along with it."""
        self.rank_by(criteria)
        self.phase, self.moment, self.displaced = phase, None, None
        self.bring_followers()

    def put_at(self, criteria: Criteria) -> None:
        """Moves this step alone, and leaves it its phase."""
        self.rank_by(criteria)
        self.moment = self.displaced = None

    def displace(self, criteria: Criteria, phase: str | None, passed: int, *, keeps_score: bool) -> None:
        """Moves this step alone, whose own place went by among the first `passed` steps of the round."""
        self.displaced = Displaced(copy(self), passed)
        self.rank_by(criteria)
        self.phase, self.moment, self.score = phase, None, self.score if keeps_score else None

    def follow(self, leader: "Step") -> None:
        """Ranks the step right after the one that triggers it."""
        own = Criterion("follows", self.actions[0].number, f"Comes right after {leader.label}, its trigger.")
        self.criteria = (*unworded(leader.criteria), own)
        self.key = (*leader.key, own.rank)
        self.phase, self.moment = leader.phase, leader.moment
        self.bring_followers()

    def lead(self, follower: "Step") -> None:
        follower.follow(self)
        self.followers += (follower,)

    def bring_followers(self) -> None:
        for follower in self.followers:
            if follower.status == PENDING:
                follower.follow(self)

    def let_go(self, follower: "Step") -> None:
        if follower in self.followers:
            self.followers = tuple(each for each in self.followers if each is not follower)

    def go_with(self, leader: "Step", criteria: Criteria) -> None:
        """Takes the place and the score of its rider's or summoner's step."""
        self.move_to(criteria, leader.phase)
        self.score, self.moment = leader.score, leader.moment

    # What is said of it. Its place stays the same.

    def explain(self, rule: str, text: str) -> None:
        self.criteria, self.moment = fixed_at(self.key, Note(rule, text)), None

    def reword(self, label: str, text: str) -> None:
        """Renames a step that is kept for saves. One that the GM has placed keeps that reason."""
        self.label = label
        self.criteria = tuple(
            each.but(text=text) if each.rule == "unable" else each for each in self.criteria
        )

    def remark(self, note: Note) -> None:
        self.note = note

    def identify(self, id_: str) -> None:
        self.id = id_

    def belong_to(self, creature: Creature) -> None:
        self.creature = creature

    def told_as(self, criteria: Criteria, phase: str | None, score: Score | None) -> "Step":
        """A copy for the players' view, with other reasons for its place."""
        told = copy(self)
        told.rank_by(criteria)
        told.phase, told.score, told.moment = phase, score, None
        return told

    # What becomes of it.

    def redeclare(self, actions: Actions, note: Note | None = None) -> None:
        self.actions, self.note = actions, note
        self.label = label_of(actions) if actions else TURN

    def idle(self, hindrance: str) -> None:
        """Empties a turn that keeps its place."""
        self.actions, self.status, self.label = (), PENDING, hindrance.capitalize()
        self.note = Note("unable", f"{self.label}: takes no action, but still makes saves.")

    def restore(self) -> None:
        self.status, self.note = PENDING, None

    def hold(self, trigger: str | None) -> None:
        self.status = HOLDING
        self.note = Note(
            "readied", f'Readied, waiting for "{trigger}".' if trigger else "Readied and waiting."
        )

    def cancel(self, note: Note) -> None:
        self.status, self.note = CANCELLED, note

    def lose(self, note: Note) -> None:
        self.status, self.note = LOST, note

    def mark_paid(self, actions: Actions) -> None:
        self.paid += actions

    def mark_cast(self, spell: Action) -> None:
        self.cast += (spell,)

    def go_by(self) -> None:
        """Play passes it. If it was pending, it is now done."""
        self.passed = True
        if self.status == PENDING:
            self.status = DONE

    def resolve(self) -> None:
        """It happens now, out of its place."""
        self.status, self.passed, self.note = DONE, True, None

    # Questions.

    def is_behind(self, reached: Key) -> bool:
        """Whether its place has gone by. Among steps that may go in any order, it has not."""
        depth = self._ordered_depth()
        return self.key[:depth] < reached[:depth]

    def is_level_with(self, other: "Step") -> bool:
        """Whether the two happen at once, or may go in either order."""
        depth = self._ordered_depth()
        in_any_order = depth is not None and self.key[:depth] == other.key[:depth]
        return self.creature.id != other.creature.id and (in_any_order or simultaneous(self, other))

    def _ordered_depth(self) -> int | None:
        return next((index for index, each in enumerate(self.criteria) if each.rule == UNORDERED), None)

    def with_followers(self) -> list["Step"]:
        pending = (step for step in self.followers if step.status == PENDING)
        return [self, *(step for follower in pending for step in follower.with_followers())]

    @property
    def is_lair(self) -> bool:
        return bool(self.actions) and self.actions[0].type == "lair"

    @property
    def is_main(self) -> bool:
        """Whether it holds more than moves, bonus actions and lair actions."""
        return any(action.is_main for action in self.actions)


class Displaced(NamedTuple):
    """A step as it would have stood, had play not gone past its place."""

    own: Step
    passed: int


def cancelled(why: str) -> Note:
    return Note("cancelled", f"Cancelled: {why}.")


class Moment(NamedTuple):
    """Steps with the same `when` and different `actor`s are simultaneous."""

    when: Hashable
    actor: str


def simultaneous(first: Step, second: Step | None) -> bool:
    if first.moment is None or second is None or second.moment is None:
        return False
    return first.moment.when == second.moment.when and first.moment.actor != second.moment.actor
