"""What a creature takes from one fight into the next."""

from collections.abc import Mapping, Sequence
from typing import Any

from roundcall.combat.names import fold
from roundcall.combat.values import Json

RESTS = ("none", "long")
_OF_ONE_FIGHT = frozenset({"conditions", "initiative", "secret", "acts_with"})
_DEADLY_EXHAUSTION = 6


def after_rest(combatants: Sequence[Mapping[str, Any]], rest: str) -> list[Json]:
    """Wounds, spent uses, exhaustion and death outlast a fight. A long rest mends all but death."""
    living = {each["id"] for each in combatants if not _is_dead(each)}
    after = []
    for given in combatants:
        combatant = {name: value for name, value in given.items() if name not in _OF_ONE_FIGHT}
        if given.get("acts_with") in living:
            combatant["acts_with"] = given["acts_with"]
        if given["id"] not in living:
            combatant["conditions"] = ["dead"]
        else:
            combatant |= _long_rest(given) if rest == "long" else _no_rest(given)
        after.append(combatant)
    return after


def _no_rest(given: Mapping[str, Any]) -> Json:
    changes: Json = {}
    if "uses" in given:
        changes["uses"] = [
            _refilled(use) if "recharge" in use or "refresh" in use else use for use in given["uses"]
        ]
    if "hp" in given and given["hp"]["current"] <= 0 and _has(given, "unconscious"):
        changes["conditions"] = ["unconscious"]
    return changes


def _long_rest(given: Mapping[str, Any]) -> Json:
    changes: Json = {}
    if "uses" in given:
        changes["uses"] = [_refilled(use) for use in given["uses"]]
    if "hp" in given:
        changes["hp"] = {"current": given["hp"]["max"], "max": given["hp"]["max"]}
    if given.get("exhaustion"):
        changes["exhaustion"] = given["exhaustion"] - 1
    return changes


def _refilled(use: Json) -> Json:
    return {name: value for name, value in use.items() if name != "left"}


def _is_dead(given: Mapping[str, Any]) -> bool:
    return _has(given, "dead") or given.get("exhaustion") == _DEADLY_EXHAUSTION


def _has(given: Mapping[str, Any], condition: str) -> bool:
    return condition in map(fold, given.get("conditions", ()))
