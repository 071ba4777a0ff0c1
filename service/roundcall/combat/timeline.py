"""The order as it is played: what is past, and what is still ahead."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from roundcall.combat.faults import Refusal
from roundcall.combat.steps import Step

BY_KEY = attrgetter("key")


class Timeline:
    """Nothing is ever inserted into the past, so no event can move a done step."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._past: list[Step] = []
        self._ahead = sorted(steps, key=BY_KEY)
        self._by_id = {step.id: step for step in self._ahead}
        self._now: list[Step] = []  # The last step passed, and those triggered since.
        self.reached: tuple[Any, ...] = ()  # The furthest key passed.

    @property
    def begun(self) -> bool:
        return bool(self._past)

    def steps(self) -> list[Step]:
        return self._past + self._ahead

    def latest(self) -> Step | None:
        return self._now[0] if self._now else None

    def has_pending_before(self, step: Step) -> bool:
        return not step.passed and any(each.status == "pending" for each in self._ahead[: self._index(step)])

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

    def advance_to(self, step_id: str, pointer: str) -> list[Step]:
        """Passes every step up to this one, and returns those that it made done."""
        step = self.find(step_id, pointer)
        if step.passed:
            if step not in self._now:
                raise Refusal(
                    pointer,
                    "goes_backwards",
                    f"Play is already past {step.creature.name}'s step. Name the last step resolved or "
                    f"a later one; to undo, send one event fewer.{self._next_hint()}",
                )
            return []
        count = self._index(step) + 1
        passed = self._ahead[:count]
        del self._ahead[:count]
        self._past += passed
        self._now = [step]
        self.reached = max(self.reached, step.key)
        done = [each for each in passed if each.status == "pending"]
        for each in passed:
            each.passed = True
        for each in done:
            each.status = "done"
        return done

    def add(self, step: Step) -> None:
        """A step whose place has gone by comes next."""
        self._by_id[step.id] = step
        insort(self._ahead, step, key=BY_KEY)

    def add_before(self, step: Step, target: Step) -> None:
        self._by_id[step.id] = step
        step.key = target.key  # Keeps the list sorted for later arrivals.
        self._ahead.insert(self._index(target), step)

    def remove(self, step: Step) -> None:
        """Takes out a step that is still ahead. Do this before ranking it anew."""
        del self._ahead[self._index(step)]
        del self._by_id[step.id]

    def resolve_now(self, step: Step) -> None:
        (self._past if step.passed else self._ahead).remove(step)
        self._past.append(step)
        self._now.append(step)
        step.status = "done"
        step.passed = True

    def _index(self, step: Step) -> int:
        return self._ahead.index(step, bisect_left(self._ahead, step.key, key=BY_KEY))

    def _next_hint(self) -> str:
        step = next((step for step in self._ahead if step.status == "pending"), None)
        return f' The next step is "{step.id}" ({step.creature.name}).' if step else ""
