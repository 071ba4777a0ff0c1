"""A sheet's spell as a choice."""

import re

from roundcall.catalog.sheets.items import Item
from roundcall.catalog.spells import ACTION, BONUS_ACTION, REACTION, spells_in
from roundcall.catalog.statblocks.entry_choices import EntryChoices, choice_of
from roundcall.catalog.weapons import without_asides
from roundcall.combat.values import Json

_KINDS = {ACTION: "action", BONUS_ACTION: "bonusaction", REACTION: "reaction"}
_LEVEL = re.compile(r" ?\((?:(cantrip)|(?:level )?([0-9])(?:st|nd|rd|th)?(?:[ -]level)?)\)", re.I)


def spell_choices(item: Item) -> EntryChoices:
    facts, spells = item.facts, spells_in(item.entry.srd)
    typed = _LEVEL.search(item.entry.name)
    name = _LEVEL.sub("", item.entry.name) or item.entry.name
    level = facts.get("level", int(typed[2] or 0) if typed else None)
    entry = item.entry._replace(name=name)
    action: Json = {"type": "spell"}
    notes = ["scroll"] if facts.get("scroll") else []
    if spell := spells.get(without_asides(name)):
        if not facts.get("activation"):
            if spell.casting_time not in _KINDS:
                if item.is_only_a_name:
                    entry.node.warn(
                        "unusual_casting_time", f"{spell.name} takes {spell.casting_time} to cast."
                    )
                return EntryChoices(entry, None, [])
            entry = entry._replace(kind=_KINDS[spell.casting_time])
        name = spell.name if name.casefold() == spell.name.casefold() else name
        action["spell"] = spell.name
        if level is not None and level > spell.level:
            action["level"] = level
            notes.append(f"level {level}")
        if spell.bonus and entry.kind == "action":
            action["bonus"] = False
    else:
        action |= {"label": name} if level is None else {"level": level, "label": name}
        action |= {field: facts[field] for field in ("concentration", "rounds") if facts.get(field)}
        if level is None:
            advice = item.sheet.suggest(name, spells.all_names)
            detail = (
                f'"{name}" is not an SRD spell.{advice} Add its level in brackets: Toll the Dead (cantrip).'
            )
            entry.node.warn("unknown_spell", detail)
    action |= {field: facts[field] for field in ("innate", "scroll") if facts.get(field)}
    action |= {"casting_time": facts["casting_time"]} if "casting_time" in facts else {}
    return EntryChoices(entry, None, [choice_of(entry, name, action, *notes)])
