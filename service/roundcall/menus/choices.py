"""A creature's choices as its menu shows them: sorted into slots, priced, and marked if used up."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec

from roundcall.api.reading import Reader
from roundcall.api.reading.actions import read_actions
from roundcall.api.reading.creatures import read_creatures
from roundcall.catalog import Choice
from roundcall.catalog.choices import slot_of
from roundcall.combat import uses
from roundcall.combat.actions import Actions
from roundcall.combat.budget import spend
from roundcall.combat.creatures import SIZES, Creature
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.names import fold
from roundcall.combat.uses import Uses
from roundcall.combat.values import Json
from roundcall.combat.weapons import UNARMED
from roundcall.menus.form_fields import asks_of
from roundcall.menus.general import EVERYDAY, MENU

_PRICING_WORK = 60  # For one action.
_MOST_FEATURED = 6
_MOST_NAMED_SPELLS = 12
_FEATURED_ORDER = ("attacks", "items", "other", "features", "spells")
_MOST_LEFT_OUT = 20
_OFF_TURN = ("reaction", "legendary", "extra")
_SECTIONS = {
    "attack": "attacks",
    "spell": "spells",
    **dict.fromkeys(("feature", "ability", "lair"), "features"),
    **dict.fromkeys(("item", "potion", "grenade"), "items"),
}
# Fields of a combatant that no price depends on, so that a band's menu is priced once.
_INDIVIDUAL = frozenset({"id", "name", "hp", "conditions", "initiative", "group", "secret", "uses", "leader"})


class Left(NamedTuple):
    """What a creature has left to spend."""

    uses: Uses
    reaction: bool


# Which pending actions some new ones would replace without losing the creature its place.
Replacing = Callable[[Actions], list[int] | None]


class MenuMaker:
    """Makes the menus of one request, once `reader` has read it."""

    def __init__(self, reader: Reader, options: Mapping[str, Any]) -> None:
        self.left_out: list[Fault] = []
        self._reader = reader
        self._price = reader.ruleset.pricing(options)
        self._priced: dict[bytes, list[tuple[Json, Actions]]] = {}

    def menu(self, creature: Creature, left: Left, replacing: Replacing | None = None) -> Json:
        sheet, _ = self._reader.sheet_of(creature.id)
        traits = {name: sheet[name] for name in sheet if name not in _INDIVIDUAL}
        own_sheet = creature.own and creature.id  # In a form, its own sheet still bears on prices.
        key = msgspec.json.encode([traits, own_sheet, list(left.uses.values())])
        if key not in self._priced:
            self._priced[key] = self._own(creature, left.uses)
        choices = [
            {**row, "replaces": replacing(actions)} if replacing else row
            for row, actions in self._priced[key]
            if row["slot"] not in _OFF_TURN
        ]
        off_turn = [
            row if left.reaction or row["slot"] != "reaction" else {**row, "used_up": True}
            for row, _ in self._priced[key]
            if row["slot"] in _OFF_TURN
        ]
        menu = {
            "kind": "player" if creature.is_player else "monster",
            "choices": choices,
            "off_turn": off_turn,
        }
        slots = _slots(left.uses)
        return {**menu, "slots": slots} if slots else menu

    def general(self, kind: str) -> list[Json]:
        """A monster's price is given only if every size of monster pays it."""
        sizes = ("medium",) if kind == "player" else SIZES
        reader = Reader(self._reader.ruleset)
        anyone = read_creatures(reader, [{"id": size, "kind": kind, "size": size} for size in sizes]).values()
        rows = []
        for entry in MENU:
            if kind in entry.kinds:
                actions = read_actions(reader, "medium", [entry.action], "")
                prices = {self._price(actions, each) for each in anyone}
                row = self._row(Choice(label=entry.label, actions=[entry.action]), actions)
                rows.append(
                    row | {"price": prices.pop() if len(prices) == 1 else "", "featured": entry.id == "move"}
                )
        return rows

    def _own(self, creature: Creature, left: Uses) -> list[tuple[Json, Actions]]:
        own = self._reader.choices_of(creature.id)
        if all(slot_of(choice) != "action" for choice in own):
            everyday = EVERYDAY["player" if creature.is_player else "monster"]
            own = [*(Choice(label=each.label, actions=[each.action]) for each in everyday), *own]
        spend(_PRICING_WORK * sum(len(choice["actions"]) for choice in own))
        listed = (pair for choice in own if (pair := self._read(creature, choice)))
        read = [self._with_slots_left(creature, *pair, left) for pair in listed]
        rows = [
            (
                self._row(choice, actions)
                | {"price": "" if "as" in choice else self._price(actions, creature)}
                | _supplies(choice, actions, left),
                actions,
            )
            for choice, actions in (*read, *_opportunity_attack(read))
        ]
        sheet, _ = self._reader.sheet_of(creature.id)
        for row in _featured([row for row, _ in rows], _picked(sheet)):
            row["featured"] = True
        return list({row["label"]: (row, actions) for row, actions in rows}.values())

    def _read(self, creature: Creature, choice: Choice) -> tuple[Choice, Actions] | None:
        """Without the fields that this rule set ignores. A choice that it would refuse is left out."""
        reader = self._reader.aside()
        given = [
            {name: each[name] for name in each if name not in reader.ignored} for each in choice["actions"]
        ]
        try:
            actions = read_actions(reader, creature.id, given, f"{creature.pointer}/choices")
            reader.faults.refuse_if_any()
        except Refusal as refusal:
            if len(self.left_out) == _MOST_LEFT_OUT:
                raise
            fault = refusal.faults[0]
            detail = f"{choice['label']} is left out. {fault.detail}"
            self.left_out.append(Fault(f"{creature.pointer}/choices", fault.code, detail))
            return None
        return {**choice, "actions": given}, actions

    def _with_slots_left(
        self, creature: Creature, choice: Choice, actions: Actions, left: Uses
    ) -> tuple[Choice, Actions]:
        """A spell whose own slots are spent is cast with the lowest that is left."""
        written = list(choice["actions"])
        for index, action in enumerate(actions):
            if uses.lacks_a_slot(left, action) and (levels := uses.levels_left(left, action.level or 0)):
                written[index] = {**written[index], "level": levels[0]}
        if written == choice["actions"]:
            return choice, actions
        return self._read(creature, {**choice, "actions": written}) or (choice, actions)

    def _row(self, choice: Choice, actions: Actions) -> Json:
        sections = {_SECTIONS.get(each.type, "other") if not each.scroll else "items" for each in actions}
        asks = [ask for ask in choice.get("asks", ()) if ask["action"] < len(actions)]
        return {
            "label": choice["label"],
            "actions": choice["actions"],
            "slot": slot_of(choice),
            "section": "attacks" if "attacks" in sections else min(sections, default="other"),
            "price": "",
            "featured": False,
            "used_up": False,
            "asks": [] if "as" in choice else asks + asks_of(self._reader.ruleset, actions),
        }


