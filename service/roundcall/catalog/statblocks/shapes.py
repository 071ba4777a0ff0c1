"""Where dnd5eapi and Open5e (v1 and v2) each keep a monster's numbers and actions."""

import re
from typing import Any, NamedTuple

from roundcall.catalog.statblocks.node import Node
from roundcall.combat.creatures import SIZES
from roundcall.combat.faults import Refusal
from roundcall.combat.names import fold

ABILITY_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
MOST_PROSE = 30_000

_SIGNS_OF_A_MONSTER = ("hit_points", "dexterity", "ability_scores", "actions")
_SPEEDS = ("walk", "fly", "swim", "climb", "burrow")
_LIMIT_IN_NAME = re.compile(r" ?\((recharges?\b[^()]*|[0-9]+ ?/ ?(?:day|turn|[a-z ]*rest)[^()]*)\)", re.I)
_OFF_TURN = ("reaction", "legendaryaction", "mythicaction", "lairaction")


class Entry(NamedTuple):
    """An action, bonus action or trait."""

    kind: str
    name: str
    text: str
    limit: str | None  # Such as "Recharge 5–6" or "3/day".
    node: Node


def the_monster(root: Node) -> Node:
    """A search's answer will do for a stat block, if it found just one."""
    found = root.at("results") if isinstance(root.value, dict) else root
    if isinstance(found.value, list):
        if len(found.value) != 1:
            raise Refusal(
                found.pointer, "not_a_statblock", f"Send one monster, not a list of {len(found.value)}."
            )
        root = found.items()[0]
    if not isinstance(root.value, dict) or not any(key in root.value for key in _SIGNS_OF_A_MONSTER):
        raise Refusal(
            root.pointer,
            "not_a_statblock",
            "This is not a stat block. Send one monster's JSON as dnd5eapi or Open5e serves it.",
        )
    return root


def statistics_of(monster: Node) -> dict[str, Any]:
    name = monster.at("name").name()
    if not name:
        raise Refusal(monster.at("name").pointer, "required", "The stat block needs a name.")
    abilities = _abilities(monster)
    statistics = {
        "name": name,
        "size": _size(monster.at("size")),
        "abilities": abilities,
        "saves": _saves(monster),
        "movement": _movement(monster.at("speed")),
        "hp": _expected(monster.at("hit_points"), "hit points").integer(1, 100_000),
    }
    bonus = monster.at("initiative_bonus").integer(-50, 50)
    if bonus != (abilities.get("dex", 10) - 10) // 2:
        statistics["initiative_bonus"] = bonus
    return {field: value for field, value in statistics.items() if value is not None}


def entries_of(monster: Node) -> list[Entry]:
    """What it can do on its own turn. Reactions and legendary actions are not ordered."""
    lists = {
        "action": monster.at("actions"),
        "bonusaction": monster.at("bonus_actions"),
        "trait": monster.either("special_abilities", "traits"),
    }
    entries = []
    for kind, listed in lists.items():
        # Open5e v2 lists actions alphabetically and numbers them.
        for node in sorted(
            listed.items(), key=lambda item: item.at("order_in_statblock").integer(0, 999) or 0
        ):
            if entry := _entry(node, fold(node.at("action_type").name()) or kind):
                entries.append(entry)
    if sum(len(entry.text) for entry in entries) > MOST_PROSE:
        detail = f"A stat block's actions and traits have at most {MOST_PROSE:,} characters in all."
        raise Refusal(monster.pointer, "too_long", detail)
    return entries


def _expected(node: Node, what: str) -> Node:
    if node.absent:
        node.warn("missing", f"The stat block gives no {what}.")
    return node


def _size(node: Node) -> str | None:
    if isinstance(node.value, dict):
        node = node.either("name", "key")
    size = fold(_expected(node, "size").name())
    if size and size not in SIZES:
        node.warn("unreadable", f'"{node.name()}" is not one size, so the monster counts as Medium.')
    return size if size in SIZES else None


def _abilities(monster: Node) -> dict[str, int]:
    scores = {
        name[:3]: _expected(monster.either(name, f"ability_scores/{name}"), f"{name.title()} score").integer(
            0, 50
        )
        for name in ABILITY_NAMES
    }
    return {ability: score for ability, score in scores.items() if score is not None}


def _saves(monster: Node) -> dict[str, int]:
    proficiencies = {
        fold(item.at("proficiency", "index").name()): item.at("value")
        for item in monster.at("proficiencies").items()
    }
    saves = {}
    for name in ABILITY_NAMES:
        node = proficiencies.get(f"savingthrow{name[:3]}") or monster.either(
            f"{name}_save", f"saving_throws/{name}"
        )
        if (bonus := node.integer(-50, 50)) is not None:
            saves[name[:3]] = bonus
    return saves


def _movement(speed: Node) -> int | None:
    speeds = []
    for mode in _SPEEDS:
        node = _expected(speed, "speed").at(mode)
        if isinstance(node.value, str):
            node = node._replace(value=node.value.partition("ft")[0])
        speeds.append(node.integer(0, 1000))
    return max((feet for feet in speeds if feet is not None), default=None)


def _entry(node: Node, kind: str) -> Entry | None:
    if kind in _OFF_TURN:
        return None
    if kind not in ("action", "bonusaction", "trait"):
        node.at("action_type").warn("unreadable", "This kind of action is unknown, so it was left out.")
        return None
    title = node.at("name").name()
    name = _LIMIT_IN_NAME.sub("", title).strip(" .*_")
    if not fold(name):
        node.warn("unreadable", f"{node.pointer[1:]} has no name, so it was left out.")
        return None
    stated = _LIMIT_IN_NAME.search(title)
    limit = stated[1] if stated else limit_of(node.either("usage", "usage_limits"))
    return Entry(kind, name, node.at("desc").prose(), limit, node)


def limit_of(usage: Node) -> str | None:
    kind = fold(usage.at("type").name())
    number = usage.either("times", "min_value", "param").integer(0, 99)
    if usage.absent or kind == "atwill":
        return None
    if kind == "perday" and number:
        return f"{number}/day"
    if kind in ("recharge", "rechargeonroll") and number:
        return f"Recharge {number}–6" if number < 6 else "Recharge 6"
    if kind == "rechargeafterrest":
        return "Recharges after a rest"
    usage.warn("unreadable", "This limit on uses could not be read.")
    return "limited"
