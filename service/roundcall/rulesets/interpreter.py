"""The one rule set: it plays a round from any definition's plan."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from roundcall.combat import ties
from roundcall.combat.actions import Action, Actions
from roundcall.combat.budget import spend
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import Definition, Payment, RuleSet
from roundcall.combat.scores import Score
from roundcall.combat.steps import IN_TURN, Criteria, Criterion, Key, Stage, Step, after_turns, silent
from roundcall.rulesets.payments import payments_for
from roundcall.rulesets.places import Place
from roundcall.rulesets.plan import Plan, Reading
from roundcall.rulesets.ranking import Ranking
from roundcall.rulesets.scoring import Scoring
from roundcall.rulesets.unused_fields import warn_of_unused
from roundcall.rulesets.waiting import follow_and_delay, wait_for_an_attack
from roundcall.rulesets.workings import Workings

_SHORT_TEXT = 60
_AFTER_ITS_PARTNER = 1_000_000  # Beyond any action's number.


class Interpreter(RuleSet):
    def __init__(self, definition: Definition, plan: Plan, fight: Fight) -> None:
        super().__init__(definition, fight)
        system, settings = plan.system, plan.settings
        self._plan, self._system, self._settings, self._hooks = plan, system, settings, plan.hooks
        self.is_phased = system.by_action
        self.edition = settings.edition
        self.scores_last = settings.rolls_once
        self.order_lasts = settings.rolls_once and system.has_plain_turns and not system.arrangement.has_slots
        self.moves_last = self.order_lasts and not plan.hooks.waves
        self.effects_last_the_round = settings.effects_last_the_round
        self.fires_early = settings.fires_early
        self.change, self.disruption = settings.change, settings.disruption
        self.surprise_costs_the_turn = settings.surprise_costs_the_turn
        for read_carry in self._hooks.read_carry:
            read_carry(self)
        self._scoring = Scoring(plan, Workings(self))
        self._ranking = Ranking(plan, self, self._scoring)
        self._first_round = fight.round == 1
        self._has_moments = (
            "simultaneous" in system.tie_breaks
            or (system.by_side and not settings.tied_sides_reroll)
            or any(phase.simultaneous for phase in system.phases.values())
        )
        self._scores: dict[str, Score | None] = {}  # Each creature's latest, where there are phases.
        self._own_orders: dict[str, float] = {}  # By the action's pointer.

    def open_round(self) -> list[Check]:
        """A lasting score is rolled before anyone declares, as it is at the table."""
        warn_of_unused(self)
        if self._settings.rolls_once and self._system.creatures_roll:
            for creature in self.fight.with_early_scores(self.fight.creatures.values()):
                if "dead" not in creature.conditions and not self._partner(creature):
                    self._scoring.roll(creature)
        return [check for hook in self._hooks.opening_checks for check in hook(self)]

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        hooks = self._hooks
        if hooks.actions:
            actions = self._plan.as_read(actions)
        if self.is_phased:
            steps = self._action_steps(creature, actions, inspiration)
            for review in hooks.review_steps:
                review(self, steps)
            return steps
        for trim in hooks.whole_turn:
            actions = trim(self, creature, actions)
        if self._system.phases:
            readings = self._read(creature, actions)
            score = self._phased_score(creature, actions, readings, inspiration)
            place = max((_place(reading) for reading in readings), key=lambda each: each.order)
            return [self._placed(creature, creature, actions, score, place, self._after(creature, score), 0)]
        if not hooks.parts:
            return self._turn(creature, actions, inspiration, 0, ())
        [split] = hooks.parts
        (first, own), *later = split(creature, actions)
        steps = self._turn(creature, own, inspiration, first if first > 1 else 0, (silent(first),))
        for part, own in later:
            steps += self._turn(creature, own, None, part, (silent(part),))
        return steps

    def wait_for_triggers(self, steps: Sequence[Step]) -> None:
        if self.is_phased:
            wait_for_an_attack(steps, self._hooks.waits_for_an_attack)

    def as_read(self, actions: Actions) -> Actions:
        return self._plan.as_read(actions)

    def payments(self, creature: Creature, actions: Actions) -> list[Payment]:
        readings = self._plan.read(creature, actions, self._first_round)
        return payments_for(self._plan, actions, readings)

    def lair_step(self, creature: Creature, actions: Actions) -> Step:
        for hook in self._hooks.lair_step:
            if step := hook(self, creature, actions):
                return step
        opens = Criterion("lair", Stage.LAIR.value, "A lair action opens the round.")
        tie_breaks = ties.by_kind_dexterity_and_id(creature, self._settings.tie_winners)
        return Step(creature, actions, (opens, *tie_breaks), phase="lair")

    def tie_breaks(self, creature: Creature) -> Criteria:
        score = self.lasting_score(creature)
        last = self._ranking.without_dice(creature)
        return (self._ranking.by_initiative(score), *last) if score else last

    def lasting_score(self, creature: Creature) -> Score | None:
        if self._system.by_phase and self._system.creatures_roll:
            return self._scoring.roll(self._partner(creature) or creature)
        return None

    def company(self, creature: Creature) -> list[Creature]:
        found = [creature, *self.fight.partners(creature)]
        leader = self._scoring.leader(found[-1])
        return [*found, leader] if leader else found

    def criteria_at(self, creature: Creature, score: Score) -> Criteria:
        return self._ranking.in_turn(creature, score)

    def owner_of_roll(self, creature: Creature) -> str:
        return self._scoring.owner_of_roll(creature)

    def phase_depth(self) -> int:
        return self._ranking.phase_depth()

    def delay_ranks(self) -> Mapping[str, Key]:
        return self._delay_ranks

    def delayed(self, step: Step, to: str, sequence: int) -> tuple[Criteria, str | None]:
        if not self._system.by_phase:
            return after_turns("delayed", "Delayed until everyone else has acted.", sequence), None
        where = "to the end of the round" if to == "end" else f"to the {to} phase, after its own steps"
        leader = self._partner(step.creature) or step.creature
        score = step.score or self._score_of(leader)
        head = (IN_TURN, silent(self._plan.places.ranks[to]), Criterion("delayed", (1,), f"Delayed {where}."))
        own = self._own_order(step.actions[0]) if step.actions else 0
        order = (own,) if leader is step.creature else (_AFTER_ITS_PARTNER + step.creature.id_rank, own)
        return (*head, *self._after(leader, score), *map(silent, order)), to

    def bars_readying(self, step: Step, turn: Sequence[Step]) -> str | None:
        return next(filter(None, (hook(step, turn) for hook in self._hooks.bars_readying)), None)

    @cached_property
    def _delay_ranks(self) -> dict[str, Key]:
        if self._system.by_phase:
            return {to: (IN_TURN.rank, self._plan.places.ranks[to]) for to in self.delays}
        return dict.fromkeys(self.delays, (Stage.LATE.value, 0)[: self.phase_depth()])

    def _turn(
        self, creature: Creature, actions: Actions, inspiration: int | None, part: int, last: Criteria
    ) -> list[Step]:
        """The step for a turn, or for one part of it, where there are no phases."""
        readings = self._plan.read(creature, actions, self._first_round) if self._system.has_own_terms else ()
        score = self._scoring.score(creature, actions, readings, inspiration, part)
        if not self._hooks.waves:
            return [self._step(creature, actions, self._ranking.in_turn(creature, score) + last, score)]
        waves = [(actions, silent(0))]
        for hook in self._hooks.waves:
            waves = hook(waves)
        return [
            self._step(creature, own, self._ranking.in_turn(creature, score, wave) + last, score)
            for own, wave in waves
        ]

    def _action_steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        readings = self._read(creature, actions)
        partner = self._partner(creature)
        leader = partner or creature
        score = (
            self._score_of(partner)
            if partner
            else self._phased_score(creature, actions, readings, inspiration)
        )
        after = self._after(leader, score)
        if not actions:
            return [self._placed(creature, leader, (), score, _place(readings[0]), after, 0)]
        steps = []
        waits = False
        for action, reading in zip(actions, readings, strict=True):
            own: float = action.number
            for reorder in self._hooks.own_order:
                own = self._own_orders[action.pointer] = reorder(action, actions)
            steps.append(self._placed(creature, leader, (action,), score, _place(reading), after, own))
            waits = waits or action.follows is not None or action.delay_to is not None
        if waits:
            follow_and_delay(steps, self)
        return steps

    def _read(self, creature: Creature, actions: Actions) -> list[Reading]:
        readings = self._plan.read(creature, actions, self._first_round)
        for reading in readings:
            if reading.place_needs and actions:
                raise reading.place_needs.refusal(actions[readings.index(reading)])
        return readings

    def _phased_score(
        self, creature: Creature, actions: Actions, readings: Sequence[Reading], inspiration: int | None
    ) -> Score | None:
        """What the first declaration cost stands after a change of mind, as its dice are already rolled."""
        if not self._system.has_score:
            return None
        is_settled = self._system.has_own_terms or self._hooks.adjustments
        if not (is_settled and creature.id in self._scores):
            self._scores[creature.id] = self._scoring.score(creature, actions, readings, inspiration)
        return self._scores[creature.id]

    def _score_of(self, creature: Creature) -> Score | None:
        """Its score, whether or not its own steps are planned yet."""
        declaration = self.fight.declarations.get(creature.id)
        actions = tuple(each for each in declaration.actions if each.type != "lair") if declaration else ()
        actions = self._plan.as_read(actions)
        readings = self._plan.read(creature, actions, self._first_round)
        return self._phased_score(
            creature, actions, readings, declaration.inspiration if declaration else None
        )

    def _after(self, creature: Creature, score: Score | None) -> Criteria:
        return self._ranking.after_place(creature, score) if self._system.by_phase else ()

    def _placed(
        self,
        creature: Creature,
        leader: Creature,
        actions: Actions,
        score: Score | None,
        place: Place,
        after: Criteria,
        own: float,
    ) -> Step:
        """A step in its phase. It is ranked as `leader` would be: the creature itself, or its partner."""
        order = own if leader is creature else _AFTER_ITS_PARTNER + creature.id_rank
        if self._system.by_phase:
            criteria = self._ranking.by_phase(leader, score, place, after, order)
        else:
            criteria = self._ranking.by_score(leader, score, place, order)
        if leader is not creature:
            said = "" if leader.secret else f"{place.text} It acts with {leader.name}."
            criteria = (*criteria, Criterion("acts_with", own, said))
        return self._step(creature, actions, criteria, score, place.phase.name)

    def _step(
        self,
        creature: Creature,
        actions: Actions,
        criteria: Criteria,
        score: Score | None,
        phase: str | None = None,
    ) -> Step:
        if score and len(score.text) > _SHORT_TEXT:
            spend(len(score.text) / 3)  # A long text is worded again for each view.
        if self._has_moments:
            return Step(creature, actions, criteria, score, phase, moment=ties.moment_of(criteria))
        return Step(creature, actions, criteria, score, phase)

    def _partner(self, creature: Creature) -> Creature | None:
        return self.fight.partner(creature) if creature.acts_with else None

    def _own_order(self, action: Action) -> float:
        return self._own_orders.get(action.pointer, action.number)


def _place(reading: Reading) -> Place:
    assert reading.place is not None  # A system with phases has a row that matches everything.
    return reading.place
