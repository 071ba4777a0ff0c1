"""The spells that a monster can cast within a turn, and what it casts them with."""

import re
from collections.abc import Iterator
from typing import Any

from roundcall.catalog.choices import Choice
from roundcall.catalog.spells import ACTION, BONUS_ACTION, REACTION, rounds_in, spells_in
from roundcall.catalog.statblocks.attacks import is_attack
from roundcall.catalog.statblocks.entries import Entry, limit_of
from roundcall.catalog.statblocks.spell_lists import (
    HEADING,
    Listed,
    slots_in,
    spells_in_lists,
    spells_in_sentences,
)
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS

# The 2024 books give some spells an entry of their own, and its limit covers them all.
_OPENS_BY_CASTING = re.compile(r"(?!If |When)[^.:]{0,80}? (?:casts|can (?:\w+ly )?cast) ")
_OPENS_WITH_A_GIFT = re.compile(r"(?!If |When|While )[^.:]{0,80}? can (?:\w+ly )?cast ")
_ANY_ABILITY = f"(?a:{'|'.join(ABILITY_WORDS.values())})"
_ABILITY = re.compile(
    rf"ability is ({_ANY_ABILITY})|({_ANY_ABILITY}) as (?:the|its|his|her) spell-?casting", re.I
)
_SAVE_DC = re.compile(r"\b(spell )?(?:save )?DC(?: is| of|:)? ?([1-9][0-9]?)\b", re.I)
_CONCENTRATION = re.compile(r"\bconc(?:entration)?\b|^c$", re.I)
_LEVEL_IN_A_TITLE = re.compile(
    r"(?:^|[;,] )(?:cantrip|([1-9])(?:st|nd|rd|th)[ -]level|level ([1-9]))(?: spell)?[;,)]", re.I
)
_LASTS = re.compile(r"\bfor (?:up to )?[0-9]{1,3} (?:round|minute|hour|day)", re.I)
_DURATION = re.compile(r"\b([0-9]{1,3}) (round|minute|hour|day)", re.I)
# Words after "casts" that are not a spell's name.
_NO_SPELL = re.compile(
    r"(?:an?|any|one|its|his|her|their|following|these|this|no|all|only|of|[0-9]\S*)\b", re.I
)


def is_spellcasting(entry: Entry) -> bool:
    if entry.kind in ("note", "preamble"):
        return False
    if re.search("spell[ -]?casting", entry.name, re.I):
        return True
    return (
        ":" in entry.text
        and bool(HEADING.search(entry.text))
        and ("spell" in f"{entry.name} {entry.text}".lower() or _lists_an_srd_spell(entry))
    )


def _lists_an_srd_spell(entry: Entry) -> bool:
    """Such as "Psionics. At will: mage hand", which never says "spell"."""
    spells = spells_in(entry.srd)
    return any(each.slotless and spells.get(each.name) for each in spells_in_lists(entry.text, spells))


def casting_ability(entries: list[Entry]) -> str | None:
    stated = next(filter(None, (_ABILITY.search(entry.text) for entry in _casters(entries))), None)
    return (stated[1] or stated[2])[:3].lower() if stated else None


def spell_dc(entries: list[Entry]) -> int | None:
    for entry in _casters(entries):
        if stated := _SAVE_DC.search(entry.text):
            return int(stated[2])
        if listed := entry.node.at("spellcasting", "dc").integer(1, 99):
            return listed
    return None


def slots_of(entry: Entry) -> dict[int, int]:
    """How many it has of each level."""
    listed = {
        level: entry.node.at("spellcasting", "slots", str(level)).integer(0, 99) for level in range(1, 10)
    }
    return slots_in(entry.text) or {level: count for level, count in listed.items() if count}


def listed_in(entry: Entry) -> list[Listed]:
    return list(_from_fields(entry)) or list(_from_prose(entry))


def spells_of(entry: Entry) -> list[Choice]:
    known = listed_in(entry)
    if not known:
        entry.node.warn("unreadable", f"No list of spells was found in {entry.name}.")
    # An entry's own limit covers all the spells that have none of theirs.
    shared = [each for each in known if each.slotless and not each.limit]
    spends = entry.spends if len(shared) > 1 else None
    choices = (
        _choice(spell._replace(limit=entry.limit), entry, spends)
        if spell.slotless and not spell.limit
        else _choice(spell, entry)
        for spell in known
    )
    return list(filter(None, choices))


def spells_cast_by(entry: Entry) -> list[Choice]:
    """Such as a priest's Divine Aid, which casts one of four spells."""
    if entry.kind == "trait" or not _OPENS_BY_CASTING.match(entry.text):
        return []
    spells, opening = spells_in(entry.srd), entry.text.partition(".")[0]
    known = [each._replace(limit=entry.limit) for each in spells_in_sentences(opening, spells)]
    if not all(spells.get(each.name) for each in known):
        return []
    if len(known) == 1:  # Its level may be anywhere in the sentence.
        known = [known[0]._replace(note=opening)]
    choices = list(filter(None, (_choice(each, entry, entry.spends) for each in known)))
    # An entry that is not a use of its spellcasting may do more than cast, so it keeps its own name.
    if not re.search("spell-?casting ability", entry.text):
        for choice in choices:
            choice["label"] = f"{entry.name}: {choice['label']}"
    return choices


