"""Looking things up by the names people type."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Generic, Protocol, TypeVar

from roundcall.combat.names import fold

_PUNCTUATION = re.compile(r"[,/()]")
_WORD_BREAK = re.compile(r"[\s\-_,/()]+")


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def key_of(name: str) -> str:
    return fold(_PUNCTUATION.sub("", name))


class Index(Generic[T]):
    """Entries in their given order. `aliases` maps other names to theirs, and never hides a real one."""

    __slots__ = ("_aliases", "_entries", "_spellings")

    def __init__(self, entries: Iterable[T], aliases: Mapping[str, str] | None = None) -> None:
        self._entries = {entry.name: entry for entry in entries}
        self._aliases = {alias: self._entries[name] for alias, name in (aliases or {}).items()}
        self._spellings = {
            spelling: entry
            for name, entry in (*self._aliases.items(), *self._entries.items())
            for spelling in (name, name.lower(), key_of(name))
        }

    def __iter__(self) -> Iterator[T]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._entries)

    def get(self, name: str) -> T | None:
        return self._spellings.get(name) or self._forgive(name)

    def search(self, query: str) -> list[T]:
        """Best match first: the name itself, names that begin so, then names that hold every word.

        Only when nothing matches is the query taken for a misspelling.
        """
        words = _words(query)
        if not words:
            return list(self)
        meant = self.get(query)
        ranked = [
            (rank, len(name), entry)
            for name, entry in (*self._entries.items(), *self._aliases.items())
            if (rank := 0 if entry is meant else _rank(name, words)) is not None
        ]
        found = [entry for *_, entry in sorted(ranked, key=lambda match: match[:2])]
        return list({entry.name: entry for entry in found or self._close_to(query)}.values())

    def _forgive(self, name: str) -> T | None:
        noun, _, adjective = name.partition(",")  # The SRD's tables say "Crossbow, hand".
        return self._spellings.get(key_of(name)) or self._spellings.get(key_of(adjective + noun))

    def _close_to(self, query: str) -> list[T]:
        keys = [key_of(name) for name in (*self._entries, *self._aliases)]
        return [self._spellings[key] for key in get_close_matches(key_of(query), keys, n=5, cutoff=0.7)]


def _words(name: str) -> list[str]:
    return [key for word in _WORD_BREAK.split(name) if (key := fold(word))]


def _rank(name: str, words: list[str]) -> int | None:
    key = key_of(name)
    if not all(word in key for word in words):
        return None
    if key.startswith("".join(words)):
        return 1
    own = _words(name)
    return 2 if all(any(mine.startswith(word) for mine in own) for word in words) else 3
