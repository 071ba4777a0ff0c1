"""An activity's to-hit, save DC and damage, as the row that a GM looks up."""

from math import floor

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.foundry.actor import Actor, system_of
from roundcall.catalog.importers.sheet import damage_text, signed
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS

_MOST_PARTS = 4


def casting_ability(actor: Actor) -> str | None:
    stated = [actor.word("attributes.spellcasting")]
    stated += [system_of(each)["spellcasting.ability"].name for each in actor.classes]
    return next((ability for ability in stated if ability in ABILITY_WORDS), None)


def spell_dc(actor: Actor, ability: str | None) -> int:
    return 8 + actor.proficiency + actor.modifier(ability or "") + actor.whole("bonuses.spell.dc")


def dice_of(part: Data) -> str:
    number, faces = part["number"].count, part["denomination"].count
    return f"{number}d{faces}" if 0 < number < 100 and 0 < faces <= 100 else ""


def properties_of(item: Data) -> list[str]:
    """dnd5e 2 kept them as an object of switches."""
    properties = system_of(item)["properties"]
    return [key[:20] for key in properties.keys[:40] if key.isalpha() and properties[key]] or properties.names


def magic_bonus_of(item: Data) -> int:
    """0 until it is identified, as the reasons would show it."""
    system = system_of(item)
    return 0 if system["identified"].value is False else max(0, min(system["magicalBonus"].count, 10))


def attack_text(actor: Actor, item: Data, activity: Data, ranged: bool, distance: str) -> str:
    attack, system = activity["attack"], system_of(item)
    is_spell = attack["type.classification"].value == "spell"
    kind = ("r" if ranged else "m") + ("sak" if is_spell else "wak")
    ability = _ability_modifier(actor, item, activity, ranged)
    to_hit = floor(actor.value_of(attack["bonus"]) or 0)
    if not attack["flat"]:
        to_hit += ability + actor.proficiency * _is_proficient(actor, item) + magic_bonus_of(item)
        to_hit += floor(actor.value_of(Data(actor.word(f"bonuses.{kind}.attack"))) or 0)
    actor.known["mod"] = ability
    parts = [_damage(actor, part, 0) for part in activity["damage.parts"].items[:_MOST_PARTS]]
    if item["type"].value == "weapon" and activity["damage.includeBase"].value is not False:
        base = system["damage.base"]
        adds_ability = dice_of(base) and "@mod" not in base["bonus"].text
        parts.insert(0, _damage(actor, base, (ability if adds_ability else 0) + magic_bonus_of(item)))
    return ", ".join(filter(None, (f"{signed(to_hit)} to hit", distance, " plus ".join(filter(None, parts)))))


def save_dc(actor: Actor, activity: Data) -> int:
    """0 if it has none."""
    calculation = activity["save.dc.calculation"].name
    if calculation in ABILITY_WORDS:
        return 8 + actor.proficiency + actor.modifier(calculation)
    if calculation:
        return spell_dc(actor, casting_ability(actor))
    return floor(actor.value_of(activity["save.dc.formula"]) or 0)


def save_text(actor: Actor, activity: Data) -> str:
    save, dc = activity["save"], save_dc(actor, activity)
    abilities = [
        ABILITY_WORDS[each].title()
        for each in save["ability"].names[:6] or [save["ability"].name]
        if each in ABILITY_WORDS
    ]
    parts = [_damage(actor, part, 0) for part in activity["damage.parts"].items[:_MOST_PARTS]]
    heading = f"DC {dc} {' or '.join(abilities)} save" if dc and abilities else ""
    return ", ".join(filter(None, (heading, " plus ".join(filter(None, parts)))))


def _ability_modifier(actor: Actor, item: Data, activity: Data, ranged: bool) -> int:
    stated = activity["attack.ability"].name
    if stated == "spellcasting" or (not stated and activity["attack.type.classification"].value == "spell"):
        return actor.modifier(casting_ability(actor) or "")
    if stated:
        return actor.modifier(stated)
    if "fin" in properties_of(item) or system_of(item)["type.value"].value == "natural":
        return max(actor.modifier("str"), actor.modifier("dex"))
    return actor.modifier("dex" if ranged else "str")


def _is_proficient(actor: Actor, item: Data) -> bool:
    system = system_of(item)
    if system["proficient"].value is not None:
        return bool(system["proficient"])
    kind = system["type.value"].name
    if not actor.is_character or item["type"].value != "weapon" or kind == "natural":
        return True
    return not {kind[:3], system["type.baseItem"].name}.isdisjoint(
        actor.system["traits.weaponProf.value"].names
    )


def _damage(actor: Actor, part: Data, bonus: int) -> str:
    kind = " or ".join(part["types"].names[:3])
    if part["custom.enabled"]:
        fixed = actor.value_of(part["custom.formula"])
        formula = part["custom.formula"].name.replace("@mod", str(actor.known.get("mod", 0)))
        return (
            ""
            if fixed == 0 or (fixed is None and "@" in formula)
            else f"{floor(fixed) if fixed else formula} {kind}".strip()
        )
    bonus += floor(actor.value_of(part["bonus"]) or 0)
    return damage_text(dice_of(part), bonus, kind) if dice_of(part) or bonus else ""
