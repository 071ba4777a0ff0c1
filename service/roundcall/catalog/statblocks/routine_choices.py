"""A Multiattack's routines as choices."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from roundcall.catalog.choices import Ask, Choice
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.entry_choices import (
    LONGEST_LABEL,
    EntryChoices,
    at_range,
    keys_of,
    name_of,
)
from roundcall.catalog.statblocks.multiattack import (
    MOST_ROUTINES,
    Routine,
    Use,
    listed_routines,
)
from roundcall.catalog.statblocks.repertoire import repertoire_of
from roundcall.catalog.statblocks.routines import routines_in
from roundcall.catalog.statblocks.spellcasting import is_spellcasting

MOST_ACTIONS = 20

_SWAP = re.compile("in place of|instead of", re.I)


class _Part(NamedTuple):
    words: str  # For the label.
    action: dict[str, Any]
    varies: bool = False  # The GM fills in its count.


def multiattack_choices(entry: Entry, by_name: dict[str, EntryChoices]) -> list[Choice]:
    routines = listed_routines(entry) or routines_in(entry, repertoire_of(by_name))
    twins = [twin for routine in routines if (twin := _at_range(routine, by_name))]
    found = (choice for routine in routines + twins for choice in _routine_choices(entry, routine, by_name))
    # Two that differ only in their order are one.
    unique: dict[frozenset[tuple[str, int]], Choice] = {}
    for choice in islice(found, 3 * MOST_ROUTINES):
        unique.setdefault(frozenset(Counter(map(repr, choice["actions"])).items()), choice)
    choices = list(unique.values())
    if len(choices) > MOST_ROUTINES:
        entry.node.warn("shortened", f"Only the first {MOST_ROUTINES} ways to use {entry.name} are offered.")
    return choices[:MOST_ROUTINES]


def _at_range(routine: Routine, by_name: dict[str, EntryChoices]) -> Routine:
    """The same with its attacks made at range, if each may be either. Otherwise empty."""
    attacks = {use: offer.attack for use in routine if (offer := _offer_for(use, by_name)) and offer.attack}
    if (
        not attacks
        or not all(attack.thrown for attack in attacks.values())
        or any(use.melee_only for use in attacks)
    ):
        return []
    return [use._replace(ranged=use in attacks) for use in routine]


def _offer_for(use: Use, by_name: dict[str, EntryChoices]) -> EntryChoices | None:
    return next((by_name[key] for key in keys_of(use.name) if key in by_name), None)


def _routine_choices(entry: Entry, routine: Routine, by_name: dict[str, EntryChoices]) -> Iterator[Choice]:
    if len(routine) > MOST_ACTIONS:
        entry.node.warn("unreadable", f"A {entry.name} of more than {MOST_ACTIONS} actions was left out.")
        return
    offers = []
    for use in routine:
        offer = _offer_for(use, by_name)
        if offer is None:
            entry.node.warn("unreadable", f'{entry.name} names "{use.name}", which is not among the actions.')
            return
        offers.append(offer)
    parts = [_parts(use, offer) for use, offer in zip(routine, offers, strict=True)]
    # An ability slows the whole turn under some rule sets, so a routine comes first without it.
    attacks = [part for part, offer in zip(parts, offers, strict=True) if not _is_optional(offer, entry)]
    for kept in [attacks, parts] if 0 < len(attacks) < len(parts) else [parts]:
        for picked in product(*kept):
            label = f"{entry.name}: {', '.join(part.words for part in picked)}"
            choice: Choice = {
                "label": label[:LONGEST_LABEL].rstrip(),
                "actions": [part.action for part in picked],
            }
            if asks := [Ask(action=place, field="count") for place, part in enumerate(picked) if part.varies]:
                choice["asks"] = asks
            yield choice


def _is_optional(offer: EntryChoices, multiattack: Entry) -> bool:
    """As in "can use its Frightful Presence", but not "can use its Swallow instead of its bite"."""
    full = offer.entry.name.partition(" (")[0]
    noun = full.rpartition(" ")[2]
    name = f"(?:its |his |her )?(?:{re.escape(full)}|{re.escape(noun)})"
    # In "uses Gaze or Roar if available", the words also cover a Roar that is used up.
    either = rf"|uses (?:[\w' ]{{1,40}} or )?{name},? if" if offer.entry.limit else ""
    pattern = re.compile(rf"(?:can (?:also )?use|if it can, uses) {name}|uses {name},? if{either}", re.I)
    return offer.attack is None and any(
        pattern.search(sentence) and not _SWAP.search(sentence) for sentence in multiattack.text.split(". ")
    )


def _parts(use: Use, offer: EntryChoices) -> list[_Part]:
    """Each way to fill this place in a routine."""
    times = "" if use.times == 1 else f"{use.times} × "
    if offer.attack is None:
        upcast = {"level": use.level} if use.level and is_spellcasting(offer.entry) else {}
        actions = [choice["actions"][0] | upcast for choice in offer.choices]
        return [_Part(times + (name_of(each) or offer.entry.name), each) for each in actions]
    name, action = offer.attack.weapon.name, dict(offer.choices[0]["actions"][0])
    if use.ranged and offer.attack.thrown:
        name, action["mode"] = f"{name} ({at_range(offer.attack)})", "ranged"
    if isinstance(use.times, int) and use.times > 1:
        action["count"] = use.times
        if "label" in action:
            action["label"] = f"{action['label']} ×{use.times}"
    return [_Part(times + name, action, varies=isinstance(use.times, str))]
