"""Wild Shape and Polymorph."""

from roundcall.combat import forms
from roundcall.combat.carry import Form
from roundcall.combat.events import concentration, effects, shapes
from roundcall.combat.events.conditions import change_back
from roundcall.combat.events.spell_effects import AN_HOUR
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round


def transform(round_: Round, event: Event) -> None:
    fighter, form = round_.fighters[event.combatant], event.form
    before = round_.carry.forms.get(fighter.id)
    if form is None:
        if before is None:
            detail = f"{fighter.name} is in no other form. Send `into` to take one."
            raise Refusal(f"{event.pointer}/combatant", "not_transformed", detail)
        change_back(round_, fighter)
        return
    _require_able(round_, fighter, form, event)
    temp = _temporary_hit_points(round_, fighter, form, event)
    if event.concentration:
        spell = Event(event.sequence, "effect", combatant=fighter.id, early=event.early)
        effects.effect(
            round_, spell.but(name=forms.POLYMORPH, rounds=AN_HOUR, concentration=event.concentration)
        )
    if (before := round_.carry.forms.get(fighter.id)) and before.by == form.by:
        shapes.leave_form(round_, fighter)
    elif before:
        change_back(round_, fighter)
    has_own_hit_points = round_.rules.edition == "2014" and fighter.hp and form.shape.hp
    shapes.take_form(round_, fighter, form._replace(hp=form.shape.hp if has_own_hit_points else None))
    if temp and fighter.hp:
        fighter.hp = {**fighter.hp, "temp": max(fighter.hp.get("temp", 0), temp)}


def _require_able(round_: Round, fighter: Fighter, form: Form, event: Event) -> None:
    hindrance = "at 0 hit points" if fighter.is_at_zero else None
    if forms.is_ended_by(form, fighter.conditions, round_.rules.edition):
        hindrance = round_.hindrance(fighter)
    if hindrance:
        detail = f"{fighter.name} is {hindrance}, so cannot take this form."
        raise Refusal(f"{event.pointer}/combatant", "cannot_act", detail)
    if event.concentration:
        caster = round_.fighters[event.concentration]
        concentration.require_able_to_concentrate(caster, f"{event.pointer}/concentration")


def _temporary_hit_points(round_: Round, fighter: Fighter, form: Form, event: Event) -> int:
    if event.temp_gained is not None or round_.rules.edition == "2014" or fighter.hp is None:
        return event.temp_gained or 0
    if form.by == "polymorph" and form.shape.hp:
        return form.shape.hp["max"]
    gain = "the druid's level" if form.by == "wild_shape" else "the form's hit points"
    detail = f"Under the 2024 rules {fighter.name} gains temporary hit points. Send {gain} as `temp`."
    raise Refusal(f"{event.pointer}/temp", "required", detail)
