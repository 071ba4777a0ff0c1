"""JSON as people save it: UTF-8, with or without a byte order mark, or UTF-16."""

import json
import re
from array import array
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

MOST_DEPTH = 100  # Of lists and objects inside each other.

_DECODERS = {strict: json.JSONDecoder(strict=strict) for strict in (False, True)}
_LONGEST_QUOTE = 20
_SLIPS = {
    ("`",): "Leave out the code fence.",
    ("//", "/*", "#"): "JSON has no comments.",
    ("'", "“", "”"): 'JSON has only straight double quotes (").',
}
_TRAILING_COMMA = re.compile(r",\s*[]}]")
# A text may be cut inside a word such as "false", a number or an escape.
_UNFINISHED_END = re.compile(r'[^\s"\]},]{0,12}\s*')
_ESCAPE = re.compile(rb'\\[\\"]')
_DEEPER = bytes.maketrans(b"[{]}", array("b", (1, 1, -1, -1)))
_NOT_A_BRACKET = bytes(set(range(256)) - set(b"[{]}"))
_NEITHER_BRACKET_NOR_QUOTE = _NOT_A_BRACKET.replace(b'"', b"")


class BrokenJson(ValueError):
    def __init__(self, reason: str, *, is_cut_short: bool = False) -> None:
        """`reason` is a sentence or two, to follow "The file is not valid JSON"."""
        super().__init__(reason)
        self.reason, self.is_cut_short = reason, is_cut_short


def read_json(text: bytes | str, *, strict: bool = True) -> Any:
    """Unless `strict`, a string may hold a raw tab or line break."""
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        if not _is_too_deep(text):
            return _DECODERS[strict].decode(text)
    except json.JSONDecodeError as error:
        raise _explained(error) from error
    except UnicodeDecodeError as error:
        raise BrokenJson(f"It is not UTF-8 or UTF-16 (see byte {error.start}). Save it as UTF-8.") from error
    except ValueError:
        raise BrokenJson("It holds a number with too many digits.") from None
    raise BrokenJson(f"It is nested too deeply: the limit is {MOST_DEPTH} levels.")


def depths_in(text: bytes) -> Iterator[int]:
    """How many brackets are open at the start of the text, and after each bracket in it."""
    return accumulate(array("b", text.translate(_DEEPER, _NOT_A_BRACKET)), initial=0)


def _is_too_deep(text: str) -> bool:
    """Counts the brackets outside strings. Parsing them first would overflow a browser's stack."""
    if text.count("[") + text.count("{") <= MOST_DEPTH:
        return False
    unescaped = _ESCAPE.sub(b"", text.encode(errors="ignore"))
    # Most strings hold no bracket, and dropping them first leaves little to split.
    marks = unescaped.translate(None, _NEITHER_BRACKET_NOR_QUOTE).replace(b'""', b"")
    outside_strings = b"".join(marks.split(b'"')[::2])
    return max(depths_in(outside_strings)) > MOST_DEPTH


def _explained(error: json.JSONDecodeError) -> BrokenJson:
    slip = _slip_at(error)
    where = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}."
    ends_there = error.msg.startswith("Unterminated") or _UNFINISHED_END.fullmatch(error.doc, error.pos)
    return BrokenJson(
        f"{where} {_found_at(error)} {slip}".rstrip(), is_cut_short=bool(ends_there and not slip)
    )


def _found_at(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + _LONGEST_QUOTE]
    if not found:
        return "It ends there." if error.doc.strip() else "It is empty."
    return f"Found {json.dumps(found.splitlines()[0] or found[0], ensure_ascii=False)}."


def _slip_at(error: json.JSONDecodeError) -> str:
    """Advice, if the JSON broke on one of the slips that are made when it is written by hand."""
    text, at = error.doc, error.pos
    for starts, advice in _SLIPS.items():
        if text.startswith(starts, at):
            return advice
    if error.msg == "Extra data":
        return "It goes on after its end. Keep one document, or put them all in one list."
    # Python 3.13 points at the comma, and earlier versions at the bracket.
    comma = _TRAILING_COMMA.match(text, max(text.rfind(",", 0, at + 1), 0))
    return "Delete the comma before the closing bracket." if comma and comma.end() > at else ""
