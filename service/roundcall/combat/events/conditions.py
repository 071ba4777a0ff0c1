"""Conditions, and all that ends with one: steps, effects, concentration and forms."""

from collections.abc import Collection

from roundcall.combat import forms, planning
from roundcall.combat.carry import Effect
from roundcall.combat.creatures import MOST_CONDITIONS, as_typed, incapacity
from roundcall.combat.events import arrivals, casting, shapes
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import HOLDING, PENDING, Note, Step
from roundcall.combat.turns import resume, suspend, turns_of


def condition(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    set_conditions(
        round_, fighter, (fighter.own_conditions - event.remove) | event.add, round_.cause_of(event)
    )
    for effect in fighter.effects.values():
        if staying := as_typed(effect.conditions & event.remove):
            detail = f"{effect.name} keeps {fighter.name} {staying[0]}. End the effect instead."
            round_.warn(f"{event.pointer}/remove", "condition_from_effect", detail)


def set_conditions(round_: Round, fighter: Fighter, own: frozenset[str], cause: Step | None = None) -> None:
    """Replaces its own conditions, adds those that effects give it, and applies what follows."""
    if len(own) > MOST_CONDITIONS:
        raise Refusal(
            round_.event.pointer, "too_many", f"A creature has at most {MOST_CONDITIONS} conditions."
        )
    before = round_.hindrance(fighter)
    fighter.own_conditions = own
    fighter.conditions = own.union(*[effect.conditions for effect in fighter.effects.values()])
    after = round_.hindrance(fighter)
    if not fighter.is_dying:
        round_.carry.death_saves.pop(fighter.id, None)
        if fighter.checks:
            fighter.end_checks("death_save", f"{fighter.name} is no longer dying")
    if after != before and fighter.present and round_.is_planned and not fighter.left:
        _change_steps(round_, fighter, before, after, cause)
    if incapacity(fighter.conditions):
        end_concentration(round_, fighter)
        form = round_.carry.forms.get(fighter.id)
        if form and forms.is_ended_by(form, fighter.conditions, round_.rules.edition):
            change_back(round_, fighter)


def end_effects(round_: Round, ended: Collection[Effect]) -> None:
    """Their conditions end with them. A caster with no effect left has nothing to concentrate on."""
    _remove_effects(round_, ended)
    for effect in ended:
        release_caster(round_, effect)


def release_caster(round_: Round, ended: Effect) -> None:
    if ended.caster in round_.fighters and not round_.kept_by[ended.caster]:
        end_concentration(round_, round_.fighters[ended.caster])


def end_concentration(round_: Round, caster: Fighter, *, but: Collection[Effect] = ()) -> None:
    ended = round_.carry.concentration.pop(caster.id, None)
    if ended is None:
        return
    caster.end_checks("concentration", "the spell has ended")
    if ended.is_readied:
        lose_readied_spell(caster)
    _remove_effects(round_, [effect for effect in round_.kept_by[caster.id] if effect not in but])


def lose_readied_spell(caster: Fighter) -> None:
    for step in casting.under_way(caster):
        if step.status == HOLDING:
            note = Note("interrupted", "The readied spell is lost with its caster's concentration.")
            casting.lose(caster, step, (), note)


def change_back(round_: Round, fighter: Fighter) -> None:
    """It leaves its form, and the Polymorph that kept it there ends."""
    form = round_.carry.forms[fighter.id]
    shapes.leave_form(round_, fighter)
    if form.by == "polymorph":
        end_effects(round_, [each for each in round_.effects_on(fighter) if forms.is_polymorph(each)])


def _remove_effects(round_: Round, ended: Collection[Effect]) -> None:
    for effect in ended:
        round_.forget_effect(effect)
        form = round_.carry.forms.get(effect.bearer)
        if form and form.by == "polymorph" and forms.is_polymorph(effect):
            shapes.leave_form(round_, round_.fighters[effect.bearer])
    for id_ in dict.fromkeys(effect.bearer for effect in ended if effect.conditions):
        if bearer := round_.fighters.get(id_):
            set_conditions(round_, bearer, bearer.own_conditions)


def _change_steps(
    round_: Round, fighter: Fighter, before: str | None, hindrance: str | None, cause: Step | None
) -> None:
    turns = turns_of(round_)
    if before == "dead" or not hindrance:
        resume(round_, fighter, was_dead=before == "dead")
    being_cast = casting.under_way(fighter)
    if hindrance == "dead":
        suspend(fighter, fighter.with_status(PENDING, HOLDING), hindrance, cause)
    elif turns.needs_planning(round_, fighter):
        arrivals.enter(round_, fighter)
        if round_.rules.needs_declarations:
            turns.rise(round_, fighter)
    elif hindrance:
        turns.drop(round_, fighter, hindrance, cause)
    else:
        turns.rise(round_, fighter)
        if fighter.ignored and fighter.pending_turn():
            planning.take_up_declaration(round_, fighter)
    if hindrance:
        casting.dropped(round_, fighter, being_cast, hindrance)
        casting.end_needless_saves(fighter)
