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
    step_of,
)


def test_the_players_view_has_none_of_the_gms_fields():
    request = fight("phased", monster("m", act("dash"), hp={"current": 1, "max": 9}))
    assert answer(request)["checks"]
    view = answer(request, view="players")
    assert set(view) == {"ruleset", "round", "order", "undeclared", "dice", "checks", "effects", "spent"}
    assert (view["checks"], list(dice_of(view))) == ([], [("m", "initiative")])


def test_a_tie_with_a_hidden_creature_is_not_mentioned():
    request = fight("action_dice", player("a", act("dodge")), monster("ghost", act("dodge"), secret=["all"]))
    assert "ghost" in step_of(answer(request), "a")["rationale"]
    assert column(answer(request, view="players"), "rationale") == ["Dodge (no die) = 0."]


def test_different_secret_actions_look_alike():
    def view(*actions):
        request = fight(
            "phased",
            player("a", act("potion"), initiative=3),
            monster("m", *actions, initiative=9, secret=["actions"]),
        )
        events = (
            event("damage", "m", amount=5, save=1),
            event("advance", after=id_of(answer(request), "m", -1)),
        )
        return answer(request, *events, view="players")

    assert view(spell(3, spends="a pearl")) == view(MOVE, attack("maul"), act("ability"))
    assert column(view(spell(3)), "label", "initiative", "status")[1] == ("Hidden action", 9, "done")


@pytest.mark.parametrize("ruleset", ["action_dice", "phased", "standard"])
def test_a_secret_score_looks_alike_whether_or_not_it_ties(ruleset):
    def view(face):
        rolls = {"a": {"move": 3, "initiative": 3}, "m": {"move": 3 + face, "initiative": 3 - face}}
        return answer(
            fight(ruleset, player("a", MOVE), monster("m", MOVE, secret=["initiative"]), rolls=rolls),
            view="players",
        )

    assert view(0) == view(2)
    assert column(view(0), "label", "initiative") == [("Move", 3), ("Move", None)]
