"""A creature changes, puts off or readies what it meant to do."""

from collections import Counter

from roundcall.combat.actions import Action
from roundcall.combat.events import casting
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, hold, redeclare
from roundcall.combat.ruleset import Change
from roundcall.combat.steps import Criteria, Criterion, Note, Step, late


def change(round_: Round, event: Event) -> None:
    fighter = _able(round_, event)
    name = fighter.creature.name
    pending = [step for step in fighter.with_status("pending") if not step.is_lair]
    if lair := next((action for action in event.actions if action.type == "lair"), None):
        raise Refusal(lair.pointer, "too_late", "A lair action is declared with the round, not in a change.")
    if fighter.changed_mind and round_.rules.change is Change.GOES_LAST:
        raise Refusal(
            event.pointer,
            "second_change",
            f"{name} has already had a change of mind, and one a round is allowed. Undo that one instead.",
        )
    if not fighter.steps and not fighter.revived:
        raise Refusal(
            f"{event.pointer}/combatant",
            "not_declared",
            f"{name} has declared nothing to change. Add a declaration and a join event.",
        )
    if fighter.turn and all(step.status in ("done", "holding") for step in fighter.turn):
        raise _nothing_left(fighter, event, "change")
    _CHANGES[round_.rules.change](round_, fighter, pending, event)
    fighter.changed_mind = fighter.declared = True


def delay(round_: Round, event: Event) -> None:
    fighter = _able(round_, event)
    rules = round_.rules
    if event.to not in rules.delays:
        raise Refusal(f"{event.pointer}/to", "unknown_phase", f"Delay to one of: {', '.join(rules.delays)}.")
    steps = _to_delay(fighter, event)
    depth = rules.phase_depth()
    moves = [(step, *rules.delayed(step, event.to, event.sequence)) for step in steps]
    destination = tuple(criterion.rank for criterion in moves[0][1][:depth])
    # When a whole turn is delayed, what already comes later stays where it is.
    moves = [move for move in moves if move[0].key[:depth] <= destination]
    if not moves or destination < round_.timeline.reached[:depth]:
        raise Refusal(
            f"{event.pointer}/to",
            "delay_to_earlier_phase",
            f"{fighter.creature.name} cannot delay to {event.to}: it must be a phase that is not over, "
            "and not before the action's own.",
        )
    for step, criteria, phase in moves:
        fighter.detach(step)
        _move(round_, step, criteria, phase)


def ready(round_: Round, event: Event) -> None:
    fighter = _able(round_, event)
    if fighter.with_status("holding"):
        raise Refusal(
            event.pointer,
            "already_holding",
            f"{fighter.creature.name} already has a readied action. Send a trigger event when it happens.",
        )
    pending = [step for step in fighter.with_status("pending") if step in fighter.turn]
    if not pending:
        raise _nothing_left(fighter, event, "ready")
    fighter.trigger = event.trigger
    hold(next((step for step in pending if step.is_main), pending[0]), event.trigger)


def trigger(round_: Round, event: Event) -> None:
    fighter = _able(round_, event)
    holding = fighter.with_status("holding")
    if not holding:
        raise Refusal(
            f"{event.pointer}/combatant",
            "not_holding",
            f"{fighter.creature.name} has no readied action. Send a ready event first.",
        )
    step = holding[0]
    cause = event.trigger or fighter.trigger
    round_.timeline.resolve_now(step)
    said = f'Readied, and set off by "{cause}".' if cause else "Readied, and its trigger came."
    step.criteria = (Criterion("triggered", None, said),)
    step.note = step.moment = None
    casting.resolved(round_, step, event)


def _able(round_: Round, event: Event) -> Fighter:
    fighter = round_.fighters[event.combatant]
    pointer, name = f"{event.pointer}/combatant", fighter.creature.name
    if not fighter.present:
        raise Refusal(pointer, "not_joined", f"{name} has not joined yet. The join event must come first.")
    if hindrance := round_.hindrance(fighter):
        raise Refusal(pointer, "cannot_act", f"{name} is {hindrance}. Remove the condition first.")
    return fighter


def _nothing_left(fighter: Fighter, event: Event, verb: str) -> Refusal:
    return Refusal(
        f"{event.pointer}/combatant",
        "nothing_pending",
        f"{fighter.creature.name} has no pending step to {verb}. "
        "Send this event before the step is resolved.",
    )


def _replace(round_: Round, fighter: Fighter, old: list[Step], new: list[Step]) -> None:
    for step in old:
        round_.timeline.remove(step)
        fighter.detach(step)
        fighter.steps.remove(step)
    for step in new:
        round_.timeline.add(step)
    fighter.turn = new


def _go_last(round_: Round, fighter: Fighter, pending: list[Step], event: Event) -> None:
    said = "Declared a new action mid-round, so goes last."
    step = Step(fighter.creature, event.actions, late("changed", said, event.sequence))
    round_.enlist(fighter, [step])
    if pending:
        step.id = pending[0].id
    _replace(round_, fighter, pending, [step])


def _keep_place(round_: Round, fighter: Fighter, pending: list[Step], event: Event) -> None:
    if not pending:
        raise _nothing_left(fighter, event, "change")
    redeclare(pending[0], event.actions)


def _use_phases_ahead(round_: Round, fighter: Fighter, pending: list[Step], event: Event) -> None:
    rules, timeline = round_.rules, round_.timeline
    if timeline.begun:
        _refuse_new_spells(pending, event)
    steps = rules.steps(fighter.creature, event.actions, None)
    depth = rules.phase_depth()
    for step in steps:
        action = step.actions[0] if step.actions else None
        if action and action.follows is not None:
            if action.follows < event.actions[0].number:
                step.follow(_done_step(fighter, action))
        elif action and step.status == "pending" and step.key[:depth] < timeline.reached[:depth]:
            raise Refusal(
                action.pointer,
                "phase_over",
                f"{action.label} belongs to the {step.phase} phase, which is over. A change of mind may "
                "use only the phases still ahead.",
            )
        step.note = step.note or Note("changed", "This is a change of mind.")
    _replace(round_, fighter, pending, round_.enlist(fighter, steps))


def _done_step(fighter: Fighter, follower: Action) -> Step:
    for step in fighter.with_status("done"):
        if any(action.number == follower.follows for action in step.actions):
            return step
    raise Refusal(
        f"{follower.pointer}/follows",
        "unknown_action",
        f"Action {follower.follows} has not been taken. Follow one that is done, or one of the new actions.",
    )


def _refuse_new_spells(pending: list[Step], event: Event) -> None:
    def identity(action: Action) -> object:
        return action.spell, action.level, action.scroll

    begun = Counter(identity(each) for step in pending for each in step.actions if each.type == "spell")
    for action in event.actions:
        if action.type == "spell":
            begun[identity(action)] -= 1
            if begun[identity(action)] < 0:
                raise Refusal(
                    action.pointer,
                    "spell_too_late",
                    "Casting starts at the top of the round. Once a step is done, a change of mind may "
                    "keep a spell that is under way, but not start or restore one.",
                )


_CHANGES = {
    Change.GOES_LAST: _go_last,
    Change.KEEPS_PLACE: _keep_place,
    Change.USES_PHASES_AHEAD: _use_phases_ahead,
}


def _to_delay(fighter: Fighter, event: Event) -> list[Step]:
    pending = [step for step in fighter.with_status("pending") if step in fighter.turn]
    if not pending:
        raise _nothing_left(fighter, event, "delay")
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
