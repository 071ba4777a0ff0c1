"""A combatant's choices, from its SRD monster and from what its sheet lists."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from roundcall.catalog.choices import Choice, slot_of
from roundcall.catalog.files import DEFAULT_VERSION
from roundcall.catalog.monsters import Monster
from roundcall.catalog.sheets.features import feature_choices
from roundcall.catalog.sheets.items import Item, Sheet, item_of
from roundcall.catalog.sheets.spells import spell_choices
from roundcall.catalog.sheets.weapons import weapon_choices
from roundcall.catalog.spells import spells_in
from roundcall.catalog.statblocks.choices import with_routines
from roundcall.catalog.statblocks.entry_choices import EntryChoices
from roundcall.catalog.statblocks.multiattack import is_multiattack
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.spellcasting import is_spellcasting
from roundcall.combat.budget import spend
from roundcall.combat.faults import Fault
from roundcall.combat.names import suggest
from roundcall.combat.values import Json

_READERS = {"weapons": weapon_choices, "spells": spell_choices, "features": feature_choices}
SHEET_FIELDS = ("choices", *_READERS)

_ENTRY_WORK = 80
_ENTRIES_IN_A_MULTIATTACK = 40
_LETTERS_IN_AN_ENTRY = 40
_LETTERS_IN_A_SPELL = 10
_MOST_SUGGESTIONS = 10


class Sheets:
    """Reads the sheets of one request."""

    def __init__(self, srd: str = DEFAULT_VERSION) -> None:
        self.warnings: list[Fault] = []
        self._srd = srd
        self._read: dict[str, list[Choice]] = {}
        self._suggestions = 0

    def choices(
        self, combatant: Mapping[str, Any], monster: Monster | None, pointer: str = ""
    ) -> list[Choice]:
        """The same list for equal sheets."""
        lists = {field: combatant[field] for field in SHEET_FIELDS if combatant.get(field)}
        uses = [use["name"] for use in combatant.get("uses", ())] if lists else []
        is_player = combatant.get("kind") == "player"
        key = json.dumps([monster and (monster.name, monster.srd), is_player, lists, uses])
        if key not in self._read:
            sheet = Sheet(is_player, {name.casefold(): name for name in uses}, self._srd, self._advise)
            root = Node(None, pointer, [])
            own = self._from_lists(lists, sheet, root)
            self.warnings += root.warnings
            listed = [*(monster.choices if monster else ()), *lists.get("choices", ()), *own]
            self._read[key] = list({each["label"]: self._stating_bonus(each) for each in listed}.values())
        return self._read[key]

    def _from_lists(self, lists: Json, sheet: Sheet, root: Node) -> list[Choice]:
        singles: list[EntryChoices] = []
        multiattacks: list[Item] = []
        for field, reader in _READERS.items():
            for index, given in enumerate(lists.get(field, ())):
                node = root._replace(pointer=f"{root.pointer}/{field}/{index}")
                item = item_of(given, sheet, node)
                spend(_work_of(item))
                if is_multiattack(item.entry):
                    multiattacks.append(item)
                elif item.entry.name:
                    read = reader(item)
                    singles.append(read._replace(choices=item.with_uses(read.choices)))
        described = [item.entry for item in multiattacks if item.entry.text]
        return with_routines(singles, described, root)

    def _advise(self, name: str, known: Iterable[str]) -> str:
        """Each suggestion compares every name in a table, so only a request's first few are made."""
        self._suggestions += 1
        return suggest(name, known) if self._suggestions <= _MOST_SUGGESTIONS else ""

    def _stating_bonus(self, choice: Choice) -> Choice:
        """Marks a lone spell that its casting time makes a bonus action, so no client need look it up."""
        first, *rest = choice["actions"] or [{}]
        if rest or "spell" not in first or "bonus" in first or slot_of(choice) != "action":
            return choice
        spell = spells_in(self._srd).get(first["spell"])
        return {**choice, "actions": [{**first, "bonus": True}]} if spell and spell.bonus else choice


def _work_of(item: Item) -> int:
    entry = item.entry
    entries = 1 + (len(entry.name) + len(entry.text) // 4) // _LETTERS_IN_AN_ENTRY
    entries += _ENTRIES_IN_A_MULTIATTACK * is_multiattack(entry)
    entries += len(entry.text) // _LETTERS_IN_A_SPELL * is_spellcasting(entry)
    return _ENTRY_WORK * entries
