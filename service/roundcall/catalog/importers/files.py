"""From a body's bytes to text or JSON, or to an error that says what the file is."""

import json
import re
import sys
from typing import NoReturn

from roundcall.combat.faults import Refusal
from roundcall.json_text import BrokenJson, read_json

WHAT_IS_READ = (
    "Roundcall reads stat blocks as text or Markdown, D&D Beyond characters, Foundry actors, "
    "Improved Initiative files, Obsidian stat blocks, and monsters from 5etools, dnd5eapi or Open5e."
)
# Parsed JSON takes about 60 bytes of memory for each comma or colon, and 180 for each bracket.
_MOST_JSON_WEIGHT = 800_000

_COPY = "Open it, copy the stat block's text, and paste that."
_OTHER_KINDS = (
    (re.compile(rb"%PDF-"), f"This is a PDF. {_COPY}"),
    (
        re.compile(
            rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|....ftyp(?:hei|avif|mif)", re.S
        ),
        "This is a picture, and Roundcall cannot read the words in one. Paste the stat block as text.",
    ),
    (
        re.compile(
            rb"PK\x03\x04.{26,1000}?(?:\[Content_Types\]|word/|xl/|docProps/|mimetype)|\xd0\xcf\x11\xe0|\{\\rtf",
            re.S,
        ),
        f"This is a word processor's or a spreadsheet's document. {_COPY}",
    ),
    (
        re.compile(rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a"),
        "This is a zip or another archive. Unpack it, and bring the files inside.",
    ),
)
# Homebrewery's markdown opens with "{{", and a link with "[".
_JSON_START = re.compile(
    r'\s{0,1000}(?:\[\s{0,1000})*?(?:\{\s{0,1000}(?:["}]|//|/\*|\Z)|\[\s{0,1000}(?:"|[-0-9.]+\s*[],]\s*(?:[-0-9]|\Z)|\]|\[\s*\[|\Z))'
)


def text_of(body: bytes) -> str:
    for signature, detail in _OTHER_KINDS:
        if signature.match(body):
            refuse(detail)
    try:
        text = body.decode(json.detect_encoding(body))
    except UnicodeDecodeError as error:
        if (error.end == len(body) and "unexpected end" in error.reason) or "truncated" in error.reason:
            _refuse_as_cut_short()
        if b"\x00" in body:
            refuse("This file is not text.")
        raise Refusal(
            "", "not_text", "This file is not UTF-8 text. Save it as UTF-8, or copy its text and paste that."
        ) from None
    if "\x00" in text:
        refuse("This file is not text.")
    if not text or text.isspace():
        raise Refusal("", "empty", "There is nothing to read: the file or the text is empty.")
    return text


def is_json(text: str) -> bool:
    return _JSON_START.match(text[:5000]) is not None


class JsonParser:
    """Parses a file and the JSON inside its strings, within one limit on memory."""

    def __init__(self) -> None:
        self._weight = 0

    def parse(self, text: str) -> object:
        self._weight += 3 * (text.count("{") + text.count("[")) + text.count(",") + text.count(":")
        self._weight += sys.getsizeof(text) // 60
        if self._weight > _MOST_JSON_WEIGHT:
            raise Refusal("", "too_many", "This file holds too much to read at once. Export fewer creatures.")
        try:
            return read_json(text, strict=False)
        except BrokenJson as broken:
            if broken.is_cut_short:
                _refuse_as_cut_short()
            raise Refusal("", "invalid_json", f"This file is not valid JSON. {broken.reason}") from None


def refuse(cause: str) -> NoReturn:
    raise Refusal("", "unknown_format", f"{cause} {WHAT_IS_READ}")


def _refuse_as_cut_short() -> NoReturn:
    raise Refusal("", "cut_short", "This file is cut short. Save or copy the whole of it, and try again.")
