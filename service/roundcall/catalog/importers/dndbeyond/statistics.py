"""A character's hit points, armour class, saves, speed and initiative, none of which the file states."""

from math import ceil

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.dndbeyond.character import ABILITY_IDS, Character
from roundcall.catalog.importers.sheet import ARMOUR_TAGS, clamp
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS, SPEEDS

_SIZES = {2: "tiny", 3: "small", 4: "medium", 5: "large"}
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_TAGS = dict(zip((_LIGHT, _MEDIUM, _HEAVY, _SHIELD), ARMOUR_TAGS.values(), strict=True))
_EXHAUSTION = 4
_DEFENCES = {
    "damage_resistances": "resistance",
    "damage_immunities": "immunity",
    "damage_vulnerabilities": "vulnerability",
}
# The kinds of `characterValues`.
_AC_OVERRIDE, _AC_BONUSES, _AC_BASE = 1, (2, 3), 4
_SAVE_OVERRIDE, _SAVE_BONUSES, _SAVE_PROFICIENCY = 38, (39, 40), 41
_DUAL_WIELD = 18
_PROFICIENCY_LEVELS = {1: 0, 2: 0.5, 3: 1, 4: 2}
_MOVEMENT_IDS = dict(enumerate(("walk", "burrow", "climb", "fly", "swim"), 1))
_MOVING = {"walk": "walking", "fly": "flying", "swim": "swimming", "climb": "climbing", "burrow": "burrowing"}


def read_statistics(character: Character) -> None:
    sheet, document = character.sheet, character.document
    worn = [
        item["definition"]
        for item in character.inventory
        if item["equipped"] and item["definition.armorTypeId"]
    ]
    sheet.block |= {
        "size": next(iter(character.subjects("size")), None)
        or document["race.size"].name
        or _SIZES.get(document["race.sizeId"].count),
        "armor_class": _armor_class(character, worn),
        "speed": _speeds(character, worn),
        **{
            field: ", ".join(character.subjects(kind)[:30]).replace("-", " ")
            for field, kind in _DEFENCES.items()
        },
    }
    for number, ability in ABILITY_IDS.items():
        sheet.block[ABILITY_WORDS[ability]] = character.scores.get(ability)
        if (save := _save(character, number)) != character.modifier(ability):
            sheet.block[f"{ABILITY_WORDS[ability]}_save"] = save
    sheet.add_tags(each["definition.name"].name for each in character.classes)
    sheet.add_tags(_TAGS.get(each["armorTypeId"].count, "") for each in worn)
    most = _most_hit_points(character)
    sheet.set_hit_points(
        most, (most or 0) - document["removedHitPoints"].count, document["temporaryHitPoints"].count
    )
    sheet.combatant["initiative_bonus"] = clamp(_initiative(character), -50, 50)
    sheet.combatant["proficiency_bonus"] = character.proficiency
    if any(feat.split()[:1] == ["Alert"] for feat in character.feats):
        sheet.combatant["feats"] = ["alert"]
    mode = bool(character.modifiers("advantage", "initiative")) - bool(
        character.modifiers("disadvantage", "initiative")
    )
    sheet.add_initiative_mode("Character sheet", mode)
    for condition in document["conditions"].items:
        if condition["id"].value == _EXHAUSTION and condition["level"].count > 0:
            sheet.combatant["exhaustion"] = min(condition["level"].count, 6)
    if character.modifiers("bonus", "choose-an-ability-score"):
        sheet.warn("missing", "The sheet has an ability score increase that has not been chosen yet.")


def _most_hit_points(character: Character) -> int | None:
    document = character.document
    extra, flat = document["bonusHitPoints"].count, _flat_hit_points(character)
    if override := document["overrideHitPoints"].count:
        return override + extra
    if document["baseHitPoints"].whole is None:
        return None
    for each in character.modifiers("bonus", "hit-points-per-level"):
        # Draconic Resilience counts only its own class's levels; Tough counts them all.
        feature = character.features.get(each["componentId"].whole)
        extra += each["value"].count * (feature[1]["level"].count if feature else character.level)
    return document["baseHitPoints"].count + character.modifier("con") * character.level + extra + flat


def _flat_hit_points(character: Character) -> int:
    """A bonus with dice is healing."""
    return sum(
        character.amount(each) for each in character.modifiers("bonus", "hit-points") if not each["dice"]
    )


