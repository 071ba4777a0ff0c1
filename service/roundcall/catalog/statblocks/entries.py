"""A stat block's named paragraphs: its traits and actions."""

import re
from typing import NamedTuple

from roundcall.catalog.files import DEFAULT_VERSION
from roundcall.catalog.statblocks.legendary import is_preamble
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.titles import limit_in_prose, recharge_on, title_of
from roundcall.combat.budget import spend
from roundcall.combat.faults import Refusal
from roundcall.combat.names import fold

MOST_PROSE = 30_000

# An entry's kind, and the section of a stat block that it stands in. A note is only there to be read.
SECTIONS = {
    "trait": "traits",
    "note": "traits",
    "action": "actions",
    "bonusaction": "bonus_actions",
    "reaction": "reactions",
    "preamble": "legendary_actions",
    "legendaryaction": "legendary_actions",
    "extra": "legendary_actions",
}
# The kinds that are taken outside its declared turn, each with an `act` event's `as`.
OFF_TURN = {"reaction": "reaction", "legendaryaction": "legendary", "extra": "extra"}
ON_ITS_TURN = ("trait", "action", "bonusaction")

# Each list of entries, with their kind.
LISTS = {
    "actions": "action",
    "bonus_actions": "bonusaction",
    "special_abilities": "trait",
    "traits": "trait",
    "reactions": "reaction",
    "legendary_actions": "legendaryaction",
    "mythic_actions": "legendaryaction",
    "villain_actions": "extra",
    "lair_actions": "note",
    "regional_effects": "note",
    "notes": "note",
}
_TYPES = {"mythicaction": "legendaryaction", "lairaction": "note"}
_LEADING_NOTE = re.compile(r"[(\[]([^()\[\]]{1,60})[)\]][.:]? ?|(recharges?:? [^.()]{1,30})\. ?", re.I)
_OPENS_WITH_TIMING = re.compile(r"As a (bonus action|reaction)\b", re.I | re.A)
_NUMBERED = re.compile(r"Action [1-9]: ([^.!?]{1,50}[.!?]) ")
_ENTRY_WORK = 150


class Entry(NamedTuple):
    """An action of any kind, or a trait."""

    kind: str
    name: str
    text: str
    limit: str | None  # Such as "Recharge 5–6" or "3/day".
    node: Node
    srd: str = DEFAULT_VERSION  # Where its spells and weapons are looked up.
    cost: int = 1  # In legendary actions.

    @property
    def spends(self) -> str | None:
        """The name of its limited use."""
        return f"{self.name} ({self.limit})" if self.limit else None


def entries_of(monster: Node, srd: str) -> list[Entry]:
    """Every entry in every list, whether or not its kind is known."""
    entries = []
    prose = {True: 0, False: 0}  # Off its turn, and on it.
    for field, kind in (LISTS | _other_lists(monster)).items():
        for node in _in_order(monster.at(field)):
            spend(_ENTRY_WORK)
            if entry := _entry(node, kind, field, srd):
                spend(2 * len(entry.text))
                entries.append(entry)
                prose[entry.kind not in ON_ITS_TURN] += len(entry.text)
            if max(prose.values()) > MOST_PROSE:
                detail = f"A stat block's actions and traits have at most {MOST_PROSE:,} characters in all."
                raise Refusal(monster.pointer, "too_long", detail)
    return entries


def titled(kind: str, title: str, text: str, node: Node, srd: str) -> Entry:
    """An entry whose title may hold its limit, its cost and its kind. So may the first words of its text."""
    read = title_of(title, has_cost=kind in OFF_TURN)
    if note := _LEADING_NOTE.match(text):
        longer = title_of(f"{title.rstrip(' .:')} ({note[1] or note[2]})", has_cost=kind in OFF_TURN)
        if longer.name == read.name:
            read, text = longer, text[note.end() :]
    return Entry(read.kind or kind, read.name, text, read.limit, node, srd, read.cost or 1)


