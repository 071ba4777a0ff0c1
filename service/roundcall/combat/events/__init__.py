"""What happens once the order is known. Each event changes only the steps that it concerns."""

from collections.abc import Callable

from roundcall.combat import planning
from roundcall.combat.events import (
    acts,
    changes,
    conditions,
    countering,
    delays,
    effects,
    health,
    picking,
    placing,
    progress,
    readying,
    roster,
    saves,
    swapping,
    transforming,
)
from roundcall.combat.events.guards import require_allowed, require_not_left
from roundcall.combat.fight import Event
from roundcall.combat.round import Round
from roundcall.combat.ruleset import RuleSet

HANDLERS: dict[str, Callable[[Round, Event], None]] = {
    "advance": lambda _round, _event: None,
    "change": changes.change,
    "delay": delays.delay,
    "damage": health.damage,
    "save": saves.save,
    "condition": conditions.condition,
    "join": roster.join,
    "ready": readying.ready,
    "trigger": readying.trigger,
    "effect": effects.effect,
    "place": placing.place,
    "swap": swapping.swap,
    "pick": picking.pick,
    "heal": health.heal,
    "act": acts.act,
    "use": acts.use,
    "end_effect": effects.end_effect,
    "leave": roster.leave,
    "edit": roster.edit,
    "apply": health.apply,
    "counter": countering.counter,
    "transform": transforming.transform,
}


def play(rules: RuleSet) -> Round:
    round_ = open_round(rules)
    for event in rules.fight.events:
        if not event.early:
            call_round(round_)
        play_event(round_, event)
    call_round(round_)
    if round_.slots:
        round_.carry.lead = round_.slots.lay_out()
    return round_


def open_round(rules: RuleSet) -> Round:
    round_ = planning.open_round(rules)
    if rules.fight.carry.checks:
        saves.end_lapsed_checks(round_)
    return round_


def call_round(round_: Round) -> None:
    """Plans the round from the result of its early events, unless that has been done."""
    if round_.is_planned:
        return
    for fighter in round_.fighters.values():
        if fighter.conditions != fighter.creature.conditions:
            fighter.creature = fighter.creature.but(conditions=fighter.conditions)
        if fighter.uses and fighter.present:
            roster.require_payable_declaration(round_, fighter)
    planning.plan_everyone(round_)
    effects.note_starting_places(round_)
    if round_.fight.carry.readied or round_.fight.carry.concentration or round_.fight.carry.checks:
        readying.review_held_spells(round_)
    progress.come_to_current(round_)


def play_event(round_: Round, event: Event) -> None:
    round_.event = event
    if event.type != "change":  # A change checks this itself, since any rules let a creature say which.
        require_allowed(round_, event)
    if event.combatant and round_.fighters[event.combatant].left:
        require_not_left(round_.fighters[event.combatant], f"{event.pointer}/combatant")
    if event.after is not None:
        progress.advance(round_, event.after)
    if event.during and (cause := round_.cause_of(event)):
        actor = round_.fighters[cause.creature.id]
        actor.is_acting = actor.is_acting or actor.is_in_turn(cause)
    HANDLERS[event.type](round_, event)
    if round_.is_planned:
        progress.come_to_current(round_)
