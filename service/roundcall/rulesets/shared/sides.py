"""One die for each side, highest first."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product, takewhile, zip_longest

from roundcall.combat.creatures import Creature
from roundcall.combat.dice import Die
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.scores import Score, add_up, rolled
from roundcall.combat.steps import Criterion, Step

REROLL_RULE = {"tie.reroll": "Tied sides roll again."}


class SideRuleSet(RuleSet):
    def __init__(self, fight: Fight, die: int, *, once: bool, rerolls_ties: bool) -> None:
        super().__init__(fight)
        self._die = die
        self._once = once
        self.rerolls_ties = rerolls_ties
        self._rolls: dict[str, list[Die]] = {
            side: [] for side in sorted({each.side for each in fight.creatures.values()})
        }
        self._roll_off(list(self._rolls))

    def side_roll(self, creature: Creature, rule: str) -> tuple[Score, Criterion, Criterion]:
        """Its side's score, and the two criteria that rank the side."""
        first, *rerolls = dice = self._rolls[creature.side]
        self.dice.deciding[creature.id] += dice
        by_roll = Criterion(rule, -first.face, direction=-1)
        by_reroll = Criterion("tie.reroll", tuple([-die.face for die in rerolls]), wins=_won_the_reroll)
        return add_up([rolled("", first)]), by_roll, by_reroll

    def chance_on_a_tie(self, step: Step, other: Step, score_at: int) -> Fraction:
        mine, theirs = step.creature.side, other.creature.side
        if mine == theirs or not self.rerolls_ties:
            return super().chance_on_a_tie(step, other, score_at)
        return _wins_the_rerolls(self._known_rerolls(mine), self._known_rerolls(theirs), self._die)

    def _roll_off(self, everyone: list[str]) -> None:
        """Each side's rerolls are its own, so a third side never changes the order of two."""
        ties = [everyone]
        while ties:
            by_face: defaultdict[float, list[str]] = defaultdict(list)
            for side in ties.pop():
                earlier = self._rolls[side]
                die = self.dice.roll_shared(side, _die_name(len(earlier)), self._die, once=self._once)
                if earlier:
                    self.dice.tie_broken_by[die] = tuple(each.face for each in earlier)
                earlier.append(die)
                by_face[die.face].append(side)
            ties += [tied for tied in by_face.values() if len(tied) > 1 and self.rerolls_ties]

    def _known_rerolls(self, side: str) -> tuple[float, ...]:
        kept, supplied = self.fight.carry.faces, self.fight.rolls.get(side, {})
        faces = (kept.get((side, name)) or supplied.get(name, 0) for name in _REROLLS_THAT_COUNT)
        return tuple(takewhile(bool, faces))


@lru_cache(maxsize=1024)
def _wins_the_rerolls(mine: tuple[float, ...], theirs: tuple[float, ...], die: int) -> Fraction:
    chance, still_tied = Fraction(0), Fraction(1)
    for known in zip_longest(mine, theirs):
        throws = list(product(*([face] if face else range(1, die + 1) for face in known)))
        chance += still_tied * Fraction(sum(my > their for my, their in throws), len(throws))
        still_tied *= Fraction(sum(my == their for my, their in throws), len(throws))
    return chance + still_tied / 2


def _die_name(rerolls: int) -> str:
    return f"initiative.reroll{rerolls}" if rerolls else "initiative"


# The chance of more ties in a row than this is too small for a float to show.
_REROLLS_THAT_COUNT = [_die_name(number) for number in range(1, 25)]


def _won_the_reroll(won: Sequence[int], lost: Sequence[int]) -> str:
    mine, theirs = next(faces for faces in zip(won, lost, strict=False) if faces[0] != faces[1])
    return f"the sides tied and rolled again ({-mine} to {-theirs})"
