import json
from pathlib import Path

import pytest

from roundcall_client import Fight, ProblemError, RoundcallError

DAGGER = {"type": "attack", "weapon": "dagger"}


@pytest.fixture
def fight(api, ambush):
    return Fight(api, ambush)


def standing(answer):
    return [(step["combatant"], step["status"]) for step in answer["order"]]


def test_stepping_through_a_round(fight):
    turns = []
    while step := fight.current_step():
        turns.append(step["combatant"])
        fight.advance()
    assert turns == ["lia", "g1", "bram"]
    fight.advance()
    assert len(fight.request["events"]) == 3


def test_the_first_seed_lasts_the_fight(fight):
    assert fight.answer is None
    seed = fight.record({"type": "effect", "combatant": "lia", "name": "Bless", "rounds": 10})["seed"]
    second = fight.next_round()
    assert (second["seed"], second["round"]) == (seed, 2)
    assert [effect["name"] for effect in second["effects"]] == ["Bless"]


def test_the_next_round_starts_from_what_this_one_left(api, ambush):
    ambush["combatants"][0]["conditions"] = ["Surprised", "prone", "Blinded"]
    fight = Fight(api, ambush | {"round": 1})
    fight.record({"type": "Damage", "combatant": "bram", "amount": "5"})
    fight.record({"type": "condition", "combatant": "lia", "remove": ["blinded"]})
    fight.record({"type": "condition", "combatant": "g1", "add": ["dead"]})
    answer = fight.next_round([{"combatant": "lia", "actions": [DAGGER]}])
    lia, bram, goblin = fight.request["combatants"]
    assert (lia["conditions"], bram["hp"]["current"], goblin["conditions"]) == (["prone"], 7, ["dead"])
    assert (answer["round"], standing(answer), answer["undeclared"]) == (2, [("lia", "pending")], ["bram"])
    assert [die["source"] for die in answer["dice"]] == ["rolled"]


def test_initiative_rolled_once_a_fight_is_carried(api, ambush):
    for combatant, score in zip(ambush["combatants"], (5, 19, 12), strict=True):
        combatant["initiative"] = score
    daggers = [{"combatant": each["id"], "actions": [DAGGER]} for each in ambush["combatants"]]
    answer = Fight(api, ambush | {"ruleset": "phased", "rolls": {}}).next_round(daggers)
    assert [step["initiative"] for step in answer["order"]] == [19, 12, 5]


def test_declaring(api, ambush):
    fight = Fight(api, ambush | {"declarations": []})
    assert fight.order()["order"] == []
    assert [step["combatant"] for step in fight.declare(ambush["declarations"])["order"]] == [
        "lia",
        "g1",
        "bram",
    ]


def test_declaring_for_one_keeps_the_others(api, ambush):
    fight = Fight(api, ambush | {"rolls": {}})
    labels = {step["label"] for step in fight.declare_for("lia", {"actions": [DAGGER]})["order"]}
    assert labels == {"Dagger", "Longsword", "Scimitar"}
    assert fight.declare_for("lia", None)["undeclared"] == ["lia"]


def test_a_declaration_cannot_change_who_has_already_acted(api, ambush):
    lia, *others = ambush["declarations"]
    fight = Fight(api, ambush | {"declarations": others})
    fight.advance()
    before = fight.request
    with pytest.raises(RoundcallError, match="Use `join`"):
        fight.declare_for("lia", lia)
    with pytest.raises(RoundcallError, match="Use `join`"):
        Fight(api, before).declare(ambush["declarations"])
    assert fight.request == before
    assert ("lia", "pending") in standing(fight.join("lia", lia["actions"]))


