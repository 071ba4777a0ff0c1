"""Reading another program's JSON, where any value may be absent or of the wrong kind."""

import re
from math import floor

from roundcall.catalog.statblocks.node import LONGEST_NAME, UNPRINTABLE
from roundcall.combat.budget import spend

_LONGEST_TEXT = 20_000
_LARGEST = 1_000_000_000_000
_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,12}(?:\.[0-9]{1,6})?\s*")


class Data:
    """A value. What is absent or of the wrong kind reads as empty, and each look spends from the budget."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Data":
        """The value at a dotted path."""
        spend(1)
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Data(value)

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def items(self) -> list["Data"]:
        """A list's entries, or an object's values."""
        if not isinstance(self.value, list | dict):
            return []
        spend(len(self.value))
        values = self.value.values() if isinstance(self.value, dict) else self.value
        return [Data(value) for value in values]

    @property
    def keys(self) -> list[str]:
        if not isinstance(self.value, dict):
            return []
        spend(len(self.value))
        return list(self.value)

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            return ""
        text = self.value[:_LONGEST_TEXT]
        spend(len(text) // 20)
        return (text if text.isprintable() else UNPRINTABLE.sub(" ", text)).strip()

    @property
    def name(self) -> str:
        """Text for one line."""
        return " ".join(self.text.split())[:LONGEST_NAME].rstrip()

    @property
    def names(self) -> list[str]:
        return [name for item in self.items if (name := item.name)]

    @property
    def number(self) -> float | None:
        value = self.value
        if isinstance(value, str) and len(value) < 30 and _NUMBER.fullmatch(value):
            return float(value)
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _LARGEST:
            return value
        return None

    @property
    def whole(self) -> int | None:
        number = self.number
        return None if number is None else floor(number)

    @property
    def count(self) -> int:
        """A whole number, or 0."""
        return self.whole or 0
