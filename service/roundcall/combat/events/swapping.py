"""The `swap` event: two creatures trade places."""

from roundcall.combat import lasting, partners
from roundcall.combat.creatures import incapacity
from roundcall.combat.events.guards import (
    nothing_pending,
    require_lasting_order,
    require_not_left,
    require_present,
)
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import Note, Step, fixed_at

_SWAPPED = Note("swapped", "Has traded places for this round.")


def swap(round_: Round, event: Event) -> None:
    if event.lasts:
        require_lasting_order(round_, event)
    if event.other == event.combatant:
        raise Refusal(f"{event.pointer}/with", "cannot_swap", "Name another creature to trade places with.")
    fighters = round_.fighters[event.combatant], round_.fighters[event.other]
    one, other = (step_to_swap(round_, fighter, event.pointer) for fighter in fighters)
    if event.lasts:
        lasting.trade(round_, one, other)
    said = lasting.SWAPPED if event.lasts else _SWAPPED
    places = [
        (step.key, step.score, step in round_.secret_scores or lasting.has_secret_score(step.creature))
        for step in (other, one)
    ]
    round_.timeline.exchange(one, other)
    for step, (key, score, is_secret) in zip((one, other), places, strict=True):
        step.put_at(fixed_at(key, said))
        lasting.give_score(round_, step, score, is_secret=is_secret)
    for fighter in fighters:
        partners.bring_companions(round_, fighter)
    fighters[0].has_swapped = True


def step_to_swap(round_: Round, fighter: Fighter, pointer: str) -> Step:
    require_present(fighter, pointer)
    require_not_left(fighter, pointer)
    if condition := incapacity(fighter.conditions):
        raise Refusal(pointer, "cannot_act", f"{fighter.name} is {condition}, and cannot trade places.")
    pending = fighter.pending_turn()
    if not pending:
        raise nothing_pending(fighter, pointer, "swap")
    if not lasting.has_own_place(round_, pending[0]):
        detail = f"{fighter.name} acts with another creature, and has no place of its own to trade."
        raise Refusal(pointer, "cannot_swap", detail)
    return pending[0]
