"""Errors and warnings on their way out: whom each is about, and what the players may be told.

These read the body as it came, since an error may be that it could not be loaded.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from roundcall.combat.faults import MOST_FAULTS, Fault, Refusal
from roundcall.combat.names import fold
from roundcall.combat.values import Json

_ASK_THE_GM = "The reason might give a secret away. Ask for the GM's view of the same request to read it."
_WITHHELD = Fault("", "withheld", _ASK_THE_GM)
_OWNER_FIELDS = {"combatants": "id", "declarations": "combatant", "events": "combatant"}


@contextmanager
def errors_without_secrets(body: Any) -> Iterator[None]:
    """Wraps all the work of a route that takes a round request. No error gets to the players otherwise."""
    try:
        yield
    except Refusal as refusal:
        if not isinstance(body, dict):
            raise
        faults = _attributed(refusal.faults, body)
        is_for_players = isinstance(view := body.get("view"), str) and fold(view[:50]) == "players"
        if is_for_players and (secret := _secret_ids(body)):
            faults = _withheld(faults, secret)
        raise Refusal.of(faults) from None


def listed(warnings: Iterable[Fault], body: Json) -> list[Json]:
    return [warning._asdict() for warning in _attributed(list(islice(warnings, MOST_FAULTS)), body)]


def _attributed(faults: list[Fault], body: Json) -> list[Fault]:
    ids = {_text(each.get("id")) for each in _entries(body, "combatants")} if faults else set()
    owners = (fault.combatant or _owner(fault.pointer, body) for fault in faults)
    return [
        fault._replace(combatant=owner if owner in ids else None)
        for fault, owner in zip(faults, owners, strict=True)
    ]


def _owner(pointer: str, body: Json) -> str | None:
    _, section, key, *_ = [*pointer.split("/", 3), "", ""]
    if section in ("combatant", "alternatives"):
        return _text(body.get("combatant"))
    if section == "rolls":
        return key.replace("~1", "/").replace("~0", "~")
    entries = body.get(section)
    if section in _OWNER_FIELDS and isinstance(entries, list) and key.isdecimal() and int(key) < len(entries):
        entry = entries[int(key)]
        return _text(entry.get(_OWNER_FIELDS[section])) if isinstance(entry, dict) else None
    return None


def _withheld(faults: list[Fault], secret: set[str | None]) -> list[Fault]:
    """Any error's words may name anyone. One about a secret creature says nothing at all, not even where."""
    told = [
        fault if fault.pointer == "/seed" else fault._replace(detail=_ASK_THE_GM)
        for fault in faults
        if fault.combatant not in secret
    ]
    return told or [_WITHHELD]


def _secret_ids(body: Json) -> set[str | None]:
    """Everyone who has a secret at any point in the round."""
    ids = {_text(each.get("id")) for each in _entries(body, "combatants") if each.get("secret")}
    for event in _entries(body, "events"):
        if isinstance(changes := event.get("set"), dict) and changes.get("secret"):
            ids.add(_text(event.get("combatant")))
    return ids


def _entries(body: Json, section: str) -> Iterator[Json]:
    entries = body.get(section)
    return (each for each in entries if isinstance(each, dict)) if isinstance(entries, list) else iter(())


def _text(id_: object) -> str | None:
    if type(id_) is int or (type(id_) is float and id_.is_integer()):
        return str(int(id_))
    return id_ if isinstance(id_, str) else None
