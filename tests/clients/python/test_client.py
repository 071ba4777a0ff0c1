import json
import pickle
from copy import deepcopy

import pytest

from roundcall_client import Client, ProblemError, RoundcallError
from tests.support.server import serve


def test_a_round(api, ambush):
    order = api.round(ambush)["order"]
    assert [(step["name"], step["initiative"]) for step in order] == [("Lia", 2), ("Goblin", 3), ("Bram", 7)]


def test_the_request_is_left_alone(api, ambush):
    before = deepcopy(ambush)
    api.round(ambush)
    assert ambush == before


def test_a_given_seed_is_kept_even_if_it_is_zero(api, ambush):
    assert api.round(ambush | {"seed": 0})["seed"] == "0"


@pytest.mark.parametrize("under_way", [{"events": [{"type": "advance"}]}, {"view": "players"}])
def test_no_seed_is_made_up_for_a_round_that_has_begun(api, ambush, under_way):
    with pytest.raises(ProblemError) as refusal:
        api.round(ambush | {"rolls": {}} | under_way)
    assert refusal.value.errors[0]["code"] == "seed_required"


def test_the_lists(api):
    assert api.health() == {"status": "ok"}
    assert api.rulesets()[0]["id"] == "action_dice"
    assert len(api.weapons()) == 39
    assert api.spells("blindness/deaf")[0]["level"] == 2
    assert api.monsters("will-o’-wisp")[0]["size"] == "tiny"


def test_monsters(api):
    assert api.monster("Succubus/Incubus")["combatant"]["size"] == "medium"
    assert api.statblock({"name": "Mööse", "hit_points": 30})["combatant"]["name"] == "Mööse"


def test_menus_and_the_other_srd(api, ambush):
    [menu] = api.menus(ambush | {"only": ["g1"]})["menus"]
    assert menu["choices"][0]["label"] == "Scimitar"
    assert api.monster("goblin warrior", srd="5.2")["combatant"]["hp"]["max"] == 10


def test_a_long_rest(api):
    lia = {"id": "lia", "kind": "player", "hp": {"current": 4, "max": 31}}
    [rested] = api.rest({"rest": "long", "combatants": [lia]})["combatants"]
    assert rested["hp"]["current"] == 31


def test_imports(api):
    sheets = [
        {"name": name, "size": "Small", "hit_points": 9, "dexterity": 8} for name in ("Mööse", "Mudling")
    ]
    text = json.dumps(sheets, ensure_ascii=False)
    for content in (sheets, text, text.encode("utf-16")):
        assert [each["combatant"]["name"] for each in api.imports(content)["creatures"]] == [
            "Mööse",
            "Mudling",
        ]
    assert api.imports(text, start=1)["creatures"][0]["combatant"]["name"] == "Mudling"


def test_a_name_is_never_part_of_the_address(api):
    with pytest.raises(ProblemError, match=r'"goblin\?q=#" is not an SRD monster'):
        api.monster("goblin?q=#")


def test_odds(api, ambush):
    question = {"combatant": "lia", "alternatives": [[{"type": "attack", "weapon": "dagger"}]]}
    odds = api.odds(ambush | {"rolls": {"g1": {"action": 3}}} | question)
    # Her d4 beats or ties a 3, and players win ties.
    assert odds["alternatives"][0]["before"]["g1"] == 3 / 4


def test_a_refusal_says_where_and_why(api, ambush):
    ambush["combatants"][2]["monster"] = "gobiln"
    with pytest.raises(ProblemError, match='Did you mean "Goblin"') as refusal:
        api.round(ambush)
    error = pickle.loads(pickle.dumps(refusal.value))  # As it would cross a process pool.
    assert (error.status, error.errors[0]["pointer"]) == (422, "/combatants/2/monster")


@pytest.mark.parametrize("name", ["\ud800", float("nan")])
def test_what_json_cannot_hold_is_refused_with_its_place(api, ambush, name):
    ambush["combatants"][0]["name"] = name
    with pytest.raises(ProblemError) as refusal:
        api.round(ambush)
    assert refusal.value.errors[0]["pointer"] == "/combatants/0/name"


def test_an_api_key(ambush, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password else")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with serve(env={"ROUNDCALL_API_KEYS": "open-sesame", "ROUNDCALL_WORKERS": "1"}, forked=True) as server:
        with Client(f" {server.url}/ ", key="open-sesame\n") as client:
            assert len(client.round(ambush)["order"]) == 3
        for key in (None, "open-barley"):
            with Client(server.url, key=key) as client, pytest.raises(ProblemError) as refusal:
                client.round(ambush)
            assert (refusal.value.status, refusal.value.errors[0]["code"]) == (401, "unauthorized")


@pytest.mark.parametrize("key", ["sé", "two\nlines"])
def test_an_impossible_key_is_refused_without_being_quoted(key):
    with pytest.raises(RoundcallError, match="API key") as refusal:
        Client(key=key)
    assert key not in str(refusal.value)


@pytest.mark.parametrize("url", ["", "127.0.0.1:8000", "http://", "http://127.0.0.1:port"])
def test_an_impossible_address_is_refused_at_once(url):
    with pytest.raises(RoundcallError, match="not a web address"):
        Client(url)
