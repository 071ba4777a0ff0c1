"""The labelled figures at the top of a stat block, in whatever order and however they are wrapped."""

import re
from itertools import pairwise

from roundcall.catalog.importers.sheet import Sheet
from roundcall.catalog.importers.text.abilities import ABILITY, read_abilities
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS, SPEEDS
from roundcall.combat.creatures import SIZES

SIZE = "|".join(SIZES)

_LABELS = {
    "armor_class": "armou?r class|ac",
    "hit_points": "hit points|hp",
    "hit_dice": "hit dice",
    "initiative": "initiative|init",
    "speed": "speeds?|movement",
    "abilities": "str(?:ength)?|s tr|mod save|ability scores?",
    "skills": "skills?",
    "damage_vulnerabilities": "(?:damage )?vulnerabilit(?:ies|y)|vulnerable",
    "damage_resistances": "(?:damage )?resistances?|resistant",
    "condition_immunities": "condition immunit(?:ies|y)",
    "damage_immunities": "(?:damage )?immunit(?:ies|y)|immune",
    "senses": "senses",
    "challenge_rating": "challenge(?: rating)?|cr",
    "languages": "languages?",
    "gear": "gear|equipment",
    "other": "proficiency(?: bonus)?|pb|xp|habitat|treasure|environment",
}
_ANY_LABEL = "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LABELS.items())
_LABEL = re.compile(rf"(?<![\w(])(?:{_ANY_LABEL})\b[ :.]*", re.I)
_SAVES_LABEL = r"(?:saving throws?|saves)\b[ :.]*"
_SAVE = rf"({ABILITY})\.?:? ?([+-] ?[0-9]{{1,2}})"
_SAVES = re.compile(rf"\b{_SAVES_LABEL}(?:\s?{_SAVE}[,;]?)+", re.I)
_FIELD = re.compile(
    rf"(?:{_ANY_LABEL}|{_SAVES_LABEL})\b|(?:{ABILITY})\W{{0,3}}(?:[0-9]|$|(?:{ABILITY})\b)", re.I
)
_SCORES = re.compile(rf"(?:[0-9()+ ,-]|{ABILITY}|mod|save){{1,200}}+", re.I)
_LABELLED = re.compile(r"[A-Z][a-z]{2,20}(?: [A-Za-z]{1,20}){0,3}(?:: | [+0-9])")
_GOES_ON = re.compile(r"(?:[,;:(]|\b(?:and|or|passive|speed|skills|senses|languages|of|animal))$", re.I)
_DICE = re.compile("[0-9]d[0-9]")
_SPEED = re.compile(r"(?:\b([a-z]+):? )?([0-9]{1,4}(?:\.[0-9])?) ?(m\b|ft|feet|'|’|(?=[,;]|$))", re.I)
_SKILL = re.compile(r"([A-Za-z][A-Za-z ]{2,20}?) ?([+-][0-9]{1,2})")
_TEXTS = (
    "senses",
    "damage_vulnerabilities",
    "damage_resistances",
    "damage_immunities",
    "condition_immunities",
    "languages",
    "gear",
)
_LONGEST_VALUE = 400


def is_field(text: str) -> bool:
    return _FIELD.match(text) is not None


def has_a_value(text: str) -> bool:
    """It is a field, and not a name that only begins like one, as "Gear Golem" does."""
    return (is_field(text) and bool(re.search(r"[0-9:]", text))) or _SCORES.fullmatch(text) is not None


def size_in(kind: str) -> str | None:
    """Such as "Medium or Small", from the line that gives size and type."""
    size = re.search(rf"\b(?:{SIZE})(?: or (?:{SIZE}))?\b", kind, re.I)
    return size[0].lower() if size else None


def speeds_in(text: str) -> dict[str, int]:
    speeds: dict[str, int] = {}
    for word, distance, unit in _SPEED.findall(text[:_LONGEST_VALUE]):
        mode = next((mode for mode in SPEEDS if word.lower().startswith(mode)), "walk")
        speeds.setdefault(mode, round(float(distance) / (0.3 if unit == "m" else 1)))
    return speeds


def read_header(header: str, sheet: Sheet) -> None:
    block = sheet.block
    header = _without_unknown_lines(header, sheet)
    saves = _SAVES.search(header)
    values = _values(header.replace(saves[0], "\nXP ") if saves else header)
    read_abilities(values.get("abilities", ""), sheet)
    for ability, bonus in re.findall(_SAVE, saves[0] if saves else "", re.I):
        block[f"{ABILITY_WORDS[ability.replace(' ', '')[:3].lower()]}_save"] = int(bonus.replace(" ", ""))
    for field, words in ("armor_class", "armour class"), ("hit_points", "hit points"):
        if number := re.match(
            r"([0-9]{1,2},[0-9]{3}\b|[0-9]{1,6}(?![0-9d]))( ?\+ ?\w)?", values.get(field, "")
        ):
            block[field] = int(number[1].replace(",", ""))
            if number[2]:
                sheet.warn(
                    "assumed", f'Only the {number[1]} was taken from its {words}, "{values[field][:80]}".'
                )
    if dice := re.search(r"[0-9]{1,3}d[0-9]{1,2}(?: ?[+-] ?[0-9]{1,4})?", values.get("hit_points", "")):
        block["hit_dice"] = dice[0]
    if bonus := re.match(r"[+-] ?[0-9]{1,2}|[0-9]{1,2}(?= ?\(|$)", values.get("initiative", "")):
        block["initiative_bonus"] = int(bonus[0].replace(" ", ""))
    if rating := re.match("[0-9]{1,2}(?:[/\u2044][248])?", values.get("challenge_rating", "")):
        block["challenge_rating"] = rating[0].replace("\u2044", "/")
    block["speed"] = speeds_in(values.get("speed", "")) or None
    block["skills"] = {name.strip(): int(bonus) for name, bonus in _SKILL.findall(values.get("skills", ""))}
    block |= {field: values[field].strip(" -—") for field in _TEXTS if field in values}


def _without_unknown_lines(header: str, sheet: Sheet) -> str:
    """Those with a label that no reader knows, such as "Damage Threshold 10", are shown as they are."""
    lines = header.split("\n")
    unknown = [
        line
        for before, line in pairwise(lines)
        if _LABELLED.match(line)
        and not (is_field(line) or has_a_value(line) or _GOES_ON.search(before[-40:]))
    ]
    if unknown:
        sheet.show("statistics", "Other statistics", "\n".join(unknown))
    for line in filter(_DICE.search, unknown):
        sheet.warn("unreadable", f'This line was not understood: "{line[:100]}"')
    return "\n".join(line for line in lines if line not in unknown)


def _values(header: str) -> dict[str, str]:
    """What follows each label. Within a line a label has a capital, unlike "speed" in a note."""
    starts: dict[str, re.Match[str]] = {}
    bounds = []
    for label in _LABEL.finditer(header):
        name, opens_line = label.lastgroup or "", label.start() == 0 or header[label.start() - 1] == "\n"
        if (opens_line or label[0][0].isupper()) and (name not in starts or name == "other"):
            starts[name] = label
            bounds.append(label.start())
    values = {}
    for name, label in starts.items():
        end = next((bound for bound in bounds if bound > label.start()), len(header))
        start = label.start() if name == "abilities" else label.end()
        values[name] = " ".join(header[start:end].split())[:_LONGEST_VALUE]
    return values
