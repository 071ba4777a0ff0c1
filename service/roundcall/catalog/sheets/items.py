"""What a sheet's weapons, spells and features have in common."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from roundcall.catalog.choices import Choice
from roundcall.catalog.statblocks.entries import Entry, titled
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.titles import recharge_on
from roundcall.combat.values import Json

# What an activation may say, and the kind of entry that makes it. The first that fits counts.
_KINDS = (
    ("bonus", "bonusaction"),
    ("reaction", "reaction"),
    ("legendary|mythic", "legendaryaction"),
    ("lair", "lair"),
    (r"special|free|no action", "extra"),
    (r"action|attack|^\s*$", "action"),
)
NO_PART_OF_A_ROUND = "longer"
# Activations that are known to be no choice within a round.
_NO_CHOICE = re.compile(r"min|h(?:ou)?r|day|round|rest|turn|none|passive|ritual|encounter|crew")


class Sheet(NamedTuple):
    is_player: bool
    uses: Mapping[str, str]  # The names of its `uses`, by their lower case.
    srd: str
    suggest: Callable[[str, Iterable[str]], str]


class Item(NamedTuple):
    entry: Entry
    facts: Json
    sheet: Sheet

    @property
    def is_only_a_name(self) -> bool:
        """As someone typed it, so it may be misspelt."""
        return len(self.facts) == 1

    def with_uses(self, choices: list[Choice]) -> list[Choice]:
        """Its choices, spending what the sheet says that they spend."""
        if self.entry.kind == NO_PART_OF_A_ROUND:
            return []
        stated = {name: self.facts[name] for name in ("spends", "cost") if name in self.facts}
        use = self.sheet.uses.get(self.entry.name.casefold())
        if use and self.entry.kind != "legendaryaction":
            stated.setdefault("spends", use)
        changed: list[Choice] = [{**each, "actions": [each["actions"][0] | stated]} for each in choices]
        if self.facts.get("left") == 0:
            for choice in changed:
                choice["used_up"] = True
        return changed


def item_of(given: str | Json, sheet: Sheet, node: Node) -> Item:
    facts: Json = {"name": given} if isinstance(given, str) else given
    node = node._replace(value=facts)
    activation = facts.get("activation", "").lower()
    kind = next((kind for words, kind in _KINDS if re.search(words, activation)), NO_PART_OF_A_ROUND)
    entry = titled(kind, node.at("name").name(), node.at("text").prose(), node, sheet.srd)
    if kind == NO_PART_OF_A_ROUND and not _NO_CHOICE.search(activation):
        detail = f'{entry.name} is left off the menu: "{facts["activation"]}" is not a kind of action.'
        node.at("activation").warn("left_out", detail)
    if face := facts.get("recharge"):
        entry = entry._replace(limit=entry.limit or recharge_on(face))
    return Item(entry._replace(cost=facts.get("cost", entry.cost)), facts, sheet)
