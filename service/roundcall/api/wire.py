"""Bytes in, bytes out."""

from collections.abc import Mapping
from typing import Any

import msgspec
from flask import Response, request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge

from roundcall import json_text
from roundcall.combat.faults import Refusal

KIB, MIB = 1024, 1024 * 1024
MOST_BYTES = MIB
MOST_ANSWER_BYTES = 16 * MIB

_FEW_ENTRIES = 50


class NotJson(BadRequest):
    """The body is not JSON at all."""


class TooLarge(RequestEntityTooLarge):
    def __init__(self, most: int) -> None:
        size = f"{most / MIB:g} MiB" if most >= MIB else f"{most / KIB:g} KiB"
        super().__init__(f"The request is larger than the limit of {size}.")


def parse(body: bytes, most: int = MOST_BYTES) -> Any:
    if len(body) > most:
        raise TooLarge(most)
    try:
        return json_text.read_json(body)
    except json_text.BrokenJson as error:
        raise NotJson(f"The request is not valid JSON. {error.reason}") from None


def read_body(most: int = MOST_BYTES) -> bytes:
    """The request's body, which may be `most` bytes long."""
    # A chunked body is cut silently at the limit, so allow one byte more and look for it.
    request.max_content_length = most + 1
    try:
        body = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise TooLarge(most) from None
    except HTTPException:
        raise
    except Exception:  # The web server parses chunks as they are read, and has errors of its own.
        raise BadRequest("The request's body is not valid chunked encoding.") from None
    if len(body) > most:
        raise TooLarge(most)
    return body


def read_json(most: int = MOST_BYTES) -> Any:
    return parse(read_body(most), most)


def json_response(body: Mapping[str, object], status: int = 200) -> Response:
    text = msgspec.json.encode(_LongLists().encoded(body))
    _require_room(len(text))
    return Response(text, status, content_type="application/json")


class _LongLists:
    """Encodes an answer's long lists a few entries at a time, so as to stop at the limit.

    Entries may share their parts, so an answer can take little memory until it is written out whole.
    """

    def __init__(self) -> None:
        self._size = 0

    def encoded(self, answer: Mapping[str, object], depth: int = 2) -> dict[str, object]:
        fields = dict(answer)
        for name, value in answer.items():
            if isinstance(value, list) and len(value) > _FEW_ENTRIES:
                fields[name] = self._pieces(value)
            elif isinstance(value, dict) and depth > 1:
                fields[name] = self.encoded(value, depth - 1)
        return fields

    def _pieces(self, entries: list[object]) -> list[msgspec.Raw]:
        pieces = []
        for start in range(0, len(entries), _FEW_ENTRIES):
            # Without its brackets, a piece is written as so many entries of the whole list.
            pieces.append(msgspec.Raw(msgspec.json.encode(entries[start : start + _FEW_ENTRIES])[1:-1]))
            self._size += len(pieces[-1])
            _require_room(self._size)
        return pieces


def _require_room(size: int) -> None:
    if size > MOST_ANSWER_BYTES:
        detail = f"The answer would be larger than the limit of {MOST_ANSWER_BYTES // MIB} MiB."
        raise Refusal("", "too_much_work", f"{detail} Send fewer combatants or actions, or shorter texts.")
