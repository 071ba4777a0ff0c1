"""Rounds saved in mid-play open whole with `refit`. The samples are frozen: never make them again."""

import json
from pathlib import Path

import pytest

from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    column,
    creature,
    event,
    fight,
    id_of,
    monster,
    past,
    player,
    rows_of,
    spell,
    warned,
)

DODGE = act("dodge")
SAVED = json.loads(Path(__file__).with_name("saved-rounds-1.1.json").read_text(encoding="utf-8"))


def stored(request, opened):
    return request | opened["refitted"] | {"events": opened["events"]}


def books(round_):
    creatures = {
        each["id"]: [each[name] for name in ("hp", "conditions", "uses", "concentration", "holding")]
        for each in round_["creatures"]
    }
    return creatures, [(each["combatant"], each["name"]) for each in round_["effects"]]


def done(round_):
    return [(step["id"], step["label"]) for step in round_["order"] if step["status"] == "done"]


def standing(round_):
    return [row for row in column(round_, "label", "status") if row[1] != "cancelled"]


@pytest.mark.parametrize("name", SAVED)
def test_a_round_saved_by_1_1_opens_as_it_stood(name):
    request, then = SAVED[name]["request"], SAVED[name]["answer"]
    opened = answer(request, refit=True)
    now = books(opened)
    if name == "troll-stun-and-open-saves":  # The troll is at 0 as it was, and is no longer taken for dead.
        now[0]["troll"][1] = ["dead"]
    assert now == books(then)
    assert (done(opened), opened["current"]) == (done(then), then["current"])
    again = answer(stored(request, opened))
    assert (again["order"], books(again)) == (opened["order"], books(opened))
    reopened = answer(stored(request, opened), refit=True, done=opened["done"])
    assert (reopened["events"], reopened["refitted"]) == (opened["events"], {})
    assert "refitted" not in [code for _, code in warned(reopened)]
    assert not {"refit", "done"} & opened["next"].keys()


def test_a_save_that_was_passed_unrolled_is_written_as_passed():
    opened = answer(SAVED["save-unrolled"]["request"], refit=True)
    [check] = opened["checks"]
    assert event("save", check=check["id"], total=25) in opened["events"]
    assert warned(opened) == [("/events/5", "refitted")]


def test_a_revived_creature_is_still_asked_to_declare_anew():
    request = fight("phased", player("p", attack("dagger"), conditions=["stunned"]), monster("m", attack()))
    revived = event("condition", "p", remove=["stunned"])
    opened = answer(request, revived, past(answer(request), "m"), refit=True)
    assert standing(opened) == [("Attack", "done"), ("Able to act again", "pending")]
    declared = answer(
        stored(request, opened), *opened["events"], event("change", "p", actions=[act("dodge")])
    )
    assert standing(declared) == [("Attack", "done"), ("Dodge", "pending")]


def ordered(ruleset, *fighters, **more):
    """Under `speed_factor` they act in the order given."""
    rolls = {each["id"]: {"initiative": 20 - 9 * place} for place, (each, _) in enumerate(fighters)}
    return fight(ruleset, *fighters, rolls=rolls, include=["creatures"], track=True, **more)


def test_a_revived_creature_whose_turn_was_passed_gets_no_second_one():
    request = fight("phased", player("p", attack("dagger"), conditions=["stunned"]), monster("m", attack()))
    revived = event("condition", "p", remove=["stunned"])
    opened = answer(request, revived, past(answer(request), "m"), past(answer(request), "p"), refit=True)
    assert (standing(opened), opened["current"]) == (
        [("Attack", "done"), ("Able to act again", "done")],
        None,
    )


def test_a_set_aside_declaration_is_not_passed_unplayed_where_nobody_may_change():
    request = ordered("speed_factor", player("p", DODGE, conditions=["stunned"]), monster("m", DODGE))
    revived = event("condition", "p", remove=["stunned"])
    opened = answer(request, revived, past(answer(request), "m"), refit=True)
    assert standing(opened) == [("Dodge", "done"), ("Able to act again", "pending")]


def stun(bearer, until_the_turn_of):
    until = {"turn": "start", "of": until_the_turn_of}
    return event("effect", bearer, name="Stun", conditions=["stunned"], until=until)


def test_steps_are_not_passed_unplayed_when_their_creature_is_revived_on_the_way():
    request = fight("phased", player("p", MOVE, attack("dagger")), monster("m", spell(3)))
    opened = answer(request, stun("p", "m"), past(answer(request), "m"), refit=True)
    assert standing(opened) == [("Level 3 spell", "done"), ("Able to act again", "pending")]


@pytest.mark.parametrize("until", ["b", "c"])
def test_a_turn_that_was_taken_as_a_stun_ended_stays_done(until):
    request = ordered("speed_factor", *(player(id_, DODGE) for id_ in "abc"))
    first = answer(request)
    played = [past(first, id_) for id_ in ("ac" if until == "b" else "abc")]
    opened = answer(request, stun("b", until), *played, refit=True)
    assert standing(opened) == [("Dodge", "done")] * 3


BLESSED = event("effect", "m", name="Bless", rounds=10, concentration="p")


