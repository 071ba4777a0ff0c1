"""Wild Shape and Polymorph."""

import pytest

from roundcall.api import menus
from roundcall.rulesets import RULESETS
from tests.support.fights import (
    act,
    answer,
    attack,
    claw,
    column,
    creature,
    event,
    fight,
    hit_points,
    id_of,
    left_of,
    monster,
    open_check,
    past,
    player,
    refusal,
    rows_of,
)

BOOKS = {"track": True, "include": ["creatures", "next"]}
SHEET = {"hp": hit_points(20), "ac": 13, "abilities": {"wis": 18}, "weapons": [{"name": "Quarterstaff"}]}
BEAR = event("transform", "d", into={"monster": "brown bear"})


def grove(*actions, ruleset="standard", edition="2014"):
    others = monster("o", attack("longsword", speed_factor=5), initiative=1), player("w", hp=hit_points(20))
    return fight(
        ruleset, player("d", *actions, initiative=20, **SHEET), *others, options={"edition": edition}, **BOOKS
    )


def figures(round_):
    druid = creature(round_, "d")
    return druid.get("form", {}).get("name"), druid["hp"]["current"], druid["hp"]["temp"]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("edition", "temp", "as_a_bear"),
    [("2014", None, ("Brown Bear", 34, 0)), ("2024", 4, ("Brown Bear", 20, 4))],
)
def test_a_form_lasts_through_the_carry_and_her_own_sheet_is_kept(ruleset, edition, temp, as_a_bear):
    following = answer(grove(ruleset=ruleset, edition=edition), BEAR | {"temp": temp})["next"]
    assert figures(answer(following)) == as_a_bear
    sheet = following["combatants"][0]
    assert (sheet["hp"]["max"], sheet["ac"], "monster" in sheet) == (20, 13, False)
    back = answer(following, event("transform", "d"))
    assert (figures(back), creature(back, "d")["ac"]) == ((None, 20, temp or 0), 13)


def test_her_menu_and_her_attacks_are_the_forms():
    request = grove(attack("bite"), ruleset="phased") | {"events": [BEAR | {"early": True}]}
    assert column(answer(request), "label") == ["Longsword", "Bite"]  # A Large bite is as slow as a greataxe.

    def labels(request):
        return {each["label"] for each in menus.answer(request | {"only": ["d"]})["menus"][0]["choices"]}

    following = answer(request)["next"]
    assert {"Bite", "Claws"} <= labels(following) and "Quarterstaff" not in labels(following)
    reverted = following | {"events": [event("damage", "d", amount=34, early=True)]}
    assert "Quarterstaff" in labels(reverted) and creature(answer(reverted), "d")["repeat"] is None


def test_a_pending_claw_is_ranked_by_the_new_size():
    request = grove(act("feature", bonus=True), claw(), ruleset="phased")
    assert column(answer(request), "label")[1:] == ["Claw", "Longsword"]
    assert column(answer(request, past(answer(request), "d"), BEAR), "label")[1:] == ["Longsword", "Claw"]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("beast", ["brown bear", "wolf", "cat"])
def test_naming_the_bite_of_a_bare_attack_is_no_change_of_mind(ruleset, beast):
    shape = event("transform", "d", into={"monster": beast}, early=True)
    bite = event("change", "d", actions=[attack("claws" if beast == "cat" else "bite")], replaces=[0])
    request = grove(attack(), ruleset=ruleset)
    assert column(answer(request, shape, bite), "id") == column(answer(request, shape), "id")


def test_a_bare_attack_is_ranked_by_the_form_that_makes_it():
    request = grove(attack(), ruleset="phased")
    assert column(answer(request, BEAR), "label") == ["Longsword", "Attack"]
    assert column(answer(request, BEAR, event("transform", "d")), "label") == ["Attack", "Longsword"]


MAULING = attack("bite"), attack("claws"), act("move")
FELLED = event("damage", "d", amount=34)


def to_come(round_):
    return ", ".join(label for label, status in rows_of(round_, "d") if status in ("pending", "holding"))


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("early", [False, True])
def test_a_bear_that_changes_back_has_her_own_attack_and_not_the_bears(ruleset, early):
    round_ = answer(grove(*MAULING, ruleset=ruleset), BEAR | {"early": True}, FELLED | {"early": early})
    assert sorted(to_come(round_).split(", ")) == ["Attack", "Move"]


def test_she_then_goes_at_her_own_speed_and_may_say_which():
    request = grove(*MAULING, ruleset="phased") | {"events": [BEAR | {"early": True}, FELLED]}
    staff = event("change", "d", actions=[attack("quarterstaff")], replaces=[0])
    assert column(answer(request, *request["events"], staff), "label", "status") == [
        ("Move", "pending"),
        ("Quarterstaff", "pending"),
        ("Longsword", "pending"),
        ("Claws", "cancelled"),
    ]


def test_a_bear_that_has_bitten_gets_no_second_attack_for_changing_back():
    request = grove(*MAULING, ruleset="phased") | {"events": [BEAR | {"early": True}]}
    assert to_come(answer(request, *request["events"], past(answer(request), "d", 1), FELLED)) == ""


