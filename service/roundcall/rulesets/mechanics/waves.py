"""What waits until everyone has acted: full-round spells, and further attacks with one weapon."""

from roundcall.combat.actions import Action, Actions
from roundcall.combat.ruleset import Option
from roundcall.combat.steps import Criterion
from roundcall.rulesets.format.amounts import CASTING_TIME
from roundcall.rulesets.format.system import System
from roundcall.rulesets.mechanic import Mechanic, Switches, Wave
from roundcall.rulesets.settings import Offer

_FULL_ROUND = 10


class _Waits(Mechanic):
    needs = "a system with no phases"

    @classmethod
    def fits(cls, system: System, switches: Switches) -> bool:
        return not system.phases


class FullRoundSpells(_Waits):
    option = Option(
        "full_round_spells",
        "Full-round spells",
        "A spell with a casting time of 10 or more ends the round.",
        False,
    )

    def describe(self, offer: Offer) -> None:
        if self.is_on:
            said = "A spell with a casting time of a round or more ends the round."
            offer.rules[f"{self.system.id}.full_round"] = said
            offer.asks.append(CASTING_TIME)

    def waves(self, waves: list[Wave]) -> list[Wave]:
        last = Criterion(f"{self.system.id}.full_round", 2, "A full-round spell goes off as the round ends.")
        return [(actions, last if _takes_a_full_round(actions) else wave) for actions, wave in waves]


class FurtherAttacks(_Waits):
    option = Option(
        "further_attacks",
        "Further attacks wait",
        "Further attacks with one weapon come after everyone has acted.",
        False,
    )

    def describe(self, offer: Offer) -> None:
        if self.is_on:
            offer.rules[f"{self.system.id}.further_attacks"] = self.option.description

    def cost_label(self, action: Action) -> str:
        return _one_attack(action)

    def waves(self, waves: list[Wave]) -> list[Wave]:
        (actions, wave), *rest = waves
        if wave.rank:
            return waves
        first, further = _first_and_further(actions)
        said = "Further attacks come after everyone has acted."
        later = [(further, Criterion(f"{self.system.id}.further_attacks", 1, said))] if further else []
        return [(first, wave), *later, *rest]


def has_waves(switches: Switches) -> bool:
    return bool(FurtherAttacks.value_in(switches) or FullRoundSpells.value_in(switches))


def _takes_a_full_round(actions: Actions) -> bool:
    return any((action.casting_time or 0) >= _FULL_ROUND for action in actions)


def _first_and_further(actions: Actions) -> tuple[Actions, Actions]:
    """Claws and bites land together, and so does an off-hand attack; one weapon strikes once at first."""
    first: list[Action] = []
    further: list[Action] = []
    swung = set()
    for action in actions:
        if action.type != "attack" or action.weapon.natural or action.bonus:
            first.append(action)
        elif action.weapon in swung:
            further.append(action)
        else:
            swung.add(action.weapon)
            first.append(action.but(label=_one_attack(action)) if action.attacks > 1 else action)
            if action.attacks > 1:
                again = f"{_one_attack(action)} again" + f" ×{action.attacks - 1}" * (action.attacks > 2)
                further.append(action.but(label=again, spends=None))
    return tuple(first), tuple(further)


def _one_attack(action: Action) -> str:
    """Its label, without the count."""
    return action.label.removesuffix(f" ×{action.attacks}")
