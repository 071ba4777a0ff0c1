"""An actor's scores, hit points, armour class and initiative.

A live actor brings these ready-made. An export holds only what they are made of.
"""

from math import ceil, floor

from roundcall.catalog import LEGENDARY_ACTIONS, LEGENDARY_RESISTANCE
from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.foundry.actor import Actor, advancements_of, identifier_of, system_of
from roundcall.catalog.importers.sheet import ARMOUR_TAGS, clamp
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS, SPEEDS

_SIZES = {"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_RATINGS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}
_DEFENCES = {
    "dr": "damage_resistances",
    "di": "damage_immunities",
    "dv": "damage_vulnerabilities",
    "ci": "condition_immunities",
}
# The base of each way to work out armour class without armour, and the abilities that it adds.
_UNARMORED = {
    "unarmored": (10, "dex"),
    "mage": (13, "dex"),
    "draconic": (13, "dex"),
    "unarmoredMonk": (10, "dex", "wis"),
    "unarmoredBarb": (10, "dex", "con"),
    "unarmoredBard": (10, "dex", "cha"),
}


def feet(distance: float, units: Data) -> int:
    """Metric sheets count 1.5 m to the 5-foot square."""
    return clamp(round(distance / 0.3 if units.value == "m" else distance), 0, 1000)


def read_statistics(actor: Actor, srd: str) -> None:
    sheet, system = actor.sheet, actor.system
    sheet.block |= {
        "size": _SIZES.get(actor.word("traits.size")),
        "armor_class": _armor_class(actor),
        "speed": _speeds(actor),
        "senses": _senses(actor),
        **{key: ", ".join(system[f"traits.{trait}.value"].names[:30]) for trait, key in _DEFENCES.items()},
    }
    for ability, score in actor.scores.items():
        sheet.block[ABILITY_WORDS[ability]] = score
        if (save := _save(actor, ability)) != actor.modifier(ability):
            sheet.block[f"{ABILITY_WORDS[ability]}_save"] = save
    if not actor.is_character and (rating := system["details.cr"].number) is not None:
        sheet.block["challenge_rating"] = _RATINGS.get(rating) or str(floor(rating))
    if actor.is_character:
        sheet.combatant["proficiency_bonus"] = clamp(actor.proficiency, 0, 50)
    hp = system["attributes.hp"]
    sheet.set_hit_points(_most_hit_points(actor), hp["value"].whole, hp["temp"].count)
    _read_initiative(actor, srd)
    sheet.add_tags(each["name"].name for each in actor.classes)
    sheet.add_tags(ARMOUR_TAGS.get(kind, "") for kind in _worn(actor))
    for name, key, refresh in (
        (LEGENDARY_ACTIONS, "legact", {"refresh": "turn"}),
        (LEGENDARY_RESISTANCE, "legres", {}),
    ):
        pool = system[f"resources.{key}"]
        left = pool["value"].whole
        sheet.add_use(
            name,
            pool["max"].count,
            pool["max"].count - pool["spent"].count if left is None else left,
            **refresh,
        )


def _save(actor: Actor, ability: str) -> int:
    prepared = actor.system[f"abilities.{ability}.save"]
    for total in prepared.whole, prepared["value"].whole:
        if total is not None:
            return total
    proficient = actor.flag("diamondSoul") or actor.number(f"abilities.{ability}.proficient")
    bonuses = (
        f"abilities.{ability}.bonuses.save",
        f"abilities.{ability}.save.roll.bonus",
        "bonuses.abilities.save",
        "rolls.ability.save.bonus",
    )
    return actor.modifier(ability) + floor(proficient * actor.proficiency) + sum(map(actor.whole, bonuses))


def _most_hit_points(actor: Actor) -> int | None:
    extra = actor.whole("attributes.hp.tempmax")
    if actor.system["attributes.hp.max"].number is not None:
        return actor.whole("attributes.hp.max") + extra
    rolls = [roll for each in actor.classes for roll in _hit_dice_rolls(each)]
    if not rolls:
        return None
    if len(rolls) != actor.level:
        actor.sheet.warn("assumed", f"The sheet has hit points for {len(rolls)} of its {actor.level} levels.")
    bonus = actor.whole("attributes.hp.bonuses.level") * actor.level + actor.whole(
        "attributes.hp.bonuses.overall"
    )
    return sum(max(roll + actor.modifier("con"), 1) for roll in rolls) + bonus + extra


def _hit_dice_rolls(item: Data) -> list[int]:
    system = system_of(item)
    faces = Data((system["hd.denomination"] or system["hitDice"]).name.lstrip("d")).count
    rolls = [
        advancement[f"value.{level}"]
        for advancement in advancements_of(item, "HitPoints")[:1]
        for level in range(1, min(system["levels"].count, 30) + 1)
    ]
    return [{"max": faces, "avg": faces // 2 + 1}.get(roll.name, roll.count) for roll in rolls if roll]


def _armor_class(actor: Actor) -> int | None:
    ac = actor.system["attributes.ac"]
    for ready in ac["override"].whole, ac["value"].whole:
        if ready is not None:
            return ready
    ways = [way for way in (actor.word("attributes.ac.calc"), *ac["calcs"].names) if way]
    if "flat" in ways:
        return actor.whole("attributes.ac.flat")
    worn = _worn(actor)
    bases = [base for way in ways if (base := _base_armor_class(actor, way, worn)) is not None]
    if not bases:
        return None
    shield = _protection(worn["shield"]) if "shield" in worn else 0
    return max(max(bases) + shield + actor.whole("attributes.ac.bonus"), actor.whole("attributes.ac.min"))


def _worn(actor: Actor) -> dict[str, Data]:
    """The first equipped piece of each kind."""
    return {
        (system["type.value"] or system["armor.type"]).name: system
        for system in map(system_of, reversed(actor.of_type("equipment")))
        if system["equipped"]
    }


def _base_armor_class(actor: Actor, way: str, worn: dict[str, Data]) -> int | None:
    kind = next((kind for kind in ("heavy", "medium", "light", "natural") if kind in worn), None)
    armor, dexterity = 10, actor.modifier("dex")
    if kind:
        armor, most = _protection(worn[kind]), worn[kind]["armor.dex"].whole
        dexterity = 0 if kind == "heavy" else dexterity if most is None else min(dexterity, most)
    if way == "natural":
        return actor.whole("attributes.ac.flat")
    if way == "custom":
        actor.known |= {"attributes.ac.armor": armor, "attributes.ac.dex": dexterity}
        value = actor.value_of(Data(actor.word("attributes.ac.formula")))
        return floor(value) if value else None
    if way in _UNARMORED and not kind:
        base, *abilities = _UNARMORED[way]
        return int(base) + sum(actor.modifier(str(ability)) for ability in abilities)
    return armor + dexterity


def _protection(system: Data) -> int:
    return system["armor.value"].count + system["armor.magicalBonus"].count


def _read_initiative(actor: Actor, srd: str) -> None:
    sheet = actor.sheet
    is_modern = _is_modern(actor, srd)
    total = actor.system["attributes.init.total"].whole
    if total is None:
        total = _initiative(actor, is_modern)
        if exhaustion := clamp(actor.system["attributes.exhaustion"].count, 0, 6):
            sheet.combatant["exhaustion"] = exhaustion
    sheet.combatant["initiative_bonus"] = clamp(total, -50, 50)
    if actor.flag("initiativeAlert"):
        sheet.combatant["feats"] = ["alert"]

    mode = actor.number("attributes.init.roll.mode")
    # A condition's part in the mode is left to the condition, which may end before the next round.
    if ({"invisible"} if mode > 0 else {"surprised", "incapacitated"}) & set(
        actor.document["statuses"].names
    ):
        mode = 0
    has_advantage = actor.flag("initiativeAdv") or (is_modern and actor.flag("remarkableAthlete"))
    sheet.add_initiative_mode("Character sheet" if actor.is_character else "Stat block", mode + has_advantage)


def _initiative(actor: Actor, is_modern: bool) -> int:
    ability = actor.word("attributes.init.ability") or "dex"
    bonuses = (
        "attributes.init.bonus",
        "attributes.init.roll.bonus",
        f"abilities.{ability}.bonuses.check",
        f"abilities.{ability}.check.roll.bonus",
        "bonuses.abilities.check",
        "rolls.ability.check.bonus",
    )
    total = actor.modifier(ability) + sum(map(actor.whole, bonuses))
    if is_modern:
        return total + actor.proficiency * actor.flag("initiativeAlert")
    halves = (
        ceil(actor.proficiency / 2) * actor.flag("remarkableAthlete"),
        actor.proficiency // 2 * actor.flag("jackOfAllTrades"),
    )
    return total + 5 * actor.flag("initiativeAlert") + max(halves)


def _is_modern(actor: Actor, srd: str) -> bool:
    """The world's setting decides, but an export lacks it. The rules of its Alert feat or class stand in."""
    alert = [item for item in actor.of_type("feat") if identifier_of(item) == "alert"]
    for item in alert + actor.classes:
        if rules := system_of(item)["source.rules"].name:
            return rules != "2014"
    return srd != "5.1"


def _speeds(actor: Actor) -> dict[str, int]:
    """A character's own speed is blank while its species gives one."""
    sources = [
        actor.system["attributes.movement"],
        *(system_of(race)["movement"] for race in actor.of_type("race")[:1]),
    ]
    speeds = {}
    for mode in SPEEDS:
        given = [(source[f"speeds.{mode}"] or source[mode], source["units"]) for source in sources]
        base, units = next((each for each in given if each[0]), given[0])
        if speed := feet(actor.number(f"attributes.movement.{mode}", base), units):
            speeds[mode] = speed
    return speeds or {"walk": 0 if sources[0] else 30}


def _senses(actor: Actor) -> str:
    senses = actor.system["attributes.senses"]
    ranges = senses["ranges"] or senses
    return ", ".join(
        f"{sense} {feet(distance, senses['units'])} ft."
        for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
        if (distance := ranges[sense].number)
    )
