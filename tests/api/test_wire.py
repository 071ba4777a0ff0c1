"""Bodies that are not JSON, and the errors' pointers."""

import json

import pytest
from flask import Flask

from roundcall.api import problems, wire
from roundcall.combat.faults import Refusal
from tests.support.fights import fight, player


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("```json\n{}\n```", 'line 1, column 1. Found "```json". Leave out the code fence.'),
        ("{\n  // the boss\n}", 'line 2, column 3. Found "// the boss". JSON has no comments.'),
        ("{“ruleset”: 1}", 'Found "“ruleset”: 1}". JSON has only straight double quotes (").'),
        ('{"a": "one\ntwo"}', r'Found "\n".'),
        ('{"a": None' + " " * 99, 'Found "None                ".'),
        ('{"a": [1,\n ]}', "Delete the comma before the closing bracket."),
        ('{"a": [1, 2] 3}', 'Found "3}".'),
        ("{} {}", "It goes on after its end. Keep one document, or put them all in one list."),
        ('{"a": 1', "It ends there."),
        (" ", "It is empty."),
    ],
)
def test_broken_json_shows_what_was_found(client, body, said):
    [error] = client.post("/v1/rounds", data=body).json["errors"]
    assert (error["code"], error["detail"][-len(said) :]) == ("invalid_json", said)


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"_schema": 1}, "/_schema"),
        ({"combatants": [{"id": "a", "_schema": 1}]}, "/combatants/0/_schema"),
        ({"combatants": [7]}, "/combatants/0"),
        ({"rolls": {"_schema": 7}}, "/rolls/_schema"),
        ({"rolls": {"_schema": {"_schema": "x"}}}, "/rolls/_schema/_schema"),
    ],
)
def test_a_key_named_schema_is_in_the_pointer(client, more, pointer):
    [error] = client.post("/v1/rounds", json=fight("standard", player("a")) | more).json["errors"]
    assert error["pointer"] == pointer


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_json_may_be_100_levels_deep(client, opening, closing):
    assert client.post("/v1/rulesets", data=opening * 100 + "1" + closing * 100).status_code == 422
    [error] = client.post("/v1/rulesets", data=opening * 100 + "[]" + closing * 100).json["errors"]
    assert (error["code"], error["detail"][-24:]) == ("invalid_json", "the limit is 100 levels.")


@pytest.mark.parametrize("before", ["", '"', "\\", '\\"'])
def test_brackets_in_a_text_are_not_depth(before):
    texts = ["", before, "[" * 200, "", before + "{" * 200]
    assert wire.parse(json.dumps(texts).encode()) == texts


@pytest.mark.parametrize("entries", [16, 4096])
def test_an_answer_past_16_mib_is_refused(entries):
    def answer(size):
        return {"players": {"order": ["x" * size] * entries}}

    assert wire.json_response(answer(16 * wire.MIB // entries - 20)).status_code == 200
    with pytest.raises(Refusal, match="16 MiB"):
        wire.json_response(answer(16 * wire.MIB // entries))


def test_a_route_can_have_a_limit_of_its_own():
    app = Flask(__name__)
    problems.install(app)
    app.add_url_rule("/", "read", lambda: wire.read_json(2 * wire.MIB), methods=["POST"])
    assert app.test_client().post(data="[1]".ljust(2 * wire.MIB)).json == [1]
    for extra in (1, 2):
        [error] = app.test_client().post(data="[1]".ljust(2 * wire.MIB + extra)).json["errors"]
        assert (error["code"], error["detail"][-6:]) == ("too_large", "2 MiB.")


def test_the_reference_opens_with_a_final_slash(client):
    response = client.get("/docs/", follow_redirects=True, buffered=True)
    assert (response.status_code, response.request.path) == (200, "/docs")
