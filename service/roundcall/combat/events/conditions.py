"""Entering the fight, dropping out of it, and getting up again."""

from dataclasses import replace

from roundcall.combat.events import casting
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, cancel, idle, redeclare, saves_only
from roundcall.combat.steps import Band, Note, Step, after_turns, silent, simultaneous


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
    for hit in fighter.early_damage:  # Or declaring late would keep a spell safe.
        casting.damage(round_, replace(hit, during=None))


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
        _rise(round_, fighter)


def _enter(round_: Round, fighter: Fighter, event: Event) -> None:
    for count, step in enumerate(round_.plan(fighter)):
        if step.is_behind(round_.timeline.reached) and step.key[0] < Band.UNABLE and step.status != "holding":
            said = "Joined after this place had passed, so acts last."
            step.rank_by((*after_turns("joined_late", said, event.sequence), silent(count)))
            step.phase = "end" if "end" in round_.rules.phases else None
            step.score = step.moment = None
        round_.timeline.add(step)


def _cancel(fighter: Fighter, steps: list[Step], hindrance: str, cause: Step | None = None) -> None:
    for step in steps:
        if simultaneous(step, cause):
            step.note = Note("simultaneous", "Dropped in this same instant, so still acts.")
        else:
            cancel(step, f"{fighter.creature.name} is {hindrance}")


def _waiting_for_saves(fighter: Fighter) -> Step | None:
    saves = fighter.saves
    return saves if saves and saves.status == "pending" and saves in fighter.steps else None


def _drop(round_: Round, fighter: Fighter, hindrance: str, cause: Step | None) -> None:
    saves = _waiting_for_saves(fighter)
    steps = [step for step in fighter.with_status("pending", "holding") if step is not saves]
    _cancel(fighter, steps, hindrance, cause)
    if saves:
        _reword(saves, hindrance.capitalize(), saves_only(hindrance))
    elif not fighter.steps or any(step.status == "cancelled" for step in steps):
        round_.timeline.add(*round_.enlist(fighter, [round_.saves_step(fighter, hindrance)]))


def _rise(round_: Round, fighter: Fighter) -> None:
    """It declares anew with a change. Where there is no changing, it gets back what is still ahead."""
    may_declare = "change" not in round_.rules.forbids
    fighter.revived = may_declare
    restored = [] if may_declare else [s for s in fighter.turn if s.status == "cancelled" and not s.passed]
    for step in restored:
        step.status, step.note = "pending", None
    saves = _waiting_for_saves(fighter)
    if saves and restored:
        cancel(saves, f"{fighter.creature.name} is back in the fight")
    elif saves:
        then = "with nothing declared yet" if may_declare else "and acts next round"
        _reword(saves, "Able to act again", f"Back in the fight, {then}.")


def _reword(step: Step, label: str, text: str) -> None:
    """Changes what is said of a step, and leaves its place alone."""
    step.label = label
    step.criteria = (replace(step.criteria[0], rule="unable", text=text), *step.criteria[1:])


def _keep_turn(round_: Round, fighter: Fighter, hindrance: str | None, event: Event) -> None:
    """Where nothing need be declared, a turn stays in its place whatever befalls its creature."""
    if not fighter.turn:  # It began the round dead.
        _enter(round_, fighter, event)
        return
    [turn] = fighter.turn
    if hindrance:
        waiting = fighter.with_status("pending", "holding")
        _cancel(fighter, [step for step in waiting if step is not turn or step.passed], hindrance)
    if turn.passed:
        return
    fighter.shelved = turn.actions or fighter.shelved
    if hindrance:
        idle(turn, hindrance)
    else:
        redeclare(turn, fighter.shelved)
        turn.status, fighter.shelved, fighter.declared = "pending", (), True
