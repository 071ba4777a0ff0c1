"""The turns that have yet to take a slot."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Any

from roundcall.combat.budget import spend
from roundcall.combat.creatures import Creature
from roundcall.combat.names import natural_order
from roundcall.combat.steps import HOLDING, PENDING, Key, Stage, Step
from roundcall.combat.timeline import Timeline

Seat = tuple[int, Any]  # Its number, and then the id of a player who has none.

GM_SEAT, NO_SEAT = 0, 501
_BY_RANK = attrgetter("rank")


@dataclass(slots=True, eq=False)
class Turn:
    """What takes one slot: a creature's turn, with its mount's, or that of a whole group or seat."""

    owner: Hashable
    number: int  # Among its owner's turns.
    first: Creature
    score: Key
    rank: Key
    steps: list[Step] = field(default_factory=list)

    @property
    def side(self) -> str:
        return self.first.side


def seat_number(creature: Creature) -> int:
    if creature.seat is not None:
        return creature.seat
    return NO_SEAT if creature.is_player else GM_SEAT


def seat_at(number: int, id_: str) -> Seat:
    return number, natural_order(id_) if number == NO_SEAT else ()


class Waiting:
    """In their default order, all together and by side. A turn with no step to come is passed over."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._all: list[Turn] = []
        self._by_side: defaultdict[str, list[Turn]] = defaultdict(list)
        self._by_owner: dict[tuple[Hashable, int], Turn] = {}

    def add(self, turn: Turn) -> None:
        self._by_owner[turn.owner, turn.number] = turn
        for queue in (self._all, self._by_side[turn.side]):
            insort(queue, turn, key=_BY_RANK)

    def remove(self, turn: Turn) -> None:
        del self._by_owner[turn.owner, turn.number]
        for queue in (self._all, self._by_side[turn.side]):
            del queue[queue.index(turn, bisect_left(queue, turn.rank, key=_BY_RANK))]

    def of(self, owner: Hashable, number: int) -> Turn | None:
        return self._by_owner.get((owner, number))

    def live(self, side: str | None = None, start: int = 0) -> Iterator[Turn]:
        queue = self._all if side is None else self._by_side.get(side, [])
        for index in range(start, len(queue)):
            spend(1)
            if any(map(self.is_to_come, queue[index].steps)):
                yield queue[index]

    def head(self, side: str | None = None) -> Turn | None:
        return next(self.live(side), None)

    def heads(self) -> list[Turn]:
        """The first turn of each side that has one."""
        spend(len(self._by_side))
        return [turn for side in self._by_side if (turn := self.head(side))]

    def round_the_table(self, seat: Seat) -> Iterator[Turn]:
        """From this seat on. Nobody's second turn comes before another's first."""
        head = self.head()
        if head is None:
            return iter(())
        start = bisect_left(self._all, (head.number, seat), key=_BY_RANK)
        following = next(self.live(start=start), head)
        return chain([following] * (following.number == head.number), self.live())

    def is_to_come(self, step: Step) -> bool:
        return step.status in (PENDING, HOLDING) and self.is_ours(step)

    def is_ours(self, step: Step) -> bool:
        """Whether it is still ahead, and no delay or change of mind has taken it out of the turns."""
        return not step.passed and step.key[0] < Stage.LATE and self._timeline.holds(step)
