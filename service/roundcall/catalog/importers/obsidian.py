"""The stat blocks of Obsidian's Fantasy Statblocks plugin: YAML in a `statblock` fence, or its JSON."""

import re
from collections.abc import Iterator

from roundcall.catalog.importers.blocks import Layout, bonuses, number_in, saves_of, sheet_of
from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.rich_text import from_markdown, plain
from roundcall.catalog.importers.sheet import Sheet
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.faults import Refusal

_YAML_KEY = re.compile(r"^\"?(name|stats|ac|hp)\"?:", re.M)
_FLAG = re.compile(r"^statblock: *true", re.M)
_BORROWS = ("monster", "creature", "extends")
_LISTS = ("actions", "bonus_actions", "reactions", "legendary_actions", "mythic_actions", "lair_actions")
_DAMAGE = ("damage_resistances", "damage_immunities", "damage_vulnerabilities", "condition_immunities")


def is_creature(record: dict[str, object]) -> bool:
    return "name" in record and "hp" in record and isinstance(record.get("stats"), list)


def is_yaml(text: str) -> bool:
    """Whether a text opens as one of these blocks does."""
    keys = set(_YAML_KEY.findall(text, 0, 3000))
    return keys >= {"name", "stats"} or (keys >= {"name", "ac", "hp"} and bool(_FLAG.search(text, 0, 3000)))


def read(source: Data, srd: str) -> Sheet:
    borrowed = next(filter(None, (_words(source[key]) for key in _BORROWS)), "")[:100]
    if borrowed and not source["hp"]:
        detail = f'This block only points to "{borrowed}" in Obsidian. Bring that creature\'s own block.'
        raise Refusal("", "unknown_format", detail)
    sheet = sheet_of(
        _with_additions(source),
        _LAYOUT,
        skills=bonuses(_pairs(source["skillsaves"])),
        special_abilities=list(_spellcasting(source["spells"])),
        **dict(zip(ABILITY_WORDS.values(), map(number_in, source["stats"].items), strict=False)),
        **saves_of(_pairs(source["saves"])),
    )
    if armour := _words(source["ac_class"]):
        sheet.show("statistics", "Armour", armour)
    if borrowed:
        sheet.warn(
            "missing", f'What it takes from "{borrowed}" in Obsidian\'s bestiary is not in this block.'
        )
    return sheet


def _with_additions(source: Data) -> Data:
    """A block that extends another adds entries under `actions+`, and drops some under `actions-`."""
    fields = {key: each.value for key, each in zip(source.keys, source.items, strict=False)}
    for key in source.keys:
        if key.endswith(("+", "-")):
            changes, own = fields.pop(key), fields.get(key[:-1], [])
            if key.endswith("+") and isinstance(changes, list) and isinstance(own, list):
                fields[key[:-1]] = own + changes
    return Data(fields)


def _words(value: Data) -> str:
    return (
        plain(from_markdown(", ".join(value.names) or value.text))
        if value.number is None
        else f"{value.number:g}"
    )


def _entries(item: Data) -> Iterator[tuple[str, str]]:
    """An older note gives an entry as a pair, and a newer one may nest entries."""
    if isinstance(item.value, list):
        name, *texts = item.items or [item]
        yield _words(name), " ".join(map(_words, texts))
    elif not isinstance(item.value, dict):
        yield "", _words(item)
    elif item["name"] or item["desc"]:
        nested = (f"\n{_words(each['name'])}. {_words(each['desc'])}" for each in item["traits"].items)
        yield _words(item["name"]), _words(item["desc"]) + "".join(nested)
    else:
        yield from ((name, _words(text)) for name, text in zip(item.keys, item.items, strict=True))


def _pairs(listed: Data) -> Iterator[tuple[str, Data]]:
    """From a table, a list of tables, or a list of entries."""
    for item in listed.items if isinstance(listed.value, list) else [listed]:
        if item["name"]:
            yield _words(item["name"]), item["desc"]
        else:
            yield from zip(item.keys, item.items, strict=False)


def _spellcasting(spells: Data) -> Iterator[dict[str, str]]:
    """Its lines are sentences, or lists under their headings."""
    items = spells.items if isinstance(spells.value, list) else [spells]
    lines = [f"{name}: {text}".strip(": ") for item in items for name, text in _entries(item)]
    if any(lines):
        yield {"name": "Spellcasting", "desc": "\n".join(lines)}


_LAYOUT = Layout(
    numbers={"armor_class": "ac", "hit_points": "hp", "initiative_bonus": "modifier"},
    texts={
        **{
            field: field
            for field in (
                "name",
                "size",
                "type",
                "speed",
                "hit_dice",
                "senses",
                "languages",
                "gear",
                *_DAMAGE,
            )
        },
        "challenge_rating": "cr",
        "legendary_desc": "legendary_description",
    },
    lists={
        **{field: field for field in (*_LISTS, "regional_effects")},
        "special_abilities": "traits",
        "notes": "mythic_description",
    },
    entries=_entries,
    words=_words,
    others=("saves", "skillsaves", "spells"),
)