def _other_lists(monster: Node) -> dict[str, str]:
    """Lists of entries under a name that no reader knows, such as `villain_actions`."""
    return {
        field: "unknown"
        for field, node in monster.fields().items()
        if field not in LISTS
        and field.rpartition("_")[2] in ("actions", "abilities", "traits", "features", "attacks")
        and isinstance(node.value, list)
    }


def _in_order(listed: Node) -> list[Node]:
    if (
        isinstance(listed.value, str)
        and listed.value
        and LISTS.get(listed.pointer.rpartition("/")[2]) == "note"
    ):
        return [listed]
    # Open5e v2 lists actions alphabetically and numbers them.
    return sorted(listed.items(), key=_place_of)


def _place_of(item: Node) -> int:
    return item.at("order_in_statblock").integer(0, 999) or 0 if isinstance(item.value, dict) else 0


def _entry(node: Node, kind: str, field: str, srd: str) -> Entry | None:
    if isinstance(node.value, str):
        node = node._replace(value={"desc": node.value})
    title, text = node.at("name").prose(), node.either("desc", "description", "text").prose()
    stated = fold(node.at("action_type").name())
    kind = _TYPES.get(stated, stated) or kind
    if kind == "legendaryaction" and is_preamble(title, text):
        return Entry("preamble", "Uses", f"{title}: {text}".strip(": "), None, node, srd)

    entry = titled(kind, node.at("name").name(), text, node, srd)
    if field == "villain_actions":
        entry = _villain_action(entry)
    heading = (stated and kind not in SECTIONS and node.at("action_type").name()) or field.replace("_", " ")
    if not fold(entry.name):
        if entry.kind != "note":
            node.warn("unreadable", f'One of its {heading} has no name, so it is not offered: "{text[:80]}"')
        return Entry("note", heading.capitalize(), text, None, node, srd) if text else None
    if kind not in SECTIONS:
        node.warn(
            "left_out", f"{entry.name} is not offered: Roundcall does not know when {heading} are taken."
        )
        return entry._replace(kind="note")
    if entry.kind == "action" and (timing := _OPENS_WITH_TIMING.match(entry.text)):
        entry = entry._replace(kind=fold(timing[1]))
    return entry._replace(
        limit=entry.limit or limit_of(node.either("usage", "usage_limits")) or _limit_in_its_text(entry),
        cost=node.at("legendary_action_cost").integer(0, 9) or entry.cost,
    )


def _villain_action(entry: Entry) -> Entry:
    """Each is taken once in a fight, after another's turn. A book titles it "Action 1: Rockfall"."""
    if not entry.name and "villain action" in entry.text.lower():
        return entry._replace(kind="note")
    if numbered := _NUMBERED.match(f"{entry.name}: {entry.text}" if entry.name[-1:].isdigit() else ""):
        entry = entry._replace(name=numbered[1].rstrip("."), text=entry.text[len(numbered[1]) :].strip())
    return entry._replace(name=re.sub("^Action [1-9]: ", "", entry.name), limit=entry.limit or "1/encounter")


def _limit_in_its_text(entry: Entry) -> str | None:
    """A list of spells has a limit for each, and a legendary action spends only legendary actions."""
    is_its_own = entry.kind in ("action", "bonusaction", "reaction") and "cast" not in entry.text
    return limit_in_prose(entry.text) if is_its_own else None


def limit_of(usage: Node) -> str | None:
    kind = fold(usage.at("type").name())
    number = usage.either("times", "min_value", "param").integer(0, 99)
    if usage.absent or kind == "atwill":
        return None
    if kind == "perday" and number:
        return f"{number}/day"
    if kind in ("recharge", "rechargeonroll") and number:
        return recharge_on(min(number, 6))
    if kind == "rechargeafterrest":
        return "Recharges after a rest"
    usage.warn("unreadable", "This limit on uses could not be read.")
    return "limited"