@pytest.mark.parametrize("events", [(BLESSED, event("ready", "p")), (event("ready", "p"), BLESSED)])
def test_a_readied_spell_and_a_running_one_both_stand(events):
    request = ordered("standard", monster("m", DODGE), player("p", act("spell", spell="Fireball")))
    opened = answer(request, *events, refit=True)
    assert standing(opened) == [("Dodge", "pending"), ("Fireball", "holding")]
    assert books(opened)[1] == [("m", "Bless")]


def test_a_concentration_that_was_ended_by_its_effects_name_stays_ended():
    request = ordered("standard", player("p", act("spell", spell="Hold Person")), monster("m", DODGE))
    held = event("effect", "m", name="Held", rounds=10, conditions=["paralyzed"], concentration="p")
    ended = event("end_effect", "p", name="Held")
    opened = answer(request, past(answer(request), "p"), held, ended, refit=True)
    assert (opened["effects"], creature(opened, "m")["conditions"]) == ([], [])


def two_paladins():
    actions = attack("greatsword"), act("spell", spell="Shining Smite")
    paladins = player("a", *actions, initiative=20), player("b", *actions, initiative=10)
    return fight("phased", *paladins, monster("m", act("move")), srd="5.2", options={"edition": "2024"})


def test_only_the_smites_that_play_had_come_to_stay_done():
    request = two_paladins()
    opened = answer(request, past(answer(request), "a", 1), refit=True)
    assert done(opened) == [(id_of(answer(request), "a", 1), "Shining Smite")]


def test_a_smite_that_was_delayed_with_its_turn_was_not_done():
    request = two_paladins()
    opened = answer(request, event("delay", "a", to="end"), past(answer(request), "m"), refit=True)
    assert [step["combatant"] for step in opened["order"] if step["status"] == "done"] == ["b", "m"]


def test_a_smite_stays_done_when_its_attack_was_readied():
    request = two_paladins()
    first = answer(request)
    opened = answer(request, event("ready", "a"), past(first, "a", 1), refit=True)
    assert rows_of(opened, "a") == [("Shining Smite", "done"), ("Greatsword", "holding")]


def test_no_step_is_passed_unplayed_when_the_gm_put_an_attack_before_its_smite():
    request = two_paladins()
    first = answer(request)
    placed = event("place", step=id_of(first, "a"), before=id_of(first, "a", 1))
    opened = answer(request, placed, past(first, "a"), past(first, "a", 1), refit=True)
    assert [label for _, label in done(opened)] == ["Greatsword", "Shining Smite"]


def test_a_smite_that_a_blow_lost_is_not_cast():
    paladin = player("p", attack("greatsword"), act("spell", spell="Shining Smite"))
    request = fight("phased", paladin, monster("m", MOVE), srd="5.2", options={"edition": "2024"})
    opened = answer(request, event("damage", "p", amount=4, save=2), past(answer(request), "m"), refit=True)
    assert standing(opened) == [("Move", "done"), ("Greatsword", "pending")]


def test_a_spell_that_took_a_smites_place_and_was_lost_to_its_save_is_not_cast():
    paladin = player("p", attack("greatsword"), act("spell", spell="Shining Smite"))
    request = fight("phased", paladin, monster("m", spell(9)), srd="5.2", options={"edition": "2024"})
    hit, changed = event("damage", "p", amount=4), event("change", "p", actions=[spell(0)])
    opened = answer(request, hit, changed, past(answer(request), "m"), refit=True)
    assert standing(opened) == [("Level 9 spell", "done")]


def three():
    return fight(
        "standard", *(monster(id_, initiative=score) for id_, score in (("a", 3), ("b", 2), ("c", 1)))
    )


@pytest.mark.parametrize("scores", [{"a": 0}, {"c": 9}, {"b": 9}, {"b": 0}])
def test_recorded_steps_stay_done_when_a_correction_changes_the_order(scores):
    request = three() | {"include": ["next"]}
    request["events"] = [past(answer(request), "a"), past(answer(request), "b")]
    record = answer(request)["done"]
    for combatant in request["combatants"]:
        combatant["initiative"] = scores.get(combatant["id"], combatant["initiative"])
    opened = answer(request, refit=True, done=record)
    assert dict(column(opened, "combatant", "status")) == {"a": "done", "b": "done", "c": "pending"}


def test_a_record_of_other_events_is_ignored():
    request = three() | {"include": ["next"]}
    record = answer(request, past(answer(request), "a"))["done"]
    opened = answer(request, past(answer(request), "b"), refit=True, done=record)
    assert column(opened, "status") == ["done", "done", "pending"]


def test_only_the_place_that_is_gone_is_let_go():
    request = fight("phased", player("p", attack()), monster("m", attack(), hp={"current": 9, "max": 9}))
    events = [
        event("damage", "m", amount=4, after="gone", during="gone too"),
        event("delay", "p", to="missile", after=id_of(answer(request), "p")),
    ]
    opened = answer(request, *events, refit=True, done={})
    assert opened["events"] == [event("damage", "m", amount=4), past(answer(request), "p")]
