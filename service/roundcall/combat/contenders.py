"""A creature's first real action, as the odds see it: what is fixed, and which dice are still to roll."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roundcall.combat.dice import Die
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.scores import Keep, Score
from roundcall.combat.steps import CANCELLED, Criteria, Criterion, Key, Step
from roundcall.combat.ties import Draw, Rerolls, Together

DieId = tuple[str, str, int]


class Unknown(NamedTuple):
    """A term with dice still to roll."""

    factor: int
    dice: tuple[DieId, ...]
    known: tuple[float, ...]
    keep: Keep


class Rank(NamedTuple):
    """A step's score as it sorts (lowest first), doubled so that averages stay whole."""

    fixed: int
    unknowns: tuple[Unknown, ...]


Ranks = tuple[Rank, ...]  # The lowest counts. Only a split turn has several.


class Contender(NamedTuple):
    """It sorts by `head`, then by `ranks`, then by `tail`."""

    step: Step
    head: Key
    ranks: Ranks
    tail: Criteria
    scores: Ranks  # Its score, even where that sorts nothing.
    direction: int
    dice: frozenset[DieId]  # Those in `ranks`.


class Tie(NamedTuple):
    """What decides between two contenders whose ranks are level."""

    draws: tuple[Draw, Draw] | None  # A roll of each, which comes first.
    wins: bool  # Failing that, whether the first goes before the second, and not at the same time.


_LEVEL: Ranks = (Rank(0, ()),)


def contender(round_: Round, fighter: Fighter) -> Contender:
    turn = [step for step in fighter.steps if not step.is_lair and step.status != CANCELLED] or fighter.steps
    candidates: Sequence[Step] = [step for step in turn if step.is_main] or turn
    step = min(candidates, key=lambda each: each.key)
    criteria = step.criteria
    at = next((index for index, each in enumerate(criteria) if each.direction), len(criteria))
    cut = next((index for index, each in enumerate(criteria[:at]) if type(each) is not Criterion), at)
    if at == len(criteria):
        return Contender(step, step.key[:cut], _LEVEL, criteria[cut:], (), 0, frozenset())
    if criteria[-1].rule == "acts_with" and not round_.rules.is_phased:
        candidates = round_.fighters[round_.fight.partners(step.creature)[-1].id].pending_turn()
    direction = criteria[at].direction
    # One that holds a readied action shows no score, but is ranked by it.
    found = (
        each.score or round_.rules.lasting_score(each.creature)
        for each in candidates
        if each.key[:at] == step.key[:at]
    )
    scores = tuple(dict.fromkeys(_rank(score, direction) for score in found if score))
    ranks, tail = (scores, criteria[at + 1 :]) if cut == at else (_LEVEL, criteria[cut:])
    return Contender(step, step.key[:cut], ranks, tail, scores, direction, dice_in(*ranks))


def tie_between(mine: Contender, theirs: Contender) -> Tie:
    draws: tuple[Draw, Draw] | None = None
    for my, their in zip(mine.tail, theirs.tail, strict=False):
        if type(my) is Criterion or type(my) is not type(their):
            if my.rank != their.rank:
                return Tie(draws, my.rank < their.rank)
        elif isinstance(my, Together) and isinstance(their, Together):
            if my.actor != their.actor:
                return Tie(draws, False)
        elif isinstance(my, Draw) and isinstance(their, Draw) and my.owner != their.owner:
            draws = my, their
            if isinstance(my, Rerolls):  # These go on until one side is ahead.
                return Tie(draws, False)
    return Tie(draws, len(mine.tail) < len(theirs.tail))


def dice_in(*ranks: Rank) -> frozenset[DieId]:
    return frozenset(die for rank in ranks for term in rank.unknowns for die in term.dice)


def _rank(score: Score, direction: int) -> Rank:
    fixed = 0
    unknowns = []
    for term in score.terms:
        factor = 2 * term.sign * direction
        if unrolled := _unrolled(term.dice):
            known = tuple(die.face for die in term.dice if die.source != "rolled")
            unknowns.append(Unknown(factor, unrolled, known, term.keep))
        else:
            fixed += int(factor * term.value)
    return Rank(fixed, tuple(unknowns))


def _unrolled(dice: Iterable[Die]) -> tuple[DieId, ...]:
    return tuple([(die.owner, die.name, die.sides) for die in dice if die.source == "rolled"])
