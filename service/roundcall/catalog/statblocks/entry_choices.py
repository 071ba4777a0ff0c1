"""What each entry of a stat block offers on its own."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from roundcall.catalog.choices import Choice
from roundcall.catalog.index import key_of
from roundcall.catalog.statblocks.attacks import Attack, attack_of, opens_with_an_attack
from roundcall.catalog.statblocks.entries import OFF_TURN, Entry
from roundcall.catalog.statblocks.spellcasting import (
    is_spellcasting,
    spell_written_as,
    spells_cast_by,
    spells_in_trait,
    spells_of,
)
from roundcall.catalog.weapons import fields_of, other_number
from roundcall.combat.uses import LEGENDARY_ACTIONS

LONGEST_LABEL = 200

_OPTION = re.compile(r"^[ \-•]{0,3}([A-Z][\w'’ -]{2,40})[.:] ", re.M)
_BASIC_NAME = "(?a:dash|disengage|dodge|hide|help|search)"
_BASIC = re.compile(
    rf"\b(?:takes?|uses?|to|can|may)(?: either| only)?(?: the| an?)? "
    rf"((?:(?:{_BASIC_NAME})\b(?:(?:,? or |, and |, ?|/)(?:the )?)?){{1,6}})"
    r"(?= actions?\b| as an? | on | during |\.|$|(?<=, ))",
    re.I,
)
# A bonus action that a monster can plan, unlike "If it hits, it can bite as a bonus action".
_PLANNED_BONUS = re.compile(
    r"(?!(?:if|when|whenever|after|immediately)\b)[^.]{0,120}?"
    r"\b(?:as a|(?:uses?|using|takes?|spends?|with) (?:a|its|his|her|their)) bonus action",
    re.I,
)


class EntryChoices(NamedTuple):
    """An entry with its choices; for an attack, the first is its plain use."""

    entry: Entry
    attack: Attack | None
    choices: list[Choice]


def entry_choices(entry: Entry) -> EntryChoices:
    if is_spellcasting(entry):
        return EntryChoices(entry, None, spells_of(entry))
    if spell := spell_written_as(entry):
        return EntryChoices(entry, None, spell)
    if entry.kind == "trait":
        if not opens_with_an_attack(entry.text):
            return EntryChoices(entry, None, spells_in_trait(entry) or _trait_choices(entry))
        entry = entry._replace(kind="action")  # Its heading was lost.
    if attack := attack_of(entry):
        action = {"type": "attack", "weapon": fields_of(attack.weapon)}
        return EntryChoices(entry, attack, list(attack_choices(entry, attack, action)))
    return EntryChoices(entry, None, spells_cast_by(entry) or _ability_choices(entry))


def choice_of(entry: Entry, name: str, action: dict[str, Any], *notes: str) -> Choice:
    """Adds the entry's limit and its place in the round, to the action and to the label."""
    if entry.limit:
        action, notes = {**action, "spends": entry.spends}, (*notes, entry.limit)
    if entry.kind == "legendaryaction":
        action = {**action, "spends": LEGENDARY_ACTIONS, **({"cost": entry.cost} if entry.cost > 1 else {})}
        notes = (*notes, "legendary" if entry.cost == 1 else f"legendary, costs {entry.cost}")
    elif entry.kind in OFF_TURN:
        notes = (*notes, entry.kind)
    elif entry.kind != "action":
        action, notes = {**action, "bonus": True}, (*notes, "bonus action")
    label = f"{name} ({', '.join(notes)})" if notes else name
    choice: Choice = {"label": label[:LONGEST_LABEL], "actions": [action]}
    if entry.kind in OFF_TURN:
        choice["as"] = OFF_TURN[entry.kind]
    return choice


def attack_choices(entry: Entry, attack: Attack, action: dict[str, Any]) -> Iterator[Choice]:
    yield choice_of(entry, entry.name, action)
    if attack.versatile:
        yield choice_of(entry, entry.name, {**action, "grip": "two_handed"}, "two-handed")
    if attack.thrown:
        yield choice_of(entry, entry.name, {**action, "mode": "ranged"}, at_range(attack))


def at_range(attack: Attack) -> str:
    return "ranged" if attack.weapon.natural else "thrown"


def _ability_choices(entry: Entry) -> list[Choice]:
    if basic := basic_choices(entry):
        return basic
    names = list(options_in(entry))
    return [choice_of(entry, name, {"type": "ability", "label": name}) for name in names or [entry.name]]


def options_in(entry: Entry) -> dict[str, str]:
    """Such as a metallic dragon's two breaths, each with its text."""
    parts = _OPTION.split(entry.text.partition("one of the following")[2])
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def basic_choices(entry: Entry) -> list[Choice]:
    """Such as a goblin's Nimble Escape, which is Disengage or Hide."""
    basic = _BASIC.search(entry.text) if entry.kind != "action" else None
    names = [name.title() for name in re.findall(_BASIC_NAME, basic[1], re.I)] if basic else []
    return [choice_of(entry, f"{entry.name}: {name}", {"type": name.lower()}) for name in names]


def _trait_choices(entry: Entry) -> list[Choice]:
    """Only those that a monster can declare: a Pounce or a Rampage depends on how the round goes."""
    if "bonus action" not in entry.text.lower():
        return []
    if not _PLANNED_BONUS.match(entry.text):
        return basic_choices(entry)
    kind = "move" if "can move up to" in entry.text else "ability"
    return basic_choices(entry) or [choice_of(entry, entry.name, {"type": kind, "label": entry.name})]


def choices_by_name(offers: list[EntryChoices]) -> dict[str, EntryChoices]:
    """A routine may name an entry, or one spell or breath within it."""
    offers = [
        offer._replace(choices=[each for each in offer.choices if "as" not in each]) for offer in offers
    ]
    within = {
        key_of(name): offer._replace(choices=[choice])
        for offer in offers
        for choice in offer.choices
        if (name := name_of(choice["actions"][0]))
    }
    entries = {key: offer for offer in reversed(offers) if offer.choices for key in keys_of(offer.entry.name)}
    return within | entries


def name_of(action: dict[str, Any]) -> str | None:
    return action.get("label") or action.get("spell")


def keys_of(name: str) -> tuple[str, ...]:
    """A routine may say "Claws" for "Claw (Oni Form Only)"."""
    bare = key_of(name.partition("(")[0])
    return key_of(name), bare, other_number(bare)