def _armor_class(character: Character, worn: list[Data]) -> int:
    dexterity = character.modifier("dex")
    medium = max(
        [2, *(each["value"].count for each in character.modifiers("set", "ac-max-dex-armored-modifier"))]
    )
    adds = {_LIGHT: dexterity, _MEDIUM: min(dexterity, medium), _HEAVY: 0}
    suits = [
        each["armorClass"].count + adds[kind] for each in worn if (kind := each["armorTypeId"].count) in adds
    ]
    shield = max(
        (each["armorClass"].count for each in worn if each["armorTypeId"].value == _SHIELD), default=0
    )
    armored, unarmored = character.bonus("armored-armor-class"), _unarmored(character, has_shield=shield > 0)
    base = max([max(suits) + armored, *_natural_armor(character)]) if suits else unarmored
    held = [
        item
        for item in character.inventory
        if item["equipped"] and item["definition.filterType"].value == "Weapon"
    ]
    is_dual_wielding = any(character.custom(_DUAL_WIELD, item["id"].whole) for item in held)
    shield += character.bonus("dual-wield-armor-class") * (is_dual_wielding and not shield)
    typed = sum(character.custom(kind).count for kind in _AC_BONUSES)
    total = (character.custom(_AC_BASE).count or base) + shield + character.bonus("armor-class") + typed
    override = character.custom(_AC_OVERRIDE).whole
    return total if override is None else override


def _unarmored(character: Character, has_shield: bool) -> int:
    bases = [10 + character.modifier("dex")] + [
        _own_armor(character, each)
        for each in character.modifiers("set", "unarmored-armor-class")
        # A monk's, which adds Wisdom, is lost with a shield.
        if not (has_shield and ABILITY_IDS.get(each["statId"].count) == "wis")
    ]
    bases += [each["value"].count for each in character.modifiers("set", "minimum-base-armor")]
    return max(bases) + character.bonus("unarmored-armor-class") * (not has_shield)


def _natural_armor(character: Character) -> list[int]:
    """A species' own may be used under armour that gives less, unlike a class's."""
    return [
        _own_armor(character, each)
        for each in character.document["modifiers.race"].items
        if (each["type"].value, each["subType"].value) == ("set", "unarmored-armor-class")
    ]


def _own_armor(character: Character, modifier: Data) -> int:
    limits = [each["value"].count for each in character.modifiers("set", "ac-max-dex-modifier")]
    ignores = character.modifiers("ignore", "unarmored-dex-ac-bonus")
    return 10 + (0 if ignores else min([character.modifier("dex"), *limits])) + character.amount(modifier)


def _save(character: Character, number: int) -> int:
    ability = ABILITY_IDS[number]
    subjects = (f"{ABILITY_WORDS[ability]}-saving-throws", "saving-throws")
    is_proficient = any(character.modifiers("proficiency", subject) for subject in subjects)
    share = _PROFICIENCY_LEVELS.get(character.custom(_SAVE_PROFICIENCY, number).count, is_proficient)
    typed = sum(character.custom(kind, number).count for kind in _SAVE_BONUSES)
    total = (
        character.modifier(ability) + int(character.proficiency * share) + character.bonus(*subjects) + typed
    )
    override = character.custom(_SAVE_OVERRIDE, number).whole
    return total if override is None else override


def _initiative(character: Character) -> int:
    proficiency = character.proficiency
    shares = {
        "proficiency": proficiency,
        "half-proficiency": proficiency // 2,
        "half-proficiency-round-up": ceil(proficiency / 2),
    }
    share = max(
        (amount for kind, amount in shares.items() if character.modifiers(kind, "initiative")), default=0
    )
    return (
        character.modifier("dex")
        + share
        + character.bonus("initiative", "ability-checks", "dexterity-ability-checks")
    )


def _speeds(character: Character, worn: list[Data]) -> dict[str, int]:
    bonus = character.bonus("speed") + (0 if worn else character.bonus("unarmored-movement"))
    speeds = {}
    for mode in SPEEDS:
        innate = [each["value"].count for each in character.modifiers("set", f"innate-speed-{_MOVING[mode]}")]
        granted = [each["value"].count for each in character.modifiers("set", f"speed-{_MOVING[mode]}")]
        more = bonus + character.bonus(f"speed-{_MOVING[mode]}")
        if base := max([character.document[f"race.weightSpeeds.normal.{mode}"].count, *innate, *granted]):
            speeds[mode] = clamp(base + more, 0, 1000)
    for typed in character.document["customSpeeds"].items:
        if (moving := _MOVEMENT_IDS.get(typed["movementId"].count)) and typed["distance"].count:
            speeds[moving] = clamp(typed["distance"].count, 0, 1000)
    return speeds
