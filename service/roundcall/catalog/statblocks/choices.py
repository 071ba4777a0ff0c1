"""From a stat block's entries to what a GM can declare in one click."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from roundcall.catalog.index import key_of
from roundcall.catalog.monsters import Choice
from roundcall.catalog.statblocks.attacks import Attack, attack_of
from roundcall.catalog.statblocks.multiattack import Routine, Use, is_multiattack, listed_routines
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.shapes import Entry
from roundcall.catalog.statblocks.spellcasting import is_spellcasting, spells_of
from roundcall.catalog.weapons import fields_of, other_number

MOST_CHOICES = 100
MOST_ROUTINES = 20
MOST_ACTIONS = 20
LONGEST_LABEL = 200

_OPTION = re.compile(r"^[ \-•]{0,3}([A-Z][\w'’ -]{2,40})[.:] ", re.M)
_BASIC = re.compile(r"\btakes? the ((?:(?:Dash|Disengage|Dodge|Hide|Help|Search)(?:,? or |, )?){1,6}) action")


class _Offer(NamedTuple):
    """An entry with its choices; for an attack, the first is its plain use."""

    entry: Entry
    attack: Attack | None
    choices: list[Choice]


def choices_of(entries: list[Entry], monster: Node) -> list[Choice]:
    offers = [_offer(entry) for entry in entries if not is_multiattack(entry)]
    by_name = {key: offer for offer in reversed(offers) if offer.choices for key in _keys(offer.entry.name)}
    routines = [
        choice for entry in filter(is_multiattack, entries) for choice in _multiattack(entry, by_name)
    ]
    singles = [choice for offer in offers for choice in offer.choices]
    choices = list({choice["label"]: choice for choice in routines + singles}.values())
    if len(choices) > MOST_CHOICES:
        monster.warn("shortened", f"Only the first {MOST_CHOICES} of {len(choices)} choices are offered.")
    return choices[:MOST_CHOICES]


def _keys(name: str) -> tuple[str, ...]:
    """A routine may say "Claws" for "Claw (Oni Form Only)"."""
    bare = key_of(name.partition("(")[0])
    return key_of(name), bare, other_number(bare)


def _offer(entry: Entry) -> _Offer:
    if is_spellcasting(entry):
        return _Offer(entry, None, spells_of(entry))
    if entry.kind == "trait":
        return _Offer(entry, None, _trait_choices(entry))
    attack = attack_of(entry)
    return _Offer(entry, attack, list(_attack_choices(entry, attack)) if attack else _ability_choices(entry))


def _choice(entry: Entry, name: str, action: dict[str, Any], *notes: str) -> Choice:
    if entry.limit:
        action, notes = {**action, "spends": f"{entry.name} ({entry.limit})"}, (*notes, entry.limit)
    if entry.kind != "action":
        action, notes = {**action, "bonus": True}, (*notes, "bonus action")
    return {"label": f"{name} ({', '.join(notes)})" if notes else name, "actions": [action]}


def _attack_choices(entry: Entry, attack: Attack) -> Iterator[Choice]:
    action = {"type": "attack", "weapon": fields_of(attack.weapon)}
    yield _choice(entry, entry.name, action)
    if attack.versatile:
        yield _choice(entry, entry.name, {**action, "grip": "two_handed"}, "two-handed")
    if attack.thrown:
        yield _choice(entry, entry.name, {**action, "mode": "ranged"}, _at_range(attack))


def _at_range(attack: Attack) -> str:
    return "ranged" if attack.weapon.natural else "thrown"


def _ability_choices(entry: Entry) -> list[Choice]:
    if basic := _basic_choices(entry):
        return basic
    _, listed, options = entry.text.partition("one of the following")
    names = _OPTION.findall(options) if listed else []
    return [_choice(entry, name, {"type": "ability", "label": name}) for name in names or [entry.name]]


def _basic_choices(entry: Entry) -> list[Choice]:
    """Such as a goblin's Nimble Escape, which is Disengage or Hide."""
    basic = _BASIC.search(entry.text) if entry.kind != "action" else None
    names = re.findall(r"[A-Z]\w+", basic[1]) if basic else []
    return [_choice(entry, f"{entry.name}: {name}", {"type": name.lower()}) for name in names]


def _trait_choices(entry: Entry) -> list[Choice]:
    """Only those that a monster can declare: a Pounce or a Rampage depends on how the round goes."""
    if "bonus action" not in entry.text:
        return []
    if not entry.text.startswith("As a bonus action"):
        return _basic_choices(entry)
    kind = "move" if "can move up to" in entry.text else "ability"
    return _basic_choices(entry) or [_choice(entry, entry.name, {"type": kind, "label": entry.name})]


def _multiattack(entry: Entry, by_name: dict[str, _Offer]) -> list[Choice]:
    routines = listed_routines(entry)
    found = (choice for routine in routines for choice in _routine_choices(entry, routine, by_name))
    choices = list(islice(found, MOST_ROUTINES + 1))
    if len(choices) > MOST_ROUTINES:
        entry.node.warn("shortened", f"Only the first {MOST_ROUTINES} ways to use {entry.name} are offered.")
    return choices[:MOST_ROUTINES]


def _routine_choices(entry: Entry, routine: Routine, by_name: dict[str, _Offer]) -> Iterator[Choice]:
    if len(routine) > MOST_ACTIONS:
        entry.node.warn("unreadable", f"A {entry.name} of more than {MOST_ACTIONS} actions was left out.")
        return
    offers = []
    for use in routine:
        offer = next((by_name[key] for key in _keys(use.name) if key in by_name), None)
        if offer is None:
            entry.node.warn("unreadable", f'{entry.name} names "{use.name}", which is not among the actions.')
            return
        offers.append(offer)
    parts = [_parts(use, offer) for use, offer in zip(routine, offers, strict=True)]
    # An ability slows the whole turn under some rule sets, so a routine comes first without it.
    attacks = [part for part, offer in zip(parts, offers, strict=True) if not _is_optional(offer, entry)]
    for kept in [attacks, parts] if 0 < len(attacks) < len(parts) else [parts]:
        for picked in product(*kept):
            label = f"{entry.name}: {', '.join(name for name, _ in picked)}"
            yield {"label": label[:LONGEST_LABEL].rstrip(), "actions": [action for _, action in picked]}


def _is_optional(offer: _Offer, multiattack: Entry) -> bool:
    """As in "can use its Frightful Presence", but not "can use its Swallow instead of its bite"."""
    name = f"(?:its |his |her )?{re.escape(offer.entry.name)}"
    pattern = rf"(?:can (?:also )?use|if it can, uses) {name}(?! in)|uses {name},? if"
    return offer.attack is None and re.search(pattern, multiattack.text, re.I) is not None


def _parts(use: Use, offer: _Offer) -> list[tuple[str, dict[str, Any]]]:
    """Each way to fill this place in a routine, with its words for the label."""
    times = "" if use.times == 1 else f"{use.times} × "
    if offer.attack is None:
        actions = [choice["actions"][0] for choice in offer.choices]
        return [
            (times + (each.get("label") or each.get("spell") or offer.entry.name), each) for each in actions
        ]
    name, action = offer.attack.weapon.name, dict(offer.choices[0]["actions"][0])
    if use.ranged and offer.attack.thrown:
        name, action["mode"] = f"{name} ({_at_range(offer.attack)})", "ranged"
    if isinstance(use.times, int) and use.times > 1:
        action["count"] = use.times
    return [(times + name, action)]
