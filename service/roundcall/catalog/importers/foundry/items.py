"""An actor's items as the weapons, spells and features that /v1/menus makes choices of."""

from math import floor
from typing import Any

from roundcall.catalog import LEGENDARY_ACTIONS
from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.foundry import prose, rolls
from roundcall.catalog.importers.foundry.activities import activation_of, activities_of
from roundcall.catalog.importers.foundry.actor import Actor, identifier_of, system_of
from roundcall.catalog.importers.foundry.statistics import feet
from roundcall.catalog.importers.sheet import ACTION_SECTIONS, MAGIC_ITEMS, clamp, lasting, limited
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.entry_choices import basic_choices
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.traits import lasting_traits
from roundcall.combat.budget import spend

_HEADINGS = {"spell": "Other spells", "feat": "Other features"}
_IN_THE_STATISTICS = ("class", "subclass", "race", "background")
_LONGEST_TEXT = 2000  # Of a feature's `text` in a request.
_ATTACKS = {"extra-attack": 2, "two-extra-attacks": 3, "three-extra-attacks": 4}
# Some sheets list these as features. /v1/menus offers them to everyone.
_ANYONE_CAN = ("attack", "dash", "disengage", "dodge", "help", "hide", "magic", "ready", "search")
_LONGEST_REACH = 15  # A longer distance with no reach beside it is a range.
_ITEM_WORK = 20


def read_items(actor: Actor) -> None:
    reader = _Items(actor)
    readers = {"weapon": reader.weapon, "spell": reader.spell, "feat": reader.feature}
    for item in actor.items:
        spend(_ITEM_WORK)
        name, kind = item["name"].name, item["type"].name
        actor.sheet.expect("Origin" if kind in _IN_THE_STATISTICS else _HEADINGS.get(kind, "Gear"), [name])
        if name and system_of(item)["quantity"].value != 0:
            readers.get(kind, reader.gear)(item)


