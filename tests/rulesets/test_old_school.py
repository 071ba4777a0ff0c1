"""bx and adnd2e."""

import pytest

from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    claw,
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
    warned,
    who,
)


def sides(party, monsters):
    return {"party": {"initiative": party}, "monsters": {"initiative": monsters}}


def test_bx_each_side_takes_its_whole_sequence_and_slow_weapons_wait():
    party = (
        player("a", attack(), MOVE),
        player("b", spell(1)),
        player("c", attack("longbow")),
        player("d", attack("maul")),
    )
    round_ = answer(fight("bx", *party, monster("m", claw(), MOVE), rolls=sides(5, 2)))
    assert column(round_, "combatant", "phase") == [
        ("a", "movement"),
        ("c", "missile"),
        ("b", "spell"),
        ("a", "melee"),
        ("m", "movement"),
        ("m", "melee"),
        ("d", "slow"),
    ]
    assert not any(column(round_, "simultaneous"))


def test_bx_tied_sides_can_kill_each_other():
    request = fight("bx", player("a", attack()), monster("m", claw()), rolls=sides(3, 3))
    first = answer(request)
    assert column(first, "simultaneous") == [True, True]
    killed = answer(request, event("condition", "m", add=["dead"], after=id_of(first, "a")))
    assert column(killed, "status") == ["done", "pending"]
    midway = answer(request, event("condition", "m", add=["dead"], during=id_of(first, "a")))
    assert column(midway, "status") == ["pending", "pending"]
    assert column(answer(request, event("condition", "m", add=["dead"])), "status") == [
        "pending",
        "cancelled",
    ]
    assert ("party", "initiative.reroll1") in dice_of(answer(request, options={"tied_sides": "reroll"}))


def test_bx_casters_stand_still_and_lose_the_spell_when_hit():
    request = fight("bx", player("a", spell(1), MOVE), rolls=sides(1, 1))
    hit = answer(request, event("damage", "a", amount=1))
    assert (column(hit, "status"), hit["checks"]) == (["cancelled", "lost"], [])
    assert ("/declarations/0/actions/1", "caster_cannot_move") in warned(hit)
    spared = answer(request, event("damage", "a", amount=1), options={"spell_disruption": False})
    assert column(spared, "status") == ["cancelled", "pending"]


def test_adnd_the_books_example():
    hasted = {"conditions": ["hasted"]}
    fighters = [
        player("hammer", attack("warhammer", speed_factor=4, magic_bonus=4), **hasted),
        monster("troll1", attack("claw"), monster="troll"),
        player("axe", attack("battleaxe", speed_factor=7), **hasted),
        player("mage", act("spell", casting_time=1), **hasted),
        monster("troll2", attack("claw"), monster="troll"),
    ]
    faces = {"hammer": 2, "troll1": 1, "axe": 2, "mage": 9, "troll2": 5}
    round_ = answer(
        fight("adnd2e", *fighters, rolls={owner: {"initiative": face} for owner, face in faces.items()})
    )
    assert column(round_, "combatant", "initiative", "simultaneous") == [
        ("hammer", 0, False),
        ("axe", 7, True),
        ("troll1", 7, True),
        ("mage", 10, False),
        ("troll2", 11, False),
    ]


@pytest.mark.parametrize(
    ("action", "fields", "modifier"),
    [
        *(
            (claw(), {"size": size}, speed)
            for size, speed in {
                "tiny": 0,
                "small": 3,
                "medium": 3,
                "large": 6,
                "huge": 9,
                "gargantuan": 12,
            }.items()
        ),
        *(
            (act("item", item_kind=kind), {}, speed)
            for kind, speed in {"rod": 1, "staff": 2, "wand": 3, "ring": 3, "other": 3}.items()
        ),
        (act("potion"), {}, 4),
        (act("ability"), {}, 1),
        (act("spell", innate=True), {}, 3),
        (attack("Dagger +3", speed_factor=2), {}, 0),
        (MOVE, {"conditions": ["slowed"]}, 2),
        (MOVE, {"modifiers": [{"source": "High ground", "effect": "bonus"}]}, -1),
        (MOVE, {"modifiers": [{"source": "Wading", "effect": "penalty", "value": 2}]}, 2),
    ],
)
def test_adnd_modifiers(action, fields, modifier):
    round_ = answer(fight("adnd2e", monster("m", action, **fields), rolls={"m": {"initiative": 5}}))
    assert column(round_, "initiative") == [5 + modifier]


def test_adnd_second_attacks_follow_everyone_and_a_full_round_spell_ends_the_round():
    fighters = (
        player("a", attack("dagger", speed_factor=2, count=2, spends="a charge")),
        player("b", act("spell", casting_time=10)),
        monster("m", claw(count=2), size="gargantuan"),
    )
    request = fight(
        "adnd2e", *fighters, rolls={"a": {"initiative": 1}, "b": {"initiative": 1}, "m": {"initiative": 10}}
    )
    round_ = answer(request)
    assert who(round_) == ["a", "m", "a", "b"]
    assert [
        cost["name"] for cost in answer(request, event("advance", after=id_of(round_, "a", 1)))["spent"]
    ] == ["a charge"]
    assert step_of(answer(request, event("damage", "b", amount=1)), "b")["status"] == "lost"


@pytest.mark.parametrize(("action", "field"), [(attack("mace"), "speed_factor"), (spell(1), "casting_time")])
def test_adnd_asks_for_what_the_catalogue_lacks(action, field):
    fault = refusal(fight("adnd2e", player("a", action)))
    assert fault.pointer == f"/declarations/0/actions/0/{field}"
    assert field.replace("_", " ") in fault.detail


@pytest.mark.parametrize(("action", "score"), [(act("potion"), 2 + 4), (MOVE, 9)])
def test_adnd_can_reroll_only_on_a_new_declaration(action, score):
    more = {"options": {"reroll_on_change": True}}
    first = answer(fight("adnd2e", player("a", act("potion")), rolls={"a": {"initiative": 2}}, **more))
    second = answer(
        fight("adnd2e", player("a", action), rolls={"a": {"initiative": 9}}, carry=first["carry"], **more)
    )
    assert column(second, "initiative") == [score]


def test_bx_a_cancelled_move_buys_no_second_action():
    request = fight("bx", player("a", spell(1), MOVE))
    change = event("change", "a", actions=[attack()], after=id_of(answer(request), "a", 1))
    assert refusal(request, change).code == "nothing_pending"
