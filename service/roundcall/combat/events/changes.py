"""The `change` event: saying which, or else a change of mind."""

from roundcall.combat import partners, uses
from roundcall.combat.actions import Action, Actions, spells_in
from roundcall.combat.events import casting, new_steps, which
from roundcall.combat.events.guards import nothing_pending, require_able, require_allowed, require_not_holding
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Change
from roundcall.combat.steps import CANCELLED, LOST, PENDING, Note, Step, after_turns

MOST_STEPS = 100  # For one creature in one round.
MOST_IN_A_STEP = 20


def change(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    match = None if event.ruling else match_for(round_, fighter, event)
    if match is None and event.replaces is None:
        require_allowed(round_, event)
    require_able(round_, fighter, event.pointer)
    if lair := next((action for action in event.actions if action.type == "lair"), None):
        raise Refusal(lair.pointer, "too_late", "A lair action is declared with the round, not in a change.")
    if match:
        _say_which(round_, fighter, match, event)
    elif event.replaces is not None:
        raise _not_the_same(round_, fighter, event)
    else:
        _change_mind(round_, fighter, event)
    fighter.redeclared = fighter.declared = True


def match_for(round_: Round, fighter: Fighter, event: Event) -> which.Match | None:
    """How the event would say which. None if it is a change of mind."""
    if event.replaces is None and not event.actions:
        return None
    if not set(event.replaces or ()) <= {action.number for action in which.open_actions(fighter)}:
        return None
    actions = _not_yet_paid(fighter, event.actions) if event.replaces is None else event.actions
    match = which.match_of(round_, fighter, actions, event.replaces)
    return match if match and which.keeps_its_place(fighter, match) else None


def steps_to_change(round_: Round, fighter: Fighter, pointer: str) -> list[Step]:
    """The steps that a change of mind would replace. There may be none, as for someone just revived."""
    require_able(round_, fighter, pointer)
    if fighter.changed_mind and not fighter.revived and round_.rules.change is Change.GOES_LAST:
        raise Refusal(
            pointer,
            "second_change",
            f"{fighter.name} has had the one change of mind that a round allows. Undo that one instead.",
        )
    if not fighter.steps and not fighter.revived:
        detail = f"{fighter.name} has declared nothing to change. Add a declaration and a join event."
        raise Refusal(f"{pointer}/combatant", "not_declared", detail)
    require_not_holding(fighter, pointer)
    pending = _pending(fighter)
    unused = (PENDING, LOST, CANCELLED) if fighter.revived else (PENDING, LOST)
    if fighter.turn:
        is_over = not any(step.status in unused for step in fighter.turn)
    else:
        is_over = fighter.saves is not None and not fighter.revived
    if is_over or (not pending and round_.rules.change is Change.KEEPS_PLACE):
        raise nothing_pending(fighter, pointer, "change")
    if round_.rules.change is not Change.KEEPS_PLACE and any(step.paid for step in pending):
        detail = f"{fighter.name} has begun to act, so it is too late for a change of mind."
        raise Refusal(pointer, "action_spent", detail)
    return pending


def _pending(fighter: Fighter) -> list[Step]:
    pending = fighter.with_status(PENDING)
    return [step for step in pending if not step.is_lair and (not step.turn or step in fighter.turn)]


def _say_which(round_: Round, fighter: Fighter, match: which.Match, event: Event) -> None:
    new = (*match.replaced.values(), *match.added)
    going = {*match.replaced, *(action.number for action in match.dropped)}
    staying = [action for action in which.open_actions(fighter) if action.number not in going]
    if len(staying) + len(new) > MOST_IN_A_STEP or len(fighter.steps) + len(match.added) > MOST_STEPS:
        raise Refusal(event.pointer, "too_many", f"A turn has at most {MOST_IN_A_STEP} actions.")
    uses.require_payable(round_, fighter, new, beside=staying)
    uses.warn_if_used_up(round_, fighter, new)
    which.say_which(round_, fighter, match)


def _not_the_same(round_: Round, fighter: Fighter, event: Event) -> Refusal:
    """Why a change that names what it `replaces` cannot keep its place."""
    pending = sorted(action.number for action in which.open_actions(fighter))
    if not set(event.replaces or ()) <= set(pending):
        detail = f"{fighter.name}'s actions that can still be replaced are {pending}."
        return Refusal(f"{event.pointer}/replaces", "action_not_pending", detail)
    if not which.open_steps(fighter):
        return nothing_pending(fighter, event.pointer, "change")
    for spell in () if event.replaces else spells_in(event.actions):
        if not which.may_start_a_spell(round_, fighter, spell):
            return _too_late_for(spell)
    detail = f"This does not cost what {fighter.name} declared, so it would be a change of mind."
    return Refusal(f"{event.pointer}/actions", "change_of_mind", detail)


def _change_mind(round_: Round, fighter: Fighter, event: Event) -> None:
    rules = round_.rules
    pending = _pending(fighter) if event.ruling else steps_to_change(round_, fighter, event.pointer)
    if not pending and rules.change is Change.KEEPS_PLACE:
        raise nothing_pending(fighter, event.pointer, "change")
    if len(fighter.steps) - len(pending) + len(event.actions) > MOST_STEPS:
        raise Refusal(event.pointer, "too_many", f"A creature has at most {MOST_STEPS} steps in a round.")
    actions = rules.as_read(_not_yet_paid(fighter, event.actions))
    before = tuple(action for step in pending for action in step.actions if action not in step.paid)
    started, given_up = _spells_changed(round_, fighter, before, actions)
    if not event.ruling:
        _refuse_new_spells(round_, fighter, started)
        _refuse_spent_actions(fighter, before, actions)
    uses.require_payable(round_, fighter, actions)
    uses.warn_if_used_up(round_, fighter, actions)
    _CHANGES[rules.change](round_, fighter, pending, actions)
    if fighter.open_checks(casting.INTERRUPTION):
        fighter.abandoned += given_up
    partners.bring_companions(round_, fighter)
    fighter.changed_mind, fighter.revived = True, False


def _not_yet_paid(fighter: Fighter, actions: Actions) -> Actions:
    """Without any that only repeats a spell that has gone off in a step still in play."""
    cast = [action.label for step in which.open_steps(fighter) for action in step.paid]
    return tuple(action for action in actions if action.label not in cast) if cast else actions


def _spells_changed(
    round_: Round, fighter: Fighter, before: Actions, after: Actions
) -> tuple[Actions, Actions]:
    """The spells that a change starts, and those that it gives up. One that costs the same goes on."""
    if not spells_in(after):
        return (), tuple(spell for spell in spells_in(before) if not spell.on_hit)

    def casting_of(actions: Actions) -> list[tuple[Action, object]]:
        payments = round_.rules.payments(fighter.creature, actions)
        return [
            (action, (payment.terms, action.bonus, action.level == 0))
            for action, payment in zip(actions, payments, strict=True)
            if action.type == "spell" and not action.on_hit
        ]

    old, started = casting_of(before), []
    for spell, terms in casting_of(after):
        if same := next((pair for pair in old if pair[1] == terms), None):
            old.remove(same)
        else:
            started.append(spell)
    return tuple(started), tuple(spell for spell, _ in old)


def _refuse_new_spells(round_: Round, fighter: Fighter, started: Actions) -> None:
    phases_have_begun = round_.rules.change is Change.USES_PHASES_AHEAD and round_.timeline.begun
    for spell in started:
        if phases_have_begun or not which.may_start_a_spell(round_, fighter, spell):
            raise _too_late_for(spell)


def _too_late_for(spell: Action) -> Refusal:
    return Refusal(
        spell.pointer,
        "spell_too_late",
        "Casting starts at the top of the round. Once play has begun, a change may keep a spell that is "
        "under way, but not start or restore one.",
    )


def _refuse_spent_actions(fighter: Fighter, before: Actions, after: Actions) -> None:
    """Once it has taken or lost its action, a change brings no more of them. So too its bonus action."""
    for bonus in sorted({each.bonus for each in after}):
        old, new = (
            [each for each in actions if (each.bonus if bonus else each.is_main)]
            for actions in (before, after)
        )
        if len(new) > len(old) and which.has_spent(fighter, bonus=bonus):
            what = "bonus action" if bonus else "action"
            detail = f"{fighter.name} has taken or lost its {what} already. An extra one is an `act`."
            raise Refusal(new[len(old)].pointer, "action_spent", detail)


def _go_last(round_: Round, fighter: Fighter, pending: list[Step], actions: Actions) -> None:
    said = "Declared a new action mid-round, so goes last."
    step = Step(fighter.creature, actions, after_turns("changed", said, round_.event.sequence))
    round_.enlist(fighter, [step])
    if pending:
        step.identify(pending[0].id)
        step.turn = pending[0].turn
    new_steps.withdraw(round_, fighter, pending)
    fighter.turn = [step]
    round_.timeline.add(step)


def _keep_place(round_: Round, fighter: Fighter, pending: list[Step], actions: Actions) -> None:
    pending[0].redeclare(pending[0].cast + actions)


def _use_phases_ahead(round_: Round, fighter: Fighter, pending: list[Step], actions: Actions) -> None:
    steps = new_steps.add_in_phases(round_, fighter, actions)
    new_steps.withdraw(round_, fighter, pending)
    fighter.turn = steps
    for step in steps:
        step.remark(step.note or Note("changed", "This is a change of mind."))


_CHANGES = {
    Change.GOES_LAST: _go_last,
    Change.KEEPS_PLACE: _keep_place,
    Change.USES_PHASES_AHEAD: _use_phases_ahead,
}
