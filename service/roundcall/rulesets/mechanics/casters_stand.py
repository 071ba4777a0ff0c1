"""A caster cannot move in the round of casting."""

from collections.abc import Sequence

from roundcall.combat.actions import Action, Actions
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Fault
from roundcall.combat.ruleset import Option, RuleSet
from roundcall.combat.steps import Note, Step
from roundcall.rulesets.mechanic import Mechanic
from roundcall.rulesets.settings import Offer

_MOVES = ("move", "dash")


class CastersStand(Mechanic):
    option = Option(
        "casters_stand", "Casters cannot move", "A caster cannot move in the round of casting.", False
    )

    def describe(self, offer: Offer) -> None:
        if self.is_on:
            offer.rules[f"{self.system.id}.casters_stand"] = self.option.description

    def whole_turn(self, rules: RuleSet, creature: Creature, actions: Actions) -> Actions:
        barred = _barred_moves(rules, creature, actions)
        return tuple(action for action in actions if action not in barred) if barred else actions

    def review_steps(self, rules: RuleSet, steps: Sequence[Step]) -> None:
        barred = _barred_moves(rules, steps[0].creature, [each for step in steps for each in step.actions])
        for step in steps if barred else ():
            if step.actions[0] in barred:
                step.put_at(step.criteria)  # It is no longer simultaneous with anything.
                step.cancel(Note(f"{self.system.id}.casters_stand", "Cancelled: a caster cannot move."))


def _barred_moves(rules: RuleSet, creature: Creature, actions: Sequence[Action]) -> list[Action]:
    """Warns of each one."""
    if not any(action.type == "spell" for action in actions):
        return []
    moves = [action for action in actions if action.type in _MOVES]
    detail = f"{creature.name} is casting, and under {rules.name} a caster cannot move."
    rules.warnings += [Fault(move.pointer, "caster_cannot_move", detail) for move in moves]
    return moves
