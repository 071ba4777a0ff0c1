"""standard, side and speed_factor."""

import pytest

from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    column,
    dice_of,
    event,
    fight,
    id_of,
    monster,
    player,
    refusal,
    spell,
    step_of,
    who,
)

TWO_D20 = {"a": {"initiative": 10, "initiative.b": 4}}


def modified(effect, **more):
    return {"modifiers": [{"source": "Gift", "effect": effect, **more}]}


@pytest.mark.parametrize(
    ("fields", "options", "score"),
    [
        ({"abilities": {"dex": 7}}, {}, 8),
        ({"feats": ["alert"]}, {}, 15),
        ({"feats": ["alert"], "proficiency_bonus": 3}, {"edition": "2024"}, 13),
        ({"feats": ["alert"], "initiative_bonus": 0, "abilities": {"dex": 20}}, {}, 10),
        (modified("bonus", value=3), {}, 13),
        (modified("penalty", value=-3), {}, 7),
        (modified("disadvantage"), {}, 4),
        ({"conditions": ["stunned"]}, {}, 10),
        ({"conditions": ["stunned"]}, {"edition": "2024"}, 4),
        ({"conditions": ["surprised"]}, {"edition": "2024"}, 4),
        ({"conditions": ["surprised", "invisible"]}, {"edition": "2024"}, 10),
        ({"conditions": ["invisible"], "initiative_bonus": 2}, {"edition": "2024", "fixed_scores": True}, 17),
        (modified("disadvantage"), {"fixed_scores": True}, 5),
        ({"initiative_bonus": 7, "abilities": {"dex": 14, "int": 20}}, {"initiative_ability": "int"}, 20),
    ],
)
def test_standard_scores(fields, options, score):
    round_ = answer(fight("standard", player("a", **fields), options=options, rolls=TWO_D20))
    assert (column(round_, "initiative"), round_["undeclared"]) == ([score], [])


def test_standard_lair_actions_lose_ties_on_20():
    fighters = (
        monster("m", act("lair"), initiative=1),
        monster("z", initiative=20),
        player("a", initiative=19),
    )
    assert column(answer(fight("standard", *fighters)), "combatant", "initiative") == [
        ("z", 20),
        ("m", 20),
        ("a", 19),
        ("m", 1),
    ]


def test_standard_keeps_the_place_of_one_who_cannot_act():
    request = fight(
        "standard", player("a", initiative=20, conditions=["surprised"]), monster("m", initiative=5)
    )
    assert column(answer(request), "combatant", "label") == [("a", "Surprised"), ("m", "Turn")]
    dropped = answer(request, event("condition", "m", add=["unconscious"]))
    assert column(dropped, "label", "status")[1] == ("Unconscious", "pending")
    healed = answer(
        request, event("condition", "m", add=["unconscious"]), event("condition", "m", remove=["unconscious"])
    )
    assert healed["order"] == answer(request)["order"]


@pytest.mark.parametrize(("reroll", "score"), [(False, 10), (True, 3)])
def test_standard_rerolls_only_if_asked(reroll, score):
    request = fight("standard", player("a"), options={"reroll_every_round": reroll})
    carry = answer(request, rolls={"a": {"initiative": 10}})["carry"]
    assert column(answer(request, carry=carry, rolls={"a": {"initiative": 3}}), "initiative") == [score]


def test_tied_sides_roll_again_and_keep_the_result():
    request = fight("side", player("a", abilities={"dex": 20}), player("b"), monster("m"))
    rolls = {
        "party": {"initiative": 9, "initiative.reroll1": 5, "initiative.reroll2": 2},
        "monsters": {"initiative": 9, "initiative.reroll1": 5, "initiative.reroll2": 7},
    }
    first = answer(request, rolls=rolls)
    assert column(first, "combatant", "initiative") == [("m", 9), ("a", 9), ("b", 9)]
    assert first["order"][0]["rationale"].endswith("Ahead of a: the sides tied and rolled again (7 to 2).")
    second = answer(request, carry=first["carry"], seed="other")
    assert (who(second), dice_of(second)) == (["m", "a", "b"], {})


def test_a_side_may_act_in_any_order():
    request = fight("side", player("a"), player("b"))
    first = answer(request)
    assert who(answer(request, event("place", step=id_of(first, "b"), before=id_of(first, "a")))) == [
        "b",
        "a",
    ]


def test_an_id_cannot_be_a_side_that_rolls():
    assert refusal(fight("side", player("party"))).code == "ambiguous_owner"


@pytest.mark.parametrize(
    ("actions", "size", "factor"),
    [
        ([attack("dagger"), attack("dagger", bonus=True)], "medium", 2),  # The book's example.
        ([spell(2, bonus=True), attack("shortsword")], "medium", 0),  # The book's example.
        ([spell(5), spell(2, bonus=True)], "medium", -5),
        ([attack("greatsword")], "medium", -4),
        ([attack("longsword", grip="two_handed")], "medium", -2),
        ([attack("heavy crossbow")], "medium", -5),
        ([attack("longbow"), attack("dagger", mode="ranged")], "medium", 0),
        *(
            ([MOVE], size, factor)
            for size, factor in {"tiny": 5, "small": 2, "large": -2, "huge": -5, "gargantuan": -8}.items()
        ),
    ],
)
def test_speed_factors(actions, size, factor):
    hero = player("a", *actions, size=size, abilities={"dex": 12})
    assert step_of(answer(fight("speed_factor", hero, rolls=TWO_D20)), "a")["initiative"] == 11 + factor


TABLE = fight("standard", player("a", spell(3), initiative=20), monster("m", initiative=0))
A, M = column(answer(TABLE), "id")


@pytest.mark.parametrize("condition", ["stunned", "dead"])
def test_standard_gives_a_turn_back_but_never_a_second(condition):
    down, up = event("condition", "a", add=[condition]), event("condition", "a", remove=[condition])
    assert answer(TABLE, down, up)["order"] == answer(TABLE)["order"]
    late = answer(TABLE, event("ready", "a"), {**down, "after": M}, up)
    assert column(late, "status") == ["cancelled", "done"]


def test_standard_holds_a_readied_action_until_the_next_turn():
    carry = answer(TABLE, event("ready", "m"))["carry"]
    request = {**TABLE, "carry": carry, "declarations": [{"combatant": "m", "hold": True}]}
    second = answer(request)
    assert column(second, "combatant", "label") == [("m", "Readied action"), ("a", "Turn"), ("m", "Turn")]
    assert column(answer(request, event("trigger", "m", after=id_of(second, "a"))), "status") == [
        "done",
        "done",
        "pending",
    ]
    assert column(answer(request, event("advance", after=id_of(second, "m", 1))), "status") == [
        "cancelled",
        "done",
        "done",
    ]


def test_a_given_score_is_simply_stated():
    assert column(answer(TABLE), "rationale") == ["Initiative 20.", "Initiative 0."]


def test_a_joiner_acts_with_its_side_while_that_sides_turn_lasts():
    fighters = player("a"), player("b"), player("j", abilities={"dex": 16}), monster("m")
    request = fight("side", *fighters, rolls={"party": {"initiative": 15}, "monsters": {"initiative": 5}})
    assert who(answer(request, event("join", "j", after=id_of(answer(request), "a")))) == ["a", "j", "b", "m"]
