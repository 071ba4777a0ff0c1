"""The check that ends every reading: what an entry states is in the answer, or is named in a warning.

It asks nothing of the readers. It looks for the signs of a limit, a cost or an attack in what went in, and
for each in what came out, so it also catches the wordings that no reader knows.
"""

import re

from roundcall.catalog.choices import LEGENDARY_RESISTANCE, Choice, spent_by
from roundcall.catalog.statblocks.attacks import attacks_in
from roundcall.catalog.statblocks.borrowing import KINDS, SEVERAL
from roundcall.catalog.statblocks.entries import Entry
from roundcall.catalog.statblocks.multiattack import is_multiattack
from roundcall.catalog.statblocks.spellcasting import is_spellcasting
from roundcall.combat.values import Json

_UNREAD_NOTE = re.compile(r"recharg|[0-9] ?/ ?[a-z]|\bper\b|\bcosts?\b|\buses\b|\btimes\b|\bactions\)", re.I)
_RECHARGE_WITH_NO_DIE = re.compile(r"recharges?\b(?!.*(?:rest|dawn|day)| (?:on )?(?:a )?[1-6]\b)", re.I)
_BURIED_LIMIT = re.compile(
    r"\(recharges?\b|\([1-9]/day\)\.|\brecharges? (?:on (?:an? )?(?:roll of )?)?[1-6]\b", re.I
)
_USES = re.compile(r"\buses (?:its )?([A-Z][\w'’-]{0,30}(?: [A-Z][\w'’-]{0,30}){0,4})")
_REPEATED = re.compile(
    rf"^[^.]{{0,80}}?\b(?:makes {SEVERAL} [^.,]{{0,40}}attacks"
    rf"|(?:casts|uses) [^.,]{{1,40}} (?:twice|{SEVERAL} times))\b"
    r"(?! (?:per|an?|each|before|between)\b)"
)
_MORE_REACTIONS = re.compile(rf"\b{SEVERAL} reactions (?:per|each|in a|a) round\b")


def account_for(entries: list[Entry], choices: list[Choice], uses: list[Json]) -> None:
    counted = {use["name"] for use in uses}
    spent = {name for choice in choices for name in spent_by(choice)}
    limited = {entry.name: entry.spends for entry in entries if entry.limit and entry.kind == "action"}
    for entry in entries:
        if _MORE_REACTIONS.search(entry.text):
            entry.node.warn("left_out", "It has several reactions a round, and only one is counted.")
        if entry.kind in ("note", "preamble"):
            continue
        name, warn = entry.name, entry.node.warn
        if name.lower().startswith(LEGENDARY_RESISTANCE.lower()):
            if LEGENDARY_RESISTANCE not in counted:
                warn("unreadable", f"{name} does not say how often, so its uses are not counted.")
        elif _UNREAD_NOTE.search(name, max(name.find("("), name.find("["), 0)) and not name.isalpha():
            warn("unreadable", f"The limit or cost of {name} was not understood, so it is not counted.")
        elif entry.spends and _is_uncounted(entry, counted, spent):
            warn("left_out", f"The limit of {name}, {entry.limit}, is not counted.")
        elif entry.limit and _RECHARGE_WITH_NO_DIE.match(entry.limit):
            warn(
                "assumed",
                f'{name} has one use. Give it back yourself, as "{entry.limit}" is no roll of a d6.',
            )
        elif not entry.limit and _BURIED_LIMIT.search(entry.text):
            warn("left_out", f"The text of {name} holds a limit, which is not counted.")
        if entry.kind in KINDS:
            _account_for_borrowing(entry, choices, limited)
        if attacks_in(entry.text) > 1:
            warn("left_out", f"The text of {name} holds more than one attack. Only the first is offered.")
        if (
            is_multiattack(entry)
            and not entry.text
            and not any(each["label"].startswith(name) for each in choices)
        ):
            warn("unreadable", f"{name} does not say which attacks it makes.")


def _account_for_borrowing(entry: Entry, choices: list[Choice], limited: dict[str, str | None]) -> None:
    """`limited` has the use that each limited action spends, by its name."""
    name, warn = entry.name, entry.node.warn
    actions = next((each["actions"] for each in choices if each["label"].startswith(f"{name} (")), [])
    if _REPEATED.search(entry.text) and sum(action.get("count", 1) for action in actions) < 2:
        warn("left_out", f"{name} is offered as one action. Its text says how often it strikes or casts.")
    spent = [action.get("spends") for action in actions]
    unspent = [used for used in _USES.findall(entry.text) if used in limited and limited[used] not in spent]
    if unspent and not entry.limit:
        warn("left_out", f"{name} does not spend the limited use of {unspent[0]}. Spend that yourself.")


def _is_uncounted(entry: Entry, counted: set[str], spent: set[str]) -> bool:
    """A trait's limit is only shown, unless a choice spends it. A spell's use is named for the spell."""
    if entry.spends in spent:
        return entry.spends not in counted
    if entry.kind == "trait" or is_spellcasting(entry):
        return False
    return entry.kind == "legendaryaction" or is_multiattack(entry)
