"""The data files, which `python -m roundcall.catalog.generate` writes."""

import json
from pathlib import Path
from typing import Any

DATA = Path(__file__).with_name("data")


def load(table: str) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads((DATA / f"{table}.json").read_bytes())[table]
    return rows