class _Items:
    def __init__(self, actor: Actor) -> None:
        self.actor, self.sheet = actor, actor.sheet
        self.names = {item["_id"].name: item["name"].name for item in actor.items}
        self.by_key = {key: item for item in actor.items for key in (identifier_of(item), item["_id"].name)}
        spells = actor.of_type("spell")
        # dnd5e keeps a copy of each spell that an activity casts, marked ".Item.ID.Activity.ID".
        self.copies = {spell["flags.dnd5e.cachedFor"].name.removeprefix(".Item."): spell for spell in spells}
        # Those who know their spells, as sorcerers do, often tick none.
        self.ticks_spells = actor.is_character and any(
            _preparation(spell) == ("spell", 1) for spell in spells if system_of(spell)["level"]
        )
        self.attacks = max(
            (_ATTACKS.get(identifier_of(feat), 1) for feat in actor.of_type("feat")), default=1
        )

    def weapon(self, item: Data) -> None:
        attacks = [each for each in self._usable(item) if each["type"].value == "attack"]
        if attacks:
            self._attack(item, attacks[0])
            self._name_the_others(item, attacks[0])
        elif system_of(item)["type.value"].value == "natural" or not self.actor.is_character:
            self.feature(item)

    def spell(self, item: Data) -> None:
        system, name = system_of(item), item["name"].name
        method, prepared = _preparation(item)
        level = clamp(system["level"].count, 0, 9)
        is_unprepared = method == "spell" and level > 0 and not prepared and self.ticks_spells
        if item["flags.dnd5e.cachedFor"] or method == "ritual" or is_unprepared:
            return
        if activation := activation_of(item["none"], item):
            innate = method in ("innate", "atwill") or None
            title = self._with_limit(name, system)
            spends = self._uses(title, system)
            self.sheet.add(
                "spells",
                {"name": title, "level": level, "innate": innate, "activation": activation}
                | _lasting(item)
                | spends,
            )
            if _lasting(item):  # It is outside the SRD.
                self._show(item, activation, title)
        # Produce Flame is cast as a bonus action, and hurled as an action.
        for activity in self._usable(item):
            if activation_of(activity, item) != activation and activity["name"].name:
                self._feature(
                    item, activity, f"{name}: {activity['name'].name.removeprefix(f'{name}: ')}"[:100].strip()
                )

    def feature(self, item: Data) -> None:
        name, usable = item["name"].name, self._usable(item)
        if self.actor.is_character and name.lower() in _ANYONE_CAN:
            return
        if identifier_of(item).startswith("multiattack") or name.lower().startswith("multiattack"):
            name = name if name.lower().startswith("multiattack") else "Multiattack"
            self.sheet.add("features", {"name": name, "text": self._prose(item)[:_LONGEST_TEXT]})
            self.sheet.show("actions", name, self._prose(item))
            return
        casts = [
            each
            for each in usable
            if each["type"].value == "cast" and activation_of(each, item) != "legendary"
        ]
        for activity in casts:
            self._cast(item, activity)
        others = [each for each in usable if each not in casts and each["type"].value != "enchant"]
        attacks = [each for each in others if each["type"].value == "attack"]
        if attacks:
            self._attack(item, attacks[0])
        elif others:
            self._feature(item, others[0], name)
        elif usable or self.actor.is_character:
            if not usable:
                self._uses(name, system_of(item))  # Action Surge takes no action, but is still counted.
            self._show(item, None, name)
        else:
            self._trait(item)
        if others:
            self._name_the_others(item, (attacks or others)[0])

    def gear(self, item: Data) -> None:
        system = system_of(item)
        kind = (system["type.value"] or system["consumableType"]).name
        usable = self._usable(item)
        if not usable or (kind not in MAGIC_ITEMS and "mgc" not in rolls.properties_of(item)):
            return
        if system["attunement"].value == "required" and system["attuned"].value is False:
            return
        level = next(
            (
                each
                for each in (usable[0]["spell.level"].whole, item["flags.dnd5e.spellLevel.value"].whole)
                if each is not None
            ),
            None,
        )
        if kind == "scroll" and level is not None:
            entry = {"name": item["name"].name, "level": clamp(level, 0, 9), "scroll": True}
            self.sheet.add("spells", {**entry, "activation": activation_of(usable[0], item)})
        else:
            self._feature(item, usable[0], item["name"].name, kind or "wondrous")

    def _usable(self, item: Data) -> list[Data]:
        return [activity for activity in activities_of(item) if activation_of(activity, item)]

    def _prose(self, item: Data) -> str:
        def look_up(path: str, activity_id: str) -> str:
            activity = system_of(item)["activities"][activity_id]
            if path.startswith("save.dc"):
                return str(rolls.save_dc(self.actor, activity) or "")
            if path in ("attributes.spell.dc", "attributes.spelldc"):
                return str(rolls.spell_dc(self.actor, rolls.casting_ability(self.actor)))
            return activity[path].name or str(activity[path].whole or "")

        return prose.plain(system_of(item)["description.value"].text, self.names, look_up)

    def _show(self, item: Data, activation: str | None, name: str, figures: str = "") -> None:
        """Its figures, and then its own words."""
        if text := "\n".join(filter(None, (figures, self._prose(item)))):
            self.sheet.show(ACTION_SECTIONS.get(activation or "", "traits"), name, text)

    def _name_the_others(self, item: Data, offered: Data) -> None:
        """An item gives one choice, though it may have several activities."""
        others = (each for each in self._usable(item) if each["name"] and each["type"].value != "cast")
        names = (each["name"].name for each in others if each["name"].name != offered["name"].name)
        self.sheet.expect("Other uses", (f"{item['name'].name}: {name}" for name in names))

    def _attack(self, item: Data, activity: Data) -> None:
        system, name = system_of(item), item["name"].name
        kind, base = (
            (system["type.value"] or system["weaponType"]).name,
            (system["type.baseItem"] or system["baseItem"]).name,
        )
        is_unarmed = identifier_of(item) == "unarmed-strike"
        properties = rolls.properties_of(item)
        mode, reach, far = _distances(item, activity, kind, properties)
        cost = self._cost(item, activity)
        takes_the_attack_action = (
            self.actor.is_character and item["type"].value == "weapon" and cost["activation"] == "action"
        )
        self.sheet.add(
            "weapons",
            {
                "name": name,
                "base": "unarmed" if is_unarmed else base,
                "properties": properties[:20],
                "natural": True if kind == "natural" or is_unarmed else False if base else None,
                "mode": mode,
                "reach": None if mode == "ranged" else reach,
                "damage": rolls.dice_of(system["damage.base"]) or None,
                "magic_bonus": rolls.magic_bonus_of(item) or None,
                "count": self.attacks
                if takes_the_attack_action and self.attacks > 1 and "lod" not in properties
                else None,
                **cost,
            },
        )
        distances = [f"reach {reach} ft."] * (mode != "ranged") + [f"range {far} ft."] * (
            mode != "melee" and far > 0
        )
        text = rolls.attack_text(self.actor, item, activity, mode == "ranged", " or ".join(distances))
        if self.actor.is_character and item["type"].value == "weapon" and "mgc" not in properties:
            self.sheet.show(ACTION_SECTIONS.get(cost["activation"], "actions"), name, text)
        else:
            self._show(item, cost["activation"], name, text)

    def _feature(self, item: Data, activity: Data, name: str, kind: str | None = None) -> None:
        effect = activity["type"].name
        if effect == "save" and activity["target.template.type"]:
            effect = "area"
        cost = self._cost(item, activity, counted=kind not in ("potion", "scroll"))
        entry = {
            "name": name,
            "item": kind,
            "effect": effect if effect in ("attack", "save", "area") else None,
        }
        # Nimble Escape's words say which two actions it offers.
        is_plain_bonus = cost["activation"] == "bonus" and effect == "utility" and not self.actor.is_character
        self.sheet.add(
            "features",
            {**entry, **cost, "text": self._prose(item)[:_LONGEST_TEXT] if is_plain_bonus else None},
        )
        text = rolls.save_text(self.actor, activity) if effect in ("save", "area") else ""
        self._show(item, cost["activation"], name, text)

    def _trait(self, item: Data) -> None:
        """A 2014 trait has no activity, even one that is a bonus action."""
        name, text = item["name"].name, self._prose(item)
        entry = Entry("trait", name, text, None, Node(None, "", []))
        if "bonus action" in text.lower() and basic_choices(entry):
            self.sheet.add("features", {"name": name, "activation": "bonus", "text": text[:_LONGEST_TEXT]})
        self.sheet.combatant |= lasting_traits([entry])
        self.sheet.show("traits", name, text)

    def _cast(self, item: Data, activity: Data) -> None:
        copy = self.copies.get(f"{item['_id'].name}.Activity.{activity['_id'].name}")
        linked = prose.link_label(system_of(item)["description.value"].text, activity["spell.uuid"].name)
        name = (copy["name"] if copy else activity["name"] or Data(linked)).name
        if not name:
            self._feature(item, activity, item["name"].name)
            return
        level = activity["spell.level"].whole
        if level is None and copy:
            level = system_of(copy)["level"].count
        activation = activation_of(activity, item)
        if not activity["activation.override"] and activation == "action":
            activation = activation_of(item["none"], copy) if copy else None
            if copy and not activation:
                return
        name = self._with_limit(name, activity)
        spends = self._uses(name, activity) or self._uses(item["name"].name, system_of(item))
        level = None if level is None else clamp(level, 0, 9)
        self.sheet.add(
            "spells",
            {"name": name, "level": level, "innate": True, "activation": activation}
            | (_lasting(copy) if copy else {})
            | spends,
        )

    def _cost(self, item: Data, activity: Data, counted: bool = True) -> dict[str, Any]:
        """Its activation, and the use that it spends."""
        activation, name = activation_of(activity, item), item["name"].name
        if activation == "legendary":
            cost = clamp(activity["activation.value"].count, 1, 10)
            return {"activation": activation, "spends": LEGENDARY_ACTIONS, "cost": cost if cost > 1 else None}
        if counted and (shared := self._shared_use(item, activity)):
            return {"activation": activation, **shared}
        # A magic sword's charges are not spent by swinging it.
        draws_on_the_item = self.actor.is_character and item["type"].value == "weapon"
        is_free = draws_on_the_item and not activity["consumption.targets"]
        spends = (
            (self._uses(name, activity) or self._uses(name, system_of(item)))
            if counted and not is_free
            else {}
        )
        return {"activation": activation, **spends}

    def _shared_use(self, item: Data, activity: Data) -> dict[str, Any]:
        """Another item's, as two breaths share one recharge, and a monk's features share its points."""
        for drawn in activity["consumption.targets"].items:
            pool = self.by_key.get(drawn["target"].name.rpartition(".")[2]) if drawn["target"] else None
            amount = 1 if drawn["value"].value in (None, "") else drawn["value"].count
            is_shared = (
                drawn["type"].value == "itemUses" and pool is not None and pool.value is not item.value
            )
            if (
                pool
                and is_shared
                and amount > 0
                and (spends := self._uses(pool["name"].name, system_of(pool)))
            ):
                return {**spends, "cost": min(amount, 10) if amount > 1 else None}
        return {}

    def _with_limit(self, spell: str, holder: Data) -> str:
        """A free casting is told apart from the same spell cast with a slot."""
        most = floor(self.actor.value_of(holder["uses.max"]) or 0)
        periods = [each["period"].name for each in holder["uses.recovery"].items] or [holder["uses.per"].name]
        return spell if most < 1 or "recharge" in periods else limited(spell, most, "sr" in periods)

    def _uses(self, name: str, holder: Data) -> dict[str, Any]:
        uses, old_recharge = holder["uses"], holder["recharge"]
        recharges = [
            each["formula"].count or 6
            for each in uses["recovery"].items
            if each["period"].value == "recharge"
        ]
        most = floor(self.actor.value_of(uses["max"]) or 0)
        left = most - uses["spent"].count if uses["spent"].value is not None else uses["value"].whole
        if old_recharge["value"].count:
            recharges, most, left = [old_recharge["value"].count], 1, int(bool(old_recharge["charged"]))
        recharge = {"recharge": clamp(recharges[0], 2, 6)} if recharges else {}
        left = most if left is None else clamp(left, 0, most)
        spends = self.sheet.add_use(name, most, left, **recharge)
        # A live sheet goes on counting for itself. An export's count would go stale, so only `uses` has it.
        counted = {"left": min(left, 1000)} if self.actor.is_live else {}
        return {**spends, **recharge, **counted} if spends else {}


