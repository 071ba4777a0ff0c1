import pytest

from tests.support.fights import MOVE, answer, column, event, fight, monster, player, warned

DEAD = {"conditions": ["dead"]}
HURT = {"hp": {"current": 5, "max": 10}}
SURPRISED = {"conditions": ["surprised"]}


def checkers(*fighters, **more):
    return [check["combatant"] for check in answer(fight("phased", *fighters, **more))["checks"]]


@pytest.mark.parametrize(
    ("fighters", "expected"),
    [
        ([monster("m", **HURT), player("a", **HURT)], ["m"]),
        ([monster("m", hp={"current": 6, "max": 11})], []),
        ([monster("m", **HURT, conditions=["stunned"])], []),
        ([monster("m", **SURPRISED), monster("n")], ["m"]),
        ([monster("m", **SURPRISED), monster("n", **SURPRISED, abilities={"cha": 12})], ["n"]),
        ([monster("m", **SURPRISED, leader=True), monster("n", **SURPRISED, abilities={"cha": 12})], ["m"]),
        ([monster("boss", leader=True, conditions=["stunned"]), monster("m"), monster("n")], ["m"]),
        ([monster("m", **DEAD), monster("n"), player("a")], ["n"]),
        ([monster("m", **DEAD), monster("n"), player("a", conditions=["unconscious"])], []),
        ([monster("m", **DEAD), monster("n"), monster("o")], []),
    ],
)
def test_who_checks(fighters, expected):
    assert checkers(*fighters) == expected
    assert checkers(*fighters, options={"morale": "off"}) == []


@pytest.mark.parametrize(("face", "outcome"), [(8, "passed"), (7, "failed")])
def test_a_wisdom_save_that_forces_nothing(face, outcome):
    round_ = answer(
        fight("phased", monster("m", MOVE, saves={"wis": 2}, **HURT), rolls={"m": {"morale": face}})
    )
    assert [(check["kind"], check["dc"], check["outcome"]) for check in round_["checks"]] == [
        ("morale", 10, outcome)
    ]
    assert column(round_, "status") == ["pending"]


def test_a_trigger_fires_once():
    carry = answer(fight("phased", monster("m", **HURT)))["carry"]
    assert checkers(monster("m", **HURT), monster("n", **HURT), carry=carry) == ["n"]


def test_those_taken_off_the_list_count_as_lost():
    carry = answer(fight("phased", monster("m"), monster("n")))["carry"]
    assert checkers(monster("n"), carry=carry) == ["n"]


@pytest.mark.parametrize(("late", "expected"), [(True, []), (False, ["n"])])
def test_a_late_declarer_counts_and_a_reinforcement_does_not(late, expected):
    assert (
        checkers(monster("m", **DEAD), monster("n"), monster("o"), events=[event("join", "o", late=late)])
        == expected
    )


def goblins(dead, morale=7):
    return [monster(f"g{n}", morale=morale, **(DEAD if n < dead else {})) for n in range(6)]


def test_bx_checks_at_the_first_death_and_at_half():
    carry, checked = None, []
    for dead in range(6):
        round_ = answer(fight("phased", *goblins(dead), options={"morale": "bx"}, carry=carry))
        carry = round_["carry"]
        checked.append(len(round_["checks"]))
    assert checked == [0, 1, 0, 1, 0, 0]


@pytest.mark.parametrize(("second", "outcome"), [(3, "passed"), (4, "failed")])
def test_bx_fails_above_the_score(second, outcome):
    round_ = answer(fight("bx", *goblins(1), rolls={"g1": {"morale": 4, "morale.b": second}}))
    assert [(check["dc"], check["outcome"]) for check in round_["checks"]] == [(None, outcome)]


def test_bx_two_never_fights_and_twelve_never_checks():
    assert [check["outcome"] for check in answer(fight("bx", monster("m", morale=2)))["checks"]] == ["failed"]
    assert answer(fight("bx", *goblins(4, morale=12)))["checks"] == []


def test_bx_without_a_score_warns():
    round_ = answer(fight("bx", *goblins(1, morale=None)))
    assert (round_["checks"], warned(round_)) == ([], [("/combatants/1", "no_morale_score")])
