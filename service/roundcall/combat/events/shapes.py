"""Taking a form and leaving it: the creature's statistics, hit points, uses and pending steps follow."""

from roundcall.combat import forms
from roundcall.combat.budget import spend
from roundcall.combat.carry import Form
from roundcall.combat.creatures import Creature
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import Step

_STEP_WORK = 45  # Of finding out whether one step ranks differently.
_MOVING_WORK = 90  # Of ranking it anew.


def take_form(round_: Round, fighter: Fighter, form: Form) -> None:
    own = fighter.creature
    round_.carry.forms[fighter.id] = form
    fighter.uses = {**fighter.uses, **{fold(use.name): use for use in forms.uses_of(own, form)}}
    if form.hp:
        temp = fighter.hp.get("temp", 0) if fighter.hp else 0
        fighter.own_hp, fighter.hp = fighter.hp, {**form.hp, "temp": temp}
    _become(round_, fighter, forms.in_form(own, form))


def leave_form(round_: Round, fighter: Fighter) -> None:
    form, own = round_.carry.forms.pop(fighter.id), fighter.creature.own
    assert own is not None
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
    before = fighter.creature
    fighter.become(creature)
    if round_.rules.is_phased:
        for step in fighter.pending_turn():
            _rank_anew(round_, step, before)


def _rank_anew(round_: Round, step: Step, before: Creature) -> None:
    """A claw ranks by its creature's size. A step that was moved, or whose new place is past, stays."""
    rules, timeline, actions = round_.rules, round_.timeline, step.actions
    if not actions or rules.payments(before, actions) == rules.payments(step.creature, actions):
        return
    spend(_MOVING_WORK)
    [old], [new] = rules.steps(before, actions, None), rules.steps(step.creature, actions, None)
    depth = rules.phase_depth() + 1
    is_in_its_own_place = step.key[:depth] == old.key[:depth] and step.criteria[-1].rule != "placed"
    if is_in_its_own_place and not new.is_behind(timeline.reached):
        timeline.move(step, new.criteria, new.phase)
