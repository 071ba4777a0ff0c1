"""A sheet's weapon as choices: each way to attack with it."""

import re

from roundcall.catalog.sheets.items import Item
from roundcall.catalog.statblocks.attacks import (
    Attack,
    attack_of,
    bare_name,
    is_attack,
    model_for,
    properties_in,
    srd_weapon,
)
from roundcall.catalog.statblocks.entry_choices import EntryChoices, attack_choices, choice_of
from roundcall.catalog.weapons import fields_of, split_magic, weapons_in
from roundcall.combat.values import Json
from roundcall.combat.weapons import ORDINARY, UNARMED, Weapon

_DICE = re.compile(r"(?<![0-9])([1-9]|1[0-9]|20)? ?d(4|6|8|10|12|20|100)\b", re.I)
_ASIDE = re.compile(r"\(([^()]*)\)")
_TWO_HANDS = re.compile(r"\b(?:two.?hand(?:s|ed)|2h)\b", re.I)
_ONE_HAND = re.compile(r"\b(?:one.?hand(?:ed)?|1h)\b", re.I)


def weapon_choices(item: Item) -> EntryChoices:
    attack, kind = _attack(item)
    item = item._replace(entry=item.entry._replace(name=_own_name(item)))
    entry = item.entry
    action = _action(item, attack.weapon, kind)
    if attack.versatile and (_TWO_HANDS.search(entry.name) or _ONE_HAND.search(entry.name)):
        attack = attack._replace(versatile=False)
        action |= {"grip": "two_handed"} if _TWO_HANDS.search(entry.name) else {}
    choices = list(attack_choices(entry, attack, action))
    weapon = attack.weapon
    if item.sheet.is_player and entry.kind == "action" and "light" in weapon.properties and not weapon.ranged:
        once = {name: value for name, value in action.items() if name != "count"}
        choices.append(choice_of(entry._replace(kind="bonusaction"), entry.name, once, "off hand"))
    return EntryChoices(entry, attack, choices)


def _own_name(item: Item) -> str:
    """ "Sunblade (longsword)" is called Sunblade."""
    weapons = weapons_in(item.entry.srd)
    name = _ASIDE.sub(lambda aside: "" if weapons.get(aside[1]) else aside[0], item.entry.name, count=1)
    return " ".join(name.split()) or item.entry.name


def _attack(item: Item) -> tuple[Attack, Weapon | None]:
    """The attack, and the SRD's weapon that it is one of. Stated facts win over its text and its name."""
    facts, entry = item.facts, item.entry
    names = (facts.get("base", ""), *_ASIDE.findall(entry.name)[:2], bare_name(entry.name))
    kind = next(filter(None, (srd_weapon(name, entry.srd) for name in names)), None)
    properties = properties_in(facts.get("properties", ()))
    described = attack_of(entry._replace(node=entry.node._replace(warnings=[]))) if is_attack(entry) else None
    weapon = described.weapon if described else _by_name(item, kind, has_properties=bool(properties))
    natural = facts.get("natural", weapon.natural)
    properties = properties or (frozenset() if natural else weapon.properties)
    ranged = weapon.ranged or "ammunition" in properties
    if "mode" in facts:
        # A sheet files a dagger that is thrown as ranged, but it still stabs.
        ranged = facts["mode"] == "ranged" and (weapon.ranged or "thrown" not in properties)
    reach = max(weapon.reach, 10) if "reach" in properties and not described else weapon.reach
    dice = _DICE.search(facts.get("damage", ""))
    weapon = Weapon(
        UNARMED.name if weapon.name == UNARMED.name else bare_name(entry.name),
        properties,
        natural,
        ranged,
        ORDINARY.reach if ranged else facts.get("reach", reach),
        f"{dice[1] or 1}d{dice[2]}" if dice else weapon.damage,
    )
    thrown = facts.get("mode") == "both" or "thrown" in properties or bool(described and described.thrown)
    attack = Attack(weapon, thrown and not ranged, "versatile" in properties and not ranged)
    return attack, None if natural or kind is ORDINARY else kind


def _by_name(item: Item, kind: Weapon | None, *, has_properties: bool) -> Weapon:
    entry = item.entry
    if kind and ("base" in item.facts or "(" in entry.name):
        return kind
    is_made = item.sheet.is_player or has_properties or item.facts.get("natural") is False
    if item.is_only_a_name and not kind:
        _warn_if_misspelt(item, is_made)
    return model_for(
        bare_name(entry.name), entry, surely_natural="natural" in item.facts, usually_made=is_made
    )


def _warn_if_misspelt(item: Item, is_made: bool) -> None:
    entry = item.entry
    quiet = entry._replace(node=entry.node._replace(warnings=[]))
    if model_for(bare_name(entry.name), quiet, usually_made=True).natural:
        return
    advice = item.sheet.suggest(bare_name(entry.name), weapons_in(entry.srd).names)
    if advice or is_made:
        entry.node.warn(
            "unknown_weapon",
            f'"{entry.name}" is not an SRD weapon.{advice} To say what it is like, add that in brackets: '
            "Sunblade (longsword).",
        )


def _action(item: Item, weapon: Weapon, kind: Weapon | None) -> Json:
    """A known kind of weapon keeps its SRD name, since a rule may name it, and takes its own as a label."""
    name = item.entry.name
    sent = weapon._replace(name=kind.name) if kind else weapon
    action: Json = {"type": "attack", "weapon": sent.name if sent == kind else fields_of(sent)}
    if sent != kind and weapons_in(item.entry.srd).get(sent.name):
        action["weapon"] |= {"natural": sent.natural, "ranged": sent.ranged}
    plus = item.facts.get("magic_bonus") or split_magic(name)[1]
    stated = {
        "label": name if name.casefold() != sent.name.casefold() else None,
        "count": item.facts.get("count") if item.facts.get("count") != 1 else None,
        "magic_bonus": plus or None,
        "speed_factor": item.facts.get("speed_factor"),
    }
    return action | {field: value for field, value in stated.items() if value is not None}
