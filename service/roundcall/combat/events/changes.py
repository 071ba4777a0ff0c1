"""A change of mind."""

from collections import Counter

from roundcall.combat.actions import Action
from roundcall.combat.events.guards import able, nothing_left, refuse_if_holding
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, redeclare
from roundcall.combat.ruleset import Change
from roundcall.combat.steps import Note, Step, after_turns

MOST_STEPS = 100  # For one creature in one round.


def change(round_: Round, event: Event) -> None:
    fighter = able(round_, event)
    name = fighter.creature.name
    pending = [step for step in fighter.with_status("pending") if not step.is_lair]
    if lair := next((action for action in event.actions if action.type == "lair"), None):
        raise Refusal(lair.pointer, "too_late", "A lair action is declared with the round, not in a change.")
    if fighter.changed_mind and not fighter.revived and round_.rules.change is Change.GOES_LAST:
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
    refuse_if_holding(fighter, event)
    unused = ("pending", "lost", "cancelled") if fighter.revived else ("pending", "lost")
    if fighter.turn and not any(step.status in unused for step in fighter.turn):
        raise nothing_left(fighter, event, "change")
    if len(fighter.steps) - len(pending) + len(event.actions) > MOST_STEPS:
        raise Refusal(event.pointer, "too_many", f"A creature has at most {MOST_STEPS} steps in a round.")
    _CHANGES[round_.rules.change](round_, fighter, pending, event)
    fighter.changed_mind = fighter.declared = True
    fighter.revived = False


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
    step = Step(fighter.creature, event.actions, after_turns("changed", said, event.sequence))
    round_.enlist(fighter, [step])
    if pending:
        step.id = pending[0].id
    _replace(round_, fighter, pending, [step])


def _keep_place(round_: Round, fighter: Fighter, pending: list[Step], event: Event) -> None:
    if not pending:
        raise nothing_left(fighter, event, "change")
    redeclare(pending[0], event.actions)


def _use_phases_ahead(round_: Round, fighter: Fighter, pending: list[Step], event: Event) -> None:
    rules, timeline = round_.rules, round_.timeline
    if timeline.begun:
        _refuse_new_spells(pending, event)
    steps = rules.steps(fighter.creature, event.actions, None)
    depth = rules.phase_depth()
    for step in steps:
        action = step.actions[0] if step.actions else None
        if action and action.follows is not None and not action.delay_to:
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
