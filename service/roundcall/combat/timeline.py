"""The order as it is played: what is past, and what is still ahead."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from operator import attrgetter

from roundcall.combat.faults import Refusal
from roundcall.combat.steps import PENDING, Criteria, Key, Step

BY_KEY = attrgetter("key")


class Timeline:
    """Nothing is ever inserted into the past, so no event can move a done step."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._past: list[Step] = []
        self._ahead = sorted(steps, key=BY_KEY)
        self._by_id = {step.id: step for step in self._ahead}
        self._now: list[Step] = []  # The last step passed, and those triggered since.
        self.reached: Key = ()  # The furthest key passed.

    @property
    def begun(self) -> bool:
        return bool(self._past)

    def steps(self) -> list[Step]:
        return self._past + self._ahead

    @property
    def passed(self) -> int:
        return len(self._past)

    def current(self) -> Step | None:
        for step in self._ahead:
            if step.status == PENDING:
                return step
        return None

    def pending(self) -> Iterator[Step]:
        return (step for step in self._ahead if step.status == PENDING)

    def ahead(self) -> list[Step]:
        return list(self._ahead)

    def holds(self, step: Step) -> bool:
        return self._by_id.get(step.id) is step

    def is_next(self, step: Step) -> bool:
        return bool(self._ahead) and self._ahead[0] is step

    def since_latest(self) -> list[Step]:
        """The last step passed, and those triggered or taken unplanned since."""
        return self._now

    def latest(self) -> Step | None:
        return self._now[0] if self._now else None

    def has_come_to(self, step: Step, current: Step | None) -> bool:
        """Whether the step's place has come, when `current` is the one in play."""
        if step.passed or current is None:
            return True
        return self._index(step) <= self._index(current) or step.is_level_with(current)

    def find(self, step_id: str, pointer: str) -> Step:
        step = self._by_id.get(step_id)
        if step is None:
            raise Refusal(
                pointer,
                "unknown_step",
                f'No step has the id "{step_id}" at this point in the round. Use an id from the '
                f"latest answer.{self._next_hint()}",
            )
        return step

    def on_the_way_to(self, step_id: str, pointer: str) -> Iterator[Step]:
        """Yields the next step, for the caller to `pass_next`, until this one has been passed."""
        step = self.find(step_id, pointer)
        if step.passed and step not in self._now:
            raise Refusal(
                pointer,
                "goes_backwards",
                f"Play is already past {step.creature.name}'s step. Name the last step resolved or "
                f"a later one; to undo, send one event fewer.{self._next_hint()}",
            )
        while not step.passed:
            yield self._ahead[0]

    def pass_next(self) -> Step:
        step = self._ahead.pop(0)
        self._past.append(step)
        self._now = [step]
        self.reached = max(self.reached, step.key)
        step.go_by()
        return step

    def add(self, step: Step) -> None:
        """A step whose place has gone by comes next."""
        self._by_id[step.id] = step
        insort(self._ahead, step, key=BY_KEY)

    def add_beside(self, step: Step, neighbour: Step, *, after: bool = False) -> None:
        """The step has its neighbour's key, so the list stays sorted for later arrivals."""
        self._by_id[step.id] = step
        self._ahead.insert(self._index(neighbour) + after, step)

    def remove(self, step: Step) -> None:
        """Takes out a step that is still ahead. Do this before ranking it anew."""
        del self._ahead[self._index(step)]
        del self._by_id[step.id]

    def move(self, step: Step, criteria: Criteria, phase: str | None) -> None:
        """Ranks a step anew, and what it triggers with it."""
        moving = step.with_followers()
        for each in moving:
            self.remove(each)
        step.move_to(criteria, phase)
        for each in moving:
            self.add(each)

    def exchange(self, one: Step, other: Step) -> None:
        """Trades two steps that are still ahead. Give each the other's key at once."""
        first, second = self._index(one), self._index(other)
        self._ahead[first], self._ahead[second] = other, one

    def resolve_now(self, step: Step) -> None:
        """The step is done at this moment, whether it was ahead, passed while holding, or is new."""
        if step.passed:
            self._past.remove(step)
        elif step.id in self._by_id:
            self.remove(step)
        self._by_id[step.id] = step
        self._past.append(step)
        self._now.append(step)
        step.resolve()

    def _index(self, step: Step) -> int:
        return self._ahead.index(step, bisect_left(self._ahead, step.key, key=BY_KEY))

    def _next_hint(self) -> str:
        step = self.current()
        return f' The next step is "{step.id}" ({step.creature.name}).' if step else ""
