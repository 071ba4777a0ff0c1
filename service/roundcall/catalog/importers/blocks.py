"""The one path for the formats that hold a stat block's own words, and differ in their fields' names."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from roundcall.catalog.importers.data import Data
from roundcall.catalog.importers.sheet import Sheet
from roundcall.catalog.importers.text.header import size_in, speeds_in
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS

_NUMBER = re.compile(r"([+−-]?[0-9]{1,6})(?![0-9d])")
_MOST_NAMED = 30

Entries = Callable[[Data], Iterable[tuple[str, str]]]


class Layout(NamedTuple):
    """Where a format keeps each part, as dotted paths by the stat block reader's own names."""

    numbers: Mapping[str, str]
    texts: Mapping[str, str]
    lists: Mapping[str, str]
    entries: Entries  # The name and text of each entry in one item of a list.
    name_field: str = "name"  # What an entry's name is called, by which a list of entries is known.
    others: tuple[str, ...] = ()  # Lists that look like entries, and that the format reads itself.
    words: Callable[[Data], str] = lambda value: ", ".join(value.names[:_MOST_NAMED]) or value.text


def sheet_of(source: Data, layout: Layout, **known: Any) -> Sheet:
    """`known` are the fields that the format has worked out itself. No list of entries is passed over."""
    block: dict[str, Any] = {field: number_in(source[path]) for field, path in layout.numbers.items()}
    block |= {field: layout.words(source[path]) for field, path in layout.texts.items()}
    block |= known
    if isinstance(block.get("speed"), str):
        block["speed"] = speeds_in(block["speed"]) or None
    block["size"] = size_in(block.get("size") or "")
    lists = dict(layout.lists)
    for key in source.keys:
        is_list = isinstance(source[key].value, list) and key not in (*layout.lists.values(), *layout.others)
        if is_list and any(_is_entry(each, layout) for each in source[key].items):
            name = re.sub(r"(?<=[a-z])(?=[A-Z])|\W", "_", key[:40]).lower()
            lists[f"{name.removesuffix('_actions')}_actions"] = key
    for field, path in lists.items():
        items = source[path].items if isinstance(source[path].value, list) else filter(None, [source[path]])
        found = [{"name": name, "desc": text} for item in items for name, text in layout.entries(item)]
        block[field] = [*block.get(field, ()), *found]
    return Sheet(block)


def number_in(value: Data) -> int | None:
    """Such as the 15 of "15 (natural armor)"."""
    stated = _NUMBER.match(value.text)
    return int(stated[1].replace("−", "-")) if stated else value.whole


def bonuses(pairs: Iterable[tuple[str, Data]]) -> dict[str, int]:
    return {name[:30]: bonus for name, value in pairs if (bonus := number_in(value)) is not None}


def saves_of(pairs: Iterable[tuple[str, Data]]) -> dict[str, int]:
    named = {name[:3].lower(): bonus for name, bonus in bonuses(pairs).items()}
    return {f"{name}_save": named[ability] for ability, name in ABILITY_WORDS.items() if ability in named}


def _is_entry(item: Data, layout: Layout) -> bool:
    return bool(item[layout.name_field]) and any(text for _, text in layout.entries(item))
