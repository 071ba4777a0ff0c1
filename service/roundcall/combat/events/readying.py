"""Readied actions and their triggers."""

from roundcall.combat import secrets
from roundcall.combat.events import casting, concentration, progress
from roundcall.combat.events.conditions import lose_readied_spell
from roundcall.combat.events.guards import nothing_pending, require_able, require_not_holding
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import HOLDING, Stage, Step
from roundcall.combat.turns import lapse_held


def ready(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    pending = steps_to_ready(round_, fighter, event.pointer)
    chosen = (
        _named(round_, event, pending) if event.step else next((s for s in pending if s.is_main), pending[0])
    )
    if why := round_.rules.bars_readying(chosen, fighter.turn):
        raise Refusal(event.pointer, "cannot_ready", why)
    if event.step and any(chosen in step.followers for step in pending):
        fighter.detach(chosen)
        chosen.explain("readied", "Readied apart from the action that it was to follow.")
    lapse_held(fighter)
    concentration.release_held_spell(round_, fighter)
    fighter.trigger = event.trigger
    for step in chosen.with_followers():
        step.hold(event.trigger)
        if not (round_.rules.needs_declarations or event.ruling):
            concentration.hold_spells(round_, fighter, step)


def steps_to_ready(round_: Round, fighter: Fighter, pointer: str) -> list[Step]:
    require_able(round_, fighter, pointer)
    require_not_holding(fighter, pointer)
    pending = fighter.pending_turn()
    if not pending:
        raise nothing_pending(fighter, pointer, "ready")
    return pending


def trigger(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    holding = steps_to_trigger(round_, fighter, event.pointer)
    if not event.ruling and not is_reached(round_, holding[0]):
        detail = f"{fighter.name}'s readied action cannot go off until play has come to its own place."
        raise Refusal(event.pointer, "not_reached", detail)
    for step in holding:
        casting.roll_before(round_, fighter, step)
    holding = [step for step in holding if step.status == HOLDING]
    cause = event.trigger or fighter.trigger
    said = f'Readied, and set off by "{cause}".' if cause else "Readied, and its trigger came."
    for step in holding:
        round_.timeline.resolve_now(step)
        step.explain("triggered", said)
    for step in holding:
        progress.passed(round_, step, resolved=True)
    round_.carry.reacted[fighter.id] = None


def is_reached(round_: Round, held: Step) -> bool:
    """Pass-through fire, and an action held from last round, may go at any time."""
    if round_.rules.fires_early or held.criteria[0].rank == Stage.HOLDING:
        return True
    if held.creature.is_player and secrets.acts_openly(held.creature):
        return secrets.has_openly_come_to(round_, held)
    return round_.timeline.has_come_to(held, round_.timeline.current())


def steps_to_trigger(round_: Round, fighter: Fighter, pointer: str) -> list[Step]:
    require_able(round_, fighter, pointer)
    holding = fighter.with_status(HOLDING)
    if not holding:
        detail = f"{fighter.name} has no readied action. It must be readied, or held from last round, first."
        raise Refusal(f"{pointer}/combatant", "not_holding", detail)
    return holding


def review_held_spells(round_: Round) -> None:
    """Once the round is called: a spell held from the last one may have been lost, or let go, since."""
    for fighter in round_.fighters.values():
        before, now = (carry.concentration.get(fighter.id) for carry in (round_.fight.carry, round_.carry))
        if before and before.is_readied and now != before:
            lose_readied_spell(fighter)
        if any(check.kind == casting.INTERRUPTION and check.outcome == "failed" for check in fighter.checks):
            for step in fighter.with_status(HOLDING):
                casting.lose_spells(fighter, step, "The spell is lost, and spent: the save failed.")
        for check in fighter.open_checks(casting.INTERRUPTION):
            if not fighter.held():
                check.end("the spell was not held")
        concentration.release_held_spell(round_, fighter)


def _named(round_: Round, event: Event, pending: list[Step]) -> Step:
    pointer = f"{event.pointer}/step"
    step = round_.timeline.find(event.step, pointer)
    if step not in pending:
        detail = f"That is not a pending step of {pending[0].creature.name}'s turn, so it cannot be readied."
        raise Refusal(pointer, "step_not_pending", detail)
    return step
