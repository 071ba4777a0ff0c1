"""Phased initiative: each action has its phase, and initiative only breaks ties."""

from dataclasses import replace

from roundcall.combat.actions import Action, Actions
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import Change, Disruption, Option, RuleSet
from roundcall.combat.scores import Score, number
from roundcall.combat.steps import IN_TURN, Criteria, Criterion, Step, silent
from roundcall.rulesets.phased.places import NO_ACTION, PHASES, RULES, as_bonus_action, place_of
from roundcall.rulesets.shared.d20 import D20RuleSet
from roundcall.rulesets.shared.morale import check_morale
from roundcall.rulesets.shared.options import EDITION, INITIATIVE_ABILITY, MORALE, SPELL_LEVEL, TIES


class Phased(D20RuleSet):
    id = "phased"
    name = "Phased"
    summary = (
        "Bonus actions, items, missiles, movement, melee, spells, then breath. Initiative only breaks "
        "ties, and casters can be interrupted."
    )
    credit = 'The house rules of the essay "On Initiative"'
    rules = RULES
    options = (
        Option(
            "special_phase",
            "Breath and abilities go",
            "Whether breath weapons and monster abilities close the round or open it.",
            "last",
            {"last": "Last", "first": "First"},
        ),
        MORALE,
        INITIATIVE_ABILITY,
        TIES,
        EDITION,
    )
    phases = PHASES
    delays = {phase: label for phase, label in PHASES.items() if phase != "lair"}
    asks = (SPELL_LEVEL,)
    reads = D20RuleSet.reads | {"morale", "follows", "delay_to"}
    change = Change.USES_PHASES_AHEAD

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        self._phases = {phase: silent(rank) for rank, phase in enumerate(PHASES)}
        if self.table["special_phase"] == "first":
            self._phases["special"] = silent(0)
        self._own_orders: dict[str, Criterion] = {}  # By the action's pointer, where not its index.

    @classmethod
    def hint(cls, action: Action) -> str:
        by_type = {"lair": "lair", "potion": "bonus", "spell": "spell"}
        return PHASES[by_type.get(action.type) or place_of(action, "medium", 0).phase]

    def open_round(self) -> list[Check]:
        return super().open_round() + check_morale(self)

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        score = self.initiative(creature, actions)
        ties = self._ties(creature, score)
        if not actions:
            criteria = (IN_TURN, self._phases["movement"], NO_ACTION.criterion, *ties, silent(0))
            return [Step(creature, (), criteria, score, "movement")]
        steps = []
        reordered = False
        for action in actions:
            if action.type == "potion":
                action = replace(action, bonus=True)
            elif action.type == "disengage":
                self._put_before_moves(action, actions)
            place = place_of(action, creature.size, creature.reach_bonus)
            if action.bonus:
                place = as_bonus_action(place, self._phases[place.phase].rank)
            criteria = (IN_TURN, self._phases[place.phase], place.criterion, *ties, self._own_order(action))
            steps.append(Step(creature, (action,), criteria, score, place.phase))
            reordered = reordered or action.follows is not None or action.delay_to is not None
        if reordered:
            self._follow_and_delay(steps)
        return steps

    def tie_breaks(self, creature: Creature) -> Criteria:
        return self._ties(creature, self.initiative(creature))

    def lasting_score(self, creature: Creature) -> Score:
        return self.initiative(creature)

    def phase_depth(self) -> int:
        return 2

    def delayed(self, step: Step, to: str, sequence: int) -> tuple[Criteria, str]:
        where = "to the end of the round" if to == "end" else f"to the {to} phase, after its own steps"
        ties = self._ties(step.creature, step.score or self.initiative(step.creature))
        own = self._own_order(step.actions[0]) if step.actions else silent(0)
        return (IN_TURN, self._phases[to], Criterion("delayed", (1,), f"Delayed {where}."), *ties, own), to

    def disruption(self) -> Disruption:
        return Disruption.SAVE

    def _ties(self, creature: Creature, score: Score) -> Criteria:
        by_initiative = Criterion("tie.initiative", -score.total, "", _higher_initiative, -1)
        return (by_initiative, *RuleSet.tie_breaks(self, creature))

    def _own_order(self, action: Action) -> Criterion:
        return self._own_orders.get(action.pointer) or silent(action.number)

    def _put_before_moves(self, disengage: Action, actions: Actions) -> None:
        """Disengaging after the move would be pointless."""
        move = next((action.number for action in actions if action.type == "move"), disengage.number)
        if move < disengage.number:
            self._own_orders[disengage.pointer] = silent(move - 1 / (disengage.number + 1))

    def _follow_and_delay(self, steps: list[Step]) -> None:
        by_number = {step.actions[0].number: step for step in steps}
        waiting = list(steps)
        while waiting:  # A trigger is settled before what follows it. Requests have no cycles.
            step = waiting.pop(0)
            action = step.actions[0]
            leader = None if action.follows is None else by_number.get(action.follows)
            if leader in waiting:
                waiting.append(step)
                continue
            if leader:
                step.follow(leader)
            if action.delay_to:
                self._delay(step, action, action.delay_to)
            elif leader:
                leader.followers += (step,)

    def _delay(self, step: Step, action: Action, to: str) -> None:
        if self._phases[to].rank < step.key[1]:
            raise Refusal(
                f"{action.pointer}/delay_to",
                "delay_to_earlier_phase",
                f"{action.label} happens in the {step.phase} phase. It can wait for a later one, "
                f"but {to} is earlier.",
            )
        criteria, step.phase = self.delayed(step, to, 0)
        step.rank_by(criteria)


def _higher_initiative(won: int, lost: int) -> str:
    return f"higher initiative wins ({number(-won)} to {number(-lost)})"
