import pytest

from roundcall.rulesets import RULESETS
from tests.support.fights import (
    MOVE,
    act,
    answer,
    attack,
    claw,
    column,
    event,
    fight,
    id_of,
    monster,
    player,
    refusal,
    spell,
    step_of,
    who,
)

# Ordered a, b, m, and then the stunned z.
DICE = fight(
    "action_dice",
    player("a", attack("dagger", spends="poison")),
    player("b", spell(2)),
    monster("m", claw()),
    player("z", conditions=["stunned"]),
    rolls={"a": {"action": 1}, "b": {"action": 2}, "m": {"action": 3}},
)
A, B, M, Z = column(answer(DICE), "id")

PHASED = fight(
    "phased",
    player("archer", attack("longbow"), MOVE, initiative=15),
    player("mage", act("spell", spell="Fireball"), initiative=10),
    monster("orc", MOVE, attack("greataxe"), attack("dagger", bonus=True, follows=1), initiative=5),
)
SHOT, STRIDE, CHARGE, AXE, DAGGER, FIREBALL = column(answer(PHASED), "id")


def test_advance_marks_steps_done_and_only_they_spend():
    assert answer(DICE)["spent"] == []
    round_ = answer(DICE, event("advance", after=B))
    assert column(round_, "status") == ["done", "done", "pending", "pending"]
    assert round_["spent"] == [
        {"combatant": "a", "step": A, "kind": "other", "name": "poison"},
        {"combatant": "b", "step": B, "kind": "slot", "level": 2},
    ]


@pytest.mark.parametrize(
    ("action", "kinds"),
    [
        (spell(0), []),
        (spell(0, scroll=True), ["scroll"]),
        (spell(3, innate=True, spends="1/day"), ["other"]),
        (spell(3, spends="2 points"), ["slot", "other"]),
    ],
)
def test_what_a_spell_spends(action, kinds):
    request = fight("action_dice", player("a", action))
    round_ = answer(request, event("advance", after=id_of(answer(request), "a")))
    assert [cost["kind"] for cost in round_["spent"]] == kinds


def test_changes_go_last_in_their_order_keep_ids_and_spend_nothing():
    changes = event("change", "b", actions=[act("dodge")]), event("change", "a", actions=[MOVE, attack()])
    round_ = answer(DICE, *changes, event("advance", after=Z))
    assert column(round_, "id", "actions", "initiative") == [
        (M, [0], 3),
        (B, [1], None),
        (A, [1, 2], None),
        (Z, [], None),
    ]
    assert (round_["dice"], round_["spent"]) == (answer(DICE)["dice"], [])


def test_dropping_cancels_and_leaves_a_step_for_saves():
    round_ = answer(DICE, event("condition", "b", add=["Unconscious"], after=A), event("advance", after=Z))
    assert column(round_, "combatant", "status") == [
        ("a", "done"),
        ("b", "cancelled"),
        ("m", "done"),
        ("b", "done"),
        ("z", "done"),
    ]
    assert [cost["combatant"] for cost in round_["spent"]] == ["a"]


def test_one_who_has_acted_or_died_gets_no_step_for_saves():
    round_ = answer(
        DICE, event("condition", "a", add=["stunned"], after=A), event("condition", "m", add=["dead"])
    )
    assert column(round_, "combatant", "status") == [
        ("a", "done"),
        ("b", "pending"),
        ("m", "cancelled"),
        ("z", "pending"),
    ]


def test_the_revived_declare_with_a_change():
    round_ = answer(
        DICE, event("condition", "z", remove=["stunned"], after=A), event("change", "z", actions=[attack()])
    )
    assert column(round_, "combatant", "label")[-1] == ("z", "Attack")
    assert len(round_["order"]) == 4


@pytest.mark.parametrize(
    ("face", "expected"),
    [(4, ["a", "b", "m", "new", "z"]), (1, ["a", "b", "m", "new", "z"]), (2, ["a", "b", "new", "m", "z"])],
)
def test_a_joiner_takes_a_place_still_ahead_or_acts_last(face, expected):
    combatant, declaration = monster("new", claw())
    request = {
        **DICE,
        "combatants": [*DICE["combatants"], combatant],
        "declarations": [*DICE["declarations"], declaration],
        "rolls": {**DICE["rolls"], "new": {"action": face}},
    }
    round_ = answer(request, event("join", "new", after=B))
    assert who(round_) == expected
    assert step_of(round_, "new")["initiative"] == (None if face == 1 else face)


def test_a_readied_action_happens_at_its_trigger():
    ready = event("ready", "a", trigger="it steps out")
    waiting = answer(DICE, ready, event("advance", after=B))
    assert column(waiting, "status")[:2] == ["holding", "done"]
    round_ = answer(DICE, ready, event("trigger", "a", after=B))
    assert column(round_, "id", "status") == [(B, "done"), (A, "done"), (M, "pending"), (Z, "pending")]
    assert round_["carry"]["readied"] == []