def test_a_creature_may_say_what_it_does_on_its_turn_after_a_reaction(api):
    combatants = [{"id": id_, "kind": "player", "initiative": n} for id_, n in (("a", 20), ("b", 1))]
    fight = Fight(api, {"ruleset": "standard", "combatants": combatants})
    fight.advance()
    fight.record({"type": "act", "as": "reaction", "combatant": "b", "actions": [DAGGER]})
    answer = fight.declare_for("b", {"actions": [DAGGER]})
    assert standing(answer) == [("a", "done"), ("b", "done"), ("b", "pending")]


def test_a_band_is_passed_in_one_call(api):
    orcs = [{"id": id_, "monster": "orc", "group": "orcs"} for id_ in "abc"]
    declarations = [{"combatant": id_, "actions": [DAGGER]} for id_ in "abc"]
    declarations.append({"combatant": "lia", "actions": [{"type": "spell", "spell": "sleep"}]})
    combatants = [*orcs, {"id": "lia", "kind": "player"}]
    fight = Fight(api, {"ruleset": "phased", "combatants": combatants, "declarations": declarations})
    assert fight.advance()["order"][1]["status"] == "pending"
    assert [status for _, status in standing(fight.advance(band=True))] == ["done"] * 3 + ["pending"]


def test_the_services_books_reach_the_next_round(api, ambush):
    fight = Fight(api, ambush | {"track": True})
    fight.record({"type": "damage", "combatant": "g1", "amount": 20})
    fight.record({"type": "heal", "combatant": "bram", "amount": 5, "temp": True})
    fight.record({"type": "leave", "combatant": "lia"})
    assert fight.next_round()["undeclared"] == ["bram"]
    bram, goblin = fight.request["combatants"]
    assert (bram["hp"], goblin["conditions"]) == ({"current": 12, "max": 12, "temp": 5}, ["dead"])


def test_an_answer_with_no_next_round_says_why(api, ambush):
    with pytest.raises(RoundcallError, match=r"no next round\. A fight has at most 1000000 rounds"):
        Fight(api, ambush | {"round": 1_000_000}).next_round()


def test_the_next_round_reads_conditions_however_they_are_typed(api, ambush):
    ambush["combatants"][0]["conditions"] = ["paralyzed", "Surprized", "Hunter’s Mark"]
    fight = Fight(api, ambush | {"rolls": {}})
    fight.record({"type": "CONDITION", "combatant": "lia", "remove": ["Paralysed", "hunters-mark"]})
    fight.record({"type": "Damage", "combatant": "bram", "amount": 5})
    assert fight.next_round()["round"] == 2
    lia, bram, _ = fight.request["combatants"]
    assert (lia["conditions"], bram["hp"]["current"]) == ([], 7)


def test_a_change_of_mind_counts_follows_within_its_own_actions(api, ambush):
    fight = Fight(api, ambush | {"ruleset": "phased", "rolls": {}})
    answer = fight.change("lia", [DAGGER, {"type": "hide", "bonus": True, "follows": 0}])
    hers = [step for step in answer["order"] if step["combatant"] == "lia" and step["status"] == "pending"]
    assert [step["actions"] for step in hers] == [[2], [3]]
    assert hers[1]["position"] == hers[0]["position"] + 1


def test_a_reinforcement_comes_and_goes_with_its_join(fight):
    fight.advance()
    before = fight.request, fight.answer
    joined = fight.join({"id": "w", "monster": "wolf"}, [{"type": "attack", "weapon": "bite"}])
    assert ("w", "pending") in standing(joined)
    fight.undo()
    assert (fight.request, fight.answer) == before


def test_undoing_a_late_declaration_keeps_the_combatant(api, ambush):
    fight = Fight(api, ambush | {"declarations": ambush["declarations"][1:]})
    fight.advance()
    assert ("lia", "pending") in standing(fight.join("lia", [DAGGER]))
    assert fight.undo()["undeclared"] == ["lia"]


def test_a_refused_event_changes_nothing(fight):
    fight.advance()
    before = fight.request, fight.answer
    with pytest.raises(ProblemError):
        fight.record({"type": "damage", "combatant": "nobody", "amount": 3})
    assert (fight.request, fight.answer) == before


