"""Bonus actions, reactions and legendary actions that repeat another action, or spend its limited use.

Only a first sentence that says nothing else is read. `accounts` warns of the rest.
"""

import re

from roundcall.catalog.choices import Choice
from roundcall.catalog.index import key_of
from roundcall.catalog.spells import spells_in
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.entry_choices import EntryChoices, choice_of
from roundcall.catalog.statblocks.titles import COUNTS
from roundcall.combat.values import Json

KINDS = ("bonusaction", "reaction", "legendaryaction")
SEVERAL = "(?:two|three|four|five|[2-5])"

_NAME = r"(?P<name>[\w'’ -]{1,60}?)"
_OWN = "(?:(?:its|his|her|their|the) )?"
_WORDINGS = (
    rf"makes (?P<times>{SEVERAL}) attacks with {_OWN}{_NAME}",
    rf"makes (?P<times>{SEVERAL}) {_NAME} attacks",
    rf"(?:casts|uses) {_OWN}{_NAME}(?: spell)? (?P<times>twice|{SEVERAL})(?: times)?",
    rf"uses {_OWN}{_NAME}(?P<times>)",
)
_SENTENCES = [
    re.compile(rf"(?:The [\w'’ -]{{1,40}}?|[A-Z][\w'’-]*) {wording}(?:,? if (?:it is )?available)?(?:\.|$)")
    for wording in _WORDINGS
]


def borrowed_choices(entry: Entry, by_name: dict[str, EntryChoices]) -> list[Choice]:
    """Empty for any other entry."""
    sentences = _SENTENCES if entry.kind in KINDS else ()
    said = next(filter(None, (sentence.match(entry.text) for sentence in sentences)), None)
    if said is None:
        return []
    times, offer = COUNTS.get(said["times"], 1), by_name.get(key_of(said["name"]))
    if times == 1 and offer and offer.entry.limit and not entry.limit:
        return _spending(entry, offer)
    action = _free_action(entry, said["name"], offer)
    return [_repeating(entry, action, times)] if times > 1 and action else []


def _spending(entry: Entry, offer: EntryChoices) -> list[Choice]:
    """An action spends one use, so the entry's own cost and the other's limit take an action each."""
    choice = choice_of(entry, entry.name, {"type": "ability", "label": entry.name})
    [own] = choice["actions"]
    used = offer.choices[0]["actions"][0]
    if len(offer.choices) > 1 and not offer.attack:  # Such as one of two breaths.
        used = {"type": used["type"], "label": offer.entry.name, "spends": offer.entry.spends}
    used = used | {"bonus": True} if own.get("bonus") else used
    choice["actions"] = [own, used] if "spends" in own else [used]
    return [choice]


def _free_action(entry: Entry, name: str, offer: EntryChoices | None) -> Json | None:
    """The attack, ability or spell of this name, unless each time would spend a use or a slot."""
    if offer is None:
        spell = spells_in(entry.srd).get(name)
        return {"type": "spell", "spell": spell.name, "innate": True} if spell else None
    action = offer.choices[0]["actions"][0]
    spell = spells_in(entry.srd).get(action.get("spell", ""))
    takes_a_slot = action.get("level", spell and spell.level) and not action.get("innate")
    is_one_thing = offer.attack or len(offer.choices) == 1
    return action if is_one_thing and "spends" not in action and not takes_a_slot else None


def _repeating(entry: Entry, action: Json, times: int) -> Choice:
    if action["type"] == "attack":
        return choice_of(entry, entry.name, {**action, "count": times, "label": entry.name})
    choice = choice_of(entry, entry.name, action)
    again = {name: value for name, value in choice["actions"][0].items() if name not in ("spends", "cost")}
    choice["actions"] += [again] * (times - 1)
    return choice
