"""Side initiative: one d20 for each side, once a fight."""

from dataclasses import replace

from roundcall.combat import ties
from roundcall.combat.actions import Actions
from roundcall.combat.creatures import Creature
from roundcall.combat.fight import Fight
from roundcall.combat.steps import IN_TURN, Step
from roundcall.rulesets.shared.sides import REROLL_RULE, SideRuleSet


class Side(SideRuleSet):
    id = "side"
    name = "Side initiative"
    summary = "One d20 for each side, once a fight. A side's members act in any order they like."
    credit = "Dungeon Master's Guide (2014), p. 270"
    rules = {"side.roll": "Each side rolls one unmodified d20. The highest goes first.", **REROLL_RULE}
    forbids = {"delay": "Members of a side act in any order: place the step instead."}
    needs_declarations = False

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight, 20, once=True, rerolls_ties=True)

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        score, by_roll, by_reroll = self.side_roll(creature, "side.roll")
        said = f"The {creature.side} side rolled {score.total}; its members act in any order."
        criteria = (IN_TURN, replace(by_roll, text=said), by_reroll, ties.unspoken(creature))
        return [Step(creature, actions, criteria, score)]
