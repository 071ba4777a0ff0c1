"""Readied actions and their triggers."""

from roundcall.combat.events import casting
from roundcall.combat.events.guards import able, nothing_left, refuse_if_holding
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, cancel, hold
from roundcall.combat.steps import Criterion, Step


def ready(round_: Round, event: Event) -> None:
    fighter = able(round_, event)
    refuse_if_holding(fighter, event)
    pending = [step for step in fighter.with_status("pending") if step in fighter.turn]
    if not pending:
        raise nothing_left(fighter, event, "ready")
    _lapse(fighter)
    fighter.trigger = event.trigger
    for step in next((step for step in pending if step.is_main), pending[0]).with_followers():
        hold(step, event.trigger)


def trigger(round_: Round, event: Event) -> None:
    fighter = able(round_, event)
    name, holding = fighter.creature.name, fighter.with_status("holding")
    if not holding:
        detail = f"{name} has no readied action. It must be readied, or held from last round, first."
        raise Refusal(f"{event.pointer}/combatant", "not_holding", detail)
    if round_.timeline.has_pending_before(holding[0]):
        round_.warn(
            event.pointer, "triggered_early", f"{name}'s readied action went off before its own place."
        )
    cause = event.trigger or fighter.trigger
    said = f'Readied, and set off by "{cause}".' if cause else "Readied, and its trigger came."
    for step in holding:
        round_.timeline.resolve_now(step)
        step.criteria = (Criterion("triggered", None, said),)
        step.note = step.moment = None
        casting.resolved(round_, step, event)


def resolved(round_: Round, step: Step) -> None:
    fighter = round_.fighters[step.creature.id]
    if not round_.rules.needs_declarations and step in fighter.turn:
        _lapse(fighter)


def _lapse(fighter: Fighter) -> None:
    """An action held from last round waits only until its creature's turn comes again."""
    for step in fighter.with_status("holding"):
        cancel(step, "the next turn came before the trigger")
