"""What helps or hinders one creature: its own modifiers, and conditions that touch an ability check."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundcall.combat.creatures import Creature, Modifier, incapacity
from roundcall.combat.dice import Dice
from roundcall.combat.names import fold
from roundcall.combat.ruleset import Option
from roundcall.combat.scores import Term, flat, rolled
from roundcall.rulesets.format.system import System
from roundcall.rulesets.mechanic import ForOwnScores, Switches
from roundcall.rulesets.settings import Offer, Settings
from roundcall.rulesets.workings import Workings

_EXHAUSTED = re.compile(r"exhaust(?:ed|ion)(?:level)?([1-6]?)")
_LONGEST_DIE_NAME = 40


class Influences(NamedTuple):
    terms: Sequence[Term] = ()
    advantage: int = 0  # 1 with advantage, -1 with disadvantage, 0 with neither or both.
    cause: str = ""  # The condition behind it, if there is one.
    sizes: Sequence[tuple[str, int]] = ()  # Each source, and by how many sizes it makes a die better.
    dice: Sequence[Modifier] = ()  # Those whose value is still to be rolled.


NO_INFLUENCES = Influences()


class CombatantModifiers(ForOwnScores):
    option = Option(
        "combatant_modifiers",
        "Items and effects count as",
        "What a creature's own bonuses, penalties, advantage and disadvantage do.",
        "value",
        {
            "value": "What they say, and advantage rolls twice",
            "one_point": "One point each",
            "die_size": "One die size each, as Alert does",
            "ignored": "Nothing",
        },
    )

    needs = "a score of each creature's own"

    @classmethod
    def fits(cls, system: System, switches: Switches) -> bool:
        """Where nobody has a roll of their own, a definition must ask for it, whatever rows it adds."""
        is_shared = system.by_side or bool(system.phases and not system.roll)
        return system.has_score and (not is_shared or cls.option.name in system.fields["switches"])

    @classmethod
    def off(cls) -> str:
        return "ignored"

    def settle(self) -> None:
        self.settings.modifiers_count_as = self.value

    def describe(self, offer: Offer) -> None:
        if self.value != self.off():
            offer.reads.add("modifiers")


class AbilityCheck(ForOwnScores):
    option = Option(
        "ability_check",
        "Conditions count",
        "Initiative is a 5e ability check, so being poisoned, frightened or exhausted hinders it.",
        False,
    )

    def settle(self) -> None:
        self.settings.is_ability_check = self.value


def influences_on(creature: Creature, settings: Settings, workings: Workings) -> Influences:
    mode = settings.modifiers_count_as
    alert = [("Alert", 1)] if creature.alert and mode == "die_size" else []
    if not (creature.modifiers or creature.conditions or creature.exhaustion or alert):
        return NO_INFLUENCES
    listed = [*creature.modifiers] if mode != "ignored" else []
    _warn_of_unused_values(creature, listed, mode, workings)
    from_conditions: list[Modifier] = []
    if settings.is_ability_check:
        listed += _under_2024(creature, settings) if settings.edition == "2024" else ()
        from_conditions = _not_yet_counted(_conditions(creature, settings.edition), listed)
    dice = [each for each in listed if _is_rolled(each)]
    listed = [each for each in listed if not _is_rolled(each)] + from_conditions
    earlier = -settings.direction
    if mode == "one_point":
        points = [flat(each.source, earlier if each.helps else -earlier) for each in listed]
        return Influences(points, dice=dice)
    effects = {each.effect for each in listed}
    advantage = ("advantage" in effects) - ("disadvantage" in effects)
    cause = next((each.source for each in from_conditions if not each.amount and advantage), "")
    sized = [each for each in listed if each.amount]
    if mode == "die_size":
        sizes = alert + [(each.source, 1 if each.helps else -1) for each in sized]
        return Influences((), advantage, cause, sizes, dice)
    terms = [
        flat(each.source, earlier * each.amount) for each in _beyond_the_sheet(creature, sized, workings)
    ]
    return Influences(terms, advantage, cause, dice=dice)


def rolled_terms(
    creature: Creature, modifiers: Sequence[Modifier], direction: int, dice: Dice, *, once: bool
) -> list[Term]:
    """Each die is the creature's own, even in a group, and is named for its source."""
    alone = creature.but(group=None)
    thrown: Counter[str] = Counter()
    terms = []
    for each in modifiers:
        name = f"{each.effect}.{fold(each.source)[:_LONGEST_DIE_NAME]}"
        for _ in range(each.value):
            thrown[name] += 1
            numbered = f"{name}.{thrown[name]}" if thrown[name] > 1 else name
            die = dice.roll(alone, numbered, each.sides, once=once)
            terms.append(rolled(each.source, die, -direction if each.helps else direction))
    return terms


