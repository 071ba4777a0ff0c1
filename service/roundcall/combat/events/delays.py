"""Putting an action off."""

from typing import Any

from roundcall.combat.events.guards import able, nothing_left
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.steps import Criteria, Step


def delay(round_: Round, event: Event) -> None:
    fighter = able(round_, event)
    rules = round_.rules
    if event.to not in rules.delays:
        raise Refusal(f"{event.pointer}/to", "unknown_phase", f"Delay to one of: {', '.join(rules.delays)}.")
    steps = _to_delay(fighter, event)
    destination = _phase_rank(rules, steps[0], event.to)
    # When a whole turn is delayed, what already comes later stays where it is.
    steps = [step for step in steps if _phase_rank(rules, step, step.phase) <= destination]
    if not steps or destination < round_.timeline.reached[: len(destination)]:
        raise Refusal(
            f"{event.pointer}/to",
            "delay_to_earlier_phase",
            f"{fighter.creature.name} cannot delay to {event.to}: it must be a phase that is not over, "
            "and not before the action's own.",
        )
    for step in steps:
        fighter.detach(step)
        _move(round_, step, *rules.delayed(step, event.to, event.sequence))


def _phase_rank(rules: RuleSet, step: Step, phase: str | None) -> tuple[Any, ...]:
    """Not from the step's key, which is another's once the GM has placed it."""
    criteria = rules.delayed(step, phase, 0)[0] if phase and phase in rules.delays else ()
    return tuple(criterion.rank for criterion in criteria[: rules.phase_depth()])


def _to_delay(fighter: Fighter, event: Event) -> list[Step]:
    pending = [step for step in fighter.with_status("pending") if step in fighter.turn]
    if not pending:
        raise nothing_left(fighter, event, "delay")
    if event.action is None:
        followers = {follower for step in pending for follower in step.followers}
        return [step for step in pending if step not in followers]
    steps = {action.number: step for step in pending for action in step.actions}
    if event.action not in steps:
        raise Refusal(
            f"{event.pointer}/action",
            "action_not_pending",
            f"{fighter.creature.name}'s pending actions are {sorted(steps)}; {event.action} is not one.",
        )
    return [steps[event.action]]


def _move(round_: Round, leader: Step, criteria: Criteria, phase: str | None) -> None:
    """What a step triggers goes along with it."""
    steps = leader.with_followers()
    for step in steps:
        round_.timeline.remove(step)
    leader.rank_by(criteria)
    leader.phase, leader.moment = phase, None
    leader.bring_followers()
    for step in steps:
        round_.timeline.add(step)
