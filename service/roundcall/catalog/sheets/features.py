"""A sheet's features and magic items as choices."""

import re

from roundcall.catalog.choices import Choice
from roundcall.catalog.sheets.items import Item
from roundcall.catalog.sheets.weapons import weapon_choices
from roundcall.catalog.spells import spells_in
from roundcall.catalog.statblocks.attacks import is_attack
from roundcall.catalog.statblocks.entry_choices import EntryChoices, basic_choices, choice_of
from roundcall.catalog.statblocks.spellcasting import is_spellcasting, spells_cast_by, spells_of
from roundcall.catalog.weapons import without_asides
from roundcall.combat.actions import ITEM_KINDS
from roundcall.combat.values import Json

_ITEM_IN_NAME = re.compile(r"(?:spell )?(potion|scroll|rod|staff|wand|ring)(?: of |: | \()", re.I)
# Features that only let a basic action be taken as a bonus action.
_QUICKENED = {"cunning action": ("Dash", "Disengage", "Hide"), "nimble escape": ("Disengage", "Hide")}
# When the SRD's class features are used, for a sheet that gives only their names.
_KINDS = {
    **dict.fromkeys(("rage", "second wind", "bardic inspiration", "flurry of blows"), "bonusaction"),
    **dict.fromkeys(("patient defense", "step of the wind", "steady aim", "innate sorcery"), "bonusaction"),
    **dict.fromkeys(("uncanny dodge", "deflect missiles", "deflect attacks", "cutting words"), "reaction"),
    "action surge": "extra",
}
_BASIC = ("dash", "disengage", "dodge", "help", "hide", "search", "grapple", "shove")


def feature_choices(item: Item) -> EntryChoices:
    entry = item.entry
    if entry.kind == "lair":
        return EntryChoices(
            entry, None, [{"label": entry.name, "actions": [{"type": "lair", "label": entry.name}]}]
        )
    named = _ITEM_IN_NAME.match(entry.name)
    if kind := (item.facts.get("item") or (named[1] if named else "")).lower():
        return EntryChoices(entry, None, [choice_of(entry, entry.name, _item_action(item, kind))])
    if item.facts.get("effect") == "attack" or is_attack(entry):
        return weapon_choices(item)
    return EntryChoices(entry, None, _other_choices(item))


def _item_action(item: Item, kind: str) -> Json:
    name = item.entry.name
    if kind == "scroll":
        spell = spells_in(item.entry.srd).get(_ITEM_IN_NAME.sub("", name))
        return {"type": "spell", **({"spell": spell.name} if spell else {}), "scroll": True, "label": name}
    if kind == "potion":  # A flask of oil or acid is filed as a potion too.
        return {"type": "grenade" if "effect" in item.facts else "potion", "label": name}
    return {"type": "item", **({"item_kind": kind} if kind in ITEM_KINDS else {}), "label": name}


def _other_choices(item: Item) -> list[Choice]:
    entry = item.entry
    name = without_asides(entry.name).lower()
    if is_spellcasting(entry):
        return spells_of(entry) if entry.text and not item.sheet.is_player else []
    if name in _QUICKENED:
        bonus = entry._replace(kind="bonusaction")
        return [
            choice_of(bonus, f"{entry.name}: {each}", {"type": each.lower()}) for each in _QUICKENED[name]
        ]
    if name in _KINDS and not item.facts.get("activation"):
        entry = entry._replace(kind=_KINDS[name])
    if name in _BASIC:
        return [choice_of(entry, entry.name, {"type": name})]
    # Nothing marks a character's breath weapon: it recharges, or is a save over an area.
    is_ability = not item.sheet.is_player or "recharge" in item.facts or item.facts.get("effect") == "area"
    action = {"type": "ability" if is_ability else "feature", "label": entry.name}
    return basic_choices(entry) or spells_cast_by(entry) or [choice_of(entry, entry.name, action)]
