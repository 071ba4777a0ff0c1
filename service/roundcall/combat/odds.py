"""Exact odds of going first, from the same terms and criteria that order a round."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from roundcall.combat.faults import Refusal
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.scores import Keep
from roundcall.combat.steps import Step

MOST_WORK = 3_000_000  # Multiplications for one request: about a second's worth.

Weights = dict[int, int]  # Ways to get each value. Values are doubled, so that averages stay whole.
DieId = tuple[str, str, int]


class Unknown(NamedTuple):
    """A term with dice still to roll."""

    factor: int
    dice: tuple[DieId, ...]
    known: tuple[float, ...]
    keep: Keep


class Rank(NamedTuple):
    """A step's score as it sorts (lowest first), doubled."""

    fixed: int
    unknowns: tuple[Unknown, ...]


class Contender(NamedTuple):
    """A creature's first real action. A split turn has several candidates for it."""

    step: Step
    score_at: int | None  # Which criterion is the score.
    ranks: tuple[Rank, ...]


def contender(steps: Sequence[Step]) -> Contender:
    turn = [step for step in steps if not step.is_lair and step.status != "cancelled"] or steps
    candidates = [step for step in turn if step.is_main] or turn
    step = min(candidates, key=lambda each: each.key)
    at = next((index for index, criterion in enumerate(step.criteria) if criterion.direction), None)
    if at is None or step.score is None:
        return Contender(step, None, ())
    rivals = [each for each in candidates if each.key[:at] == step.key[:at]]
    return Contender(step, at, tuple(dict.fromkeys(_rank(each, at) for each in rivals)))


