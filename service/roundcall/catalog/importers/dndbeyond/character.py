"""A character's levels, scores and the modifiers that apply to it now."""

import re
from collections import defaultdict
from typing import Any

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.rich_text import from_html, plain
from roundcall.catalog.importers.sheet import Sheet, clamp, proficiency_at, shortened
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.creatures import modifier_of

ABILITY_IDS = dict(enumerate(ABILITY_WORDS, 1))
ACTIVATIONS = {1: "action", 3: "bonus", 4: "reaction"}

_ADDS_PROFICIENCY = 1  # Among a modifier's `bonusTypes`.
_BACKGROUND_SCORES = re.compile(r".+ Ability Score (?:Increase|Improvement)s?")
_BEARS_ON_FIGURES = re.compile(r"armor-class|\bac\b|hit-points$|(?<!death-)saving-throws|initiative|speed")
_CAP = re.compile(r"maximum (?:of |is now )?([0-9]{2})", re.I)


class Character:
    def __init__(self, document: Data, sheet: Sheet) -> None:
        self.document = document
        self.sheet = sheet
        self.classes = document["classes"].items
        self.level = clamp(sum(each["level"].count for each in self.classes), 0, 100)
        self.proficiency = proficiency_at(self.level)
        self.inventory = document["inventory"].items
        self.feats = [feat["definition.name"].name for feat in document["feats"].items]
        # Each class feature, with its class, by its id.
        self.features = {
            feature["definition.id"].whole: (feature, owner)
            for owner in self.classes
            for feature in owner["classFeatures"].items
        }
        self._modifiers: dict[tuple[str, str], list[Data]] = defaultdict(list)
        for each in self._active_modifiers():
            self._modifiers[each["type"].name, each["subType"].name].append(each)
        self._asked: set[tuple[str, str]] = set()
        self._custom = {
            (each["typeId"].count, str(each["valueId"].whole or "")): each["value"]
            for each in document["characterValues"].items
        }
        self.scores: dict[str, int] = {}
        self.scores = {
            ability: score
            for number, ability in ABILITY_IDS.items()
            if (score := self._score(number)) is not None
        }

    def modifier(self, ability: str | None) -> int:
        return modifier_of(self.scores.get(ability or "", 10))

    def modifiers(self, kind: str, subject: str) -> list[Data]:
        """Those that always apply. One with a restriction, such as "against poison", does not."""
        self._asked.add((kind, subject))
        return [each for each in self._modifiers.get((kind, subject), ()) if not each["restriction"].text]

    def unread_modifiers(self) -> list[str]:
        """The subjects of the bonuses that nothing has asked for, and that would change a figure."""
        unasked = [key for key in self._modifiers if key not in self._asked and key[0] in ("bonus", "set")]
        return [
            subject
            for kind, subject in unasked
            if _BEARS_ON_FIGURES.search(subject) and self.modifiers(kind, subject)
        ]

    def subjects(self, kind: str) -> list[str]:
        return [
            subject for each, subject in self._modifiers if each == kind and self.modifiers(kind, subject)
        ]

    def amount(self, each: Data) -> int:
        adds_proficiency = any(kind.value == _ADDS_PROFICIENCY for kind in each["bonusTypes"].items)
        ability = ABILITY_IDS.get(each["statId"].count)
        return each["value"].count + self.modifier(ability) + self.proficiency * adds_proficiency

    def bonus(self, *subjects: str) -> int:
        return sum(self.amount(each) for subject in subjects for each in self.modifiers("bonus", subject))

    def custom(self, kind: int, subject: int | None = None) -> Data:
        """What the player typed over or beside a figure."""
        return self._custom.get((kind, str(subject or ""))) or Data(None)

    def most_uses(self, holder: Data) -> int:
        limit = holder["limitedUse"]
        most = max(limit["maxUses"].count, 0) + self.proficiency * bool(limit["useProficiencyBonus"])
        if ability := ABILITY_IDS.get(limit["statModifierUsesId"].count):
            return max(most + self.modifier(ability), 1)
        return most

    def add_use(self, name: str, holder: Data) -> dict[str, Any]:
        """Adds its limited use, if it has one, and returns the fields of an entry that spends it."""
        most = self.most_uses(holder)
        return self.sheet.add_use(name, most, most - holder["limitedUse.numberUsed"].count)

    def has_reached(self, feature: Data, owner: Data) -> bool:
        return feature["definition.requiredLevel"].count <= owner["level"].count

    def _active_modifiers(self) -> list[Data]:
        modifiers = self.document["modifiers"]
        race = modifiers["race"].items
        # A 2024 background raises the scores in place of an older species.
        if any(map(_BACKGROUND_SCORES.fullmatch, self.feats)):
            race = [each for each in race if not each["subType"].name.endswith("-score")]
        return [
            *race,
            *filter(self._is_earned, modifiers["class"].items),
            *modifiers["background"].items,
            *modifiers["feat"].items,
            *(
                each
                for item in self.inventory
                if is_in_use(item)
                for each in item["definition.grantedModifiers"].items
            ),
        ]

    def _is_earned(self, class_modifier: Data) -> bool:
        """A second class brings no saving throws, and a feature nothing before its level."""
        found = self.features.get(class_modifier["componentId"].whole)
        if found is None:
            return True
        is_withheld = (
            class_modifier["availableToMulticlass"].value is False and not found[1]["isStartingClass"]
        )
        return self.has_reached(*found) and not (is_withheld and len(self.classes) > 1)

    def _score(self, number: int) -> int | None:
        base, typed_bonus, override = (
            next(
                (each["value"].whole for each in self.document[key].items if each["id"].value == number), None
            )
            for key in ("stats", "bonusStats", "overrideStats")
        )
        if override or base is None:
            return override or None
        subject = f"{ABILITY_WORDS[ABILITY_IDS[number]]}-score"
        most = 20 + sum(
            each["value"].count
            for each in self.modifiers("bonus", "ability-score-maximum")
            if each["statId"].value == number
        )
        bonus = 0
        for each in self._modifiers.get(("bonus", subject), ()):
            cap = _CAP.search(each["restriction"].text)
            if cap or not each["restriction"].text:
                bonus += each["value"].count
                most = max(most, int(cap[1]) if cap else 0)
        score = min(base + bonus, max(most, base)) + (typed_bonus or 0)
        return max([score, *(each["value"].count for each in self._modifiers.get(("set", subject), ()))])


def words_of(definition: Data) -> str:
    """Its summary, unless that has blanks which only D&D Beyond can fill in."""
    summary, whole = definition["snippet"].text, definition["description"].text
    html = summary if summary and ("{{" not in summary or not whole) else whole
    return shortened(plain(from_html(html)))


def is_in_use(item: Data) -> bool:
    """Gear works only while it is equipped, and attuned if it can be. A potion works only when drunk."""
    definition = item["definition"]
    is_worn = bool(item["equipped"]) or definition["canEquip"].value is False
    return (
        is_worn and not definition["isConsumable"] and bool(item["isAttuned"] or not definition["canAttune"])
    )
