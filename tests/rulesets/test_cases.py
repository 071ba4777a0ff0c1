"""Whole rounds with their right order. The answers are model-labelled, from the rules."""

import json
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.json"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(client, path):
    case = json.loads(path.read_bytes())
    order = client.post("/v1/rounds", json=case["request"]).json["order"]
    pairs = zip(order, case["order"], strict=True)
    assert [{name: step[name] for name in expected} for step, expected in pairs] == case["order"]