def test_a_readied_action_may_be_held_round_after_round():
    carry = answer(DICE, event("ready", "b"), event("advance", after=Z))["carry"]
    holding = fight(
        "action_dice", player("a", act("dodge"), feats=["alert"]), player("b", declares={"hold": True})
    )
    for _ in range(2):
        round_ = answer(holding, carry=carry)
        assert (column(round_, "combatant", "status")[0], round_["dice"]) == (("b", "holding"), [])
        carry = round_["carry"]
    assert [cost["level"] for cost in answer(holding, event("trigger", "b"), carry=carry)["spent"]] == [2]
    lapsed = answer(DICE, carry=carry)["carry"]
    assert refusal(holding, carry=lapsed)[:2] == ("/declarations/1/hold", "nothing_to_hold")


def test_a_one_round_effect_lasts_to_the_end_of_the_next():
    bless = [{"combatant": "a", "name": "Bless", "ends_after_round": 2}]
    first = answer(DICE, event("effect", "a", name="Bless", rounds=1))
    second = answer(DICE, carry=first["carry"])
    assert (first["effects"], second["effects"], answer(DICE, carry=second["carry"])["effects"]) == (
        bless,
        bless,
        [],
    )


def test_the_gm_places_a_step():
    assert column(answer(DICE, event("place", step=M, before=A)), "id") == [M, A, B, Z]
    assert column(answer(DICE, event("place", step=A)), "id") == [B, M, Z, A]
    assert column(answer(PHASED, event("place", step=AXE, before=SHOT)), "id")[:3] == [AXE, DAGGER, SHOT]


def test_a_delay_takes_one_action_with_what_it_triggers_or_the_whole_turn():
    assert column(answer(PHASED, event("delay", "orc", action=1, to="spell")), "id")[-3:] == [
        FIREBALL,
        AXE,
        DAGGER,
    ]
    whole = answer(PHASED, event("delay", "archer", to="melee"))
    assert column(whole, "id") == [CHARGE, AXE, DAGGER, SHOT, STRIDE, FIREBALL]


@pytest.mark.parametrize(
    ("amount", "edition", "dc"), [(1, "2014", 10), (23, "2014", 11), (70, "2014", 35), (70, "2024", 30)]
)
def test_damage_to_a_caster_opens_a_save(amount, edition, dc):
    round_ = answer(PHASED, event("damage", "mage", amount=amount, after=AXE), options={"edition": edition})
    assert [(check["dc"], check["outcome"]) for check in round_["checks"]] == [(dc, "open")]
    assert step_of(round_, "mage")["status"] == "pending"


@pytest.mark.parametrize(
    ("total", "outcome", "status", "slots"), [(10, "passed", "pending", []), (9, "failed", "lost", [3])]
)
def test_a_failed_save_loses_the_spell_and_the_slot(total, outcome, status, slots):
    hit = event("damage", "mage", amount=8, after=AXE)
    [check] = answer(PHASED, hit)["checks"]
    round_ = answer(PHASED, hit, event("save", check=check["id"], total=total))
    assert (round_["checks"][0]["outcome"], step_of(round_, "mage")["status"]) == (outcome, status)
    assert [cost["level"] for cost in round_["spent"]] == slots
    assert answer(PHASED, {**hit, "save": total}) == round_


def test_a_phased_change_uses_the_phases_ahead():
    round_ = answer(PHASED, event("change", "mage", actions=[attack("dagger"), MOVE], after=STRIDE))
    assert column(round_, "combatant", "actions")[2:5] == [("mage", [2]), ("orc", [0]), ("mage", [1])]
    assert FIREBALL not in column(round_, "id")
    assert who(answer(PHASED, event("change", "orc", actions=[spell(1)])))[-2:] == ["orc", "mage"]


def test_a_new_action_can_follow_one_that_is_done():
    round_ = answer(PHASED, event("change", "archer", actions=[attack(bonus=True, follows=0)], after=SHOT))
    assert column(round_, "combatant", "actions", "phase")[:2] == [
        ("archer", [0], "missile"),
        ("archer", [2], "missile"),
    ]


LOST = event("damage", "mage", amount=1, save=1, after=SHOT)


