"""Improved Initiative's stat blocks, and the combatants and characters that hold one."""

import re

from roundcall.catalog.importers.blocks import Layout, bonuses, saves_of, sheet_of
from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.rich_text import from_markdown, plain
from roundcall.catalog.importers.sheet import Sheet
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.creatures import modifier_of

# What a backup's keys begin with, the most up to date first.
_SHELVES = (
    "PersistentCharacters",
    "PlayerCharacters",
    "Creatures",
    "StatBlocks",
    "AutoSavedEncounters",
    "SavedEncounters",
)
_BACKUP_KEY = re.compile(rf"(?:ImprovedInitiative\.)?({'|'.join(_SHELVES)})\.")
_LAYOUT = Layout(
    numbers={
        "armor_class": "AC.Value",
        **{name: f"Abilities.{key.title()}" for key, name in ABILITY_WORDS.items()},
    },
    texts={
        "size": "Type",
        "type": "Type",
        "speed": "Speed",
        "senses": "Senses",
        "languages": "Languages",
        "damage_resistances": "DamageResistances",
        "damage_immunities": "DamageImmunities",
        "damage_vulnerabilities": "DamageVulnerabilities",
        "condition_immunities": "ConditionImmunities",
    },
    lists={
        "special_abilities": "Traits",
        "actions": "Actions",
        "bonus_actions": "BonusActions",
        "reactions": "Reactions",
        "legendary_actions": "LegendaryActions",
        "mythic_actions": "MythicActions",
    },
    entries=lambda power: [_entry(power)],
    name_field="Name",
)


def is_creature(record: dict[str, object]) -> bool:
    return "StatBlock" in record or ("Name" in record and "HP" in record)


def backup_keys(record: dict[str, object]) -> list[str]:
    """The keys of a backup that may hold creatures. Empty for anything else."""
    shelves = {key: _SHELVES.index(match[1]) for key in record if (match := _BACKUP_KEY.match(key))}
    return sorted(shelves, key=shelves.__getitem__)


def identity_of(record: object) -> str:
    """A backup holds a creature once more for each encounter that it is in."""
    block = record.get("StatBlock", record) if isinstance(record, dict) else None
    keys = (block.get("Id"), block.get("Name")) if isinstance(block, dict) else ()
    return " ".join(key for key in keys if isinstance(key, str))


def read(holder: Data, srd: str) -> Sheet:
    source = holder["StatBlock"] or holder
    sheet = sheet_of(
        source,
        _LAYOUT,
        name=holder["Alias"].name or source["Name"].name,
        initiative_bonus=modifier_of(source["Abilities.Dex"].count or 10)
        + source["InitiativeModifier"].count,
        skills=bonuses((skill["Name"].name, skill["Modifier"]) for skill in source["Skills"].items),
        **saves_of((save["Name"].name, save["Modifier"]) for save in source["Saves"].items),
    )
    # The rule sets' own menus offer a lair action.
    actions = sheet.block["actions"]
    sheet.block["notes"] = [each for each in actions if each["name"] == "Lair Actions"]
    sheet.block["actions"] = [each for each in actions if each["name"] != "Lair Actions"]
    if source["Player"].value == "player":
        sheet.combatant["kind"] = "player"
    else:
        sheet.block["challenge_rating"] = source["Challenge"].name
    sheet.set_hit_points(source["HP.Value"].whole, holder["CurrentHP"].whole, holder["TemporaryHP"].count)
    roll = source["InitiativeSpecialRoll"].value
    has_advantage = bool(source["InitiativeAdvantage"]) or roll == "advantage"
    sheet.add_initiative_mode("Stat block", has_advantage - (roll == "disadvantage"))
    return sheet


def _entry(power: Data) -> tuple[str, str]:
    name, usage = power["Name"].name, power["Usage"].name.strip("()")
    return f"{name} ({usage})" if usage and usage not in name else name, plain(
        from_markdown(power["Content"].text)
    )
