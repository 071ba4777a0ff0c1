"""Input as people send it, and the errors for the rest."""

import json

import pytest

from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    column,
    event,
    fight,
    monster,
    player,
    refusal,
    spell,
    warned,
)

REQUEST = fight("phased", player("Ægir", attack("longsword"), name="Ægir 🐉"))


def post(client, data):
    return client.post("/v1/rounds", data=data)


def problem(response, status):
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert response.json["status"] == status
    return response.json["errors"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_any_content_type_and_unicode_encoding(client, encoding, content_type):
    data = json.dumps(REQUEST, ensure_ascii=False).encode(encoding)
    assert client.post("/v1/rounds", data=data, content_type=content_type).json == answer(REQUEST)


def test_loose_spellings_and_numbers_read_as_the_tidy_ones():
    tidy = fight(
        "phased",
        player(
            "7",
            attack("longsword", grip="two_handed"),
            act("use_object"),
            abilities={"dex": 16, "wis": 9},
            size="huge",
        ),
        monster("w", attack("hand crossbow"), monster="will-o'-wisp", initiative_bonus=2, saves={"con": -1}),
        seed="7",
    )
    loose = fight(
        " Phased",
        player(
            7,
            attack(" LONG-SWORD ", grip="Two-Handed"),
            act("Use Object", label=None),
            abilities={"dex": "16", "wis": 9.0},
            size="Huge",
        ),
        monster(
            "w",
            attack("Crossbow, hand"),
            monster="Will-o’-Wisp",
            initiative_bonus="+2",
            saves={"con": "−1"},
            hp=None,
        ),
        seed=7,
        rolls={"w": {"initiative": None}, "x": None},
        events=None,
    )
    assert answer(loose) == answer(tidy)


def test_ids_and_names_are_kept_exactly():
    names = [" a", "A", "a", "<b>\n", "__proto__", "\u00e9", "e\u0301"]
    round_ = answer(fight("standard", *(player(name) for name in names)))
    assert sorted(column(round_, "combatant", "name")) == sorted(zip(names, names, strict=True))


def test_a_monsters_own_attack_comes_before_the_srd_weapon_and_explicit_fields_win():
    def rationale(**fields):
        return column(
            answer(fight("phased", monster("m", attack(fields.pop("weapon")), **fields))), "rationale"
        )[0]

    assert "30 ft reach" in rationale(monster="balor", weapon="whip")
    assert "10 ft reach" in rationale(monster="goblin", weapon="Whip +1")
    assert "Huge natural" in rationale(monster="wolf", weapon="bite", size="huge")
    assert "10 ft reach" in rationale(weapon={"name": "Bill", "properties": ["Reach"]})


@pytest.mark.parametrize("value", [3.7, True, "1_0", "", "ten", "1e1", "\uff11\uff10", [10], 51, -1, 10**400])
def test_what_is_not_an_ability_score(value):
    assert (
        refusal(fight("standard", player("a", abilities={"dex": value}))).pointer
        == "/combatants/0/abilities/dex"
    )


@pytest.mark.parametrize("value", ["yes", "true", 1])
def test_what_is_not_a_boolean(value):
    assert refusal(fight("standard", player("a", leader=value))).code == "wrong_type"


@pytest.mark.parametrize(
    ("field", "written"),
    [
        ("round", "NaN"),
        ("round", "1e999"),
        ("seed", "-Infinity"),
        ("seed", '"\\ud800"'),
        ("seed", '"a\\u0000"'),
        ("events", '"abc"'),
    ],
)
def test_what_the_json_parser_lets_through(client, field, written):
    [error] = problem(post(client, f'{{"ruleset": "side", "combatants": [], "{field}": {written}}}'), 422)
    assert error["pointer"] == f"/{field}"


@pytest.mark.parametrize(
    "body", ['{"\\ud800": 1}', '{"rolls": {"\\udc00": {}}}', "null", "[]", '{"_schema": 1}']
)
def test_odd_keys_and_bodies_still_get_a_problem(client, body):
    assert problem(post(client, body), 422)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('{\n  "ruleset": "phased",\n  oops}', "line 3, column 3"),
        ("", "line 1, column 1"),
        ("[" * 100_000, "nested too deeply"),
        ("1" * 5000, "too many digits"),
        ('{"seed": "é"}'.encode("cp1252"), "UTF-8"),
    ],
    ids=range(5),
)
def test_broken_json(client, body, said):
    assert said in problem(post(client, body), 400)[0]["detail"]