@pytest.mark.parametrize(
    ("request_", "events", "field", "code"),
    [
        (DICE, [event("advance", after="nowhere")], "/after", "unknown_step"),
        (DICE, [event("advance", after=B), event("advance", after=A)], "/after", "goes_backwards"),
        (DICE, [event("change", "a", actions=[])] * 2, "", "second_change"),
        (DICE, [event("change", "a", actions=[], after=A)], "/combatant", "nothing_pending"),
        (DICE, [event("change", "z", actions=[])], "/combatant", "cannot_act"),
        (DICE, [event("change", "nobody", actions=[])], "/combatant", "unknown_combatant"),
        (DICE, [event("trigger", "a")], "/combatant", "not_holding"),
        (DICE, [event("ready", "a")] * 2, "", "already_holding"),
        (DICE, [event("join", "a")] * 2, "/combatant", "already_joined"),
        (DICE, [event("place", step=A, after=A)], "/step", "step_not_pending"),
        (DICE, [event("place", step=M, before=A, after=A)], "/before", "step_not_ahead"),
        (DICE, [event("save", check="none", total=3)], "/check", "unknown_check"),
        (PHASED, [event("delay", "mage", to="melee")], "/to", "delay_to_earlier_phase"),
        (PHASED, [event("delay", "archer", action=0, to="end", after=SHOT)], "/action", "action_not_pending"),
        (
            PHASED,
            [event("change", "mage", actions=[attack("sling", delay_to="missile")], after=STRIDE)],
            "/actions/0",
            "phase_over",
        ),
        (PHASED, [event("change", "orc", actions=[spell(1)], after=SHOT)], "/actions/0", "spell_too_late"),
        (
            PHASED,
            [LOST, event("change", "mage", actions=[act("spell", spell="Fireball")])],
            "/actions/0",
            "spell_too_late",
        ),
    ],
)
def test_an_impossible_event_is_pointed_at(request_, events, field, code):
    assert refusal(request_, *events)[:2] == (f"/events/{len(events) - 1}{field}", code)


@pytest.mark.parametrize(
    ("ruleset", "kind"), [(id_, kind) for id_, rules in RULESETS.items() for kind in rules.forbids]
)
def test_a_forbidden_event_says_what_to_do_instead(ruleset, kind):
    more = {"change": {"actions": []}, "delay": {"to": "end"}, "swap": {"with": "a"}}.get(kind, {})
    fault = refusal(fight(ruleset, player("a", MOVE)), event(kind, "a", **more))
    assert fault.code == "event_not_allowed"
    assert fault.detail.endswith(RULESETS[ruleset].forbids[kind])


def test_a_readied_creature_cannot_also_change_its_mind():
    assert (
        refusal(PHASED, event("ready", "orc"), event("change", "orc", actions=[attack()])).code
        == "already_holding"
    )


def test_what_follows_a_readied_action_waits_with_it():
    ready = event("ready", "orc")
    waiting = answer(PHASED, ready, event("advance", after=FIREBALL))
    assert column(waiting, "status")[3:5] == ["holding", "holding"]
    holding = fight("phased", monster("orc", declares={"hold": True}), carry=waiting["carry"])
    assert column(answer(holding), "label") == ["Greataxe, Dagger"]
    assert column(answer(PHASED, ready, event("trigger", "orc", after=FIREBALL)), "id")[-2:] == [AXE, DAGGER]


def test_what_follows_a_lost_spell_is_cancelled():
    request = fight("phased", player("a", spell(1), attack(bonus=True, follows=0)))
    assert column(answer(request, event("damage", "a", amount=1, save=1)), "status") == ["lost", "cancelled"]


def test_declaring_late_does_not_keep_a_spell_safe():
    events = (
        event("damage", "mage", amount=9, save=1, after=SHOT),
        event("join", "mage", late=True, after=AXE),
    )
    assert step_of(answer(PHASED, *events), "mage")["status"] == "lost"


def test_a_placed_step_is_delayed_from_its_own_phase():
    assert (
        column(answer(PHASED, event("place", step=SHOT), event("delay", "archer", action=0, to="end")), "id")[
            -1
        ]
        == SHOT
    )
    early = event("place", step=FIREBALL, before=SHOT)
    assert refusal(PHASED, early, event("delay", "mage", to="movement")).code == "delay_to_earlier_phase"


def test_a_new_action_that_follows_a_done_one_may_be_delayed():
    change = event("change", "archer", actions=[attack(bonus=True, follows=0, delay_to="end")], after=SHOT)
    assert column(answer(PHASED, change), "combatant", "phase")[-1] == ("archer", "end")


def test_changes_cannot_give_a_creature_endless_steps():
    request, events = fight("phased", player("a", *[MOVE] * 20)), []
    for _ in range(5):  # Each leaves 19 more steps done, so the fifth would make 115.
        all_but_one = answer(request, *events)["order"][-2]["id"]
        events.append(event("change", "a", actions=[MOVE] * 20, after=all_but_one))
    assert refusal(request, *events)[:2] == ("/events/4", "too_many")


@pytest.mark.parametrize("ruleset", [id_ for id_, rules in RULESETS.items() if "change" in rules.forbids])
def test_where_there_is_no_changing_the_revived_get_their_step_back(ruleset):
    events = event("condition", "a", add=["stunned"]), event("condition", "a", remove=["stunned"])
    assert column(answer(fight(ruleset, player("a", MOVE)), *events), "actions", "status") == [
        ([0], "pending"),
        ([], "cancelled"),
    ]


def test_a_step_for_saves_that_the_gm_has_placed_does_not_claim_to_go_last():
    request = fight("action_dice", player("a", conditions=["stunned"]), monster("m", claw()))
    called = answer(request)
    first = event("place", step=id_of(called, "a"), before=id_of(called, "m"))
    step = step_of(answer(request, first, event("condition", "a", add=["unconscious"])), "a")
    assert (step["label"], [reason["rule"] for reason in step["reasons"]]) == ("Unconscious", ["placed"])
