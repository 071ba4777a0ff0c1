"""Odds against two oracles: icepool, and ordering the round for every way the dice can fall."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from icepool import d, d4, d6, d8, d10, d20, highest, lowest

from roundcall.api import odds, rounds
from roundcall.combat.faults import Refusal
from roundcall.rulesets import RULESETS
from tests.support import random_definitions, random_fights
from tests.support.fights import MOVE, act, answer, as_rolls, attack, claw, fight, monster, player, spell


def weigh(request, *alternatives, combatant="a", **more):
    return odds.answer({**request, "combatant": combatant, "alternatives": list(alternatives), **more})[
        "alternatives"
    ]


def chance(comparison):
    return float(comparison.probability(True))


def test_if_i_also_move_do_i_still_beat_the_dragon():
    request = fight("action_dice", player("a", feats=["alert"]), monster("m", claw(), MOVE, size="huge"))
    standing, moving = weigh(request, [attack("shortbow")], [attack("shortbow"), MOVE])
    assert standing["before"] == {"m": chance(d4 - 2 <= d10 + d8)}
    assert moving["before"] == {"m": chance(d4 + d6 - 2 <= d10 + d8)}
    mine = d4 + d6 - 2
    assert moving["initiative"] == [
        {"value": v, "probability": float(mine.probability(v))} for v in mine.outcomes()
    ]


def test_ties_known_dice_averages_and_inspiration():
    request = fight(
        "action_dice", player("a", declares={"actions": [], "inspiration": 6}), monster("m", claw())
    )

    def before(**more):
        return weigh(request, [spell(1)], **more)[0]["before"]["m"]

    assert before(options={"ties": "monsters"}) == chance(d(12) - d6 < d8)
    assert before(rolls={"m": {"action": 3}}) == chance(d(12) - d6 <= 3)
    assert before(options={"monster_dice": "average"}) == chance(d(12) - d6 <= 4)


def test_a_split_turn_is_as_quick_as_its_quickest_part():
    request = fight("action_dice", player("a"), monster("m", claw(), claw(part=2), MOVE | {"part": 2}))
    assert weigh(request, [attack()])[0]["before"] == {"m": chance(d8 <= lowest(d8, d8 + d6))}


def test_advantage_on_a_d20():
    hero = player("a", modifiers=[{"source": "Rod", "effect": "advantage"}])
    request = fight("standard", hero, monster("m", initiative_bonus=4))
    assert weigh(request, [])[0]["before"] == {"m": chance(highest(d20, d20) >= d20 + 4)}


def test_the_overview_of_a_fight():
    request = fight("action_dice", player("a", attack("dagger")), player("b", spell(1)), monster("m", claw()))
    overview = odds.answer({**request, "overview": True})["overview"]
    throws = list(product(range(1, 5), range(1, 13), range(1, 9)))
    # A player wins a tie with a monster, and "a" with "b".
    firsts = Counter("abm"[throw.index(min(throw))] for throw in throws)
    assert overview["steps"] == 3
    assert {each["id"]: (each["first"], each["enemies_before"]) for each in overview["creatures"]} == {
        "a": pytest.approx((firsts["a"] / len(throws), chance(d8 < d4))),
        "b": pytest.approx((firsts["b"] / len(throws), chance(d8 < d(12)))),
        "m": pytest.approx((firsts["m"] / len(throws), chance(d4 <= d8) + chance(d(12) <= d8))),
    }


def test_the_overview_of_many_who_are_alike():
    knives = [player(id_, attack("dagger")) for id_ in "abc"]
    request = fight("action_dice", *knives, *(monster(id_, claw()) for id_ in "mno"))
    throws = list(product(*[range(1, 5)] * 3, *[range(1, 9)] * 3))
    firsts = Counter("abcmno"[throw.index(min(throw))] for throw in throws)
    overview = odds.answer({**request, "overview": True})["overview"]
    assert {each["id"]: each["first"] for each in overview["creatures"]} == pytest.approx(
        {id_: firsts[id_] / len(throws) for id_ in "abcmno"}
    )


def test_phases_are_certain_and_moves_do_not_count():
    request = fight("phased", player("a"), monster("m", MOVE, act("potion"), attack("mace")))
    answers = weigh(request, [attack("dagger")], [MOVE, spell(0)], [attack("flail")])
    assert [each["before"]["m"] for each in answers] == [1, 0, chance(d20 >= d20)]


def test_tied_sides_roll_again():
    request = fight("side", player("a"), player("b"), monster("m"))
    assert weigh(request, [])[0]["before"] == {"b": 1, "m": 0.5}
    rolls = {"party": {"initiative": 7, "initiative.reroll1": 16}, "monsters": {"initiative": 7}}
    assert weigh(request, [], rolls=rolls)[0]["before"]["m"] == float(Fraction(15, 20) + Fraction(1, 20) / 2)


def test_a_simultaneous_step_is_not_before():
    assert weigh(fight("bx", player("a"), monster("m", claw())), [attack()])[0]["before"] == {
        "m": chance(d6 > d6)
    }


def test_the_players_view_tells_nothing_hidden():
    others = [monster(secret, claw(), secret=[secret]) for secret in ("all", "actions", "initiative")]
    request = fight("action_dice", player("a"), monster("m", claw()), *others)
    assert list(weigh(request, [attack()], view="players")[0]["before"]) == ["m"]
    with pytest.raises(Refusal, match="secret"):
        weigh(request, [attack()], combatant="all", view="players")


def _first_real_step(request, round_, combatant):
    declared = next(
        (each["actions"] for each in request["declarations"] if each["combatant"] == combatant), []
    )
    own = [step for step in round_["order"] if step["combatant"] == combatant]
    turn = [
        s
        for s in own
        if s["status"] != "cancelled" and not any(declared[i]["type"] == "lair" for i in s["actions"])
    ]

    def is_real(step):
        kinds = [declared[i]["type"] for i in step["actions"] if not declared[i].get("bonus")]
        return (
            step["phase"] != "bonus"
            and any(kind != "move" for kind in kinds)
            and (request["ruleset"], kinds) != ("phased", ["potion"])
        )

    return next(filter(is_real, turn), (turn or own)[0])


def _keep_one_action_each(request):
    """Of several steps, the oracle can pick out the real one only under a built-in rule set."""
    for declaration in request["declarations"]:
        plain = [each for each in declaration["actions"] if each["type"] != "lair"][:1]
        declaration["actions"] = [
            {name: value for name, value in each.items() if name not in ("follows", "count", "part")}
            for each in plain
        ]


def _together(mine, theirs, round_):
    def moment(step):
        waits = {reason["rule"] for reason in step["reasons"]} & {"bx.slow", "adnd2e.full_round"}
        return step["initiative"], waits

    with_each_other = len(round_["order"]) == 2 or moment(mine) == moment(theirs)
    return mine["simultaneous"] and theirs["simultaneous"] and with_each_other


@pytest.mark.parametrize("name", [*(id_ for id_, each in RULESETS.items() if not each.why_no_odds), "random"])
def test_against_every_throw_of_the_dice(name):
    rng = random.Random(name)
    checked = 0
    while checked < (8 if name in RULESETS else 60):
        ruleset = name if name in RULESETS else random_definitions.definition(rng, dice=("d4", "2d4", "d6"))
        request = random_fights.request(rng, ruleset, most=2)
        if name not in RULESETS:
            _keep_one_action_each(request)
        sample = answer(request)
        if len(request["declarations"]) < 2 or len({step["combatant"] for step in sample["order"]}) < 2:
            continue
        # Rerolls have no last throw, so they are known here, and tested above.
        known = as_rolls(sample)
        for face, side in enumerate(("party", "monsters", "cult", "guards"), 1):
            known.setdefault(side, {})["initiative.reroll1"] = face
        free = [die for die in sample["dice"] if die["source"] == "rolled" and "reroll" not in die["name"]]
        rng.shuffle(free)
        while prod(die["sides"] for die in free) > 400:
            free.pop()
        for die in free:
            del known[die["owner"]][die["name"]]

        first, scores = Counter(), Counter()
        for throw in product(*(range(1, die["sides"] + 1) for die in free)):
            rolls = {owner: dict(faces) for owner, faces in known.items()}
            for die, face in zip(free, throw, strict=True):
                rolls[die["owner"]][die["name"]] = face
            round_ = rounds.answer(request | {"rolls": rolls})
            mine, theirs = (_first_real_step(request, round_, id_) for id_ in ("c0", "c4"))
            first[mine["position"] < theirs["position"] and not _together(mine, theirs, round_)] += 1
            scores[mine["initiative"]] += 1

        [found] = weigh(request, request["declarations"][0]["actions"], combatant="c0", rolls=known)
        assert found["before"] == {"c4": first[True] / first.total()}, str(request)
        expected = {value: ways / scores.total() for value, ways in scores.items() if value is not None}
        assert {each["value"]: each["probability"] for each in found["initiative"]} == expected, request
        checked += 1
