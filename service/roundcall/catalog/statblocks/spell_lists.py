"""The spells that a stat block's prose names: in lists under headings, or in sentences."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from roundcall.catalog.index import Index
from roundcall.catalog.spells import Spell
from roundcall.catalog.statblocks.node import LONGEST_NAME, MOST_ITEMS
from roundcall.catalog.statblocks.titles import COUNTS, FREQUENCY, frequency_of
from roundcall.combat.budget import spend

_NTH = "(?:st|nd|rd|th)"
HEADING = re.compile(
    r"(?<![\w(/–-])(?:(?P<cantrips>cantrips?|0(?:th)?[ -]level)|at[ -]will|constant"
    rf"|(?P<limit>{FREQUENCY})(?:,? ?(?:each|ea\b\.?|e\b|apiece))?"
    rf"|(?P<lowest>[1-9]){_NTH}? ?(?:[–—-]|to) ?[1-9]{_NTH}[ -]level"
    rf"|(?P<level>[1-9]){_NTH}(?:[ -](?:level|lvl))?|(?:level|lvl) (?P<numbered>[1-9]))"
    r"(?: spells?)?(?: ?\((?P<note>[^()]{0,40})\))?(?: each)?(?: ?:| [–—-] |—)",
    re.I,
)
_SLOTS = re.compile(
    rf"([1-9])(?: ?[x×])?(?: (?:([1-9]){_NTH}[ -]level|level ([1-9])))?(?: spell| pact)?(?: ?slots?\b|$)",
    re.I,
)
_LISTED = re.compile(r"([^,;()\n•]+)(?:\(([^()]*)\)?)?")
_UPCAST = re.compile(rf"level ([1-9])\b|\b([1-9]){_NTH}[ -]level", re.I)
_CASTS = re.compile(r"\bcast(?:s|ing)?\b|\bknows\b|\bspells?:", re.I)
_HOW_OFTEN = re.compile(rf"\bat[ -]will\b|\b({FREQUENCY})", re.I)
_END_OF_NAMES = re.compile(
    rf"\b(?:spells?|cantrips?|at[ -]will|{FREQUENCY}|using|requiring|without|with (?:a|no|its)|as|on"
    rf"|in response"
    r"|innately|if|when|while|which|that|but|once|twice|thrice|targeting|at|it|he|she|they)\b",
    re.I,
)
_JOINS = frozenset({"and", "or", "the", "either", "both", "also", "&", "can", "each", "cast"})
_WORD_WORK = 8
_LONGEST_SPELL = 6  # In words.


class Listed(NamedTuple):
    name: str
    level: int | None = None  # As the stat block gives it.
    limit: str | None = None
    slotless: bool = True
    note: str = ""  # What follows it in brackets.
    is_surely_a_spell: bool = True  # It stands in a list, and not in a sentence.

    @property
    def upcast(self) -> int | None:
        higher = _UPCAST.search(self.note)
        return int(higher[1] or higher[2]) if higher else None

    @property
    def stated_level(self) -> int | None:
        """Its heading's, or else its note's."""
        if self.level is not None:
            return self.level
        return 0 if "cantrip" in self.note.lower() else self.upcast


def spells_in_lists(text: str, spells: Index[Spell]) -> Iterator[Listed]:
    headings = list(islice(HEADING.finditer(text), MOST_ITEMS))
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=False):
        stated = heading["level"] or heading["numbered"]
        level = 0 if heading["cantrips"] else int(stated) if stated else None
        limited = _HOW_OFTEN.search(heading["limit"] or heading["note"] or "")
        limit = frequency_of(limited[1]) if limited and limited[1] else None
        slotless = bool(limit) or (level is None and not heading["lowest"])
        for name, note in _names(_list_in(text[heading.end() : end]), spells):
            yield Listed(name, level, limit, slotless, note)


def spells_in_sentences(text: str, spells: Index[Spell]) -> Iterator[Listed]:
    """As in "It can cast light at will, and sleep or fog cloud once a day". Some may be no spells."""
    first_list = HEADING.search(text)
    for sentence in re.split(r"\.(?!\w)", text[: first_list.start() if first_list else None])[:MOST_ITEMS]:
        if not (verb := _CASTS.search(sentence)):
            continue
        often = list(islice(_HOW_OFTEN.finditer(sentence), MOST_ITEMS))
        starts = [verb.end(), *(each.end() for each in often if each.start() > verb.end())]
        for start in starts:
            stated = next((each for each in often if each.start() >= start), often[-1] if often else None)
            limit = frequency_of(stated[1]) if stated and stated[1] else None
            rest = sentence[start:]
            listed = rest.partition(":")[2] if start == verb.end() and ":" in rest else rest
            for name, note in _names(_until_the_names_end(listed), spells):
                yield Listed(name, limit=limit, note=note, is_surely_a_spell=False)


def slots_in(text: str) -> dict[int, int]:
    """How many it has of each level."""
    slots = {}
    for heading in islice(HEADING.finditer(text), MOST_ITEMS):
        stated = _SLOTS.match(heading["note"] or "")
        if stated and (level := stated[2] or stated[3] or heading["level"] or heading["numbered"]):
            slots[int(level)] = int(stated[1])
    # A warlock's are in a sentence: "It has two 3rd-level spell slots".
    pact = re.search(rf"\b([1-4]|one|two|three|four) ([1-9]){_NTH}[ -]level (?:spell )?slots?", text, re.I)
    if pact and not slots:
        slots[int(pact[2])] = COUNTS[pact[1].lower()]
    return slots


def _list_in(text: str) -> str:
    """A list goes on over further lines, until one is a sentence or a footnote."""
    first, *rest = text.strip().split("\n")
    lines = [first]
    for line in rest:
        if line.endswith((".", ":")) and line.count(" ") > 3 * (line.count(",") + 1):
            break
        lines.append(line)
    return re.split(r"\. (?=[A-Z])", "\n".join(lines))[0]


def _until_the_names_end(text: str) -> str:
    """What is in brackets does not end them."""
    masked = re.sub(r"\([^()]*\)", lambda aside: " " * len(aside[0]), text)
    masked = re.sub(r"^ ?(?:the )?(?:spells?|cantrips?)\b", lambda lead: " " * len(lead[0]), masked)
    start = len(masked) - len(masked.lstrip())
    end = _END_OF_NAMES.search(masked)
    return text[start : end.start() if end else None]


def _names(text: str, spells: Index[Spell]) -> Iterator[tuple[str, str]]:
    """Each name, with what follows it in brackets."""
    for listed in _LISTED.finditer(text):
        words = listed[1].strip(" .-–†‡:¹²³ᴬᴮᶜᴰᴿ").split()
        spend(_WORD_WORK * (1 + len(words)) * min(1 + len(words), _LONGEST_SPELL))
        names = _parted(words, spells)
        for place, name in enumerate(names, 1):
            yield name[:LONGEST_NAME], (listed[2] or "") if place == len(names) else ""


def _parted(words: list[str], spells: Index[Spell]) -> list[str]:
    """The names in a run of words with no commas. One SRD name inside a longer name does not part it."""
    runs: list[tuple[bool, list[str]]] = []  # Whether it is an SRD spell, and its words.
    place, is_open, joins = 0, False, 0
    while place < len(words):
        lengths = range(min(_LONGEST_SPELL, len(words) - place), 0, -1)
        length = next((n for n in lengths if spells.get(" ".join(words[place : place + n]))), 0)
        if length:
            runs.append((True, words[place : place + length]))
        elif is_open and words[place].lower() not in ("and", "or"):
            runs[-1][1].append(words[place])
        elif words[place].lower() not in _JOINS:
            runs.append((False, [words[place]]))
        else:
            joins += bool(runs)
            is_open, place = False, place + 1
            continue
        is_open, place = not length, place + (length or 1)
    known = sum(is_known for is_known, _ in runs)
    is_one_name = not known or (known == 1 and not joins and len(words) <= 4)
    if len(runs) > 1 and is_one_name:
        return [" ".join(words[words[0].lower() in _JOINS :])]
    return [" ".join(run) for _, run in runs]
