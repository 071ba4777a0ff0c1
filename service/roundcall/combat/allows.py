"""Which events each step allows now, asked of the very guards that would refuse them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from roundcall.combat.actions import Action
from roundcall.combat.events import changes, countering, delays, readying, spell_effects, which
from roundcall.combat.faults import Refusal
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import DONE, HOLDING, LOST, PENDING, Key, Step
from roundcall.combat.values import Json

Guard = Callable[[Round, Fighter, str], list[Step]]

NOTHING: Json = {"change": False, "ready": False, "trigger": False, "delays": []}


class Viewpoint(NamedTuple):
    """The round as the GM, or the players, can tell it."""

    is_gms: bool
    reached: Key
    steps: Mapping[str, Step]  # By id.
    in_play: tuple[Step | None, ...]  # The players' current step, and for the GM also the real one.
    last_in_phase: Mapping[str | None, str]  # The id of each phase's last pending step.
    touched: Mapping[tuple[str, str], list[str]]  # Who bears each step's effect of each name.


def allows_of(round_: Round, fighter: Fighter, seen: Viewpoint) -> dict[str, Json]:
    """By step id."""
    # A refusal is slow to make, so a guard is asked only if there is a step that it could name.
    statuses = [step.status for step in fighter.steps]
    to_change = to_ready = to_delay = to_trigger = None
    if PENDING in statuses or LOST in statuses:
        to_change = _ask(round_, fighter, "change", changes.steps_to_change)
    if PENDING in statuses:
        to_ready = _ask(round_, fighter, "ready", readying.steps_to_ready)
        to_delay = _ask(round_, fighter, "delay", delays.steps_to_delay)
    if HOLDING in statuses:
        to_trigger = _ask(round_, fighter, "trigger", readying.steps_to_trigger)
        if to_trigger and not readying.is_reached(round_, to_trigger[0]):
            to_trigger = None
    allowed = {
        step.id: {
            "change": to_change is not None and (step in to_change or step.status == LOST),
            "ready": step in (to_ready or ()) and not round_.rules.bars_readying(step, fighter.turn),
            "trigger": step in (to_trigger or ()),
            "delays": _delays(round_, seen.steps[step.id], seen) if step in (to_delay or ()) else [],
        }
        for step in fighter.steps
    }
    for step in (*fighter.steps, *fighter.acts):
        for action in step.actions:
            if (action.type == "spell" or action.is_only_a_kind) and not fighter.left:
                _add_for_action(
                    round_, fighter, step, action, seen, allowed.setdefault(step.id, dict(NOTHING))
                )
    return allowed


def can_change(round_: Round, fighter: Fighter) -> bool:
    return _ask(round_, fighter, "change", changes.steps_to_change) is not None


def _delays(round_: Round, step: Step, seen: Viewpoint) -> list[str]:
    """Without the phase that the step already ends, since that delay would move nothing."""
    found = delays.open_delays(round_.rules, step, seen.reached)
    if seen.last_in_phase.get(step.phase) != step.id:
        return found
    # With no phases, the only delay is to the end of the round, where it is.
    has_phases = len(round_.rules.delays) > 1
    return [to for to in found if has_phases and to != step.phase]


def _add_for_action(
    round_: Round, fighter: Fighter, step: Step, action: Action, seen: Viewpoint, allowed: Json
) -> None:
    if action.is_only_a_kind and action in which.open_actions(fighter) and not round_.hindrance(fighter):
        allowed.setdefault("which", []).append(action.number)
    if action.type != "spell":
        return
    if seen.is_gms and action in countering.open_to_counter(step):
        index = action.number if action.number >= 0 else None
        allowed.setdefault("counter", []).append({"action": index, "label": action.label})
    is_up = step.status == PENDING and step in seen.in_play
    if spell_effects.lasts(action) and (is_up or step.status == DONE):
        try:
            spell_effects.require_cast(round_, fighter, step, action, "")
        except Refusal:
            return
        allowed.setdefault("effects", []).append(_spell_effect(fighter, step, action, seen))


def _spell_effect(caster: Fighter, step: Step, spell: Action, seen: Viewpoint) -> Json:
    name = spell_effects.effect_name(caster.creature, spell)
    offer: Json = {
        "name": name,
        "event": {"type": "effect", "name": name, "cast": step.id},
        "touched": seen.touched.get((step.id, name), []),
        "conditions": list(spell.conditions),
    }
    if spell.each_turn and spell.each_turn.ability:
        offer["dc"] = spell_effects.save_dc(caster.creature)
        offer["dc_guessed"] = caster.creature.spell_save_dc is None
    return offer


def _ask(round_: Round, fighter: Fighter, event: str, guard: Guard) -> list[Step] | None:
    """The steps that the event could concern, or None if it would be refused."""
    if event in round_.rules.forbids or fighter.left:
        return None
    try:
        return guard(round_, fighter, "")
    except Refusal:
        return None