class Odds:
    def __init__(self) -> None:
        self._work = 0
        self._races: dict[object, tuple[Fraction, Fraction]] = {}

    def before(self, rules: RuleSet, mine: Contender, theirs: Contender) -> Fraction:
        at = mine.score_at
        if at is None or at != theirs.score_at or mine.step.key[:at] != theirs.step.key[:at]:
            return Fraction(mine.step.key < theirs.step.key)
        self._spend(sum(10 * len(rank.unknowns) for rank in (*mine.ranks, *theirs.ranks)))
        race = _anonymous(mine.ranks, theirs.ranks)
        if race not in self._races:
            self._races[race] = self._race(*race)
        ahead, level = self._races[race]
        return ahead + level * rules.chance_on_a_tie(mine.step, theirs.step, at) if level else ahead

    def initiative(self, mine: Contender) -> list[tuple[float, Fraction]]:
        if mine.score_at is None:
            return [(mine.step.score.total, Fraction(1))] if mine.step.score else []
        tails = [_Tail(self._weights(rank, {})) for rank in mine.ranks]
        total = prod(tail.total for tail in tails)
        direction = mine.step.criteria[mine.score_at].direction
        chances = []
        for value in {value for tail in tails for value in tail.values}:
            ways = prod(tail.at_least(value) for tail in tails) - prod(
                tail.at_least(value + 1) for tail in tails
            )
            if ways:
                score = direction * value
                chances.append((score / 2 if score % 2 else score // 2, Fraction(ways, total)))
        return sorted(chances)

    def _race(self, mine: tuple[Rank, ...], theirs: tuple[Rank, ...]) -> tuple[Fraction, Fraction]:
        """The chances that my lowest rank is below theirs, and that the two are level."""
        heats = [self._heat(*pair) for pair in _pair_by_shared_dice(mine, theirs)]
        values = {value for heat in heats for outcome in heat for value in outcome.my_values()}
        self._spend(4 * len(values) * sum(map(len, heats)))

        def ways(my_least: int, their_least: int) -> int:
            return prod(sum(outcome.ways(my_least, their_least) for outcome in heat) for heat in heats)

        ahead = sum(ways(value, value + 1) - ways(value + 1, value + 1) for value in values)
        not_behind = sum(ways(value, value) - ways(value + 1, value) for value in values)
        total = prod(sum(outcome.total() for outcome in heat) for heat in heats)
        return Fraction(ahead, total), Fraction(not_behind - ahead, total)

    def _heat(self, mine: Rank | None, theirs: Rank | None) -> list["_Outcome"]:
        """Two ranks, made independent by fixing the dice that they share."""
        if mine is None or theirs is None:
            tails = [rank and _Tail(self._weights(rank, {})) for rank in (mine, theirs)]
            return [_Outcome(1, 0, *tails)]
        common = tuple(term for term in mine.unknowns if term in theirs.unknowns)
        mine, theirs = (
            Rank(rank.fixed, tuple(term for term in rank.unknowns if term not in common))
            for rank in (mine, theirs)
        )
        shifts = self._weights(Rank(0, common), {})
        overlap = sorted(_dice(mine) & _dice(theirs))
        outcomes = []
        for faces in _throws(overlap):
            shown = dict(zip(overlap, faces, strict=True))
            tails = [_Tail(self._weights(rank, shown)) for rank in (mine, theirs)]
            self._spend(len(shifts))
            outcomes += [_Outcome(weight, shift, *tails) for shift, weight in shifts.items()]
        return outcomes

    def _weights(self, rank: Rank, shown: dict[DieId, int]) -> Weights:
        weights = {rank.fixed: 1}
        for term in rank.unknowns:
            known = (*term.known, *(shown[die] for die in term.dice if die in shown))
            hidden = [die for die in term.dice if die not in shown]
            values = Counter(int(term.factor * term.keep((*known, *faces))) for faces in _throws(hidden))
            self._spend(values.total() + len(weights) * len(values))
            summed: Counter[int] = Counter()
            for (value, ways), (more, more_ways) in product(weights.items(), values.items()):
                summed[value + more] += ways * more_ways
            weights = summed
        return weights

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise Refusal(
                "/alternatives",
                "too_much_work",
                "These odds take too long to work out exactly. Ask for fewer alternatives or combatants.",
            )


class _Tail:
    """Counts the ways to get at least a value."""

    def __init__(self, weights: Weights) -> None:
        self.values = sorted(weights)
        self._ways = [*accumulate((weights[value] for value in reversed(self.values)), initial=0)][::-1]
        self.total = self._ways[0]

    def at_least(self, value: int) -> int:
        return self._ways[bisect_left(self.values, value)]


class _Outcome(NamedTuple):
    """One way for the shared dice to fall. A creature with no rank in the heat is never beaten by it."""

    weight: int
    shift: int
    mine: _Tail | None
    theirs: _Tail | None

    def my_values(self) -> list[int]:
        return [value + self.shift for value in self.mine.values] if self.mine else []

    def ways(self, my_least: int, their_least: int) -> int:
        mine = self.mine.at_least(my_least - self.shift) if self.mine else 1
        theirs = self.theirs.at_least(their_least - self.shift) if self.theirs else 1
        return self.weight * mine * theirs

    def total(self) -> int:
        return self.weight * prod(tail.total for tail in (self.mine, self.theirs) if tail)


def _rank(step: Step, at: int) -> Rank:
    assert step.score is not None
    fixed = 0
    unknowns = []
    for term in step.score.terms:
        factor = 2 * term.sign * step.criteria[at].direction
        unrolled = tuple((die.owner, die.name, die.sides) for die in term.dice if die.source == "rolled")
        if unrolled:
            known = tuple(die.face for die in term.dice if die.source != "rolled")
            unknowns.append(Unknown(factor, unrolled, known, term.keep))
        else:
            fixed += int(factor * term.value)
    return Rank(fixed, tuple(unknowns))


def _anonymous(*sides: tuple[Rank, ...]) -> tuple[tuple[Rank, ...], ...]:
    """Renames the dice by first use, so that a hundred like goblins are one calculation."""
    names: dict[DieId, DieId] = {}

    def renamed(term: Unknown) -> Unknown:
        return term._replace(
            dice=tuple(names.setdefault(die, ("", str(len(names)), die[2])) for die in term.dice)
        )

    return tuple(
        tuple(Rank(rank.fixed, tuple(map(renamed, rank.unknowns))) for rank in side) for side in sides
    )


def _pair_by_shared_dice(
    mine: Iterable[Rank], theirs: Iterable[Rank]
) -> Iterator[tuple[Rank | None, Rank | None]]:
    """A creature's parts have their own dice, so each shares with at most one of the other's."""
    unpaired = list(theirs)
    for rank in mine:
        partner = next((other for other in unpaired if _dice(rank) & _dice(other)), None)
        if partner:
            unpaired.remove(partner)
        yield rank, partner
    yield from ((None, rank) for rank in unpaired)


def _dice(rank: Rank) -> set[DieId]:
    return {die for term in rank.unknowns for die in term.dice}


def _throws(dice: Iterable[DieId]) -> Iterator[tuple[int, ...]]:
    return product(*(range(1, sides + 1) for _, _, sides in dice))
