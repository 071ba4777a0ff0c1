"""A monster in 5etools' JSON, from its bestiary or from homebrew."""

import re
from collections.abc import Iterator

from roundcall.catalog.importers.blocks import Layout, bonuses, number_in, saves_of, sheet_of
from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.fivetools.markup import text_of, words_of
from roundcall.catalog.importers.sheet import Sheet, proficiency_at, shortened
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS, SPEEDS
from roundcall.combat.creatures import modifier_of
from roundcall.combat.faults import Refusal

_SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
_LISTS = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
    "mythic_actions": "mythic",
    "notes": "variant",
}
# A spellcasting entry's lists of limited spells, by how many uses there are in each.
_PERIODS = {
    "daily": "day",
    "rest": "rest",
    "restLong": "long rest",
    "weekly": "week",
    "monthly": "month",
    "yearly": "year",
}
_ENDINGS = {"1": "st", "2": "nd", "3": "rd"}
_LAIR = {
    "lairActions": "Lair actions",
    "regionalEffects": "Regional effects",
    "mythicEncounter": "Mythic encounter",
}
_LAYOUT = Layout(
    numbers={"hit_points": "hp.average", **{name: key for key, name in ABILITY_WORDS.items()}},
    texts={
        "name": "name",
        "type": "type",
        "hit_dice": "hp.formula",
        "senses": "senses",
        "languages": "languages",
        "gear": "gear",
        "damage_resistances": "resist",
        "damage_immunities": "immune",
        "damage_vulnerabilities": "vulnerable",
        "condition_immunities": "conditionImmune",
    },
    lists=_LISTS,
    entries=lambda item: [(text_of(item["name"]), text_of(item["entries"] or item["entry"]))],
    words=words_of,
)


def is_creature(record: dict[str, object]) -> bool:
    return "name" in record and (
        "_copy" in record or ("hp" in record and "str" in record and "dex" in record)
    )


def read(source: Data, srd: str) -> Sheet:
    if copied := source["_copy.name"].name:
        detail = (
            f'{source["name"].name} is kept as changes to "{copied}", so this file lacks its stat block. '
            "Copy its JSON or its Markdown from its own page."
        )
        raise Refusal("", "unknown_format", detail)
    rating = words_of(source["cr.cr"] or source["cr"])
    armour = next(iter(source["ac"].items if isinstance(source["ac"].value, list) else ()), source["ac"])
    sizes = [_SIZES.get(each, each) for each in source["size"].names or [source["size"].name]]
    count = source["legendaryActions"].count
    sheet = sheet_of(
        source,
        _LAYOUT,
        size="medium" if "medium" in sizes else sizes[0],
        armor_class=number_in(armour["ac"] or armour["special"] or armour),
        speed=source["speed"].text or _speeds(source["speed"]),
        challenge_rating=rating,
        initiative_bonus=_initiative(source, int(rating) if re.fullmatch("[0-9]{1,2}", rating) else 0),
        skills=bonuses(zip(source["skill"].keys, source["skill"].items, strict=False)),
        legendary_desc=f"Legendary Action Uses: {count}." if count else text_of(source["legendaryHeader"]),
        **saves_of(zip(source["save"].keys, source["save"].items, strict=False)),
    )
    if not sheet.block["hit_points"] and (stated := source["hp.special"] or source["hp"]).text:
        sheet.warn("assumed", f'Its hit points are given as "{stated.name}". Check them.')
    sheet.block["hit_points"] = sheet.block["hit_points"] or number_in(source["hp.special"] or source["hp"])
    fields = {key: field for field, key in _LISTS.items()}
    for entry in source["spellcasting"].items:
        field = fields.get(entry["displayAs"].name, "special_abilities")
        name = text_of(entry["name"])
        sheet.block[field].append({"name": name, "desc": "\n".join(filter(None, _spell_lines(entry)))})
        if entry["charges"]:
            sheet.warn("left_out", f"The charges that the spells of {name[:100]} cost are not counted.")
    for key in ("actionHeader", "bonusHeader", "reactionHeader", "mythicHeader"):
        sheet.block["notes"].append({"name": "", "desc": text_of(source[key])})
    _read_lair(source["legendaryGroup"], sheet)
    sheet.add_initiative_mode(
        "Stat block", {"adv": 1, "dis": -1}.get(source["initiative.advantageMode"].name, 0)
    )
    return sheet


def place_lairs(document: object) -> None:
    """A file keeps lairs beside its monsters, which only name them. This puts each into its monsters."""
    file = Data(document)
    lairs = {each["name"].name: each.value for each in file["legendaryGroup"].items}
    for monster in file["monster"].items if lairs else ():
        if isinstance(monster.value, dict) and (name := monster["legendaryGroup.name"].name) in lairs:
            monster.value["legendaryGroup"] = lairs[name]


def _read_lair(lair: Data, sheet: Sheet) -> None:
    notes = [
        {"name": name, "desc": shortened(text_of(lair[key]))} for key, name in _LAIR.items() if lair[key]
    ]
    sheet.block["notes"] += notes
    if not notes and (name := lair["name"].name):
        sheet.show("traits", "Lair", f'Its lair actions and regional effects are under "{name}" in 5etools.')


def _speeds(speed: Data) -> dict[str, int] | None:
    stated = {mode: (speed[f"{mode}.number"] or speed[mode]).whole for mode in SPEEDS} | (
        {"walk": speed.whole} if speed.whole is not None else {}
    )
    return {mode: feet for mode, feet in stated.items() if feet is not None} or None


def _initiative(source: Data, rating: int) -> int | None:
    stated = source["initiative"]
    if times := stated["proficiency"].count:
        return modifier_of(source["dex"].count or 10) + times * proficiency_at(rating)
    return (stated["initiative"] if isinstance(stated.value, dict) else stated).whole


def _spell_lines(entry: Data) -> Iterator[str]:
    """As a book prints them. A list that is `hidden` is already in the entry's own sentence."""

    def listed(heading: str, spells: Data) -> str:
        return f"{heading}: {words_of(spells)}" if spells else ""

    hidden = entry["hidden"].names
    shown = Data(
        {key: value.value for key, value in zip(entry.keys, entry.items, strict=False) if key not in hidden}
    )
    yield text_of(entry["headerEntries"])
    yield from (listed("Constant", shown["constant"]), listed("At will", shown["will"]))
    for key, period in _PERIODS.items():
        yield from (
            listed(f"{times.rstrip('e')}/{period} each", shown[key][times]) for times in shown[key].keys
        )
    yield from (listed(f"Recharge {face}", shown["recharge"][face]) for face in shown["recharge"].keys)
    yield from (listed("At will", each) for each in shown["legendary"].items)
    yield from (
        listed(f"At will (charges: {cost.rstrip('e')})", shown["charges"][cost])
        for cost in shown["charges"].keys
    )
    for level in shown["spells"].keys:
        spells = shown["spells"][level]
        slots = f" ({spells['slots'].count} slots)" if spells["slots"] else ""
        if spells["lower"]:  # A warlock's slots are all of its highest level.
            levels = f"{spells['lower'].count}-{level}{_ENDINGS.get(level, 'th')}"
            heading = f"{levels} level ({spells['slots'].count} level {level} slots)"
        else:
            heading = "Cantrips" if level == "0" else f"Level {level}{slots}"
        yield listed(heading, spells["spells"])
    yield listed("Rituals", shown["ritual"])
    yield text_of(entry["footerEntries"])
