"""Taking a form and leaving it: the creature's statistics, hit points, uses and pending steps follow."""

from roundcall.combat import forms
from roundcall.combat.actions import Actions
from roundcall.combat.budget import spend
from roundcall.combat.carry import Form
from roundcall.combat.creatures import Creature
from roundcall.combat.events import which
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import HOLDING, PENDING, Step, cancelled, simultaneous

_STEP_WORK = 45  # Of finding out whether one step ranks differently.
_MOVING_WORK = 90  # Of ranking it anew.


def take_form(round_: Round, fighter: Fighter, form: Form) -> None:
    own = fighter.creature
    round_.carry.forms[fighter.id], fighter.ended_form = form, None
    fighter.uses = {**fighter.uses, **{fold(use.name): use for use in forms.uses_of(own, form)}}
    if form.hp:
        temp = fighter.hp.get("temp", 0) if fighter.hp else 0
        fighter.own_hp, fighter.hp = fighter.hp, {**form.hp, "temp": temp}
    _become(round_, fighter, forms.in_form(own, form))


def leave_form(round_: Round, fighter: Fighter) -> None:
    form, own = round_.carry.forms.pop(fighter.id), fighter.creature.own
    assert own is not None
    fighter.ended_form = form
    borrowed = {fold(use.name) for use in forms.uses_of(own, form)}
    fighter.uses = {name: use for name, use in fighter.uses.items() if name not in borrowed}
    if form.hp:
        temp = fighter.hp.get("temp", 0) if fighter.hp else 0
        fighter.hp, fighter.own_hp = fighter.own_hp and {**fighter.own_hp, "temp": temp}, None
    elif form.by == "polymorph" and fighter.hp and round_.rules.edition == "2024":
        fighter.hp = {**fighter.hp, "temp": 0}  # They were the spell's.
    _become(round_, fighter, own)


def _become(round_: Round, fighter: Fighter, creature: Creature) -> None:
    spend(_STEP_WORK * (1 + len(fighter.steps)) + len(fighter.acts))
    before, declared = fighter.creature, {step: step.actions for step in fighter.turn}
    fighter.become(creature)
    if fighter.ended_form:
        _drop_the_forms_actions(round_, fighter, fighter.ended_form)
    if round_.rules.is_phased:
        for step in fighter.pending_turn():
            _rank_anew(round_, step, before, declared[step])


def _drop_the_forms_actions(round_: Round, fighter: Fighter, form: Form) -> None:
    """From each step that may still happen, but for one that is simultaneous with what ended the form."""
    own, event = fighter.creature, round_.event
    cause = None if event.type == "transform" else round_.cause_of(event)
    may_attack = not which.has_spent(fighter, bonus=False)
    fighter.shelved = forms.left_without(fighter.shelved, form, own, may_attack=may_attack)
    for step in [*fighter.with_status(PENDING, HOLDING), *(step for step, _ in fighter.suspended)]:
        left = forms.left_without(step.actions, form, own, may_attack=may_attack)
        if left == step.actions or simultaneous(step, cause):
            continue
        may_attack = may_attack and not any(action.is_main for action in left)
        if left or not round_.rules.needs_declarations:
            step.redeclare(left, step.note)
        else:
            step.cancel(cancelled(f"{fighter.name} has changed back"))
            fighter.suspended = tuple(each for each in fighter.suspended if each[0] is not step)


def _rank_anew(round_: Round, step: Step, before: Creature, declared: Actions) -> None:
    """A claw ranks by its creature's size. A step that was moved, or whose new place is past, stays."""
    rules, timeline, actions = round_.rules, round_.timeline, step.actions
    if not actions or rules.payments(before, declared) == rules.payments(step.creature, actions):
        return
    spend(_MOVING_WORK)
    [old], [new] = rules.steps(before, declared, None), rules.steps(step.creature, actions, None)
    depth = rules.phase_depth() + 1
    is_in_its_own_place = step.key[:depth] == old.key[:depth] and step.criteria[-1].rule != "placed"
    if is_in_its_own_place and not new.is_behind(timeline.reached):
        timeline.move(step, new.criteria, new.phase)