@pytest.mark.parametrize(
    ("request_", "pointer", "meant"),
    [
        (fight("phase"), "/ruleset", "phased"),
        (fight("phased", combatant=[]), "/combatant", "combatants"),
        (fight("phased", options={"moral": "bx"}), "/options/moral", "morale"),
        (fight("phased", monster("m", monster="gobiln")), "/combatants/0/monster", "Goblin"),
        (fight("phased", player("a", act("atack"))), "/declarations/0/actions/0/type", "attack"),
        (fight("phased", player("a", attack("longswrod"))), "/declarations/0/actions/0/weapon", "Longsword"),
        (
            fight("phased", player("a", act("spell", spell="firebal"))),
            "/declarations/0/actions/0/spell",
            "Fireball",
        ),
        (fight("phased", player("lia"), events=[event("ready", "Lia")]), "/events/0/combatant", "lia"),
        (
            fight("phased", player("p1", name="Fern"), events=[event("ready", "fern")]),
            "/events/0/combatant",
            "p1",
        ),
    ],
)
def test_an_unknown_name_suggests_the_nearest(request_, pointer, meant):
    fault = refusal(request_)
    assert fault.pointer == pointer
    assert f'Did you mean "{meant}"?' in fault.detail


def test_a_kind_of_monster_suggests_those_of_that_kind():
    fault = refusal(fight("phased", monster("m", monster="bear")))
    assert 'Did you mean "Black Bear", "Brown Bear", "Polar Bear"' in fault.detail


@pytest.mark.parametrize("action", [act("ready"), act("spell", name="Haste")])
def test_a_word_that_only_shares_some_letters_is_not_suggested(action):
    assert "Did you mean" not in refusal(fight("phased", player("a", action))).detail


def test_an_unknown_field_lists_the_few_that_there_are():
    fault = refusal(fight("phased", player("a", abilities={"dexterity": 16})))
    assert fault.detail.endswith("The fields are: str, dex, con, int, wis, cha.")


def test_unknown_fields_are_listed_in_one_order(client):
    errors = problem(client.post("/v1/rounds", json=REQUEST | dict.fromkeys("zyxwvu", 1)), 422)
    assert [error["pointer"] for error in errors] == ["/u", "/v", "/w", "/x", "/y", "/z"]


def test_something_else_sent_as_the_carry_is_one_error():
    assert refusal(REQUEST, carry=answer(REQUEST)).code == "damaged_carry"


def test_a_carry_is_not_called_damaged_where_none_is_taken(client):
    body = {"combatants": REQUEST["combatants"], "rest": "long", "carry": answer(REQUEST)["carry"]}
    assert [error["code"] for error in problem(client.post("/v1/rests", json=body), 422)] == ["unknown_field"]


def test_refit_leaves_no_advance_that_names_no_step():
    opened = answer(REQUEST, event("advance", after="gone"), refit=True, done={})
    assert (opened["events"], warned(opened)) == ([], [("/events/0", "refitted")])


def test_an_advance_that_names_no_step_is_warned_of():
    round_ = answer(REQUEST, event("advance"))
    assert (column(round_, "status"), warned(round_)) == (
        ["pending"],
        [("/events/0", "advance_without_after")],
    )


