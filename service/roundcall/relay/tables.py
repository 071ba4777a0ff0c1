"""Tables. The GM's screen writes the board, each phone writes its own requests, and each reads the other.

The relay reads neither. A table's id and code come from the GM's secret, and a phone's id from its own, so
after the store is lost everyone comes back to the same place, and nobody else can take it.
"""

import json
import time
from collections.abc import Sequence
from hashlib import sha256
from secrets import token_hex

import msgspec
from werkzeug.exceptions import Conflict, NotFound, ServiceUnavailable, TooManyRequests

from roundcall.combat.values import Json
from roundcall.relay.store import Store

MOST_TABLES = 200
MOST_PHONES = 12
TABLE_SECONDS = 15 * 60
PHONE_SECONDS = 2 * 60
MOST_CLOSED = 2000
# Wrong codes in a minute, from one address and from all. A club shares an address, so the first is more than
# anyone can type. At the second, guessing one of 200 open tables takes about five months.
MOST_MISSES, MOST_MISSES_IN_ALL = 60, 600

# No vowels, so that a code spells nothing and has no O or I to mistake.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 8

_SCREEN_SILENCE = 6
_PHONE_SILENCE = 15


def table_id(secret: str) -> str:
    return sha256(f"table {secret}".encode()).hexdigest()[:24]


def code_of(table: str) -> str:
    number, base = int.from_bytes(sha256(f"code {table}".encode()).digest()), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


class Relay:
    def __init__(self, store: Store) -> None:
        self._store = store

    def screen(
        self, secret: str, tab: str, board: bytes | None, *, take_over: bool, admitted: Sequence[str] | None
    ) -> Json:
        """Keep the table open, store its board if one is given, and return the phones' requests.

        One of the GM's tabs is active. Another gets its turn by asking, or when that one falls silent.
        A locked table has `admitted`: only those phones keep or get a place.
        """
        table, now = table_id(secret), time.time()
        status = self._status(table)
        is_active = take_over or not status or status["tab"] == tab or now - status["seen"] > _SCREEN_SILENCE
        version = status["version"] if status else None
        if is_active:
            if board is not None:
                self._keep("boards", table, board)
                if self._store.get("codes", code_of(table)) in (None, table.encode()):
                    self._keep("codes", code_of(table), table.encode())
                version = _version(board)
            status = {"tab": tab, "seen": now, "version": version, "admitted": admitted}
            self._keep("tables", table, msgspec.json.encode(status))
        slots = {phone: json.loads(slot) for phone, slot in self._store.entries(f"phones-{table}").items()}
        if is_active and admitted is not None:
            for stranger in slots.keys() - admitted:
                self._store.delete(f"phones-{table}", stranger)
                del slots[stranger]
        phones = [
            {"id": phone, "connected": now - slot["seen"] < _PHONE_SILENCE, "requests": slot["requests"]}
            for phone, slot in sorted(slots.items(), key=lambda item: item[1]["seen"])
        ]
        return {"active": is_active, "version": version, "phones": phones}

    def close(self, secret: str, last_board: bytes) -> Json:
        """Gives up the table's place. Phones get its last board for a while, if there is room for that."""
        table = table_id(secret)
        if self._status(table):
            self._store.put("closed", table, last_board, seconds=TABLE_SECONDS, most=MOST_CLOSED)
        if self._store.get("codes", code_of(table)) == table.encode():
            self._store.delete("codes", code_of(table))
        for phone in self._store.entries(f"phones-{table}"):
            self._store.delete(f"phones-{table}", phone)
        for group in ("boards", "tables"):
            self._store.delete(group, table)
        return {"active": True, "version": _version(last_board), "phones": []}

    def phone(self, table: str, version: str | None, secret: str | None, requests: bytes | None) -> Json:
        """Store a phone's requests if they are given, and return the board unless it has that `version`."""
        status, now = self._status(table), time.time()
        phone = secret and sha256(f"phone {table} {secret}".encode()).hexdigest()[:24]
        if not status and (board := self._store.get("closed", table)):
            return {"phone": phone, "screen_connected": False, **_news(board, version)}
        if not status or not status["version"]:
            raise NotFound("This table is not open. Is the GM's screen?")
        is_locked_out = status.get("admitted") is not None and phone not in status["admitted"]
        if phone and requests is not None and not is_locked_out:
            slot = msgspec.json.encode({"seen": now, "requests": msgspec.Raw(requests)})
            if not self._store.put(f"phones-{table}", phone, slot, seconds=PHONE_SECONDS, most=MOST_PHONES):
                raise Conflict(f"This table already has {MOST_PHONES} phones, which is the limit.")
        answer = {
            "phone": phone,
            "screen_connected": now - status["seen"] <= _SCREEN_SILENCE,
            "locked_out": is_locked_out,
        }
        if version != status["version"] and (board := self._store.get("boards", table)):
            answer |= _news(board, version)
        return answer

    def find(self, code: str, caller: str) -> str:
        """The table with this code. A try counts as a miss until it hits, so tries at once gain nothing."""
        attempt, own = token_hex(8), f"misses-{sha256(caller.encode()).hexdigest()[:16]}"
        too_many = TooManyRequests("There have been too many wrong codes. Wait a minute, or use the link.")
        if not self._store.put(own, attempt, b"", seconds=60, most=MOST_MISSES):
            raise too_many
        if not self._store.put("misses", attempt, b"", seconds=60, most=MOST_MISSES_IN_ALL):
            self._store.delete(own, attempt)
            raise too_many
        table = self._store.get("codes", code)
        if table is None:
            raise NotFound("No open table has that code. Check it on the GM's screen.")
        self._store.delete(own, attempt)
        self._store.delete("misses", attempt)
        return table.decode()

    def _status(self, table: str) -> Json | None:
        stored = self._store.get("tables", table)
        return json.loads(stored) if stored else None

    def _keep(self, group: str, name: str, value: bytes) -> None:
        if not self._store.put(group, name, value, seconds=TABLE_SECONDS, most=MOST_TABLES):
            raise ServiceUnavailable(f"This service has {MOST_TABLES} tables open, which is the limit.")


def _news(board: bytes, known: str | None) -> Json:
    version = _version(board)
    return {} if version == known else {"version": version, "board": msgspec.Raw(board)}


def _version(board: bytes) -> str:
    return sha256(board).hexdigest()[:16]
