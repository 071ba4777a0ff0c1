"""A creature in another shape: what the form gives it, and what ends the form."""

from collections.abc import Container, Set

from roundcall.combat.actions import ACTION_LABELS, Action, Actions
from roundcall.combat.carry import Effect, Form
from roundcall.combat.creatures import Creature, Use, incapacity
from roundcall.combat.names import fold
from roundcall.combat.weapons import ORDINARY, UNARMED

POLYMORPH = "Polymorph"

_PHYSICAL, _MENTAL = ("str", "dex", "con"), ("int", "wis", "cha")
_NATURAL = ORDINARY._replace(natural=True)


def in_form(own: Creature, form: Form) -> Creature:
    """The creature as it fights in the form. Its hit points are left as they are."""
    shape = form.shape
    abilities = {name: shape.score(name) for name in (*_PHYSICAL, *_MENTAL)}
    saves = dict(shape.saves)
    if form.by == "wild_shape":
        abilities |= {name: own.score(name) for name in _MENTAL}
        saves |= {name: own.save(name) for name in _MENTAL}
        for name in _PHYSICAL:  # A druid keeps her own proficiencies, where they are better.
            saves[name] = max(shape.save(name), shape.modifier(name) + own.save(name) - own.modifier(name))
    bonus = own.initiative_bonus
    return own.but(
        own=own,
        monster=shape.monster,
        size=shape.size,
        abilities=abilities,
        saves=saves,
        initiative_bonus=None if bonus is None else bonus + shape.modifier("dex") - own.modifier("dex"),
        reach_bonus=shape.reach_bonus,
        movement=shape.movement,
        ac=shape.ac,
        each_turn=shape.each_turn,
        uses=(*own.uses, *uses_of(own, form)),
    )


def uses_of(own: Creature, form: Form) -> list[Use]:
    """Those that only the form gives, such as a spider's web."""
    names = {fold(use.name) for use in own.uses}
    return [use for use in form.shape.uses if fold(use.name) not in names]


def with_natural_weapons(actions: Actions) -> Actions:
    """A form holds no weapon, so a melee attack that names none is a bite, a claw or the like."""
    return tuple(
        each.but(weapon=_NATURAL)
        if each.is_only_a_kind and each.type == "attack" and not each.ranged
        else each
        for each in actions
    )


def left_without(actions: Actions, form: Form, own: Creature, *, may_attack: bool) -> Actions:
    """The actions that are left to a creature whose form has ended.

    If it `may_attack`, the first of the form's main actions becomes a bare attack, for it to say which.
    """
    borrowed = {fold(use.name) for use in uses_of(own, form)}
    left = []
    for action in actions:
        if not _needs_the_form(action, form, borrowed):
            left.append(action)
        elif may_attack and action.is_main:
            left.append(_bare_attack_for(action))
            may_attack = False
    return tuple(left)


def is_ended_by(form: Form, conditions: Set[str], edition: str) -> bool:
    """Death ends any form. Wild Shape also ends on falling unconscious, or under 2024 on any incapacity."""
    if form.by == "polymorph":
        return "dead" in conditions
    if edition == "2024":
        return incapacity(conditions) is not None
    return not conditions.isdisjoint(("dead", "unconscious"))


def is_polymorph(effect: Effect) -> bool:
    return fold(effect.name) in ("polymorph", "truepolymorph")


def _needs_the_form(action: Action, form: Form, borrowed: Container[str]) -> bool:
    if action.type == "ability" or fold(action.spends or "") in borrowed:
        return True
    is_natural = action.weapon.natural and action.weapon.name != UNARMED.name
    return action.type == "attack" and (
        is_natural or not form.attacks.isdisjoint((action.weapon.name, action.label))
    )


def _bare_attack_for(action: Action) -> Action:
    """It comes when the action was to. Its speed factor is 0, since nobody can be asked for one now."""
    attack = Action("attack", ACTION_LABELS["attack"], action.number, action.pointer, speed_factor=0)
    return attack.but(follows=action.follows, delay_to=action.delay_to, part=action.part)