def spell_written_as(entry: Entry) -> list[Choice]:
    """An action that is a spell written out, such as "Mire Grasp (1st-Level; V, S, Concentration)"."""
    name, _, note = entry.name.partition(" (")
    stated = _LEVEL_IN_A_TITLE.search(note)
    if not stated or entry.kind not in ("action", "bonusaction", "reaction"):
        return []
    level = int(stated[1] or stated[2] or 0)
    if not level and is_attack(entry):  # A Multiattack may make it as an attack.
        return []
    lasts = _LASTS.search(entry.text)
    known = Listed(name, level, entry.limit, bool(entry.limit), f"{note} {lasts[0] if lasts else ''}")
    return list(filter(None, [_choice(known, entry, is_timed=True)]))


def spells_in_trait(entry: Entry) -> list[Choice]:
    return spells_of(entry) if _is_a_gift(entry) else []


def _is_a_gift(entry: Entry) -> bool:
    """A trait such as "Fey Magic. It can cast sleep once a day"."""
    if entry.kind != "trait" or not _OPENS_WITH_A_GIFT.match(entry.text):
        return False
    spells = spells_in(entry.srd)
    return any(spells.get(each.name) for each in spells_in_sentences(entry.text, spells))


def _casters(entries: list[Entry]) -> list[Entry]:
    """The entries that cast spells, with the lists first."""
    others = (each for each in entries if spells_cast_by(each) or _is_a_gift(each))
    return [*filter(is_spellcasting, entries), *others]


def _from_fields(entry: Entry) -> Iterator[Listed]:
    for node in entry.node.at("spellcasting", "spells").items():
        if name := node.at("name").name():
            usage = node.at("usage")
            yield Listed(name, node.at("level").integer(0, 9), limit_of(usage), slotless=not usage.absent)


def _from_prose(entry: Entry) -> Iterator[Listed]:
    spells = spells_in(entry.srd)
    for named in spells_in_sentences(entry.text, spells):
        if spells.get(named.name) or not _NO_SPELL.match(named.name):
            yield named
    yield from spells_in_lists(entry.text, spells)


def _lasting(note: str) -> dict[str, Any]:
    """What a note such as "concentration, 1 minute" says of a spell outside the SRD."""
    lasts = _DURATION.search(note)
    stated = {
        "concentration": bool(_CONCENTRATION.search(note)),
        "rounds": lasts and rounds_in(int(lasts[1]), lasts[2]),
    }
    return {field: value for field, value in stated.items() if value}


def _choice(
    known: Listed, entry: Entry, spends: str | None = None, *, is_timed: bool = False
) -> Choice | None:
    """`is_timed` says that the entry's section gives the spell's casting time."""
    action: dict[str, Any] = {"type": "spell"}
    name, level = known.name[:1].upper() + known.name[1:], known.stated_level
    if spell := spells_in(entry.srd).get(known.name):
        if spell.casting_time not in (ACTION, BONUS_ACTION, REACTION):
            return None
        name, level = spell.name, known.upcast or spell.level
        action["spell"] = name
        if level > spell.level:
            action["level"] = level
    elif level is not None:
        action |= {"level": level, "label": name, **_lasting(known.note)}
        if not is_timed:
            detail = f"{name} is not an SRD spell. Its casting time is taken to be one action."
            entry.node.warn("assumed", detail)
    elif known.is_surely_a_spell and known.slotless:
        action |= {"label": name, **_lasting(known.note)}
        detail = f'"{known.name}" is not an SRD spell and has no level. Rules that need one will ask for it.'
        entry.node.warn("unknown_spell", detail)
    else:
        entry.node.warn(
            "unknown_spell", f'"{known.name}" is not an SRD spell and has no level, so it was left out.'
        )
        return None
    is_reaction = entry.kind == "reaction" or (spell is not None and spell.casting_time == REACTION)
    if entry.kind == "bonusaction":
        action["bonus"] = True
    if known.slotless:
        action["innate"] = True
    if known.limit:
        action["spends"] = spends or f"{name} ({known.limit})"
    cost = known.limit or ("cantrip" if level == 0 else "at will" if known.slotless else f"level {level}")
    if is_reaction:
        return {"label": f"{name} ({cost}, reaction)", "actions": [action], "as": "reaction"}
    bonus = ", bonus action" if action.get("bonus") or (spell and spell.bonus) else ""
    return {"label": f"{name} ({cost}{bonus})", "actions": [action]}
