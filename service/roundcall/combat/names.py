"""Names as people type them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_IGNORED = re.compile(r"[\s\-‐‑–_'’]+")  # noqa: RUF001
_DIGITS = re.compile(r"([0-9]+)")


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return _IGNORED.sub("", name).casefold()


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was probably meant, if any is close."""
    folded = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(name), folded, n=1, cutoff=0.6)
    return folded[close[0]] if close else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no name is close."""
    meant = nearest(name, known)
    return f' Did you mean "{meant}"?' if meant else ""


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts g2 before g10."""
    pieces: list[str | int] = _DIGITS.split(name.casefold())
    pieces[1::2] = map(int, pieces[1::2])
    return pieces, name