def _supplies(choice: Choice, actions: Actions, left: Uses) -> Json:
    """Whether it is used up. A spell is not, while a higher slot could cast it."""
    used_up, supplies = choice.get("used_up", False), {}
    for action in actions if left else ():
        if uses.needs_a_slot(left, action):
            supplies["levels"] = uses.levels_left(left, action.level or 0)
            used_up = used_up or not supplies["levels"]
        used_up = used_up or not uses.can_pay(left, action.but(innate=True), is_tracked=False)
    return {**supplies, "used_up": used_up}


def _slots(left: Uses) -> list[Json]:
    by_level: dict[int, Json] = {}
    for use in left.values():
        if use.slot:
            row = by_level.setdefault(use.slot, {"level": use.slot, "left": 0, "max": 0})
            row["left"] += use.left
            row["max"] += use.max
    return [by_level[level] for level in sorted(by_level)]


def _opportunity_attack(read: list[tuple[Choice, Actions]]) -> list[tuple[Choice, Actions]]:
    """One swing of the first melee attack that costs nothing. An unarmed strike is the last resort."""
    for choice, actions in sorted(read, key=lambda pair: any(a.weapon.name == UNARMED.name for a in pair[1])):
        first = actions[0] if len(actions) == 1 and slot_of(choice) == "action" else None
        if first and first.type == "attack" and not first.ranged and not first.spends:
            once = {name: value for name, value in choice["actions"][0].items() if name != "count"}
            label = "Opportunity attack"
            return [({"label": label, "actions": [once | {"label": label}], "as": "reaction"}, actions)]
    return []


def _featured(rows: list[Json], picked: set[str]) -> list[Json]:
    """The two ends of a long list, which runs from weapons, through cantrips, to the greatest spells.

    Those whose stems were `picked` are featured besides, and so take no other's place.
    """
    declared = [row for row in rows if row["slot"] not in _OFF_TURN]
    if len(declared) <= _MOST_FEATURED:
        return declared
    # One routine and one grip stand for their variants.
    stems: dict[str, Json] = {}
    for row in sorted(declared, key=lambda row: _FEATURED_ORDER.index(row["section"])):
        stems.setdefault(_stem(row["label"]), row)
    others = [row for row in declared if _stem(row["label"]) not in picked]
    if len(others) > _MOST_FEATURED:
        others, half = [row for stem, row in stems.items() if stem not in picked], _MOST_FEATURED // 2
        others = others[:half] + others[half:][-half:]
    return others + [row for stem, row in stems.items() if stem in picked]


def _picked(sheet: Mapping[str, Any]) -> set[str]:
    """The stems of what was picked by hand: `featured` entries, and a few spells listed by name alone."""
    named = [spell for spell in sheet.get("spells", ()) if isinstance(spell, str)]
    marked = [
        entry["name"]
        for field in ("weapons", "spells", "features")
        for entry in sheet.get(field, ())
        if not isinstance(entry, str) and entry.get("featured")
    ]
    return {_stem(name) for name in marked + (named if len(named) <= _MOST_NAMED_SPELLS else [])}


def _stem(label: str) -> str:
    return fold(label.partition(":")[0].partition(" (")[0])
