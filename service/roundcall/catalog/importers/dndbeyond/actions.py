"""A character's weapons, features and magic items, as /v1/menus takes them."""

import re

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.dndbeyond.character import ACTIVATIONS, Character, is_in_use, words_of
from roundcall.catalog.importers.sheet import ACTION_SECTIONS, MAGIC_ITEMS, clamp, damage_text, signed
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS

_SOURCES = ("race", "class", "background", "feat", "item")
_CATEGORIES = {1: "simple-weapons", 2: "martial-weapons"}
_RANGED = 2
_NATURAL, _UNARMED = 2, 3
# The kinds of `characterValues`.
_RENAMED, _DAMAGE_BONUS, _TO_HIT_BONUS, _TO_HIT_OVERRIDE, _PACT_WEAPON, _HEX_WEAPON = 8, 10, 12, 13, 28, 29
_DICE = re.compile(r"[1-9][0-9]?d([0-9]{1,2})")


def read_actions(character: Character) -> None:
    attacks = 1 + max(
        (each["value"].count for each in character.modifiers("set", "extra-attacks")), default=0
    )
    count = min(attacks, 10) if attacks > 1 else None
    martial_arts = _martial_arts_die(character)
    for item in sorted(character.inventory, key=lambda item: not item["equipped"]):
        if item["definition.filterType"].value == "Weapon":
            _weapon(character, item, count, martial_arts)
        else:
            character.sheet.expect("Gear", [item["definition.name"].name])
            if item["definition.magic"]:
                _magic_item(character, item)
    character.sheet.add(
        "weapons", {"name": "Unarmed Strike", "base": "unarmed", "natural": True, "count": count}
    )
    for source in _SOURCES:
        for action in character.document[f"actions.{source}"].items:
            _action(character, action, action["activation.activationType"])
    for action in character.document["customActions"].items:
        _action(character, action, action["activationType"])


def _martial_arts_die(character: Character) -> int:
    """Its faces, or 0 for one who is no monk."""
    for feature, _ in character.features.values():
        if feature["definition.name"].value == "Martial Arts":
            return feature["levelScale.dice.diceValue"].count or 4
    return 0


def _weapon(character: Character, item: Data, count: int | None, martial_arts: int) -> None:
    definition = item["definition"]
    name = character.custom(_RENAMED, item["id"].whole).name or definition["name"].name
    properties = [each["name"].name for each in definition["properties"].items[:20] if each["name"].name]
    is_ranged = definition["attackType"].value == _RANGED
    granted = definition["grantedModifiers"].items
    magic = clamp(sum(each["value"].count for each in granted if each["subType"].value == "magic"), 0, 10)
    dice = _DICE.fullmatch(definition["damage.diceString"].name)
    character.sheet.add(
        "weapons",
        {
            "name": name,
            "base": definition["type"].name,
            "properties": properties,
            "natural": False,
            "mode": "ranged" if is_ranged else "both" if "Thrown" in properties else "melee",
            "reach": None if is_ranged else _reach(properties),
            "damage": dice and dice[0],
            "magic_bonus": magic or None,
            "count": None if "Loading" in properties else count,
        },
    )

    character.sheet.show("actions", name, _attack_text(character, item, properties, magic, martial_arts))


def _attack_text(
    character: Character, item: Data, properties: list[str], magic: int, martial_arts: int
) -> str:
    """With what the player typed over or beside the weapon's figures."""
    definition, number = item["definition"], item["id"].whole
    is_ranged = definition["attackType"].value == _RANGED
    is_martial_art = martial_arts > 0 and bool(definition["isMonkWeapon"])
    abilities = (
        ["str", "dex"] if "Finesse" in properties or is_martial_art else ["dex" if is_ranged else "str"]
    )
    is_pact = bool(character.custom(_PACT_WEAPON, number))
    # 2014's Pact of the Blade gives proficiency alone. Hex Warrior, and 2024's pact, give Charisma.
    has_charisma = character.modifiers("enable-feature", "enable-hex-weapon") or character.subjects(
        "replace-weapon-ability"
    )
    if character.custom(_HEX_WEAPON, number) or (is_pact and has_charisma):
        abilities.append("cha")
    if definition["magic"]:
        abilities += [
            key
            for key, name in ABILITY_WORDS.items()
            if character.modifiers("bonus", f"magic-item-attack-with-{name}")
        ]
    bonus = max(map(character.modifier, abilities)) + magic

    kinds = (
        _CATEGORIES.get(definition["categoryId"].count, ""),
        "-".join(re.findall(r"\w+", definition["type"].name.lower())),
    )
    is_proficient = is_pact or any(character.modifiers("proficiency", kind) for kind in kinds)
    mode = "ranged" if is_ranged else "melee"
    subjects = ("weapon-attacks", f"{mode}-weapon-attacks", f"{mode}-attacks")
    to_hit = bonus + character.proficiency * is_proficient + character.bonus(*subjects)
    to_hit = (
        character.custom(_TO_HIT_OVERRIDE, number).whole
        or to_hit + character.custom(_TO_HIT_BONUS, number).count
    )

    in_one_hand = () if is_ranged or "Two-Handed" in properties else ("one-handed-melee-attacks",)
    bonus += sum(
        each["value"].count
        for subject in (*subjects, *in_one_hand)
        for each in character.modifiers("damage", subject)
    )
    bonus += character.custom(_DAMAGE_BONUS, number).count
    dice = _DICE.fullmatch(definition["damage.diceString"].name)
    rolled = dice and (f"1d{martial_arts}" if is_martial_art and martial_arts > int(dice[1]) else dice[0])
    distance = f"range {definition['range'].count} ft." if is_ranged else f"reach {_reach(properties)} ft."
    damage = [damage_text(rolled, bonus, definition["damageType"].name.lower())] if rolled else []
    return ", ".join([f"{signed(to_hit)} to hit", distance, *damage])


def _reach(properties: list[str]) -> int:
    return 10 if "Reach" in properties else 5


def _magic_item(character: Character, item: Data) -> None:
    """Those that are used up or have charges. The rest work by themselves, as far as the file says."""
    definition = item["definition"]
    kind, name = definition["filterType"].name.lower(), definition["name"].name
    if kind in ("potion", "scroll"):
        character.sheet.add("features", {"name": name, "item": kind})
    elif item["limitedUse"] and is_in_use(item):
        entry = {"name": name, "item": kind if kind in MAGIC_ITEMS else "wondrous"}
        character.sheet.add("features", {**entry, **character.add_use(name, item)})
    else:
        return
    if words := words_of(definition):
        character.sheet.show("actions", name, words)


def _action(character: Character, action: Data, activation_type: Data) -> None:
    name, activation = action["name"].name, ACTIVATIONS.get(activation_type.count)
    # Ki and Action Surge take no action, but are still counted.
    spends = character.add_use(name, action)
    character.sheet.expect("Other features", [name])
    if words := words_of(action):
        character.sheet.show(ACTION_SECTIONS.get(activation or "", "traits"), name, words)
    if activation is None:
        return
    if (kind := action["attackSubtype"].value) in (_NATURAL, _UNARMED):
        weapon = {"base": "unarmed" if kind == _UNARMED else None, "natural": True}
        character.sheet.add("weapons", {"name": name, **weapon, "activation": activation, **spends})
    else:
        effect = "area" if action["range.aoeType"] else "save" if action["saveStatId"] else None
        character.sheet.add("features", {"name": name, "effect": effect, "activation": activation, **spends})
