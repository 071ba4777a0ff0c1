"""One die for each side, highest first."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import count, product

from roundcall.combat.creatures import Creature
from roundcall.combat.dice import Die
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.scores import Score, add_up, rolled
from roundcall.combat.steps import Criterion, Step

REROLL_RULE = {"tie.reroll": "Tied sides roll again."}


class SideRuleSet(RuleSet):
    def __init__(self, fight: Fight, sides: int, *, once: bool, rerolls_ties: bool) -> None:
        super().__init__(fight)
        self._sides = sides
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
        sides = step.creature.side, other.creature.side
        if sides[0] == sides[1] or not self.rerolls_ties:
            return super().chance_on_a_tie(step, other, score_at)
        chance, still_tied = Fraction(0), Fraction(1)
        for number in count(1):
            mine, theirs = (self._possible_faces(side, _die_name(number)) for side in sides)
            if len(mine) == len(theirs) == self._sides:
                break
            throws = list(product(mine, theirs))
            chance += still_tied * Fraction(sum(my > their for my, their in throws), len(throws))
            still_tied *= Fraction(sum(my == their for my, their in throws), len(throws))
        return chance + still_tied / 2

    def _roll_off(self, everyone: list[str]) -> None:
        """Each side's rerolls are its own, so a third side never changes the order of two."""
        ties = [everyone]
        while ties:
            by_face: defaultdict[float, list[str]] = defaultdict(list)
            for side in ties.pop():
                earlier = self._rolls[side]
                die = self.dice.roll_shared(side, _die_name(len(earlier)), self._sides, once=self._once)
                if earlier:
                    self.dice.tie_broken_by[die] = tuple(each.face for each in earlier)
                earlier.append(die)
                by_face[die.face].append(side)
            ties += [tied for tied in by_face.values() if len(tied) > 1 and self.rerolls_ties]

    def _possible_faces(self, side: str, name: str) -> Sequence[float]:
        face = self.fight.carry.faces.get((side, name)) or self.fight.rolls.get(side, {}).get(name)
        return [face] if face else range(1, self._sides + 1)


def _die_name(rerolls: int) -> str:
    return f"initiative.reroll{rerolls}" if rerolls else "initiative"


def _won_the_reroll(won: Sequence[int], lost: Sequence[int]) -> str:
    mine, theirs = next(faces for faces in zip(won, lost, strict=False) if faces[0] != faces[1])
    return f"the sides tied and rolled again ({-mine} to {-theirs})"
