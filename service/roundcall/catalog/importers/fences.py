"""The code fences of a Markdown note, and the YAML that Obsidian keeps in them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from roundcall.combat.budget import spend
from roundcall.combat.faults import Refusal
from roundcall.json_text import depths_in

LONGEST_YAML = 20_000

_FENCE = re.compile(r"^([> \t]{0,12})(?:`{3,9}|~{3,9}) ?([\w-]{0,20})[ \t\r]{0,9}$", re.M)
_YAML_WORK = 8  # For each character. Brackets, commas and lines cost more.
_TOKEN_WORK = 60
_FENCE_WORK = 10


class Fence(NamedTuple):
    language: str
    text: str
    start: int
    end: int


def fences_in(content: str) -> Iterator[Fence]:
    """One that is never closed runs to the end."""
    marks = _FENCE.finditer(content) if "```" in content or "~~~" in content else iter(())
    for opening in marks:
        spend(_FENCE_WORK)
        if opening[2].startswith("ad-"):  # A callout, which may hold fences of its own.
            continue
        closing = next(marks, None)
        text = content[opening.end() : closing.start() if closing else None]
        if opening[1]:
            text = text.replace(f"\n{opening[1]}", "\n").replace(f"\n{opening[1].rstrip()}", "\n")
        yield Fence(opening[2].lower(), text, opening.start(), closing.end() if closing else len(content))


def parse_yaml(text: str) -> object:
    """Every value is text. An alias shares its value, and each look at that spends from the budget."""
    import yaml

    if len(text) > LONGEST_YAML:
        raise Refusal("", "too_long", f"A stat block in YAML has at most {LONGEST_YAML:,} characters.")
    spend(_YAML_WORK * len(text) + _TOKEN_WORK * sum(map(text.count, "\n,:?*-")))
    # The scanner looks at every open bracket again for each token.
    depths = list(depths_in(text.encode(errors="ignore")))
    spend(text.count("[") + text.count("{") + (max(depths) - min(depths)) * len(text) / 2)
    try:
        return yaml.load(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = text[: error.problem_mark.index if error.problem_mark else 0].rpartition("\n")[2].strip()
        detail = (
            f'Its YAML cannot be read after "{line[-60:]}". A text with a colon in it needs quotation marks.'
        )
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        detail = (
            "Its YAML cannot be read: it is nested too deeply, or holds a character that YAML does not allow."
        )
    raise Refusal("", "invalid_yaml", detail)
