"""Things that can be done only so often: breaths, daily powers, legendary actions and spell slots."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from roundcall.combat.actions import Action, Actions
from roundcall.combat.budget import spend
from roundcall.combat.creatures import Use
from roundcall.combat.faults import Refusal
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold, suggest
from roundcall.combat.round import Round
from roundcall.combat.steps import Step

LEGENDARY_ACTIONS = "Legendary actions"

Uses = Mapping[str, Use]  # By folded name.

_COUNTED = re.compile(r"([1-9][0-9]?) +(.+)")


def open_round(round_: Round, fighter: Fighter) -> None:
    """Rolls each recharge die now, since the monster must know before it declares."""
    creature = fighter.creature
    fighter.uses = {fold(use.name): use for use in creature.uses}
    if "uses" not in round_.fight.track or "dead" in creature.conditions:
        return
    recharging = [(use, use.recharge) for use in creature.uses if use.recharge]
    for number, (use, lowest_face) in enumerate(recharging, 1):
        if use.left < use.max:
            name = f"recharge.{number}" if number > 1 else "recharge"
            if round_.rules.dice.roll_own(creature, name, 6) >= lowest_face:
                fighter.uses = _with_left(fighter.uses, use, use.max)


def refresh(fighter: Fighter) -> None:
    """Legendary actions come back once a round, however many turns it has."""
    for use in fighter.uses.values():
        if (
            use.refresh
            and use.left < use.max
            and not (fighter.turns_taken and fold(use.name) == fold(LEGENDARY_ACTIONS))
        ):
            fighter.uses = _with_left(fighter.uses, use, use.max)


def find(uses: Uses, name: str) -> Use | None:
    """By its whole name, or else by the name before its brackets, as in "Fire Breath (Recharge 5–6)"."""
    if found := uses.get(fold(name)):
        return found
    spend(len(uses))
    plain = _plain_name(name)
    alike = [use for use in uses.values() if _plain_name(use.name) == plain]
    return alike[0] if len(alike) == 1 else None


def require_known(fighter: Fighter, name: str, pointer: str) -> Use:
    found = find(fighter.uses, name)
    if found is None:
        names = [each.name for each in fighter.uses.values()]
        advice = suggest(name, names) or " List it in the combatant's `uses`."
        raise Refusal(pointer, "unknown_use", f'{fighter.name} has no use named "{name}".{advice}')
    return found


def use_up(fighter: Fighter, use: Use, amount: int) -> None:
    """A negative amount gives back."""
    fighter.uses = _with_left(fighter.uses, use, use.left - amount)


def pay_for(fighter: Fighter, step: Step, actions: Actions) -> None:
    """Spends what these actions of the step cost, unless that is spent already."""
    unpaid = tuple(action for action in actions if action not in step.paid) if step.paid else actions
    step.mark_paid(unpaid)
    for action in unpaid if fighter.uses else ():
        fighter.uses = after_paying(fighter.uses, action)


def after_paying(uses: Uses, action: Action) -> Uses:
    """A slot that was emptied since the spell was declared gives way to the next one up."""
    if named := _named_cost(uses, action):
        uses = _with_left(uses, named[0], named[0].left - named[1])
    if needs_a_slot(uses, action) and (slots := _slots_left(uses, action.level or 0)):
        uses = _with_left(uses, slots[0], slots[0].left - 1)
    return uses


def can_pay(uses: Uses, action: Action, *, is_tracked: bool) -> bool:
    named = _named_cost(uses, action)
    if action.spends and uses and is_tracked and not named:
        return False
    return not (named and named[0].left < named[1]) and not lacks_a_slot(uses, action)


def needs_a_slot(uses: Uses, action: Action) -> bool:
    """Only a creature whose slots are on record spends them. An action may also name them in `spends`."""
    if action.type != "spell" or not action.level or action.innate or action.scroll:
        return False
    spend(len(uses))
    named = _named_cost(uses, action)
    return any(use.slot for use in uses.values()) and not (named and named[0].slot)


def lacks_a_slot(uses: Uses, action: Action) -> bool:
    """Its caster picks a higher slot, unless it has none of this level at all, as a warlock may not."""
    if not needs_a_slot(uses, action):
        return False
    levels = levels_left(uses, action.level or 0)
    has_this_level = any(use.slot == action.level and use.max for use in uses.values())
    return action.level not in levels if has_this_level else not levels


def levels_left(uses: Uses, lowest: int) -> list[int]:
    return list(dict.fromkeys(use.slot for use in _slots_left(uses, lowest) if use.slot))


def require_payable(round_: Round, fighter: Fighter, actions: Actions, beside: Iterable[Action] = ()) -> None:
    """Refuses a spell with no slot, and a `spends` that names none of the creature's tracked uses."""
    uses = fighter.uses
    if not uses:
        return
    for action in beside:
        uses = after_paying(uses, action)
    for action in actions:
        if action.spends and "uses" in round_.fight.track and not _named_cost(uses, action):
            require_known(fighter, action.spends, f"{action.pointer}/spends")
        if lacks_a_slot(uses, action):
            higher = " or ".join(map(str, levels_left(uses, action.level or 0)))
            advice = f"Cast it at level {higher}." if higher else "If it needs none, mark it `innate`."
            detail = f"{fighter.name} has no level {action.level} slot left for {action.label}. {advice}"
            raise Refusal(action.pointer, "no_slot", detail)
        uses = after_paying(uses, action)


def warn_if_used_up(round_: Round, fighter: Fighter, actions: Iterable[Action]) -> None:
    if not fighter.uses:
        return
    costs: Counter[str] = Counter()
    for action in actions:
        if named := _named_cost(fighter.uses, action):
            use, cost = named
            costs[use.name] += cost
            warn_if_short(round_, fighter, use, costs[use.name], action.pointer)


def warn_if_short(round_: Round, fighter: Fighter, use: Use, cost: int, pointer: str) -> None:
    if cost > use.left and "uses" in round_.fight.track:
        left = f"only {use.left}" if use.left else "nothing"
        round_.warn(pointer, "nothing_left", f"{fighter.name} has {left} left of {use.name}.")


def _named_cost(uses: Uses, action: Action) -> tuple[Use, int] | None:
    """The use that `spends` names, and how many. "2 ki" is two of Ki."""
    if not action.spends or not uses:
        return None
    if use := find(uses, action.spends):
        return use, action.cost
    if (counted := _COUNTED.fullmatch(action.spends)) and (use := find(uses, counted[2])):
        return use, int(counted[1]) if action.cost == 1 else action.cost
    return None


def _plain_name(name: str) -> str:
    return fold(name.partition("(")[0])


def _slots_left(uses: Uses, lowest: int) -> list[Use]:
    found = [use for use in uses.values() if use.left and use.slot and use.slot >= lowest]
    return sorted(found, key=lambda use: use.slot or 0)


def _with_left(uses: Uses, use: Use, left: int) -> Uses:
    return {**uses, fold(use.name): use._replace(left=max(0, min(use.max, left)))}
