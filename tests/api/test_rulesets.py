"""GET /v1/rulesets holds all that a client needs."""

import subprocess
import sys

import pytest

from roundcall.rulesets import RULESETS
from tests.support.fights import MOVE, answer, fight, player


@pytest.fixture(params=RULESETS)
def described(client, request):
    return next(each for each in client.get("/v1/rulesets").json["rulesets"] if each["id"] == request.param)


def test_every_menu_entry_is_accepted_once_its_asks_are_answered(described):
    for entry in described["menu"]:
        asks = [ask for ask in described["asks"] if ask["action"] == entry["action"]["type"]]
        figures = {
            ask["field"]: ask["choices"][0]["value"] if ask["choices"] else ask["maximum"] for ask in asks
        }
        for kind in entry["kinds"]:
            round_ = answer(fight(described["id"], player("a", MOVE, figures | entry["action"], kind=kind)))
            assert any(1 in step["actions"] for step in round_["order"])
            assert {warning["code"] for warning in round_["warnings"]} <= {"caster_cannot_move"}


def test_an_ask_is_needless_when_it_says_so(described):
    given = {
        "spell": {"spell": "Sleep"},
        "innate": {"innate": True},
        "weapon.natural": {"weapon": {"natural": True}},
    }
    for ask in described["asks"]:
        for path in ask["unless"]:
            assert answer(fight(described["id"], player("a", {"type": ask["action"], **given[path]})))[
                "order"
            ]


def test_every_option_value_is_accepted_and_the_defaults_are_the_defaults(described):
    request = fight(described["id"], player("a", MOVE))
    assert answer(
        request, options={each["name"]: each["default"] for each in described["options"]}
    ) == answer(request)
    for option in described["options"]:
        choices = [choice["value"] for choice in option["choices"]]
        values = {"choice": choices, "boolean": [True, False], "dice": [dict.fromkeys(choices, 6)]}
        for value in values[option["type"]]:
            assert answer(request, options={option["name"]: value})["warnings"] == []


def test_the_rules_need_neither_flask_nor_marshmallow():
    script = (
        "import sys, roundcall.rulesets, roundcall.combat.events, roundcall.combat.views; print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "roundcall.rulesets" in loaded
    assert not {"flask", "marshmallow", "werkzeug"} & set(loaded)
