"""Joining the fight, leaving it, and correcting a combatant."""

from collections.abc import Mapping, Sequence
from typing import Any

from roundcall.combat import forms, uses
from roundcall.combat.carry import KeptScore
from roundcall.combat.creatures import Creature, Use
from roundcall.combat.events import arrivals, casting, conditions, health
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import HOLDING, PENDING
from roundcall.combat.turns import cancel_all


def join(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    if fighter.present:
        raise Refusal(
            f"{event.pointer}/combatant",
            "already_joined",
            f"{fighter.name} has already joined this round. Use a change event for new actions.",
        )
    require_payable_declaration(round_, fighter)
    fighter.present = True
    arrivals.enter(round_, fighter)
    # Count damage taken before the declaration, or declaring late would protect a spell.
    for hit in fighter.early_damage:
        casting.disrupt(round_, fighter, hit, round_.timeline.latest())


def require_payable_declaration(round_: Round, fighter: Fighter) -> None:
    declaration = round_.fight.declarations.get(fighter.id)
    if declaration and not fighter.left and not round_.hindrance(fighter):
        uses.require_payable(round_, fighter, declaration.actions)


def leave(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    fighter.left = True
    cancel_all(fighter.with_status(PENDING, HOLDING), f"{fighter.name} has left the fight")
    conditions.end_concentration(round_, fighter)
    for effect in round_.effects_on(fighter):
        round_.forget_effect(effect)
    for kept in (round_.carry.death_saves, round_.carry.reacted, round_.carry.declared):
        kept.pop(fighter.id, None)
    for check in fighter.checks:
        if check.is_open:
            check.end(f"{fighter.name} has left the fight")


def edit(round_: Round, event: Event) -> None:
    assert event.edited is not None
    fighter, edited, changes = round_.fighters[event.combatant], event.edited, event.set or {}
    before = fighter.creature.own or fighter.creature
    # A side and a group own dice, so a new one counts from the next round.
    own, form = (
        edited.but(side=before.side, group=before.group, conditions=before.conditions),
        round_.carry.forms.get(fighter.id),
    )
    fighter.become(forms.in_form(own, form) if form else own)
    if "initiative" in changes and (owner := round_.rules.owner_of_roll(before)) in round_.carry.scores:
        round_.carry.scores[owner] = KeptScore(changes["initiative"])
    if "uses" in changes or edited.monster != before.monster:
        fighter.uses = _edited_uses(fighter, changes.get("uses", ()))
    if "conditions" in changes:
        conditions.set_conditions(round_, fighter, edited.conditions)
    if "hp" in changes:
        health.set_hit_points(round_, fighter, _edited_hit_points(fighter, changes["hp"], event))
    elif edited.hp and edited.hp != before.hp and not fighter.own_hp:
        # It has become another monster, and keeps its wounds.
        wounds = fighter.hp["max"] - fighter.hp["current"] if fighter.hp else 0
        health.set_hit_points(round_, fighter, {**edited.hp, "current": max(0, edited.hp["max"] - wounds)})
    elif "at_zero" in changes and fighter.is_at_zero:
        _change_fate(round_, fighter, before)


def _edited_hit_points(fighter: Fighter, changes: Mapping[str, Any], event: Event) -> dict[str, int]:
    if fighter.hp is None and "max" not in changes:
        detail = f"{fighter.name} has no hit points yet, so give their `max`."
        raise Refusal(f"{event.pointer}/set/hp/max", "required", detail)
    hp = {**(fighter.hp or {"current": changes["max"]}), **changes}
    if "current" not in changes:
        hp["current"] = min(hp["current"], hp["max"])
    return hp


def _edited_uses(fighter: Fighter, given: Sequence[Mapping[str, Any]]) -> dict[str, Use]:
    """What was spent of a use stays spent, unless the edit says how many are left."""
    stated = {fold(each["name"]) for each in given if "left" in each}
    edited = {fold(use.name): use for use in fighter.creature.uses}
    for name, old in fighter.uses.items():
        if name in edited and name not in stated:
            edited[name] = edited[name]._replace(left=max(0, edited[name].max - (old.max - old.left)))
    return edited


def _change_fate(round_: Round, fighter: Fighter, before: Creature) -> None:
    """As when the GM decides that the fallen bandit was only knocked out."""
    if "hp" in round_.fight.track and before.at_zero != (fate := fighter.creature.at_zero):
        own = fighter.own_conditions - {before.at_zero}
        conditions.set_conditions(round_, fighter, own if fate == "nothing" else own | {fate})