def _is_rolled(modifier: Modifier) -> bool:
    return bool(modifier.sides and modifier.amount)


def _beyond_the_sheet(creature: Creature, modifiers: list[Modifier], workings: Workings) -> list[Modifier]:
    """A sheet's bonus is taken to include the others. It never includes exhaustion."""
    if not creature.has_sheet_bonus:
        return modifiers
    counted = [each for each in modifiers if each.on_top or "exhaust" in fold(each.source)]
    if sources := [each.source for each in modifiers if each not in counted]:
        detail = (
            f"{creature.name}'s `initiative_bonus` is taken to include {', '.join(sources[:3])}, so that is "
            "not added. Mark a modifier `on_top` to add it."
        )
        pointer = f"{creature.pointer}/initiative_bonus"
        workings.warn_once(pointer, "counted_once", detail, about=("bonus", creature.id))
    return counted


def _under_2024(creature: Creature, settings: Settings) -> Iterator[Modifier]:
    conditions = creature.conditions
    if "surprised" in conditions and not settings.has_own_surprise:
        yield Modifier("surprised", "disadvantage", 1)
    if cause := incapacity(conditions):
        yield Modifier(cause, "disadvantage", 1)
    if "invisible" in conditions and settings.modifiers_count_as == "value":
        yield Modifier("invisible", "advantage", 1)


def _conditions(creature: Creature, edition: str) -> Iterator[Modifier]:
    """Fear counts as if its source were in sight."""
    conditions = creature.conditions
    yield from (
        Modifier(name, "disadvantage", 1) for name in ("poisoned", "frightened") if name in conditions
    )
    named = (int(found[1] or 1) for name in conditions if (found := _EXHAUSTED.fullmatch(name)))
    if level := creature.exhaustion or max(named, default=0):
        yield Modifier("exhaustion", *(("penalty", 2 * level) if edition == "2024" else ("disadvantage", 1)))
    if "invisible" in conditions and edition == "2024":
        yield Modifier("invisible", "advantage", 1)


def _not_yet_counted(conditions: Iterator[Modifier], listed: Sequence[Modifier]) -> list[Modifier]:
    """Advantage and disadvantage do not stack, and a modifier named for a condition stands in for it."""
    counted = {each.effect for each in listed if not each.amount}
    sources = [fold(each.source) for each in listed]
    found = []
    for each in conditions:
        if each.effect not in counted and not any(each.source in source for source in sources):
            counted.add(each.effect)
            found.append(each)
    return found


def _warn_of_unused_values(
    creature: Creature, listed: Sequence[Modifier], mode: str, workings: Workings
) -> None:
    for index, each in enumerate(listed):
        is_sized = each.effect in ("bonus", "penalty")
        if (each.value, each.sides) == (1, 0) or (is_sized and (mode == "value" or each.sides)):
            continue
        counts = "one point" if mode == "one_point" else "one die size" if is_sized else each.effect
        detail = f'Under {workings.ruleset_name}, "{each.source}" counts as {counts}, whatever its `value`.'
        pointer = f"{creature.pointer}/modifiers/{index}/value"
        workings.warn_once(pointer, "ignored_field", detail, about=("value", each))
