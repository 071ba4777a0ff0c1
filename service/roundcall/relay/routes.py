"""/tables. It is private to our own pages, and may change with them.

Every call is a POST that is safe to repeat, so that no secret is ever in an address or a log.
"""

import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import BoundedSemaphore
from typing import Any

import msgspec
from flask import Flask, Response, request
from werkzeug import exceptions

from roundcall.api.schemas.limits import MOST_COMBATANTS
from roundcall.api.wire import KIB, TooLarge, json_response, read_json
from roundcall.combat.values import Json
from roundcall.relay.folder_store import FolderStore
from roundcall.relay.invitations import invitation
from roundcall.relay.store import Store, StoreError
from roundcall.relay.tables import CODE_LENGTH, Relay, table_id

MOST_BOARD_BYTES = 256 * KIB
MOST_PHONE_BYTES = 16 * KIB
MOST_LAST_BOARD_BYTES = KIB

# Half of a worker's threads, so that a store which hangs leaves the rest to /v1.
_MOST_AT_ONCE = 16
_DOWN = "Phones cannot be reached just now. The GM's screen works without them."
_TEXTS = {
    "secret": re.compile("[0-9a-f]{32}"),
    "table": re.compile("[0-9a-f]{24}"),
    "phone": re.compile("[0-9a-f]{24}"),
    "tab": re.compile("[0-9a-f]{1,32}"),
    "version": re.compile("[0-9a-f]{16}"),
    "code": re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}"),
    "page": re.compile(r"https?://([\w.-]{1,254}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?/", re.ASCII),
}

_log = logging.getLogger(__name__)


def install(app: Flask, store: str, lan_urls: Callable[[], Sequence[str]]) -> None:
    """`store` is the setting: "folder", "off" or a Redis address."""
    routes = _Routes(None if store == "off" else Relay(_open(store)), lan_urls)
    calls: dict[str, tuple[Callable[[Relay, Json], Json], int]] = {
        "screen": (routes.screen, MOST_BOARD_BYTES),
        "screen/invitation": (routes.invitation, KIB),
        "phone": (routes.phone, MOST_PHONE_BYTES),
        "code": (routes.code, KIB),
    }
    for path, (call, most) in calls.items():
        app.add_url_rule(f"/tables/{path}", f"tables.{path}", routes.view(call, most), methods=["POST"])


def _open(store: str) -> Store:
    if store == "folder":
        return FolderStore()
    from roundcall.relay.redis_store import RedisStore  # Late: it needs an extra.

    return RedisStore(store)


class _Routes:
    def __init__(self, relay: Relay | None, lan_urls: Callable[[], Sequence[str]]) -> None:
        self._relay, self._lan_urls = relay, lan_urls
        self._room = BoundedSemaphore(_MOST_AT_ONCE)
        self._next_warning = 0.0

    def view(self, call: Callable[[Relay, Json], Json], most: int) -> Callable[[], Response]:
        def answer() -> Response:
            # Another site's page cannot send this type unless its origin is allowed.
            if request.mimetype != "application/json":
                raise exceptions.UnsupportedMediaType("Send application/json.")
            body = read_json(most)
            if not isinstance(body, dict):
                raise exceptions.BadRequest("Send an object.")
            if self._relay is None:
                raise exceptions.NotImplemented("This service's host has turned phones off.")
            with self._using_the_store():
                return json_response(call(self._relay, body))

        return answer

    def screen(self, relay: Relay, body: Json) -> Json:
        if body.get("close") is True:
            last_board = _message(body, "board", dict, MOST_LAST_BOARD_BYTES)
            return relay.close(_text(body, "secret"), last_board or b"{}")
        board = _message(body, "board", dict, MOST_BOARD_BYTES)
        take_over = body.get("take_over") is True
        return relay.screen(
            _text(body, "secret"), _text(body, "tab"), board, take_over=take_over, admitted=_admitted(body)
        )

    def invitation(self, _: Relay, body: Json) -> Json:
        try:
            return invitation(table_id(_text(body, "secret")), _text(body, "page"), self._lan_urls())
        except ValueError:
            raise exceptions.BadRequest("`page` is not an address.") from None

    def phone(self, relay: Relay, body: Json) -> Json:
        version, secret = (_text(body, name) if body.get(name) else None for name in ("version", "secret"))
        requests = _message(body, "requests", list, MOST_PHONE_BYTES)
        return relay.phone(_text(body, "table"), version, secret, requests)

    def code(self, relay: Relay, body: Json) -> Json:
        return {"table": relay.find(_text(body, "code"), request.remote_addr or "")}

    @contextmanager
    def _using_the_store(self) -> Iterator[None]:
        if not self._room.acquire(blocking=False):
            raise exceptions.ServiceUnavailable(_DOWN)
        try:
            yield
        except StoreError as error:
            if time.monotonic() >= self._next_warning:
                self._next_warning = time.monotonic() + 60
                _log.warning("Phones are cut off, as the table store failed: %s", error)
            raise exceptions.ServiceUnavailable(_DOWN) from None
        finally:
            self._room.release()


def _text(body: Json, name: str) -> str:
    text = body.get(name)
    if not isinstance(text, str) or not _TEXTS[name].fullmatch(text):
        raise exceptions.BadRequest(f"`{name}` is missing or damaged.")
    return text


def _admitted(body: Json) -> list[str] | None:
    phones = body.get("admitted")
    if phones is None:
        return None
    if not isinstance(phones, list) or len(phones) > MOST_COMBATANTS:
        raise exceptions.BadRequest("`admitted` is damaged.")
    return sorted({_text({"phone": phone}, "phone") for phone in phones})


def _message(body: Json, name: str, kind: type[Any], most: int) -> bytes | None:
    """A part of the body that is passed on unread, as JSON."""
    if name not in body:
        return None
    try:
        message = msgspec.json.encode(body[name])
    except UnicodeEncodeError:
        message = None
    if message is None or not isinstance(body[name], kind):
        raise exceptions.BadRequest(f"`{name}` is damaged.")
    if len(message) > most:  # Numbers can grow when they are written again.
        raise TooLarge(most)
    return message
