"""The 5e initiative bonus."""

from roundcall.combat.actions import Actions
from roundcall.combat.creatures import ABILITY_NAMES, Creature
from roundcall.combat.ruleset import Option
from roundcall.combat.scores import Term, flat
from roundcall.rulesets.format.system import System
from roundcall.rulesets.mechanic import Mechanic, Switches
from roundcall.rulesets.settings import Settings


class InitiativeAbility(Mechanic):
    option = Option(
        "initiative_ability",
        "Initiative ability",
        "The ability whose modifier is in the initiative bonus.",
        "dex",
        {
            "dex": "Dexterity",
            "int": "Intelligence",
            "best": "The better of Dexterity and Intelligence",
            "action": "Dexterity, or the spellcasting ability in a round of casting",
        },
    )
    optional = True
    needs = "the 5e initiative bonus in the roll"

    @classmethod
    def fits(cls, system: System, switches: Switches) -> bool:
        return "initiative_bonus" in system.figures

    def settle(self) -> None:
        self.settings.initiative_ability = self.value


def initiative_bonus(creature: Creature, settings: Settings) -> list[Term]:
    ability = settings.initiative_ability
    if ability == "action":
        ability = "dex"
    elif ability == "best":
        ability = max("dex", "int", key=creature.modifier)
    if creature.initiative_bonus is not None:
        terms = [flat("bonus", creature.initiative_bonus), *_in_place_of_dexterity(creature, ability)]
    else:
        terms = [flat(ABILITY_NAMES[ability], creature.modifier(ability))]
        if creature.alert:
            terms.append(flat("Alert", creature.proficiency_bonus if settings.edition == "2024" else 5))
    return [term for term in terms if term.value]


def casting_shift(creature: Creature, actions: Actions) -> list[Term]:
    """What casting changes in the bonus, where the action decides the ability."""
    if any(each.type == "spell" for each in actions):
        return _in_place_of_dexterity(creature, creature.spellcasting_ability or "dex")
    return []


def _in_place_of_dexterity(creature: Creature, ability: str) -> list[Term]:
    shift = creature.modifier(ability) - creature.modifier("dex")
    return [flat(f"{ABILITY_NAMES[ability]} for Dexterity", shift)] if shift else []
