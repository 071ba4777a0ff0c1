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
    spell,
    who,
)


def effects(*names):
    return {"modifiers": [{"source": "Charm", "effect": name} for name in names]}


@pytest.mark.parametrize(
    ("actions", "fields", "dice"),
    [
        ([attack("longbow")], {}, {"action": 4}),
        ([act("dodge")], {}, {"action": 6}),
        ([attack("dagger"), MOVE], {}, {"action": 8, "move": 6}),
        ([attack(), spell(0)], {}, {"action": 10}),
        ([attack(), spell(2, bonus=True)], {}, {"action": 8, "action.2": 10}),
        ([MOVE], effects("bonus"), {"move": 4}),
        ([MOVE], effects("bonus", "bonus", "bonus"), {"move": 3}),
        ([attack(), MOVE], effects("penalty"), {"action": 10, "move": 6}),
        ([attack(), MOVE], effects("advantage"), {"action": 8, "action.b": 8, "move": 6}),
        ([attack()], {"conditions": ["stunned"]}, {}),
    ],
)
def test_dice(actions, fields, dice):
    round_ = answer(fight("greyhawk", player("a", *actions, **fields)))
    assert {name: sides for (_, name), sides in dice_of(round_).items()} == dice


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        (effects("advantage"), 2),
        (effects("disadvantage"), 7),
        ({"conditions": ["surprised"]}, 17),
        ({"abilities": {"dex": 20}}, 7),
    ],
)
def test_scores(fields, score):
    request = fight("greyhawk", player("a", attack(), **fields), rolls={"a": {"action": 7, "action.b": 2}})
    assert column(answer(request), "initiative") == [score]


@pytest.mark.parametrize(
    ("action", "dice"),
    [
        (attack("dagger"), [4]),
        (attack("greatsword"), [6, 6]),
        (attack("longsword", grip="two_handed"), [10]),
        (attack(), [8]),
    ],
)
def test_weapon_dice(action, dice):
    assert (
        list(dice_of(answer(fight("greyhawk", player("a", action), options={"weapon_dice": True}))).values())
        == dice
    )


def test_dexterity_wins_a_tie_and_a_delay_goes_last():
    fighters = player("a", MOVE), monster("m", MOVE, abilities={"dex": 11})
    request = fight("greyhawk", *fighters, rolls={"a": {"move": 3}, "m": {"move": 3}})
    assert who(answer(request)) == ["m", "a"]
    assert who(answer(request, event("delay", "m", to="end"))) == ["a", "m"]


@pytest.mark.parametrize(("disruption", "slots"), [(False, 1), (True, 0)])
def test_a_hurt_caster_may_be_left_with_cantrips(disruption, slots):
    request = fight("greyhawk", player("a", spell(3)), options={"spell_disruption": disruption})
    round_ = answer(
        request, event("damage", "a", amount=1), event("advance", after=id_of(answer(request), "a"))
    )
    assert (column(round_, "status"), len(round_["spent"])) == (["done"], slots)
