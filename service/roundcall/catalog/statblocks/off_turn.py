"""Reactions and legendary actions, which are often one of the monster's other actions under a new name."""

import re
from typing import Any

from roundcall.catalog.choices import Choice
from roundcall.catalog.index import key_of
from roundcall.catalog.spells import spells_in
from roundcall.catalog.statblocks.attacks import is_attack
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.entry_choices import EntryChoices, choice_of, entry_choices, keys_of
from roundcall.catalog.statblocks.spellcasting import spell_written_as, spells_cast_by

_ATTACKS = re.compile(
    r"\b(?:makes (?:one|an?) (?:attack with its )?|uses its )([^.,]{1,40}?)(?: attack\b|[.,]| or | against )"
)
_CASTS = re.compile(r"\bcasts? (?:the )?([^.,(]{1,40}?)(?: spell| on |[.,]| \((?:level ([1-9]))?)")
_ONLY_MOVES = re.compile(r"[^.]{1,60} (?:moves|flies|swims) up to [^.,]{1,80}\.?")


def weapons_by_name(own_turn: list[EntryChoices]) -> dict[str, Any]:
    return {
        key: each.choices[0]["actions"][0]["weapon"]
        for each in reversed(own_turn)
        if each.attack
        for key in keys_of(each.entry.name)
    }


def off_turn_choices(entry: Entry, attacks: dict[str, Any]) -> list[Choice]:
    if is_attack(entry):
        return entry_choices(entry).choices
    if entry.kind == "reaction" and (spells := spell_written_as(entry) or spells_cast_by(entry)):
        return spells
    return [choice_of(entry, entry.name, {**_action(entry, attacks), "label": entry.name})]


def _action(entry: Entry, attacks: dict[str, Any]) -> dict[str, Any]:
    for named in _ATTACKS.findall(entry.text):
        if weapon := attacks.get(key_of(named)):
            return {"type": "attack", "weapon": weapon}
    cast = _CASTS.search(entry.text)
    if cast and (spell := spells_in(entry.srd).get(cast[1])):
        upcast = {"level": int(cast[2])} if cast[2] else {}
        return {"type": "spell", "spell": spell.name, **upcast, "innate": True}
    return {"type": "move" if _ONLY_MOVES.fullmatch(entry.text) else "ability"}
