"""Walking JSON that may hold anything. A value of the wrong kind is a warning, and reads as absent."""

import re
from typing import NamedTuple
from unicodedata import normalize

from roundcall.combat.faults import MOST_FAULTS, Fault, Refusal

LONGEST_NAME = 100  # Half of a request's limit on text, as labels add to names.
LONGEST_PROSE = 10_000
MOST_ITEMS = 100

UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_EMPHASIS = re.compile(r"[*_]+")
_SPACES = re.compile(r"[^\S\n]+")
# Normalizing a run of combining marks takes time with its square. No real word has a run this long.
_MARKS = re.compile(r"([^\w\x00-\x7f]{16})[^\w\x00-\x7f]+")
_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")


class Node(NamedTuple):
    value: object
    pointer: str
    warnings: list[Fault]

    @property
    def absent(self) -> bool:
        return self.value is None or self.value == ""

    def warn(self, code: str, detail: str) -> None:
        warning = Fault(self.pointer, code, detail)
        if len(self.warnings) < MOST_FAULTS and warning not in self.warnings:
            self.warnings.append(warning)

    def at(self, *path: str) -> "Node":
        node = self
        for key in path:
            value = node.value.get(key) if isinstance(node.value, dict) else node._unreadable("an object")
            node = Node(value, f"{node.pointer}/{key}", self.warnings)
        return node

    def either(self, *keys: str) -> "Node":
        """The first of these fields that is present: the shapes differ mostly in their names."""
        fields = [self.at(*key.split("/")) for key in keys]
        return next((field for field in fields if not field.absent), fields[0])

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            self._unreadable("a list")
            return []
        if len(self.value) > MOST_ITEMS:
            raise Refusal(
                self.pointer, "too_many", f"A list in a stat block holds at most {MOST_ITEMS} entries."
            )
        return [Node(item, f"{self.pointer}/{n}", self.warnings) for n, item in enumerate(self.value)]

    def fields(self) -> dict[str, "Node"]:
        """An object's first few, by their names made safe to show."""
        names = list(self.value)[:MOST_ITEMS] if isinstance(self.value, dict) else []
        return {self._replace(value=name).name(): self.at(name) for name in names}

    def prose(self) -> str:
        """Plain text with its line breaks, and without Markdown's emphasis."""
        return _EMPHASIS.sub("", self._text()).strip()

    def name(self) -> str:
        name = " ".join(self._text().split())
        if len(name) > LONGEST_NAME:
            self.warn("shortened", f"This name was cut to {LONGEST_NAME} characters.")
        return name[:LONGEST_NAME].rstrip()

    def integer(self, least: int, most: int) -> int | None:
        value = self.value
        if isinstance(value, str) and _INTEGER.fullmatch(value.strip()):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is int and least <= value <= most:
            return value
        self._unreadable(f"a whole number from {least} to {most}")
        return None

    def _text(self) -> str:
        if not isinstance(self.value, str):
            self._unreadable("text")
            return ""
        if len(self.value) > LONGEST_PROSE:
            raise Refusal(
                self.pointer, "too_long", f"A text in a stat block has at most {LONGEST_PROSE:,} characters."
            )
        composed = normalize("NFC", _MARKS.sub(r"\1", self.value))
        return _SPACES.sub(" ", UNPRINTABLE.sub(" ", composed))

    def _unreadable(self, expected: str) -> None:
        if not self.absent:
            self.warn("unreadable", f"{self.pointer[1:]} is not {expected}, so it was left out.")
