import pytest

from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    claw,
    column,
    dice_of,
    fight,
    monster,
    player,
    refusal,
    spell,
    step_of,
    warned,
    who,
)


def dice(fighter, **more):
    return {
        name: sides for (_, name), sides in dice_of(answer(fight("action_dice", fighter, **more))).items()
    }


SPECIAL = (
    "grapple",
    "shove",
    "help",
    "hide",
    "use_object",
    "overrun",
    "tumble",
    "disarm",
    "climb_creature",
    "improvise",
    "item",
)


@pytest.mark.parametrize(
    ("sides", "actions"),
    [
        (
            None,
            [
                act("dash"),
                act("disengage"),
                act("dodge"),
                spell(3, bonus=True),
                act("spell", spell="Misty Step"),
            ],
        ),
        (4, [attack(name) for name in ("dagger", "shortbow", "Shortbow +1", "hand crossbow", "unarmed")]),
        (4, [act("grenade"), act("potion"), act("feature"), act("ability"), spell(0), spell(0, scroll=True)]),
        (6, [act(kind) for kind in SPECIAL]),
        (8, [attack(), attack("rapier"), attack("greatsword"), attack("longbow"), claw()]),
        (12, [spell(1), act("spell"), act("search"), attack("dagger", category="slow")]),
    ],
)
def test_the_player_table(sides, actions):
    for action in actions:
        assert dice(player("a", action, size="huge")).get("action") == sides, action


@pytest.mark.parametrize(
    ("size", "fast", "normal", "move"),
    [
        ("tiny", 4, 8, 6),
        ("medium", 4, 8, 6),
        ("large", 4, 8, 6),
        ("huge", 10, 10, 8),
        ("gargantuan", 12, 12, 10),
    ],
)
def test_the_monster_table(size, fast, normal, move):
    expected = [(attack("dagger"), fast), (attack("unarmed"), fast), (claw(), normal), (act("shove"), 6)]
    expected += [(spell(0), 12), (act("feature"), 12), (act("ability"), 12)]
    for action, sides in expected:
        assert dice(monster("m", action, MOVE, size=size)) == {"action": sides, "move": move}, action


def test_a_player_pays_for_the_first_action_with_a_die_and_a_monster_for_the_slowest():
    actions = act("dash"), act("shove"), attack("greataxe"), spell(2, bonus=True)
    assert dice(player("a", *actions)) == {"action": 6}
    assert dice(monster("m", *actions)) == {"action": 8}


def test_the_rationale_is_the_arithmetic_and_the_tie_break():
    lia = player("lia", attack("shortbow"), MOVE, name="Lia", feats=["Alert"])
    goblin = monster("g", attack("scimitar"), MOVE, monster="goblin")
    rolls = {"lia": {"action": 3, "move": 5}, "g": {"action": 2, "move": 4}}
    assert column(answer(fight("action_dice", goblin, lia, rolls=rolls)), "rationale") == [
        "Shortbow d4 (3) + move d6 (5) − Alert 2 = 6. Ahead of Goblin: players win ties.",
        "Scimitar d4 (2) + move d6 (4) = 6. After Lia: players win ties.",
    ]


def test_each_modifier_is_one_and_sheet_figures_never_count():
    effects = ("bonus", "advantage", "bonus", "penalty", "disadvantage")
    modifiers = [{"source": "x", "effect": effect, "value": 5} for effect in effects]
    hero = player(
        "a", attack(), modifiers=modifiers, abilities={"dex": 20}, initiative=19, initiative_bonus=7
    )
    assert column(answer(fight("action_dice", hero, rolls={"a": {"action": 4}})), "initiative") == [4 - 3 + 2]


def test_inspiration_can_take_a_score_below_zero():
    bard = player("a", act("dodge"), declares={"inspiration": "d6"})
    assert column(answer(fight("action_dice", bard, rolls={"a": {"inspiration": 5}})), "initiative") == [-5]


