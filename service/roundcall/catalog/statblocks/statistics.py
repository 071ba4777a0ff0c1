"""Where dnd5eapi and Open5e (v1 and v2) each keep a monster's numbers."""

from typing import Any

from roundcall.catalog.statblocks.node import Node
from roundcall.combat.creatures import ABILITY_NAMES, SIZES, modifier_of
from roundcall.combat.faults import Refusal
from roundcall.combat.names import fold

ABILITY_WORDS = {key: name.lower() for key, name in ABILITY_NAMES.items()}

_SIGNS_OF_A_MONSTER = ("hit_points", "dexterity", "ability_scores", "actions")
SPEEDS = ("walk", "fly", "swim", "climb", "burrow")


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
        "movement": max(speeds_of(monster).values(), default=None),
        "hp": _expected(monster.at("hit_points"), "hit points").integer(1, 100_000),
        "ac": _armour_class(monster.at("armor_class")),
    }
    bonus = monster.at("initiative_bonus").integer(-50, 50)
    if bonus != modifier_of(abilities.get("dex", 10)):
        statistics["initiative_bonus"] = bonus
    return {field: value for field, value in statistics.items() if value is not None}


def _expected(node: Node, what: str) -> Node:
    if node.absent:
        node.warn("missing", f"The stat block gives no {what}.")
    return node


def _size(node: Node) -> str | None:
    if isinstance(node.value, dict):
        node = node.either("name", "key")
    size = fold(_expected(node, "size").name())
    if size in ("mediumorsmall", "smallormedium"):  # The 2024 books' humanoids.
        return "medium"
    if size and size not in SIZES:
        node.warn("unreadable", f'"{node.name()}" is not one size, so the monster counts as Medium.')
    return size if size in SIZES else None


def _armour_class(node: Node) -> int | None:
    """dnd5eapi lists one for each way that it is armoured: the first is the usual one."""
    if isinstance(node.value, list):
        return next((each.at("value").integer(0, 50) for each in node.items()), None)
    return node.integer(0, 50)


def _abilities(monster: Node) -> dict[str, int]:
    scores = {
        key: _expected(monster.either(name, f"ability_scores/{name}"), f"{name.title()} score").integer(0, 50)
        for key, name in ABILITY_WORDS.items()
    }
    return {ability: score for ability, score in scores.items() if score is not None}


def _saves(monster: Node) -> dict[str, int]:
    proficiencies = {
        fold(item.at("proficiency", "index").name()): item.at("value")
        for item in monster.at("proficiencies").items()
    }
    saves = {}
    for key, name in ABILITY_WORDS.items():
        node = proficiencies.get(f"savingthrow{key}") or monster.either(
            f"{name}_save", f"saving_throws/{name}"
        )
        if (bonus := node.integer(-50, 50)) is not None:
            saves[key] = bonus
    return saves


def speeds_of(monster: Node) -> dict[str, int]:
    speeds = {}
    for mode in SPEEDS:
        node = _expected(monster.at("speed"), "speed").at(mode)
        if isinstance(node.value, str):
            node = node._replace(value=node.value.partition("ft")[0])
        if (feet := node.integer(0, 1000)) is not None:
            speeds[mode] = feet
    return speeds
