"""Standard 5e initiative: d20 + bonus, highest first."""

from roundcall.combat.actions import Actions
from roundcall.combat.creatures import Creature
from roundcall.combat.ruleset import Option
from roundcall.combat.steps import IN_TURN, Step, by_score
from roundcall.rulesets.shared.d20 import D20RuleSet, lair_on_twenty
from roundcall.rulesets.shared.options import EDITION, INITIATIVE_ABILITY, TIES


class Standard(D20RuleSet):
    id = "standard"
    name = "Standard 5e"
    summary = "d20 + bonus, once a fight, highest first. Nobody has to declare."
    credit = "System Reference Documents 5.1 and 5.2 by Wizards of the Coast (CC-BY-4.0)"
    rules = {"standard.score": "d20 + initiative bonus. The highest goes first."}
    options = (
        EDITION,
        Option("reroll_every_round", "Reroll every round", "Rolls initiative anew each round.", False),
        Option(
            "fixed_scores",
            "Fixed scores",
            "Takes 10 for the d20: 15 with advantage, 5 with disadvantage.",
            False,
        ),
        INITIATIVE_ABILITY,
        TIES,
    )
    phases = {}
    forbids = {"delay": "Ready an action, or have the GM place the step."}
    needs_declarations = False
    lair_step = lair_on_twenty

    def rolls_once_a_fight(self) -> bool:
        return not self.table["reroll_every_round"]

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        score = self.initiative(creature, actions)
        criteria = (IN_TURN, by_score("standard.score", score, -1), *self.tie_breaks(creature))
        return [Step(creature, actions, criteria, score)]
