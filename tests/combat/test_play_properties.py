"""What holds of a round in play, with all its books kept, under any rules."""

from itertools import combinations, pairwise

from roundcall.api.reading.rulesets import read_ruleset
from roundcall.combat.faults import Refusal
from tests.support import random_fights
from tests.support.fights import answer, column, event, hit_points
from tests.support.luck import for_any_luck

BOOKS = {"track": True, "include": ["creatures", "next", "allows"]}
OVERRIDES = {"place", "act", "swap", "pick", "transform"}


def played(ruleset, rng):
    request = random_fights.request(rng, ruleset, most=4) | BOOKS
    for combatant in request["combatants"]:
        combatant.setdefault("hp", hit_points(rng.choice((0, 25, 40)), 40))
    return list(random_fights.play(rng, request))


with_any_history = for_any_luck(fights=4, definitions=16, sharing=played)


def saves(round_):
    return {check["id"]: check for check in round_["checks"] if check["kind"] != "morale"}


@with_any_history
def test_no_check_ends_without_a_roll_or_a_reason(history, rng):
    for (_, before), (request, after) in pairwise(history):
        latest = request["events"][-1]
        assert saves(before).keys() <= saves(after).keys()
        for id_, check in saves(after).items():
            was = saves(before).get(id_, {"outcome": "open"})
            if was["outcome"] != "open":
                assert check == was
            elif check["outcome"] == "ended":
                assert "No longer needed: " in check["rationale"]
            elif check["outcome"] != "open" and latest.get("check") != id_ and "save" not in latest:
                assert (check["combatant"], "save") in [
                    (die["owner"], die["name"][:4]) for die in after["dice"]
                ]
    _, last = history[-1]
    lasting = {
        id_ for id_, check in saves(last).items() if check["outcome"] == "open" and id_[0] != "c"
    }  # A spell that never went off takes its interruption check with it.
    assert lasting <= saves(answer(last["next"])).keys()


@with_any_history
def test_nobody_acts_earlier_than_their_declaration_paid_for(history, rng):
    if read_ruleset(history[0][0]["ruleset"]).written["switches"].get("pass_through_fire"):
        return
    fair = [each for each in history if OVERRIDES.isdisjoint(e["type"] for e in each[0].get("events", ()))]
    (_, called), (request, latest) = history[0], fair[-1]
    if "pick" in called or any("acts_with" in each for each in request["combatants"]):
        return
    events = request.get("events", ())
    moved = {each["combatant"] for each in events if each["type"] in ("change", "delay", "ready")}
    done = {step["id"]: step["position"] for step in latest["order"] if step["status"] == "done"}
    pending = {step["id"] for step in latest["order"] if step["status"] == "pending"}
    for first, second in combinations(called["order"], 2):
        is_level = first["initiative"] == second["initiative"] or first["simultaneous"]
        if second["id"] in done and first["combatant"] not in moved and not is_level:
            assert first["id"] not in pending
            assert done.get(first["id"], 0) < done[second["id"]]


@with_any_history
def test_nobody_gains_an_action_once_one_is_spent(history, rng):
    def main_actions(request, round_, who, statuses):
        sent = [
            each
            for each in [*request["declarations"], *request.get("events", ())]
            if each.get("combatant") == who
        ]
        actions = [action for each in sent for action in each.get("actions", ())]
        return {
            index
            for step in round_["order"]
            if step["combatant"] == who and step["status"] in statuses and step["id"][0] == "s"
            for index in step["actions"]
            if actions[index]["type"] not in ("move", "lair", "potion")
            and not actions[index].get("bonus", actions[index].get("spell") == "Divine Smite")
        }

    for (earlier, before), (request, after) in pairwise(history):
        latest, paid_for = request["events"][-1], ("done", "lost", "pending", "holding")
        who = latest.get("combatant")
        has_potions = "potion" in str(request)  # Some rules make them bonus actions.
        if (
            latest["type"] == "change"
            and not has_potions
            and main_actions(earlier, before, who, ("done", "lost"))
        ):
            assert len(main_actions(request, after, who, paid_for)) <= len(
                main_actions(earlier, before, who, paid_for)
            )


@with_any_history
def test_the_players_whole_answer_is_the_same_without_a_hidden_creature(history, rng):
    request, _ = rng.choice(history)
    combatant, declaration = random_fights.fighter(rng, "c5")
    ghost = combatant | {
        "secret": ["all"],
        "hp": hit_points(9),
        "conditions": [],
        "side": "lurkers",
        "group": None,
    }
    haunted = random_fights.joined_by(request, ghost, declaration)
    each_turn = {"at": "start", "save": {"ability": "wis", "dc": 10}, "damage": 1}
    own = [
        event("effect", "c5", name="Curse", rounds=2, each_turn=each_turn, early=True),
        event("transform", "c5", into={"monster": "wolf"}, temp=2, early=True),
    ]
    haunted["events"] = own + request.get("events", [])
    try:
        both = answer(haunted, view="both")
    except Refusal as refusal:  # The GM's round waits for the hidden creature, as it should.
        assert refusal.faults[0].code == "not_reached"
        return
    plain = answer(request, view="both")
    assert both["players"] == plain["players"]
    assert saves(both["players"]).keys() <= saves(both).keys()
    assert answer(both["next"], view="players") == answer(plain["next"], view="players")


@with_any_history
def test_refit_leaves_a_round_of_this_release_as_it_is(history, rng):
    request, round_ = history[-1]
    opened = answer(request, refit=True, done=round_["done"])
    assert (len(opened["events"]), opened["refitted"]) == (len(request.get("events", ())), {})
    assert column(opened, "id", "status") == column(round_, "id", "status")
    assert opened["warnings"] == round_["warnings"]