def test_nothing_handed_in_or_out_is_shared(api, ambush):
    fight = Fight(api, ambush)
    ambush["combatants"].clear()
    fight.request["declarations"].clear()
    fight.order()["order"].clear()
    assert fight.current_step()["combatant"] == "lia"


def test_the_players_view(api, ambush):
    ambush["combatants"][2]["secret"] = ["all"]
    fight = Fight(api, ambush)
    assert standing(fight.players_view()) == [("lia", "pending"), ("bram", "pending")]
    assert len(fight.advance()["order"]) == 3


def test_a_saved_fight_resumes(api, fight, ambush):
    fight.next_round(ambush["declarations"])
    fight.advance()
    assert Fight(api, json.loads(json.dumps(fight.request))).advance() == fight.advance()


def test_a_fight_saved_by_the_first_release_resumes(api):
    saved = json.loads(Path(__file__).with_name("saved-fight-v1.json").read_bytes())
    answer = Fight(api, saved).order()
    assert (answer["round"], standing(answer)) == (2, [("g1", "done"), ("lia", "pending")])
    assert [step["initiative"] for step in answer["order"]] == [17, 4]
    assert [effect["name"] for effect in answer["effects"]] == ["Bless"]


def test_a_fight_that_the_first_release_saved_in_mid_round_opens_whole_and_goes_on(api):
    saved = json.loads((Path(__file__).parents[1] / "saved-in-mid-round-1.0.0.json").read_bytes())
    fight = Fight(api, saved["request"])
    answer = fight.order()
    assert [
        [step[field] for field in ("id", "name", "label", "status")] for step in answer["order"]
    ] == saved["order"]
    assert [[check["id"], check["outcome"]] for check in answer["checks"]] == saved["checks"]
    assert fight.next_round()["effects"][0]["name"] == "Bless"
    assert [
        [each["id"], each.get("hp", {}).get("current"), each.get("conditions", [])]
        for each in fight.request["combatants"]
    ] == saved["next"]


def test_a_fight_that_was_saved_with_its_done_steps_keeps_them_even_if_the_order_has_changed(api):
    request = json.loads((Path(__file__).parents[1] / "saved-in-mid-round-1.2.0.json").read_bytes())[
        "request"
    ]
    opened = Fight(api, request).order()
    assert standing(opened) == [("lia", "done"), ("orc", "pending"), ("oren", "pending")]
    [orc] = (each for each in opened["creatures"] if each["id"] == "orc")
    assert (orc["hp"]["current"], opened["effects"][0]["name"]) == (9, "Bless")

    # A javelin is thrown with the missiles, and at 99 before Lia's shot.
    request["combatants"][2]["initiative"] = 99
    request["declarations"][1]["actions"] = [{"type": "attack", "weapon": "javelin", "mode": "ranged"}]
    assert standing(Fight(api, request).order()) == standing(opened)


def test_only_the_first_call_of_a_saved_fight_refits_it_and_says_what_was_done(api, fight, monkeypatch):
    done = fight.advance()["done"]
    sent = []
    monkeypatch.setattr(api, "round", lambda request, ask=api.round: sent.append(request) or ask(request))
    resumed = Fight(api, json.loads(json.dumps(fight.request)))
    resumed.undo()
    assert [(each.get("refit"), each.get("done")) for each in sent] == [(True, done), (None, None)]
    assert resumed.request["events"] == []


def test_a_saved_fight_keeps_its_wounds_when_a_step_no_longer_exists(api, fight):
    fight.record({"type": "damage", "combatant": "bram", "amount": 5})
    saved = fight.request
    saved["events"][0]["after"] = "s000000000000"
    resumed = Fight(api, saved)
    assert "refitted" in [each["code"] for each in resumed.order()["warnings"]]
    resumed.next_round()
    assert resumed.request["combatants"][1]["hp"]["current"] == 7
