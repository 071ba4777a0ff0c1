"""What happens once the order is known. Each event changes only the steps that it concerns."""

from collections.abc import Callable

from roundcall.combat.events import casting, changes, conditions, delays, readying, table
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Round
from roundcall.combat.ruleset import RuleSet

HANDLERS: dict[str, Callable[[Round, Event], None]] = {
    "advance": lambda _round, _event: None,
    "change": changes.change,
    "delay": delays.delay,
    "damage": casting.damage,
    "save": casting.save,
    "condition": conditions.condition,
    "join": conditions.join,
    "ready": readying.ready,
    "trigger": readying.trigger,
    "effect": table.effect,
    "place": table.place,
}


def play(rules: RuleSet) -> Round:
    round_ = Round(rules)
    for event in rules.fight.events:
        if advice := rules.forbids.get(event.type):
            raise Refusal(
                f"{event.pointer}/type",
                "event_not_allowed",
                f"{rules.name} has no {event.type} event. {advice}",
            )
        if event.after is not None:
            for step in round_.timeline.advance_to(event.after, f"{event.pointer}/after"):
                casting.resolved(round_, step, event)
                readying.resolved(round_, step)
        HANDLERS[event.type](round_, event)
    casting.drop_moot_checks(round_)
    return round_
