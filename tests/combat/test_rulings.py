"""The GM's rulings on one step: cancelling it, giving it back, and readying a spell uncast."""

from tests.support.fights import (
    act,
    answer,
    attack,
    column,
    creature,
    event,
    fight,
    id_of,
    monster,
    player,
    refusal,
)

REQUEST = fight("phased", player("p", attack("longbow")), monster("m", attack()))
SHOT = id_of(answer(REQUEST), "p")
CANCELLED, GIVEN_BACK = (event("place", step=SHOT, to=to) for to in ("nowhere", "own"))


def test_a_cancelled_step_comes_back_in_its_own_place():
    assert column(answer(REQUEST, CANCELLED), "combatant", "status") == [("p", "cancelled"), ("m", "pending")]
    assert answer(REQUEST, CANCELLED, GIVEN_BACK)["order"] == answer(REQUEST)["order"]


def test_no_step_comes_back_to_one_who_cannot_act_or_once_play_has_passed_it():
    assert refusal(REQUEST, event("condition", "p", add=["stunned"]), GIVEN_BACK).code == "cannot_act"
    passed = event("advance", after=id_of(answer(REQUEST), "m"))
    assert refusal(REQUEST, CANCELLED, passed, GIVEN_BACK).code == "step_not_pending"


def test_a_step_is_sent_to_one_place_only():
    assert refusal(REQUEST, CANCELLED | {"before": id_of(answer(REQUEST), "m")}).code == "before_with_to"


def test_a_spell_that_is_readied_by_a_ruling_takes_no_concentration():
    request = fight("standard", player("p", act("spell", spell="Fireball")), include=["creatures"])
    assert creature(answer(request, event("ready", "p")), "p")["concentration"] == "Fireball"
    assert creature(answer(request, event("ready", "p", ruling=True)), "p")["concentration"] is None
