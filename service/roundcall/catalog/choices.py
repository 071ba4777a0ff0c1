"""What a creature can do in one click, and the limited uses that it spends."""

import re
from collections.abc import Iterable, Mapping, Set
from typing import Any, NotRequired, TypedDict

from roundcall.combat.values import Json

LEGENDARY_RESISTANCE = "Legendary resistance"
MOST_USES = 50

_RECHARGE = re.compile(r"recharges? (?:on )?(?:a )?([1-6])\b", re.I)
_TIMES = re.compile(r"([1-9][0-9]?) ?/ ?(turn|round)?", re.I)


class Ask(TypedDict):
    """A field that one of a choice's actions still needs."""

    action: int
    field: str


# The actions are in the request's own format. With `as`, they go in an `act` event and are not declared.
Choice = TypedDict(
    "Choice",
    {
        "label": str,
        "actions": list[Json],
        "as": NotRequired[str],
        "asks": NotRequired[list[Ask]],
        "used_up": NotRequired[bool],
    },
)


class Figure(TypedDict):
    """A row of what a GM looks up."""

    section: str
    name: str
    text: str


def slot_of(choice: Choice) -> str:
    """Which part of a round it takes up. A declaration holds one choice for each."""
    if "as" in choice:
        return choice["as"]
    slots = set(map(slot_of_action, choice["actions"]))
    return slots.pop() if len(slots) == 1 else "action"


def slot_of_action(action: Mapping[str, Any]) -> str:
    if action.get("bonus"):
        return "bonus"
    kind: str = action["type"]
    return kind if kind in ("move", "lair") else "action"


def spent_by(choice: Choice) -> set[str]:
    return {action["spends"] for action in choice["actions"] if "spends" in action}


def likely_actions(choices: Iterable[Choice], used_up: Set[str] = frozenset()) -> list[Json] | None:
    """A monster's first main choice. One click spends a limited use only if it has nothing else."""
    open_ = [
        choice
        for choice in choices
        if slot_of(choice) == "action" and not choice.get("used_up") and used_up.isdisjoint(spent_by(choice))
    ]
    return min(open_, key=lambda choice: bool(spent_by(choice)))["actions"] if open_ else None


def slot_use(level: int, most: int, *, is_pact: bool = False) -> Json:
    """The entry of a combatant's `uses` for its spell slots of one level."""
    return {"name": "Pact slots" if is_pact else f"Level {level} slots", "max": most, "slot": level}


def use_for(name: str, limit: str) -> Json | None:
    """The entry of a combatant's `uses` for a limit such as "Recharge 5–6" or "3/Day"."""
    if recharge := _RECHARGE.match(limit):
        return {"name": name, "max": 1, "recharge": int(recharge[1])}
    if times := _TIMES.match(limit):
        return {"name": name, "max": int(times[1]), **({"refresh": "turn"} if times[2] else {})}
    return {"name": name, "max": 1} if limit.lower().startswith("recharge") else None
