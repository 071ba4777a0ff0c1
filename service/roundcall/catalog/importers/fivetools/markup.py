"""5etools' nested entries and its tags, such as "{@hit 6}", as the words that a book would print."""

import re

from roundcall.catalog.importers.data import Data
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.catalog.statblocks.titles import recharge_on
from roundcall.combat.budget import spend

_TAG = re.compile(r"\{@(\w{1,30})(?: ([^{}]*+))?\}")
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "hitYourSpellAttack": "your spell attack modifier",
    "dcYourSpellSave": "your spell save DC",
}
_ORDINALS = {"1": "First ", "2": "Second ", "3": "Third "}
# Where the words to show stand among a tag's parts, if it has them. Most tags are name|source|words.
_SHOWN_AT = {
    "dice": 1,
    "damage": 1,
    "chance": 1,
    "d20": 1,
    "quickref": 4,
    "filter": 0,
    "book": 0,
    "adventure": 0,
    "link": 0,
}
_DEEPEST = 8
_TAG_WORK = 5


def text_of(entry: Data, depth: int = _DEEPEST) -> str:
    """With a line for each paragraph, item of a list or row of a table."""
    if not depth or not isinstance(entry.value, list | dict):
        return _without_tags(entry.text) if entry.number is None else f"{entry.number:g}"
    if isinstance(entry.value, list):
        return "\n".join(filter(None, (text_of(each, depth - 1) for each in entry.items)))
    parts = [text_of(entry[key], depth - 1) for key in ("entry", "entries", "items")]
    parts += [" ".join(text_of(row["row"] or row, depth - 1).split("\n")) for row in entry["rows"].items]
    name, text = text_of(entry["name"], 0), "\n".join(filter(None, parts))
    return f"{name.rstrip('.:')}. {text}" if name else text


def words_of(value: Data, depth: int = _DEEPEST) -> str:
    """A list, such as of resistances or spells, whose items may have notes."""
    if not depth or not isinstance(value.value, list | dict):
        return text_of(value, 0).partition("|")[0]
    parts = (words_of(each, depth - 1) for each in value.items)
    return (", " if isinstance(value.value, list) else " ").join(filter(None, parts))


def _without_tags(text: str) -> str:
    for _ in range(_DEEPEST):
        if "{@" not in text:
            break
        spend(len(text) / 10 + _TAG_WORK * text.count("{@"))
        text = _TAG.sub(_shown, text)
    return text


def _shown(tag: re.Match[str]) -> str:
    kind, parts = tag[1], (tag[2] or "").split("|")
    first = parts[0].strip()
    match kind:
        case "atk" | "atkr":
            codes = [code.strip() for code in first.split(",")]
            modes = " or ".join(
                mode for mode in ("Melee", "Ranged") if any(mode[0].lower() in code for code in codes)
            )
            means = "Weapon " if "w" in first else "Spell " if "s" in first else ""
            return f"{modes} Attack Roll:" if kind == "atkr" else f"{modes} {means}Attack:"
        case "hit":
            return first if first.startswith(("+", "-")) else f"+{first}"
        case "dc":
            return f"DC {first}"
        case "recharge":
            return f"({recharge_on(int(first) if re.fullmatch('[1-6]', first) else 6)})"
        case "actSave":
            return f"{ABILITY_WORDS.get(first, first).title()} Saving Throw:"
        case "actSaveFail":
            return f"{_ORDINALS.get(first, '')}Failure:"
        case "actSaveFailBy":
            return f"Failure by {first} or More:"
        case "actResponse":
            return "Response—" if "d" in first else "Response:"
        case _ if kind in _FIXED:
            return _FIXED[kind]
    place = _SHOWN_AT.get(kind, 2)
    return "".join(parts[place : place + 1]) or first + " percent" * (kind == "chance")
