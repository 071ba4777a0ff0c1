"""A step's criteria: its phase, its score and the tie-breaks, in the system's order."""

from functools import lru_cache, partial

from roundcall.combat import ties
from roundcall.combat.creatures import ABILITY_NAMES, Creature
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.scores import Score, number
from roundcall.combat.steps import IN_TURN, Criteria, Criterion, by_score, silent
from roundcall.rulesets.format.layout import USUAL_TIE_BREAKS
from roundcall.rulesets.places import Place
from roundcall.rulesets.plan import Plan
from roundcall.rulesets.scoring import Scoring


class Ranking:
    def __init__(self, plan: Plan, rules: RuleSet, scoring: Scoring) -> None:
        self._system, self._direction, self._dice = plan.system, plan.settings.direction, rules.dice
        self._winners = plan.settings.tie_winners
        self._winner_goes_last = plan.settings.winner_goes_last
        self._once = plan.settings.rolls_once
        self._rule = plan.system.score_rule
        self._scoring, self._sides = scoring, scoring.sides
        names = plan.system.tie_breaks
        self._is_usual = names == USUAL_TIE_BREAKS
        self._at_once = "simultaneous" in names
        self._rolls_off = "roll" in names
        self._settled = [name for name in names if name not in ("roll", "simultaneous")]
        self._wins = partial(_sides_rolled if self._sides else _initiative_wins, plan.settings.direction)

    def in_turn(self, creature: Creature, score: Score, wave: Criterion | None = None) -> Criteria:
        """For a system with no phases. A wave after the first gives its own reason."""
        if self._sides:
            said = self._side_rolled(creature, score)
            is_free = not self._system.tie_breaks and self._sides.is_sides_own(creature, score)
            said += "; its members act in any order." if is_free else "."
            first = Criterion(self._rule, self._direction * score.total, said, None, self._direction)
            head: Criteria = (first, *self._between_sides(creature, score))
        else:
            head = (by_score(self._rule, score, self._direction),)
        if wave is None:
            return (IN_TURN, *head, *self._tie_breaks(creature))
        if wave.text:
            head = (Criterion(self._rule, head[0].rank, direction=self._direction), *head[1:])
        return (IN_TURN, wave, *head, *self._tie_breaks(creature))

    def after_place(self, creature: Creature, score: Score | None) -> Criteria:
        """What sorts a creature's steps among others in the same place, when sorting by phase."""
        if score is None:
            return self._tie_breaks(creature)
        return (self.by_initiative(score), *self._between_sides(creature, score), *self._tie_breaks(creature))

    def by_phase(
        self, creature: Creature, score: Score | None, place: Place, after: Criteria, own: float
    ) -> Criteria:
        if place.phase.simultaneous:
            return (*place.criteria, ties.together(creature.id), *after, silent(own))
        if score is None or not (self._sides or (self._system.has_own_terms and self._adds(creature, score))):
            return (*place.criteria, *after, silent(own))
        # The score is told last, so that a secret one can be cut off.
        said = self._side_rolled(creature, score) if self._sides else score.text
        return (*place.wordless, *after, Criterion(place.rule, own, f"{place.text} {said}."))

    def by_score(self, creature: Creature, score: Score | None, place: Place, own: float) -> Criteria:
        """Each side or creature goes through the phases in its own turn."""
        head: Criteria = (IN_TURN, silent(place.phase.last))
        said = place.text
        if score:
            head += (Criterion(self._rule, self._direction * score.total, direction=self._direction),)
            said = f"{self._side_rolled(creature, score) if self._sides else score.text}; {place.why}."
        phase = (Criterion(place.rule, place.order[0], said), Criterion("", place.order[1]))
        if self._sides and score:
            return (
                *head,
                *self._between_sides(creature, score),
                *phase,
                *self._tie_breaks(creature),
                silent(own),
            )
        return (*head, *self._tie_breaks(creature), *phase, silent(own))

    def phase_depth(self) -> int:
        """How many criteria `by_phase` or `by_score` gives, up to and with the phase."""
        system = self._system
        if not system.phases:
            return len(("in turn",))
        if system.by_phase:
            return len(("in turn", "phase"))
        between = self._count_between_sides() if self._sides else len(system.tie_breaks) + 1
        return len(("in turn", "last", "phase")) + system.has_score + between

    def by_initiative(self, score: Score) -> Criterion:
        return Criterion(self._rule, self._direction * score.total, "", self._wins, self._direction)

    def without_dice(self, creature: Creature) -> Criteria:
        """Tie-breaks that always give an order, for steps outside the turns."""
        if self._is_usual or not self._settled:
            return ties.by_kind_dexterity_and_id(creature, self._winners)
        return (*self._settled_ties(creature), ties.by_id(creature.id_rank))

    def _tie_breaks(self, creature: Creature) -> Criteria:
        if self._is_usual:
            return ties.by_kind_dexterity_and_id(creature, self._winners)
        if not self._system.tie_breaks:
            return (ties.unspoken(creature),)
        settled = self._settled_ties(creature)
        if self._at_once:
            return (*settled, ties.together(creature.id), ties.unspoken(creature))
        if self._rolls_off:
            roll = self._dice.roll_kept if self._once else self._dice.roll
            settled.append(ties.by_roll_off(roll(creature, "tiebreak", 20)))
        return (*settled, ties.by_id(creature.id_rank))

    def _settled_ties(self, creature: Creature) -> list[Criterion]:
        return [
            ties.by_kind(creature.is_player, self._winners)
            if name == "kind"
            else ties.by_size(creature.size)
            if name == "size"
            else ties.by_ability(ABILITY_NAMES[name], creature.score(name))
            for name in self._settled
        ]

    def _adds(self, creature: Creature, score: Score) -> bool:
        """Whether a row has added anything to its roll."""
        return not self._scoring.is_only_the_roll(creature, score)

    def _between_sides(self, creature: Creature, score: Score) -> Criteria:
        """Where creatures that tie are simultaneous, tied sides need no rule of their own for it."""
        return () if self._sides is None or self._at_once else self._sides.on_a_tie(creature.side, score)

    def _count_between_sides(self) -> int:
        if self._at_once:
            return 0
        return len(("better roll", "rerolls") if self._sides and self._sides.rerolls else ("together",))

    def _side_rolled(self, creature: Creature, score: Score) -> str:
        if self._sides and not self._sides.is_sides_own(creature, score):
            return score.text
        rolled = score.text if len(score.terms) > 1 else score.total
        return (
            f"The {creature.side} side rolled {rolled}{', and the winner goes last' * self._winner_goes_last}"
        )


@lru_cache(maxsize=1024, typed=True)
def _initiative_wins(direction: int, won: float, lost: float) -> str:
    which = "lower" if direction > 0 else "higher"
    return f"{which} initiative wins ({number(won * direction)} to {number(lost * direction)})"


def _sides_rolled(direction: int, won: float, lost: float) -> str:
    return f"the sides rolled {number(won * direction)} and {number(lost * direction)}"