def _lasting(spell: Data) -> dict[str, Any]:
    system = system_of(spell)
    concentrates = "concentration" in rolls.properties_of(spell) or bool(system["components.concentration"])
    return lasting(
        spell["name"].name, concentrates, system["duration.value"].count, system["duration.units"].name
    )


def _preparation(spell: Data) -> tuple[str, int]:
    """How it is cast, and 0, 1 or 2 for unprepared, prepared or always prepared."""
    system = system_of(spell)
    mode = system["preparation.mode"].name
    if system["method"] or not mode:
        return system["method"].name, system["prepared"].count
    method = "spell" if mode in ("prepared", "always") else mode
    return method, 2 if mode == "always" else int(bool(system["preparation.prepared"]))


def _distances(item: Data, activity: Data, kind: str, properties: list[str]) -> tuple[str, int, int]:
    """Its mode, reach and range. The packs mislabel some weapons, so distances outweigh the type."""
    own, stated = system_of(item)["range"], activity["attack.type.value"].name
    reach, far = (feet(own[key].number or 0, own["units"]) for key in ("reach", "value"))
    if activity["range.override"] or item["type"].value != "weapon":
        distance = feet(activity["range.value"].number or 0, activity["range.units"])
        if stated != "ranged" and 0 < distance <= (_LONGEST_REACH if far or not stated else 1000):
            reach = distance
        else:
            far = distance or far
    is_one_distance = stated == "melee" and not own["long"]
    # Before dnd5e 4 a weapon had no field for its reach, so a melee attack's one distance is that.
    is_old = (
        system_of(item)["activities"].value is None and "thr" not in properties and not kind.endswith("R")
    )
    if not reach and is_one_distance and far > 0 and (far <= _LONGEST_REACH or is_old):
        reach, far = far, 0
    usual = reach or (0 if own["reach"].value == 0 else 10 if "rch" in properties else 5)

    if kind.endswith("R") and (far or stated != "melee"):
        return "ranged", usual, far
    if "thr" in properties:
        return "both", usual, far
    if stated == "ranged" or (not stated and far > usual and not reach and kind == "natural"):
        return "ranged", usual, far
    return "both" if far > usual and kind in ("natural", "") else "melee", usual, far
