"""What `roundcall order` prints. Users' text goes through `_plain`, and is never markup or an escape code."""

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

Json = Mapping[str, Any]

# Control codes, line breaks, and the marks that reverse the text after them.
_COMMANDS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_ASCII_SIGNS = str.maketrans("−×–’", "-x-'")
_STATUS_STYLES = {"done": "dim", "lost": "dim strike", "cancelled": "dim strike", "holding": "italic"}
_PIPE_WIDTH = 120


def print_round(answer: Json) -> None:
    console = Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH)
    seed = f", seed {answer['seed']}" if "seed" in answer else ""
    console.print(_plain(console, f"Round {answer['round']} ({answer['ruleset']}{seed})", "bold"))
    names = _names(answer["order"])
    if answer["order"]:
        console.print(_table(console, answer["order"], names))
    for note in _notes(answer, names):
        console.print(_plain(console, note), soft_wrap=True)
    errors = Console(stderr=True)
    for warning in answer.get("warnings", ()):
        errors.print(_plain(errors, f"Warning: {_located(warning)}", "yellow"), soft_wrap=True)


def print_json(document: object) -> None:
    # In ASCII, which no shell's pipe can garble and which holds no escape code.
    Console().out(json.dumps(document, indent=2), highlight=False)


def print_failure(message: str, faults: Sequence[Json]) -> None:
    console = Console(stderr=True)
    console.print(_plain(console, message, "bold red"), soft_wrap=True)
    for fault in faults:
        console.print(_plain(console, f"  {_located(fault)}"), soft_wrap=True)


def _table(console: Console, order: Sequence[Json], names: Mapping[str, str]) -> Table:
    columns = {
        "#": [step["position"] for step in order],
        "Phase": [step["phase"] for step in order],
        "Init": [step["initiative"] for step in order],
        "Who": [names[step["combatant"]] for step in order],
        "Does": [step["label"] for step in order],
        "Status": [None if step["status"] == "pending" else step["status"] for step in order],
        "Why": [step["rationale"] for step in order],
    }
    columns = {title: cells for title, cells in columns.items() if any(cell is not None for cell in cells)}
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for title in columns:
        table.add_column(
            title,
            justify="right" if title in ("#", "Init") else "left",
            style="bold" if title == "Who" else "",
            no_wrap=title in ("#", "Phase", "Init", "Status"),
            max_width=console.width // 5 if title in ("Who", "Does") else None,
            overflow="fold",
        )
    for step, *cells in zip(order, *columns.values(), strict=True):
        texts = [_plain(console, "" if cell is None else str(cell)) for cell in cells]
        table.add_row(*texts, style=_STATUS_STYLES.get(step["status"]))
    return table


def _names(order: Sequence[Json]) -> dict[str, str]:
    """Each combatant's name, with its id where several share one."""
    bearers: dict[str, set[str]] = {}
    for step in order:
        bearers.setdefault(step["name"], set()).add(step["combatant"])
    return {id_: f"{name} ({id_})" if len(ids) > 1 else name for name, ids in bearers.items() for id_ in ids}


def _notes(answer: Json, names: Mapping[str, str]) -> Iterator[str]:
    def who(id_: str) -> str:
        return names.get(id_, id_)

    if answer["undeclared"]:
        yield f"Not declared: {', '.join(map(who, answer['undeclared']))}"
    for check in answer["checks"]:
        yield f"Check for {who(check['combatant'])} ({check['outcome']}): {check['rationale']}"
    for effect in answer["effects"]:
        last = effect["ends_after_round"]
        yield f"Effect on {who(effect['combatant'])}: {effect['name']}, to the end of round {last}"
    for cost in answer["spent"]:
        yield f"Spent by {who(cost['combatant'])}: {_cost(cost)}"


def _cost(cost: Json) -> str:
    if cost["kind"] == "other":
        return str(cost["name"])
    level = f"level {cost['level']} " if cost.get("level") else ""
    return f"a {level}{cost['kind']}" + (f" ({cost['name']})" if cost.get("name") else "")


def _located(fault: Json) -> str:
    return f"{fault['pointer']}: {fault['detail']}" if fault["pointer"] else str(fault["detail"])


def _plain(console: Console, text: str, style: str = "") -> Text:
    """What the terminal would obey, or cannot show, is spelled out as an escape."""
    text = _COMMANDS.sub(lambda code: code[0].encode("unicode_escape").decode(), text)
    if not console.encoding.startswith("utf"):  # As when Windows redirects the output.
        text = text.translate(_ASCII_SIGNS)
    return Text(text.encode(console.encoding, "backslashreplace").decode(console.encoding), style)
