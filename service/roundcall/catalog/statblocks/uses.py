"""A monster's limited uses, named as its choices spend them."""

import re

from roundcall.catalog.choices import LEGENDARY_RESISTANCE, MOST_USES, Choice, slot_use, spent_by, use_for
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.legendary import USUAL_COUNT, count_in
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.spellcasting import is_spellcasting, slots_of
from roundcall.catalog.statblocks.titles import FREQUENCY, frequency_of
from roundcall.combat.uses import LEGENDARY_ACTIONS
from roundcall.combat.values import Json


def uses_of(monster: Node, entries: list[Entry], choices: list[Choice]) -> list[Json]:
    uses: list[Json | None] = []
    if any(entry.kind == "legendaryaction" for entry in entries):
        most = _legendary_actions(monster, entries)
        uses.append({"name": LEGENDARY_ACTIONS, "max": most, "refresh": "turn"})
    for entry in entries:
        if entry.name.lower().startswith(LEGENDARY_RESISTANCE.lower()):
            uses.append(use_for(LEGENDARY_RESISTANCE, entry.limit or _resistances_in(entry)))
    spent = {name: None for choice in choices for name in sorted(spent_by(choice))}
    uses += [use_for(name, name.rpartition("(")[2]) for name in spent if name != LEGENDARY_ACTIONS]
    for entry in filter(is_spellcasting, entries):
        uses += [slot_use(level, most) for level, most in slots_of(entry).items()]
    found = list({use["name"]: use for use in uses if use}.values())
    if len(found) > MOST_USES:
        monster.warn("shortened", f"Only the first {MOST_USES} limited uses are counted.")
    return found[:MOST_USES]


def _legendary_actions(monster: Node, entries: list[Entry]) -> int:
    """dnd5eapi never says how many."""
    texts = [
        monster.at("legendary_desc").prose(),
        *(each.text for each in entries if each.kind == "preamble"),
    ]
    texts += [
        f"{each.name} ({each.limit}) {each.text}"
        for each in entries
        if each.kind == "trait" and each.name.lower().startswith("legendary action")
    ]
    count = next(filter(None, map(count_in, texts)), None)
    if count is None and any(texts):
        monster.warn("assumed", f"The number of legendary actions was not found, so it has {USUAL_COUNT}.")
    return count or USUAL_COUNT


def _resistances_in(entry: Entry) -> str:
    """Where the title has a bare number, or only the text says how often."""
    if bare := re.search(r"\(([1-9])\)", entry.name):
        return f"{bare[1]}/day"
    often = re.search(rf"\b{FREQUENCY}", entry.text, re.I)
    return frequency_of(often[0]) if often else ""
