"""Entering the fight, dropping out of it, and getting up again."""

from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, idle, redeclare
from roundcall.combat.steps import Band, Criterion, Note, Step, late, silent, simultaneous


def join(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    if fighter.present:
        raise Refusal(
            f"{event.pointer}/combatant",
            "already_joined",
            f"{fighter.creature.name} has already joined this round. Use a change event for new actions.",
        )
    fighter.present = True
    _enter(round_, fighter, event)


def condition(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    cause = round_.cause_of(event)
    before = round_.hindrance(fighter)
    fighter.conditions = (fighter.conditions - event.remove) | event.add
    after = round_.hindrance(fighter)
    if after == before or not fighter.present:
        return
    if after == "dead":
        _cancel(fighter, fighter.with_status("pending", "holding"), after, cause)
    elif not round_.rules.needs_declarations:
        _keep_turn(round_, fighter, after, event)
    elif after:
        _drop(round_, fighter, after, cause)
    else:
        _rise(fighter)


def _enter(round_: Round, fighter: Fighter, event: Event) -> None:
    for count, step in enumerate(round_.plan(fighter)):
        if step.key < round_.timeline.reached and step.key[0] < Band.UNABLE and step.status != "holding":
            said = "Joined after this place had passed, so acts last."
            step.rank_by((*late("joined_late", said, event.sequence), silent(count)))
            step.phase = "end" if "end" in round_.rules.phases else None
            step.score = step.moment = None
        round_.timeline.add(step)


def _cancel(fighter: Fighter, steps: list[Step], hindrance: str, cause: Step | None = None) -> bool:
    """Returns whether any step was cancelled."""
    cancelled = False
    for step in steps:
        if simultaneous(step, cause):
            step.note = Note("simultaneous", "Dropped in this same instant, so still acts.")
        else:
            step.status = "cancelled"
            step.note = Note("cancelled", f"Cancelled: {fighter.creature.name} is {hindrance}.")
            cancelled = True
    return cancelled


def _saves_step(fighter: Fighter) -> Step | None:
    waiting = (step for step in fighter.steps if step.status == "pending")
    return next((step for step in waiting if step not in fighter.turn and not step.is_lair), None)


def _drop(round_: Round, fighter: Fighter, hindrance: str, cause: Step | None) -> None:
    saves = _saves_step(fighter)
    steps = [step for step in fighter.with_status("pending", "holding") if step is not saves]
    cancelled = _cancel(fighter, steps, hindrance, cause)
    fresh = round_.saves_step(fighter.creature, hindrance)
    if saves:
        _reword(saves, fresh.label, fresh.criteria[0].text)
    elif cancelled or not fighter.steps:
        round_.timeline.add(*round_.enlist(fighter, [fresh]))


def _rise(fighter: Fighter) -> None:
    fighter.revived = True
    fighter.changed_mind = False  # Getting up is declared with a change, so it must be allowed.
    if saves := _saves_step(fighter):
        _reword(saves, "Able to act again", "Back in the fight, with nothing declared yet.")


def _reword(step: Step, label: str, text: str) -> None:
    """Changes what is said of a step, and leaves its place alone."""
    step.label = label
    step.criteria = (Criterion("unable", step.criteria[0].rank, text), *step.criteria[1:])


def _keep_turn(round_: Round, fighter: Fighter, hindrance: str | None, event: Event) -> None:
    """Where nothing is declared, a turn stays in its place whatever befalls its creature."""
    if hindrance:
        waiting = fighter.with_status("pending", "holding")
        _cancel(fighter, [step for step in waiting if step.is_lair or step.passed], hindrance)
    turn = [step for step in fighter.steps if not step.is_lair and step.status != "cancelled"]
    if not turn:
        _enter(round_, fighter, event)
    for step in turn:
        if step.passed:
            continue
        if hindrance:
            idle(step, hindrance)
        else:
            redeclare(step, ())
            fighter.declared = True
            fighter.turn = turn
