"""What lapses between rounds, and the conditions that follow from hit points and effects."""

from collections import defaultdict

from msgspec.structs import replace

from roundcall.combat import forms
from roundcall.combat.carry import Carry, Form
from roundcall.combat.creatures import Creature, incapacity
from roundcall.combat.fight import Fight


def as_the_round_opens(fight: Fight) -> Fight:
    """Done before any die is rolled, since conditions bear on initiative and morale."""
    carry = fight.carry
    if not (carry.effects or carry.concentration or carry.death_saves or carry.forms or "hp" in fight.track):
        return fight
    creatures = dict(fight.creatures)
    if "hp" in fight.track:
        creatures |= {each.id: _at_zero(each) for each in creatures.values() if each.is_at_zero}
    effects = {key: each for key, each in carry.effects.items() if each.last_round >= fight.round}
    stopped = {each.bearer for each in effects.values() if incapacity(each.conditions)}
    concentration = {
        id_: each
        for id_, each in carry.concentration.items()
        if id_ in creatures
        and id_ not in stopped
        and not incapacity(creatures[id_].conditions)
        and (each.last_round or fight.round) >= fight.round
    }
    effects = {key: each for key, each in effects.items() if not each.caster or each.caster in concentration}
    given: defaultdict[str, set[str]] = defaultdict(set)
    for effect in effects.values():
        if effect.conditions and effect.bearer in creatures:
            given[effect.bearer] |= effect.conditions
    for id_, conditions in given.items():
        own = creatures[id_].conditions
        creatures[id_] = creatures[id_].but(conditions=own | conditions, borrowed=frozenset(conditions - own))
    death_saves = {
        id_: each for id_, each in carry.death_saves.items() if id_ not in creatures or _dying(creatures[id_])
    }
    carry = replace(carry, effects=effects, concentration=concentration, death_saves=death_saves)
    if carry.forms:
        carry = replace(carry, forms=_lasting_forms(fight, carry, creatures))
        creatures |= {id_: _in_form(creatures[id_], form) for id_, form in carry.forms.items()}
    return fight.but(creatures=creatures, carry=carry)


def _lasting_forms(fight: Fight, carry: Carry, creatures: dict[str, Creature]) -> dict[str, Form]:
    """A form ends with its creature's condition, or with the Polymorph that kept it."""
    lapsed = {
        each.bearer
        for key, each in fight.carry.effects.items()
        if key not in carry.effects and forms.is_polymorph(each)
    }
    return {
        id_: form
        for id_, form in carry.forms.items()
        if id_ in creatures
        and not forms.is_ended_by(form, creatures[id_].conditions, fight.options.get("edition", "2014"))
        and not (form.by == "polymorph" and id_ in lapsed)
    }


def _in_form(own: Creature, form: Form) -> Creature:
    shaped = forms.in_form(own, form)
    return shaped.but(hp=form.hp) if form.hp else shaped


def _dying(creature: Creature) -> bool:
    return creature.is_at_zero and creature.conditions.isdisjoint(("dead", "stable"))


def _at_zero(creature: Creature) -> Creature:
    """One who is already unconscious was knocked out, and does not die of it."""
    if creature.at_zero == "nothing" or not creature.conditions.isdisjoint(("dead", "unconscious")):
        return creature
    return creature.but(conditions=creature.conditions | {creature.at_zero})
