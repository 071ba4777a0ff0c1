"""Names as people type them."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from roundcall.combat.budget import spend

_IGNORED = re.compile(r"[\s\-‐‑–_'’]+")  # noqa: RUF001
_DIGITS = re.compile(r"([0-9]+)")
# Nobody mistypes a longer name: it was pasted or made by a program.
_LONGEST_TYPED = 48
# Pairs of letters that one search may compare: fifty ordinary names, or two of the longest.
_MOST_PAIRS = 5000
_CUTOFF = 0.6  # How alike two names must be, from 0 to 1.


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return _IGNORED.sub("", name).casefold()


def nearest(name: str, known: Iterable[str], cutoff: float = _CUTOFF) -> str | None:
    """The known name that was probably meant, if any is close.

    A full comparison can take cubic time, so only the likeliest names get one.
    """
    if len(name) > _LONGEST_TYPED:
        return None
    typed = fold(name)
    matcher = SequenceMatcher(b=typed)
    folded = {fold(candidate): candidate for candidate in known if len(candidate) <= _LONGEST_TYPED}
    spend(8 * len(folded))
    ceilings = []
    for candidate in folded:
        matcher.set_seq1(candidate)
        if matcher.real_quick_ratio() >= cutoff and (ceiling := matcher.quick_ratio()) >= cutoff:
            ceilings.append((ceiling, candidate))
    best, pairs = (cutoff, ""), 0
    for ceiling, candidate in sorted(ceilings, reverse=True):
        pairs += len(typed) * len(candidate)
        if ceiling < best[0] or pairs > _MOST_PAIRS:
            break
        spend(len(typed) * len(candidate) / 4)
        matcher.set_seq1(candidate)
        best = max(best, (matcher.ratio(), candidate))
    return folded[best[1]] if best[1] else None


def suggest(name: str, known: Iterable[str], cutoff: float = _CUTOFF) -> str:
    """A sentence to append to an error, or nothing when no name is close."""
    meant = nearest(name, known, cutoff)
    return f' Did you mean "{meant}"?' if meant else ""


@lru_cache(maxsize=2048)
def natural_order(name: str) -> tuple[tuple[str | int, ...], str]:
    """A sort key that puts g2 before g10."""
    pieces: list[str | int] = _DIGITS.split(name.casefold())
    pieces[1::2] = map(int, pieces[1::2])
    return tuple(pieces), name


def in_a_list(words: Iterable[str], joint: str = "and") -> str:
    """Such as "Aria, Bran and Cole". A word that is repeated is given once."""
    *others, last = dict.fromkeys(words) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last
