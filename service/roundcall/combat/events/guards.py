"""What an event needs of its creature."""

from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round


def able(round_: Round, event: Event) -> Fighter:
    fighter = round_.fighters[event.combatant]
    pointer, name = f"{event.pointer}/combatant", fighter.creature.name
    if not fighter.present:
        raise Refusal(pointer, "not_joined", f"{name} has not joined yet. The join event must come first.")
    if hindrance := round_.hindrance(fighter):
        raise Refusal(pointer, "cannot_act", f"{name} is {hindrance}. Remove the condition first.")
    return fighter


def nothing_left(fighter: Fighter, event: Event, verb: str) -> Refusal:
    return Refusal(
        f"{event.pointer}/combatant",
        "nothing_pending",
        f"{fighter.creature.name} has no pending step to {verb}. "
        "If its step was passed too soon, undo that first.",
    )


def refuse_if_holding(fighter: Fighter, event: Event) -> None:
    if any(step.status == "holding" for step in fighter.turn):
        raise Refusal(
            event.pointer,
            "already_holding",
            f"{fighter.creature.name} has a readied action. Trigger it, or undo the readying.",
        )
