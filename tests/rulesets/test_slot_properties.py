"""What holds wherever people choose who goes next, or a move lasts."""

import random
from functools import cache

import pytest

from roundcall.combat.faults import Refusal
from tests.support import random_definitions, random_fights
from tests.support.fights import answer, column, event

FIGHTS = 80
BOOKS = {"track": True, "include": ["creatures", "allows", "next"]}


@cache
def part_played(seed):
    rng = random.Random(seed)
    request = random_fights.request(rng, random_definitions.with_slots(rng))
    request = random_fights.with_bosses(rng, request) | BOOKS
    *_, (played, round_) = random_fights.play(rng, request, tries=rng.choice((0, 4, 12)))
    return {"events": [], **played}, round_


def for_any_slots(check):
    """The check gets a round that is part played. All the checks share it, so none may alter it."""

    def test():
        for seed in range(FIGHTS):
            request, round_ = part_played(seed)
            try:
                check(request, round_, random.Random(f"{check.__name__} {seed}"))
            except Exception as error:
                error.add_note(f"Seed {seed}, under {request['ruleset']}")
                raise

    return test


def then(request, *events):
    return request | {"events": [*request["events"], *events]}


@for_any_slots
def test_with_no_more_picks_the_order_shown_is_the_order_played(request, round_, _):
    shown = column(round_, "id")
    while round_["current"]:
        request = then(request, event("advance", after=round_["current"]))
        round_ = answer(request)
        assert column(round_, "id") == shown


@for_any_slots
def test_exactly_the_eligible_may_be_picked_and_they_go_next(request, round_, _):
    offer = round_.get("pick")
    if not offer or offer["when"] == "next_round":
        return
    passed = then(request, event("advance", after=offer.get("after")))
    if answer(passed).get("pick", {}).get("eligible") != offer["eligible"]:
        return  # The end of a turn has killed somebody, or woken them.
    for each in request["combatants"]:
        picking = then(request, event("pick", each["id"], after=offer.get("after")))
        if each["id"] in offer["eligible"]:
            steps = [step for step in answer(picking)["order"] if step["combatant"] == each["id"]]
            assert any(reason["rule"] == "picked" for step in steps for reason in step["reasons"])
        elif "acts_with" not in each:
            with pytest.raises(Refusal):
                answer(picking)


@for_any_slots
def test_a_hidden_creature_changes_nothing_for_the_players_even_if_it_is_picked(request, round_, rng):
    lurker, declaration = random_fights.fighter(rng, "c5")
    lurker |= {"secret": ["all"], "turns": rng.randint(1, 2), "initiative": rng.choice((None, 30, -30))}
    haunted = random_fights.joined_by(request, lurker, declaration)
    if "c5" in answer(haunted).get("pick", {}).get("hidden", ()) and rng.random() < 0.5:
        haunted = then(haunted, event("pick", "c5"))
    assert answer(haunted, view="players") == answer(request, view="players")
    assert answer(answer(haunted)["next"], view="players") == answer(round_["next"], view="players")


@for_any_slots
def test_a_reveal_reorders_nothing(request, _, rng):
    lurker, declaration = random_fights.fighter(rng, "c5")
    hidden, revealed = (
        answer(
            random_fights.joined_by(request, lurker | {"began_hidden": True, "secret": secret}, declaration)
        )
        for secret in (["all"], [])
    )
    assert column(hidden, "id") == column(revealed, "id")


@pytest.mark.parametrize("base", ["standard", "side"])
def test_lasting_moves_give_the_next_round_the_same_order(base):
    for seed in range(FIGHTS):
        rng = random.Random(f"lasting {base} {seed}")
        ruleset = {
            "extends": base,
            "roll": "d3",
            "tie_breaks": rng.choice(([], ["kind", "dex"], ["size", "roll"])),
        }
        request = random_fights.with_bosses(rng, random_fights.request(rng, ruleset))
        request |= {"options": {}, "declarations": [], "events": [], "include": ["next"]}
        for each in request["combatants"]:
            each |= {"conditions": [], "hp": None, "acts_with": None}
        for _ in range(2):
            steps = answer(request)["order"]
            for _ in range(rng.randint(1, 6)):
                one, other = rng.sample(steps, 2)
                move = event("place", step=one["id"], before=rng.choice((other["id"], other["id"], None)))
                if one["combatant"] != other["combatant"] and rng.random() < 0.4:
                    move = event("swap", one["combatant"], **{"with": other["combatant"]})
                request = then(request, move | {"lasts": True})
            round_ = answer(request)
            request = round_["next"] | {"events": []}
            facts = ("combatant", "initiative")
            assert column(answer(request), *facts) == column(round_, *facts), f"Seed {seed}"