@pytest.mark.parametrize(
    ("request_", "pointer", "code"),
    [
        ({"combatants": []}, "/ruleset", "required"),
        (fight("phased", player("a", kind=None)), "/combatants/0/kind", "required"),
        (fight("phased", player("a"), player("a")), "/combatants/1/id", "duplicate_id"),
        (fight("phased", player("")), "/combatants/0/id", "empty"),
        (fight("phased", player("a", name="x" * 201)), "/combatants/0/name", "too_long"),
        (fight("phased", player("a", declares={"hold": False})), "/declarations/0/actions", "required"),
        (
            fight("phased", player("a", MOVE, declares={"hold": True})),
            "/declarations/0/actions",
            "hold_with_actions",
        ),
        (
            fight("phased", player("a", act("move", weapon="mace"))),
            "/declarations/0/actions/0/weapon",
            "unknown_field",
        ),
        (
            fight("phased", player("a"), declarations=[{"combatant": "a", "actions": []}] * 2),
            "/declarations/1/combatant",
            "duplicate_declaration",
        ),
        (
            fight("phased", player("a", modifiers=[{"source": "x", "effect": "bonus", "value": -1}])),
            "/combatants/0/modifiers/0/value",
            "negative_bonus",
        ),
    ],
)
def test_refusals(request_, pointer, code):
    assert refusal(request_)[:2] == (pointer, code)


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"combatants": [{}] * 501}, "/combatants"),
        ({"combatants": [{}] * 80_000}, "/combatants"),
        ({"events": [{}] * 1001}, "/events"),
        ({"declarations": [{"combatant": "a", "actions": [{}] * 21}]}, "/declarations/0/actions"),
    ],
)
def test_a_limit_is_checked_before_the_elements(more, pointer):
    assert refusal(REQUEST, **more)[:2] == (pointer, "too_many")


def test_a_request_at_every_limit_is_answered():
    crowd = [player(str(n), *[MOVE] * 20, name="x" * 200) for n in range(500)]
    assert len(answer(fight("phased", *crowd), *[event("advance")] * 1000)["order"]) == 10_000


def test_a_body_may_be_one_mebibyte(client):
    body = json.dumps(REQUEST).ljust(2**20)
    assert post(client, body).status_code == 200
    assert problem(post(client, body + " "), 413)[0]["code"] == "too_large"


@pytest.mark.parametrize("fields", [{"size": "vast"}, {"monster": "grue"}])
def test_at_most_fifty_errors_are_listed(client, fields):
    request = fight("phased", *(monster(str(n), **fields) for n in range(80)))
    assert len(problem(client.post("/v1/rounds", json=request), 422)) == 50


@pytest.mark.parametrize(
    ("method", "path", "status", "said"),
    [("get", "/v1/rounds", 405, "takes POST, not GET"), ("post", "/v1/round", 404, 'nothing at "/v1/round"')],
)
def test_other_errors_are_problems_too(client, method, path, status, said):
    assert said in problem(getattr(client, method)(path), status)[0]["detail"]


@pytest.mark.parametrize(
    ("request_", "pointer", "code"),
    [
        (fight("phased", player("a", act("dash"))), "/declarations/0/actions/0", "dash_without_move"),
        (fight("phased", options={"monster_dice": "average"}), "/options/monster_dice", "ignored_option"),
        (
            fight(
                "action_dice", player("a", spell(1, delay_to="bonus")), player("b", attack(delay_to="end"))
            ),
            "/declarations/0/actions/0/delay_to",
            "ignored_field",
        ),
        (
            fight("phased", player("a", conditions=["prone", "unconcious"])),
            "/combatants/0/conditions/1",
            "misspelt_condition",
        ),
        (
            fight("phased", player("a", act("spell", spell="shield"))),
            "/declarations/0/actions/0/spell",
            "unusual_casting_time",
        ),
        (
            fight("phased", player("a", attack("maul", grip="one_handed"))),
            "/declarations/0/actions/0/grip",
            "grip_ignored",
        ),
    ],
)
def test_warnings(request_, pointer, code):
    assert warned(answer(request_)) == [(pointer, code)]
