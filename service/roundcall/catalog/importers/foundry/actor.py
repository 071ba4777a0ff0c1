"""An actor's values as dnd5e would prepare them: with its effects applied and its formulas worked out."""

import re
from collections import defaultdict
from math import floor

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.foundry.formulas import evaluate
from roundcall.catalog.importers.sheet import Sheet, proficiency_at
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.budget import spend
from roundcall.combat.creatures import modifier_of

# Foundry 14 names the modes that earlier versions number. They are applied in this order.
_MODES = {1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_ORDER = ("multiply", "add", "subtract", "downgrade", "upgrade", "override")
_FORMULA_WORK = 30


def system_of(document: Data) -> Data:
    """Foundry 9 called it `data`."""
    return document["system"] or document["data"]


def identifier_of(item: Data) -> str:
    return system_of(item)["identifier"].name or slug(item["name"].name)


def slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))


def advancements_of(item: Data, kind: str) -> list[Data]:
    return [each for each in system_of(item)["advancement"].items if each["type"].value == kind]


class Actor:
    def __init__(self, document: Data, sheet: Sheet) -> None:
        self.document = document
        self.sheet = sheet
        self.system = system_of(document)
        self.is_character = document["type"].value == "character"
        self.is_live = self.system["attributes.init.total"].number is not None
        self.items = document["items"].items
        self.classes = self.of_type("class")
        self.level = sum(system_of(each)["levels"].count for each in self.classes)
        self._changes = self._active_changes()
        self.known: dict[str, float] = {"details.level": self.level, **self._class_values()}

        rating = self.system["details.cr"].number or 0
        self.proficiency = self.system["attributes.prof"].count or proficiency_at(max(self.level, rating))
        self.known |= {"prof": self.proficiency, "attributes.prof": self.proficiency, "details.cr": rating}
        self.scores = {
            ability: self.whole(f"abilities.{ability}.value")
            for ability in ABILITY_WORDS
            if self.system[f"abilities.{ability}.value"].number is not None
        }
        for ability in ABILITY_WORDS:
            self.known[f"abilities.{ability}.value"] = self.scores.get(ability, 10)
            self.known[f"abilities.{ability}.mod"] = self.modifier(ability)

    def of_type(self, kind: str) -> list[Data]:
        return [item for item in self.items if item["type"].value == kind]

    def modifier(self, ability: str) -> int:
        return modifier_of(self.scores.get(ability, 10))

    def whole(self, path: str, base: Data | None = None) -> int:
        return floor(self.number(path, base))

    def number(self, path: str, base: Data | None = None) -> float:
        """The number or formula at this path of `system`, after effects."""
        value = self._required(base or self.system[path])
        for mode, change in self._changes.get(f"system.{path}", ()):
            amount = self._required(change)
            value = {
                "multiply": value * amount,
                "add": value + amount,
                "subtract": value - amount,
                "downgrade": min(value, amount),
                "upgrade": max(value, amount),
                "override": amount,
            }[mode]
            value = max(-1e6, min(value, 1e6))
        return value

    def word(self, path: str) -> str:
        changes = self._changes.get(f"system.{path}")
        return (changes[-1][1] if changes else self.system[path]).text

    def flag(self, name: str) -> bool:
        changes = self._changes.get(f"flags.dnd5e.{name}")
        value = (changes[-1][1] if changes else self.document[f"flags.dnd5e.{name}"]).value
        return bool(value) and value not in ("false", "0")

    def value_of(self, formula: Data) -> float | None:
        """0 if it is blank, and None if it has no one value."""
        if formula.number is not None or not formula.text:
            return formula.number or 0
        spend(_FORMULA_WORK + 2 * len(formula.text))
        return evaluate(formula.text, self.known.get)

    def _required(self, formula: Data) -> float:
        value = self.value_of(formula)
        if value is None:
            detail = f'The sheet\'s bonus of "{formula.name}" has no fixed value, so it was left out.'
            self.sheet.warn("unreadable", detail)
        return value or 0

    def _active_changes(self) -> dict[str, list[tuple[str, Data]]]:
        effects = self.document["effects"].items + [
            effect
            for item in self.items
            for effect in item["effects"].items
            if effect["transfer"] and effect["type"].value != "enchantment" and _is_in_use(item)
        ]
        changes = defaultdict(list)
        seen = set()
        for effect in effects:
            if effect["disabled"]:
                continue
            for change in (effect["changes"] or effect["system.changes"]).items:
                key = re.sub(r"^data\.", "system.", change["key"].name)
                mode = change["type"].name or _MODES.get(change["mode"].count)
                # Before dnd5e 3, an item's effect was also copied to the actor.
                identity = (
                    effect["name"].name or effect["label"].name or id(effect),
                    key,
                    change["value"].name,
                )
                if mode in _ORDER and identity not in seen:
                    seen.add(identity)
                    changes[key].append((mode, change["value"]))
        return {
            key: sorted(each, key=lambda change: _ORDER.index(change[0])) for key, each in changes.items()
        }

    def _class_values(self) -> dict[str, float]:
        """Each class's levels, and the scale values (rages, sorcery points) that it has reached."""
        levels = {identifier_of(each): system_of(each)["levels"].count for each in self.classes}
        values: dict[str, float] = {f"classes.{name}.levels": level for name, level in levels.items()}
        for item in self.classes + self.of_type("subclass") + self.of_type("race"):
            name = identifier_of(item)
            level = levels.get(system_of(item)["classIdentifier"].name or name, self.level)
            for advancement in advancements_of(item, "ScaleValue"):
                scale = advancement["configuration.scale"]
                reached = [step for step in range(21) if step <= level and scale[str(step)]]
                if reached and (value := scale[f"{reached[-1]}.value"].number) is not None:
                    title = advancement["configuration.identifier"].name or slug(advancement["title"].name)
                    values[f"scale.{name}.{title}"] = values[f"scale.{name}.{title}.value"] = value
        return values


def _is_in_use(item: Data) -> bool:
    """Gear works only while it is equipped, and attuned if it must be."""
    system = system_of(item)
    needs_attuning = system["attunement"].value in ("required", 1) and not system["attuned"]
    return system["equipped"].value is not False and not needs_attuning
