"""Whose the next slot is, and why."""

from bisect import insort
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from roundcall.combat.arrangement import Arrangement, Lead
from roundcall.combat.budget import spend
from roundcall.combat.slots.waiting import Seat, Turn, Waiting, seat_at, seat_number
from roundcall.combat.steps import Key


class Choice(NamedTuple):
    """One slot, before it is filled."""

    default: Turn
    why: str
    picks: str  # Who may take it instead: none, side or anyone.


class Chooser:
    """It follows the slots as they are taken."""

    def __init__(self, rules: Arrangement, waiting: Waiting, lead: Lead | None, *, scores_last: bool) -> None:
        self._rules, self._waiting, self._lead = rules, waiting, lead
        self._keeps_opener = rules.opens == "picked" or (scores_last and rules.arrange != "score")
        self._last: Turn | None = None
        self._taken = 0
        self._latest_slot: dict[str, int] = {}  # By side.
        self._rolled: list[tuple[Key, str]] = []  # Each slot that a roll has won for a side, best first.
        self._rollers: set[tuple[Hashable, int]] = set()

    def win_slot(self, owner: Hashable, number: int, score: Key, side: str) -> None:
        """Where sides pick, a roll wins its side a slot, which outlives whoever rolled it."""
        if (owner, number) not in self._rollers:
            self._rollers.add((owner, number))
            insort(self._rolled, ((number, *score), side))

    def next(self) -> Choice | None:
        if self._waiting.head() is None:
            return None
        return self._following(self._last) if self._last else self._opening()

    def candidates(self, choice: Choice) -> Iterator[Turn]:
        """The default first. Whoever had the last slot is left out, unless it is the default."""
        others: Iterable[Turn] = ()
        if choice.picks != "none":
            others = self._waiting.live(choice.default.side if choice.picks == "side" else None)
        seen = set()
        for turn in chain([choice.default], others):
            if turn.owner not in seen and (turn is choice.default or not self.has_just_acted(turn)):
                seen.add(turn.owner)
                yield turn

    def has_just_acted(self, turn: Turn) -> bool:
        return self._last is not None and self._last.owner == turn.owner

    def take(self, turn: Turn) -> None:
        self._last = turn
        self._taken += 1
        self._latest_slot[turn.side] = self._taken
        if self._rules.picks == "side" and self._rules.arrange == "score":
            at = self._first_rolled(lambda side: side == turn.side)
            if at is not None:
                del self._rolled[at]

    def _opening(self) -> Choice:
        rules, lead, best = self._rules, self._lead, self._best()
        by_side = "none" if rules.picks == "none" else "side"
        if lead and rules.follows_on and rules.picks == "anyone":
            return Choice(best, "", "anyone")
        if lead and rules.follows_on:
            turn = min(self._waiting.heads(), key=lambda each: (each.side == lead.last_side, each.score))
            if turn.side != lead.last_side:
                return Choice(turn, f"The {turn.side} side opens, since it did not act last.", by_side)
        elif lead and self._keeps_opener and rules.arrange == "seats":
            turn = next(self._waiting.round_the_table(seat_at(lead.seat, lead.opener)))
            return Choice(turn, "Play starts where it started last round.", by_side)
        elif lead and self._keeps_opener and (same := self._waiting.head(lead.side)):
            return Choice(same, f"The {same.side} side opens every round.", by_side)
        elif rules.opens == "picked" and not lead:
            return Choice(best, "Whoever goes first wins the opening for their side.", "anyone")
        elif rules.opens == "players" and (
            first := next((each for each in self._waiting.live() if each.first.is_player), None)
        ):
            return Choice(first, "The players open the round.", by_side)
        if rules.picks == "side":
            turn = self._by_roll() if rules.arrange == "score" else self._of_side(best.side)
            return Choice(turn, f"The {turn.side} side opens, by the best initiative.", "side")
        if rules.arrange == "alternate" and rules.picks == "none":
            return Choice(
                self._of_side(best.side), f"The {best.side} side opens, by the best initiative.", "none"
            )
        return Choice(best, "The best initiative opens the round.", "none")

    def _following(self, last: Turn) -> Choice:
        rules = self._rules
        if rules.arrange == "seats":
            turns = self._waiting.round_the_table(seat_of(last))
            return Choice(self._rested(turns), "Play goes round the table.", rules.picks)
        if rules.arrange == "alternate":
            heads = self._waiting.heads()
            side = min(heads, key=lambda each: (self._latest_slot.get(each.side, 0), each.score)).side
            why = f"Sides take turns, and this one goes to the {side} side."
            if side == last.side:
                why = f"Only the {side} side has turns left."
            return Choice(self._of_side(side), why, rules.picks)
        if rules.picks == "side":
            turn = self._by_roll()
            return Choice(turn, f"The rolls give this slot to the {turn.side} side.", "side")
        return Choice(self._rested(self._waiting.live()), "", rules.picks)

    def _best(self) -> Turn:
        """Where sides alternate, one that is wholly surprised goes second."""
        is_heeded = self._rules.arrange == "alternate"
        return min(
            self._waiting.live(),
            key=lambda each: (is_heeded and "surprised" in each.first.conditions, each.number, each.score),
        )

    def _by_roll(self) -> Turn:
        """A slot that nobody can fill is skipped."""
        at = self._first_rolled(lambda side: self._waiting.head(side) is not None)
        return self._rested(self._waiting.live(None if at is None else self._rolled[at][1]))

    def _first_rolled(self, is_wanted: Callable[[str], bool]) -> int | None:
        for index, (_, side) in enumerate(self._rolled):
            spend(1)
            if is_wanted(side):
                return index
        return None

    def _of_side(self, side: str) -> Turn:
        return self._rested(self._waiting.live(side))

    def _rested(self, turns: Iterator[Turn]) -> Turn:
        """The first of them, but nobody goes twice running while another could go."""
        first = next(turns)
        return next((each for each in chain([first], turns) if not self.has_just_acted(each)), first)


def seat_of(turn: Turn) -> Seat:
    return seat_at(seat_number(turn.first), turn.first.id)
