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
    who,
)


def tiers(*groups):
    """Checks that the order is these groups, each wholly tied, however initiative falls."""
    entries = [(tier, entry) for tier, group in enumerate(groups) for entry in group]
    for sign in (1, -1):
        fighters = [
            monster(f"c{n}", action, initiative=sign * n, **fields)
            for n, (_, (action, fields)) in enumerate(entries)
        ]
        expected = sorted(range(len(entries)), key=lambda n: (entries[n][0], -sign * n))
        assert who(answer(fight("phased", *fighters))) == [f"c{n}" for n in expected]


def wielding(names, **more):
    return [(attack(name, **more), {}) for name in names.split(", ")]


def srd(name, weapon):
    return attack(weapon), {"monster": name}


def plain(*actions):
    return [(action, {}) for action in actions]


VERSATILE = "battleaxe, longsword, quarterstaff, spear, trident, warhammer"


def test_the_essays_missiles():
    tiers(
        wielding("dagger, dart, handaxe, light hammer", mode="ranged"),
        wielding("javelin, net, sling, spear, trident", mode="ranged")
        + plain(act("grenade"), claw(mode="ranged")),
        wielding("blowgun, shortbow, longbow, light crossbow, hand crossbow, heavy crossbow, musket, pistol"),
    )


def test_the_essays_melee():
    def natural(size, reach=5):
        return claw(reach), {"size": size}

    tiers(
        [srd("roper", "tendril")],
        [(attack("glaive"), {"reach_bonus": 5}), (claw(10), {"size": "large", "reach_bonus": 5})],
        [natural("tiny", 10)],
        [*wielding("whip"), natural("small", 10)],
        [*wielding("lance"), natural("medium", 10)],
        [*wielding("glaive, halberd, pike"), natural("large", 10)],
        [natural("huge", 10)],
        [natural("gargantuan", 10)],
        [srd("will-o'-wisp", "shock")],
        # The twig blight, mind flayer and yeti are not in the SRD: Small, Medium and Large.
        [
            *wielding("club, dagger, handaxe, light hammer, rapier, scimitar, shortsword, sickle"),
            natural("small"),
        ],
        [
            *wielding(f"flail, javelin, mace, morningstar, war pick, unarmed, {VERSATILE}"),
            *plain(attack(), act("grapple"), act("shove"), act("disarm")),
            natural("medium"),
            (attack("mace"), {"size": "gargantuan"}),
        ],
        [
            *wielding("greatclub, greataxe, greatsword, maul"),
            *wielding(VERSATILE, grip="two-handed"),
            natural("large"),
        ],
        [srd("giant elk", "hooves")],
        [srd("roc", "talons")],
    )


def test_the_phases_and_bonus_actions_by_their_kind():
    def in_order(**more):
        return [
            plain(act("item", **more)) + plain(act("potion")) * bool(more),
            plain(attack("longbow", **more)),
            plain(*(act(kind, **more) for kind in ("move", "hide", "disengage", "feature", "use_object"))),
            plain(act("dash", **more)),
            plain(attack("dagger", **more)),
            plain(spell(0, **more)),
            plain(act("spell", spell="Magic Missile", **more), spell(1, scroll=True, **more)),
            plain(act("spell", spell="Time Stop", **more), act("spell", spell="Fireball", level=9, **more)),
            [(act("ability", **more), {"monster": "young red dragon"})],
            [(act("ability", **more), {"monster": "ancient red dragon"})],
        ]

    tiers(plain(act("lair")), *in_order(bonus=True), *in_order())


def test_a_bonus_spell_is_known_by_its_casting_time():
    tiers(plain(act("hide", bonus=True)), plain(act("spell", spell="misty step")), plain(act("item")))


def test_breath_can_open_the_round():
    request = fight("phased", monster("m", act("ability")), player("a", act("potion")))
    assert who(answer(request)) == ["a", "m"]
    assert who(answer(request, options={"special_phase": "first"})) == ["m", "a"]


def test_the_rationale_names_reach():
    bugbear = player("a", attack("glaive"), reach_bonus=5)
    assert column(answer(fight("phased", bugbear)), "rationale") == [
        "Melee, 15 ft reach: strikes before shorter weapons."
    ]


def test_equal_steps_keep_their_order_but_disengage_precedes_the_move():
    rogue = player("a", act("search"), MOVE, act("hide"), act("disengage"))
    assert column(answer(fight("phased", rogue)), "actions") == [[0], [3], [1], [2]]


def test_what_follows_a_delayed_action_goes_along():
    monk = player(
        "a", claw(bonus=True, follows=1), claw(bonus=True, follows=2), claw(delay_to="spell"), initiative=20
    )
    round_ = answer(fight("phased", monk, monster("m", spell(9), act("ability"), initiative=1)))
    assert column(round_, "combatant", "actions", "phase") == [
        ("m", [0], "spell"),
        ("a", [2], "spell"),
        ("a", [1], "spell"),
        ("a", [0], "spell"),
        ("m", [1], "special"),
    ]


@pytest.mark.parametrize(
    ("actions", "field", "code"),
    [
        ([attack(delay_to="missile")], "0/delay_to", "delay_to_earlier_phase"),
        ([act("spell")], "0/level", "required"),
        ([attack(follows=1)], "0/follows", "unknown_action"),
        ([attack(follows=0)], "0/follows", "follows_itself"),
        ([act("lair"), attack(follows=0)], "1/follows", "follows_lair"),
    ],
)
def test_impossible_declarations(actions, field, code):
    assert refusal(fight("phased", player("a", *actions)))[:2] == (f"/declarations/0/actions/{field}", code)


def test_initiative_is_rolled_once_a_fight_even_before_declaring():
    first = answer(fight("phased", player("a", abilities={"dex": 14}), rolls={"a": {"initiative": 11}}))
    second = answer(
        fight("phased", player("a", MOVE), player("new", MOVE), seed="other", carry=first["carry"])
    )
    assert step_of(second, "a")["initiative"] == 13
    assert dice_of(second) == {("new", "initiative"): 20}


def test_zero_is_a_score():
    round_ = answer(fight("phased", player("a", MOVE, initiative=0)))
    assert (column(round_, "initiative"), round_["dice"]) == ([0], [])


@pytest.mark.parametrize(
    ("ability", "action", "bonus"),
    [("dex", spell(1), 1), ("int", MOVE, 3), ("best", MOVE, 3), ("action", MOVE, 1), ("action", spell(1), 4)],
)
def test_initiative_ability(ability, action, bonus):
    mage = player("a", action, abilities={"dex": 12, "int": 16, "wis": 18}, spellcasting_ability="wis")
    request = fight("phased", mage, options={"initiative_ability": ability}, rolls={"a": {"initiative": 10}})
    assert column(answer(request), "initiative") == [10 + bonus]


def test_a_casting_round_does_not_shift_the_lasting_score():
    def mage(action):
        return player("a", action, abilities={"int": 18}, spellcasting_ability="int")

    options = {"initiative_ability": "action"}
    first = answer(fight("phased", mage(spell(1)), options=options, rolls={"a": {"initiative": 10}}))
    second = answer(fight("phased", mage(MOVE), options=options, carry=first["carry"]))
    assert column(first, "initiative") + column(second, "initiative") == [14, 10]