@pytest.mark.parametrize("ruleset", ["standard", "phased", "action_dice"])
@pytest.mark.parametrize(
    ("into", "action", "left"),
    [
        ({"monster": "giant ape"}, attack("rock"), "Attack"),
        ({"name": "Yeti", "weapons": ["Icicle"]}, attack({"name": "Icicle"}), "Attack"),
        ({"name": "Spider", "uses": [{"name": "Web", "max": 1}]}, act("feature", spends="Web"), "Attack"),
        ({"monster": "winter wolf"}, act("ability"), "Attack"),
        ({"monster": "wolf"}, attack("quarterstaff"), "Quarterstaff"),
        ({"monster": "wolf"}, attack("unarmed"), "Unarmed strike"),
    ],
)
def test_only_what_needs_the_form_is_lost_even_while_she_is_down(ruleset, into, action, left):
    down, up = (event("condition", "d", **{how: ["unconscious"]}) for how in ("add", "remove"))
    round_ = answer(grove(action, ruleset=ruleset), event("transform", "d", into=into, early=True), down, up)
    assert to_come(round_) == left


def test_a_homebrew_forms_attack_is_not_repeated_once_it_ends():
    yeti = event("transform", "d", into={"name": "Yeti"}, early=True)
    assert creature(answer(grove(claw()), yeti, event("transform", "d")), "d")["repeat"] is None


def test_a_bite_that_is_simultaneous_with_the_blow_still_lands():
    request = grove(attack("bite"), ruleset={"extends": "action_dice", "tie_breaks": ["simultaneous"]})
    request["declarations"] = [each | {"total": 5} for each in request["declarations"]]
    bear = BEAR | {"early": True}
    assert to_come(answer(request, bear, FELLED | {"during": id_of(answer(request, bear), "o")})) == "Bite"


@pytest.mark.parametrize(
    ("amount", "after"), [(33, ("Brown Bear", 1, 0)), (34, (None, 20, 0)), (40, (None, 14, 0))]
)
def test_under_2014_damage_past_the_form_passes_to_the_creature(amount, after):
    assert figures(answer(answer(grove(), BEAR)["next"], event("damage", "d", amount=amount))) == after


@pytest.mark.parametrize(
    ("edition", "blow", "stays"),
    [
        ("2014", event("condition", "d", add=["stunned"]), True),
        ("2014", event("condition", "d", add=["unconscious"]), False),
        ("2024", event("condition", "d", add=["stunned"]), False),
        ("2024", event("damage", "d", amount=10), True),
    ],
)
def test_what_ends_wild_shape(edition, blow, stays):
    assert ("form" in creature(answer(grove(edition=edition), BEAR | {"temp": 4}, blow), "d")) == stays


def test_a_2024_polymorph_ends_with_its_temporary_hit_points():
    request = grove(edition="2024")
    wolf = event("transform", "d", into={"monster": "wolf"}, concentration="w")
    assert figures(answer(request, wolf)) == ("Wolf", 20, 11)
    bitten = answer(request, wolf, event("damage", "d", amount=13))
    assert (figures(bitten), creature(bitten, "w")["concentration"]) == ((None, 18, 0), None)
    broken = answer(answer(request, wolf)["next"], event("damage", "w", amount=1, save=1))
    assert figures(broken) == (None, 20, 0)


@pytest.mark.parametrize(("by", "bonus"), [("wild_shape", 4), ("polymorph", 1)])
def test_only_wild_shape_keeps_the_mental_scores(by, bonus):
    fear = event(
        "effect", "d", name="Fear", rounds=2, each_turn={"at": "start", "save": {"ability": "wis", "dc": 12}}
    )
    assert open_check(answer(grove(), BEAR | {"by": by}, fear), "ends_effect")["bonus"] == bonus


def test_a_forms_uses_last_as_long_as_the_form():
    spider = event("transform", "d", into={"name": "Spider", "uses": [{"name": "Web", "max": 2}]})
    following = answer(grove(), spider, event("use", "d", name="Web"))["next"]
    assert (left_of(answer(following), "d"), "uses" in following["combatants"][0]) == ({"Web": 1}, False)
    assert left_of(answer(following, event("transform", "d")), "d") == {}


def test_a_slip_is_refused_with_its_cause():
    unknown = refusal(grove(), BEAR | {"into": {"monster": "brwon bear"}})
    assert (unknown.code, unknown.pointer) == ("unknown_monster", "/events/0/into/monster")
    assert refusal(grove(), event("transform", "d")).code == "not_transformed"
    assert refusal(grove(edition="2024"), BEAR).pointer == "/events/0/temp"
    assert refusal(grove(), event("damage", "d", amount=20), BEAR).code == "cannot_act"


def test_a_stat_blocks_combatant_is_a_form_as_it_is(client):
    bear = client.get("/v1/monsters/brown bear").json["combatant"]
    following = answer(grove(), event("transform", "d", into=bear))["next"]
    assert figures(answer(following)) == ("Brown Bear", 34, 0)
    assert creature(answer(following), "d")["kind"] == "player"
