"""Putting an action off."""

from roundcall.combat import partners
from roundcall.combat.events.guards import nothing_pending, require_able
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.steps import Key, Step


def delay(round_: Round, event: Event) -> None:
    fighter, rules = round_.fighters[event.combatant], round_.rules
    require_able(round_, fighter, event.pointer)
    if event.to not in rules.delays:
        raise Refusal(f"{event.pointer}/to", "unknown_phase", f"Delay to one of: {', '.join(rules.delays)}.")
    chosen = _chosen(fighter, steps_to_delay(round_, fighter, event.pointer), event)
    # When a whole turn is delayed, what already comes later stays where it is.
    steps = [step for step in chosen if event.to in open_delays(rules, step, round_.timeline.reached)]
    if not steps:
        raise Refusal(
            f"{event.pointer}/to",
            "delay_to_earlier_phase",
            f"{fighter.name} cannot delay to {event.to}: it must be a phase that is not over, "
            "and not before the action's own.",
        )
    for step in steps:
        fighter.detach(step)
        round_.timeline.move(step, *rules.delayed(step, event.to, event.sequence))
    partners.bring_companions(round_, fighter)


def steps_to_delay(round_: Round, fighter: Fighter, pointer: str) -> list[Step]:
    require_able(round_, fighter, pointer)
    pending = fighter.pending_turn()
    if not pending:
        raise nothing_pending(fighter, pointer, "delay")
    return pending


def open_delays(rules: RuleSet, step: Step, reached: Key) -> list[str]:
    """Goes by the step's phase and not its key, which is another's once the GM has placed it."""
    ranks = rules.delay_ranks()
    own = ranks.get(step.phase or "", ())
    return [to for to, rank in ranks.items() if own <= rank >= reached[: len(rank)]]


def _chosen(fighter: Fighter, pending: list[Step], event: Event) -> list[Step]:
    if event.action is None:
        followers = {follower for step in pending for follower in step.followers}
        return [step for step in pending if step not in followers]
    steps = {action.number: step for step in pending for action in step.actions}
    if event.action not in steps:
        raise Refusal(
            f"{event.pointer}/action",
            "action_not_pending",
            f"{fighter.name}'s pending actions are {sorted(steps)}; {event.action} is not one.",
        )
    return [steps[event.action]]
