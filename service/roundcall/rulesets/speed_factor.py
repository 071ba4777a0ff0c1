"""Speed Factor: d20 + bonus every round, adjusted for the action and the creature's size."""

from collections.abc import Iterator

from roundcall.combat.actions import Action, Actions
from roundcall.combat.creatures import SIZES, Creature
from roundcall.combat.scores import add_up, flat, number
from roundcall.combat.steps import IN_TURN, Step, by_score
from roundcall.rulesets.shared.d20 import D20RuleSet, lair_on_twenty
from roundcall.rulesets.shared.options import EDITION, SPELL_LEVEL, TIES

_BY_SIZE = dict(zip(SIZES, (5, 2, 0, -2, -5, -8), strict=True))


class SpeedFactor(D20RuleSet):
    id = "speed_factor"
    name = "Speed Factor"
    summary = "Declare, then d20 + bonus every round: light weapons and small creatures are quicker."
    credit = "Dungeon Master's Guide (2014), pp. 270–271"
    rules = {
        "speed_factor.score": "d20 + initiative bonus + each factor of weapon, spell and size, once. "
        "The highest goes first."
    }
    options = (TIES, EDITION)
    phases = {}
    asks = (SPELL_LEVEL,)
    forbids = {
        "change": "A creature takes the action it declared, or none.",
        "delay": "Ready an action, or have the GM place the step.",
    }
    lair_step = lair_on_twenty

    @classmethod
    def hint(cls, action: Action) -> str:
        if action.type == "spell" and action.level != 0:
            return "− its level"
        total = sum(value for _, value in _weapon_factors(action))
        return f"{'+' * (total > 0)}{number(total)}" if total else ""

    def rolls_once_a_fight(self) -> bool:
        return False

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        factors = dict(factor for action in actions for factor in _weapon_factors(action))
        levels = [SPELL_LEVEL.of(action) for action in actions if action.type == "spell"]
        factors["spell level"] = -max(levels, default=0)
        factors[creature.size.capitalize()] = _BY_SIZE[creature.size]
        terms = [flat(label, value) for label, value in factors.items() if value]
        score = add_up([*self.initiative(creature).terms, *terms])
        criteria = (IN_TURN, by_score("speed_factor.score", score, -1), *self.tie_breaks(creature))
        return [Step(creature, actions, criteria, score)]


def _weapon_factors(action: Action) -> Iterator[tuple[str, int]]:
    properties = action.weapon.properties
    if action.ranged:
        if "loading" in properties:
            yield "loading", -5
        return
    if properties & {"light", "finesse"}:
        yield "light or finesse", 2
    if "heavy" in properties:
        yield "heavy", -2
    if action.two_handed:
        yield "two-handed", -2