def test_ties_can_go_to_monsters():
    request = fight("action_dice", player("a", act("dodge")), monster("m", act("dodge")))
    assert who(answer(request)) == ["a", "m"]
    assert who(answer(request, options={"ties": "monsters"})) == ["m", "a"]


def test_a_table_replaces_dice():
    options = {"dice": {"fast": 6, "move": 0, "huge_attack": 20}}
    assert dice(player("a", attack("dagger"), MOVE), options=options) == {"action": 6}
    assert dice(monster("m", attack("dagger"), size="huge"), options=options) == {"action": 20}


def test_averages_are_for_monsters_and_give_way_to_a_supplied_roll():
    fighters = player("a", attack()), monster("m", attack(), MOVE)
    round_ = answer(
        fight("action_dice", *fighters, options={"monster_dice": "average"}, rolls={"m": {"move": 1}})
    )
    assert [die["source"] for die in round_["dice"]] == ["rolled", "average", "supplied"]
    assert step_of(round_, "m")["initiative"] == 4.5 + 1


def test_a_split_turn_divides_its_movement():
    def dragon(*more):
        parts = claw(), act("move", feet=30), claw(part=2), act("move", feet=20, part=2)
        return fight("action_dice", monster("m", *parts, *more, movement=40))

    assert refusal(dragon())[:2] == ("/declarations/0/actions/3/feet", "too_far")
    assert sorted(column(answer(dragon(act("dash"))), "actions")) == [[0, 1, 4], [2, 3]]
    assert refusal(fight("action_dice", player("a", attack(part=2)))).code == "split_turn"


def test_a_group_shares_dice_by_size_and_keeps_its_own_steps():
    pack = [
        monster(f"g{n}", action, group="pack") for n, action in enumerate((claw(), claw(), attack("dagger")))
    ]
    round_ = answer(fight("action_dice", *pack, rolls={"pack": {"action.d8": 2, "action.d4": 3}}))
    assert dice_of(round_) == {("pack", "action.d8"): 8, ("pack", "action.d4"): 4}
    assert column(round_, "combatant", "initiative") == [("g0", 2), ("g1", 2), ("g2", 3)]
    clash = fight("action_dice", *pack, monster("pack"))
    assert refusal(clash)[:2] == ("/combatants/3/id", "ambiguous_owner")


@pytest.mark.parametrize("wolf", ["a", "z"])
def test_a_player_rolls_though_grouped_with_a_monster_that_takes_averages(wolf):
    pair = player("ranger", attack("longsword"), group="pair"), monster(wolf, claw(), group="pair")
    rolls = {"pair": {"action.player.d8": 2}}
    round_ = answer(fight("action_dice", *pair, options={"monster_dice": "average"}, rolls=rolls))
    assert column(round_, "combatant", "initiative") == [("ranger", 2), (wolf, 4.5)]


def test_a_lair_action_opens_the_round_without_a_die():
    round_ = answer(
        fight("action_dice", player("a", act("dodge"), feats=["alert"]), monster("m", claw(), act("lair")))
    )
    assert column(round_, "combatant", "phase", "actions") == [
        ("m", "lair", [1]),
        ("a", None, [0]),
        ("m", None, [0]),
    ]
    assert list(dice_of(round_)) == [("m", "action")]


def test_surprise_costs_the_turn_in_2014_and_one_point_in_2024():
    request = fight(
        "action_dice", player("a", act("dodge"), conditions=["Surprised"]), monster("m", spell(1))
    )
    old = answer(request)
    assert column(old, "combatant", "label")[-1] == ("a", "Surprised")
    assert warned(old) == [("/declarations/0", "cannot_act")]
    assert step_of(answer(request, options={"edition": 2024}), "a")["initiative"] == 1


def test_the_undeclared_have_no_step_and_doing_nothing_has_one():
    fighters = player("idle", declares={"actions": []}), player("late"), player("dead", conditions=["dead"])
    round_ = answer(fight("action_dice", *fighters))
    assert (column(round_, "combatant", "initiative"), round_["undeclared"]) == ([("idle", 0)], ["late"])
