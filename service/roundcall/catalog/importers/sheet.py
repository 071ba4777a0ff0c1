"""What every format is read into."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from roundcall.catalog.choices import MOST_USES
from roundcall.catalog.spells import SPELLS, rounds_in
from roundcall.combat.budget import spend
from roundcall.combat.faults import MOST_FAULTS, Refusal

MAGIC_ITEMS = ("potion", "scroll", "rod", "staff", "wand", "ring")
ARMOUR_TAGS = {
    "light": "light armour",
    "medium": "medium armour",
    "heavy": "heavy armour",
    "shield": "shield",
}
# The section of `figures` for each activation.
ACTION_SECTIONS = {
    "action": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
}
LONGEST_WORDS = 3000  # Of what one of a sheet's features does, or of the text beside a stat block.
MOST_ENTRIES = 200  # Weapons, spells or features of one combatant.
MOST_IN_A_FILE = 10_000
_MOST_TAGS = 20
_ENTRY_WORK = 30
_MOST_POINTS = 100_000


@dataclass
class Sheet:
    """One creature.

    `block` is a stat block in Open5e's shape, for `statblocks.read`. `combatant` holds the fields that a stat
    block cannot, which win. `figures` are further rows as (section, name, text). `warnings` are
    (code, detail). `parts` are all that the file lists, as (heading, name): the answer names each of them.
    """

    block: dict[str, Any]
    combatant: dict[str, Any] = field(default_factory=dict)
    figures: list[tuple[str, str, str]] = field(default_factory=list)
    warnings: list[tuple[str, str]] = field(default_factory=list)
    parts: dict[tuple[str, str], None] = field(default_factory=dict)

    def warn(self, code: str, detail: str) -> None:
        if len(self.warnings) < MOST_FAULTS and (code, detail) not in self.warnings:
            self.warnings.append((code, detail))

    def show(self, section: str, name: str, text: str) -> None:
        if name and len(self.figures) < MOST_ENTRIES and (section, name, text) not in self.figures:
            self.figures.append((section, name, text))

    def expect(self, heading: str, names: Iterable[str]) -> None:
        """Those that become nothing else in the answer are listed in one row, under `heading`."""
        self.parts |= {(heading, name): None for name in names if name}

    def add(self, kind: str, entry: dict[str, Any]) -> None:
        """Add to `weapons`, `spells` or `features`, without empty fields. A second dagger adds nothing."""
        spend(_ENTRY_WORK)
        entry = {key: value for key, value in entry.items() if value not in (None, "", [])}
        entries = self.combatant.setdefault(kind, [])
        if len(entries) >= MOST_ENTRIES:
            self.warn("shortened", f"Only the first {MOST_ENTRIES} {kind} were read.")
        elif "name" in entry and entry not in entries:
            entries.append(entry)

    def add_use(self, name: str, most: int, left: int, **more: int | str) -> dict[str, Any]:
        """Add a limited use, and return the fields of an entry that spends it."""
        most = min(most, 1000)
        if most < 1 or not name:
            return {}
        uses = self.combatant.setdefault("uses", [])
        left = clamp(left, 0, most)
        if not any(use["name"].casefold() == name.casefold() for use in uses):
            if len(uses) >= MOST_USES:
                self.warn("shortened", f"Only the first {MOST_USES} limited uses are counted.")
                return {}
            uses.append({"name": name, "max": most, "left": left, **more})
        return {"spends": name}

    def set_spellcasting(self, ability: str, dc: int) -> None:
        self.combatant |= {"spellcasting_ability": ability, "spell_save_dc": clamp(dc, 1, 50)}
        self.show("statistics", "Spell save DC", str(dc))

    def add_tags(self, tags: Iterable[str]) -> None:
        """Words that a house rule may match: a class, or the armour that it wears."""
        if found := [*self.combatant.get("tags", ()), *(tag.lower() for tag in tags if tag)]:
            self.combatant["tags"] = list(dict.fromkeys(found))[:_MOST_TAGS]

    def set_hit_points(self, most: int | None, current: int | None = None, temp: int = 0) -> None:
        if most is None or not 0 < most <= _MOST_POINTS:
            return
        self.block["hit_points"] = most
        self.combatant["hp"] = {"current": most if current is None else clamp(current, 0, most), "max": most}
        if temp > 0:
            self.combatant["hp"]["temp"] = min(temp, _MOST_POINTS)

    def add_initiative_mode(self, source: str, mode: float) -> None:
        if mode:
            modifier = {"source": source, "effect": "advantage" if mode > 0 else "disadvantage"}
            self.combatant["modifiers"] = [modifier]


class Found(NamedTuple):
    """A creature in a file, not yet read."""

    pointer: str
    read: Callable[[], Sheet]


def refuse_as_too_many() -> NoReturn:
    raise Refusal("", "too_many", f"This file holds more than {MOST_IN_A_FILE:,} creatures. Split it up.")


def proficiency_at(level: float) -> int:
    """For a character's level or a monster's challenge rating."""
    return (clamp(int(level), 1, 30) + 7) // 4


def clamp(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def shortened(words: str) -> str:
    return words if len(words) <= LONGEST_WORDS else f"{words[: LONGEST_WORDS - 1]}…"


def limited(name: str, most: int, is_back_after_a_short_rest: bool) -> str:
    """Such as "Misty Step (1/day)"."""
    return f"{name[:80].strip()} ({min(most, 99)}/{'rest' if is_back_after_a_short_rest else 'day'})"


def lasting(spell: str, concentration: bool, count: int, unit: str) -> dict[str, Any]:
    """A spell's concentration and duration, unless the catalogue has them."""
    if SPELLS.get(spell):
        return {}
    return {"concentration": concentration or None, "rounds": rounds_in(max(count, 0), unit)}


def damage_text(dice: str, bonus: int, kind: str) -> str:
    """Such as "1d8 + 3 slashing"."""
    plus = f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else ""
    return f"{dice}{plus} {kind}".strip() if dice else f"{bonus} {kind}".strip()
