"""What a combatant may list for its menu: ready-made choices, and its sheet's own entries."""

from copy import copy
from typing import Annotated, Any

from msgspec import Meta

from roundcall.api.schemas.actions import SpellActionSchema, actions_field
from roundcall.api.schemas.containers import Many, NameOrObject, Object, Record, record
from roundcall.api.schemas.fields import Field, Id, Keyword, Refer, Switch, Text, Whole, complain
from roundcall.api.schemas.limits import MOST_ACTIONS, MOST_FEET, MOST_USES
from roundcall.catalog.sheets import SHEET_FIELDS
from roundcall.combat.values import Json

MOST_ENTRIES = 200
MOST_ENTRIES_IN_ALL = 6000
LONGEST_PROSE = 2000
_HOLDERS = frozenset({"set", *SHEET_FIELDS})


class Prose(Text):
    """A paragraph. The stat block reader drops what cannot be shown."""

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            return super().read(value)
        if len(value) > LONGEST_PROSE:
            complain("too_long", f"This text has at most {LONGEST_PROSE} characters; it has {len(value)}.")
        return value.encode(errors="replace").decode()

    def plain_type(self) -> Any:
        return Annotated[str, Meta(max_length=LONGEST_PROSE)]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "string", "maxLength": LONGEST_PROSE}


class ChoiceAskSchema(Record):
    """A field that one of a choice's actions still needs."""

    action = Whole(0, MOST_ACTIONS - 1, "An index into its `actions`.", required=True)
    field = Id("The action's field.", required=True, example="count")


class ChoiceSchema(Record):
    """Something to do in one click."""

    label = Id("Unique among the creature's choices.", required=True, example="Multiattack: Bite, 2 × Claw")
    actions = actions_field("Valid as they are.", required=True)
    asks = Many(Object(ChoiceAskSchema), MOST_ACTIONS, "What varies, such as a count of 1d4.")

    class Meta:
        include = {  # noqa: RUF012
            "as": Keyword(
                ["reaction", "legendary", "extra"], "It is not declared, but sent in an `act` event as this."
            )
        }


class _Entry(Record):
    name = Id('As on the sheet. A "(Recharge 5-6)" or "(3/Day)" in it is understood.', required=True)
    activation = Text(
        "As the sheet words it. Default: an action, or an SRD spell's own. `special` is an extra action. "
        "What takes longer is left out.",
        example="1 bonus action",
    )
    recharge = Whole(1, 6, "The lowest face on a d6 that brings it back.")
    spends = Text("The use that it spends. Default: the one in `uses` that has its name.")
    cost = Whole(1, MOST_USES, "How many of that use, or of the legendary actions.")
    left = Whole(0, MOST_USES, "How many uses the sheet has left. At 0 it is used up.")
    featured = Switch("Its first choice is `featured` however long the menu is, and takes no other's place.")
    text = Prose(
        "Its description: for a Multiattack, a monster's Spellcasting, or an attack with no other facts."
    )


class SheetWeaponSchema(_Entry):
    """A weapon or a natural attack. What is left out comes from `text`, `base` or the name."""

    base = Text("The SRD weapon that it is one of.", example="longsword")
    properties = Many(Text(), 20, "As the sheet words them, or dnd5e's codes. Unknown ones are ignored.")
    natural = Switch("Only if the sheet says. Otherwise the name decides.")
    mode = Keyword(["melee", "ranged", "both"])
    reach = Whole(0, MOST_FEET, "Feet.")
    damage = Text("Any formula: its first dice are used.", example="1d8 + 3")
    count = Whole(1, 100, "Attacks with one action, as with Extra Attack.")
    magic_bonus = Whole(0, 10, "Default: from its name.")
    speed_factor = Whole(0, 30, "For AD&D.")


SheetSpellSchema = record(
    "SheetSpell",
    {
        name: copy(field)
        for name, field in SpellActionSchema().fields.items()
        if name in ("level", "scroll", "innate", "concentration", "rounds", "casting_time")
        and isinstance(field, Field)
    },
    "A spell that it can cast now.",
    _Entry,
)


class SheetFeatureSchema(_Entry):
    """Anything else that it can use: a class feature, a monster's ability or Multiattack, a magic item."""

    item = Text("For an item, what the sheet files it as: potion, scroll, rod, staff, wand, ring or another.")
    effect = Keyword(["attack", "save", "area"], "What it calls for. `area` is a save over an area.")


class SheetLists(Record):
    """A combatant's fields for its menu. They change no order."""

    choices = Many(
        Object(ChoiceSchema), MOST_ENTRIES, "For its menu: ready-made, as a stat block's answer has them."
    )
    weapons = Many(
        NameOrObject(SheetWeaponSchema), MOST_ENTRIES, "For its menu.", example=["Sunblade (longsword)"]
    )
    spells = Many(
        NameOrObject(SheetSpellSchema), MOST_ENTRIES, "For its menu.", example=["Toll the Dead (cantrip)"]
    )
    features = Many(
        NameOrObject(SheetFeatureSchema), MOST_ENTRIES, "For its menu.", example=["Cunning Action"]
    )


class WithSheets(Many):
    """Combatants, or events that edit them. Limits the entries of all their sheets together."""

    def read(self, value: Any) -> Any:
        if isinstance(value, list):
            self._check_size(value)
            if (count := _entries_in(value)) > MOST_ENTRIES_IN_ALL:
                detail = f"These list {count} choices, weapons, spells and features in all."
                complain("too_many", f"{detail} The limit is {MOST_ENTRIES_IN_ALL}.")
        return super().read(value)

    def fits(self, loaded: Any) -> bool:
        return all(map(_HOLDERS.isdisjoint, loaded)) or _entries_in(loaded) <= MOST_ENTRIES_IN_ALL


def _entries_in(listed: list[Any]) -> int:
    """A choice counts once for each of its actions."""
    sheets = (sheet for each in listed if isinstance(each, dict) for sheet in (each, each.get("set")))
    return sum(
        max(len(_list_at(entry, "actions")), 1)
        for sheet in sheets
        if isinstance(sheet, dict) and not sheet.keys().isdisjoint(SHEET_FIELDS)
        for field in SHEET_FIELDS
        for entry in _list_at(sheet, field)
    )


def _list_at(given: Any, field: str) -> list[Any]:
    found = given.get(field) if isinstance(given, dict) else None
    return found if isinstance(found, list) else []
