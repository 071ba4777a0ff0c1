"""What holds under every rule set in the registry, and under any definition."""

from itertools import pairwise

from roundcall.api import menus
from roundcall.api.reading.rulesets import read_ruleset
from roundcall.combat.ruleset import SHARED_RULES
from roundcall.rulesets import RULESETS
from tests.support import random_fights
from tests.support.fights import answer, as_rolls, column
from tests.support.luck import DRAWN, for_any_luck


def any_fight(rng, ruleset, **more):
    return random_fights.with_bosses(rng, random_fights.request(rng, ruleset, **more))


def played(ruleset, rng):
    return list(random_fights.play(rng, any_fight(rng, ruleset)))


with_any_luck = for_any_luck(10, 60, [*RULESETS, *DRAWN])
with_any_history = for_any_luck(10, 60, [*RULESETS, *DRAWN], sharing=played)


def without(round_, *names):
    return {name: value for name, value in round_.items() if name not in names}


def is_planned(step):
    return step["reasons"][0]["rule"] not in ("extra", "reaction", "legendary")


def faces(round_):
    return {(die["owner"], die["name"]): (die["sides"], die["face"]) for die in round_["dice"]}


@with_any_luck
def test_listing_order_is_irrelevant(ruleset, rng):
    request = any_fight(rng, ruleset)
    shuffled = {
        name: rng.sample(request[name], len(request[name])) for name in ("combatants", "declarations")
    }
    assert without(answer(request, **shuffled), "warnings") == without(answer(request), "warnings")


@with_any_luck
def test_a_newcomer_reorders_nobody(ruleset, rng):
    if read_ruleset(ruleset).arrangement.has_slots:
        return  # It takes a slot, and those behind it move up.
    request = any_fight(rng, ruleset)
    before = column(answer(request), "id", "combatant", "initiative")
    combatant, declaration = random_fights.fighter(rng, "c5")
    written = read_ruleset(ruleset).written
    if "side_dex" in written["roll"] or written["rolled_by"] == "leader":
        combatant["side"] = "newcomers"  # Or it might raise its side's roll.
    after = answer(random_fights.joined_by(request, combatant, declaration))
    assert [row for row in column(after, "id", "combatant", "initiative") if row[1] != "c5"] == before


@with_any_luck
def test_dice_sent_back_as_rolls_change_nothing_whatever_the_seed(ruleset, rng):
    request = any_fight(rng, ruleset)
    first = answer(request)
    second = answer(request, rolls=as_rolls(first), seed="another")
    assert without(second, "dice", "seed") == without(first, "dice", "seed")
    assert faces(second) == faces(first)
    assert all(die["source"] != "rolled" for die in second["dice"])


@with_any_luck
def test_announced_scores_stand_when_the_players_declare(ruleset, rng):
    request = any_fight(rng, ruleset)
    # A mount's place is its rider's, who may be a player.
    monsters = {e["id"] for e in request["combatants"] if e["kind"] == "monster" and "acts_with" not in e}
    theirs = [each for each in request["declarations"] if each["combatant"] in monsters]

    def announcement(round_):
        return [row for row in column(round_, "combatant", "id", "label", "initiative") if row[0] in monsters]

    assert announcement(answer(request, declarations=theirs)) == announcement(answer(request))


@with_any_history
def test_every_answer_is_well_formed(history, rng):
    defined = read_ruleset(history[0][0]["ruleset"])
    rules = {*defined.rules, *SHARED_RULES}
    for _, round_ in history:
        order = round_["order"]
        assert column(round_, "position") == list(range(1, len(order) + 1))
        assert len(set(column(round_, "id"))) == len(order)
        assert len(faces(round_)) == len(round_["dice"])
        for step in order:
            own = [each for each in order if each["combatant"] == step["combatant"] and is_planned(each)]
            own = [each for each in own if each.get("turn", 1) == step.get("turn", 1)]
            assert (step["opens_turn"], step["closes_turn"]) == ([step] == own[:1], [step] == own[-1:])
            assert step["phase"] in (None, *defined.phases)
            assert step["rationale"].endswith(".")
            assert {reason["rule"] for reason in step["reasons"]} <= rules


@with_any_history
def test_no_event_moves_a_done_step_or_changes_a_die(history, rng):
    for (_, before), (request, after) in pairwise(history):
        facts = ("id", "combatant", "actions", "label", "initiative", "status")
        done = [row for row in column(before, *facts) if row[-1] == "done"]
        assert [row for row in column(after, *facts) if row[-1] == "done"][: len(done)] == done
        assert faces(before).items() <= faces(after).items()
        assert all(cost in after["spent"] for cost in before["spent"])
        latest = request["events"][-1]
        changed = latest["combatant"] if latest["type"] == "change" else None
        kept = {row for row in column(before, "id", "combatant") if row[1] != changed}
        assert kept <= set(column(after, "id", "combatant"))


@with_any_history
def test_a_hidden_combatant_leaves_the_players_view_unchanged(history, rng):
    request, _ = rng.choice([history[0], history[len(history) // 2]])
    combatant, declaration = random_fights.fighter(rng, "c5")
    haunted = random_fights.joined_by(request, {**combatant, "secret": ["all"]}, declaration)
    assert answer(haunted, view="players") == answer(request, view="players")


@with_any_luck
def test_secret_actions_show_one_bare_step(ruleset, rng):
    request = any_fight(rng, ruleset)
    request["combatants"][0] |= {"secret": ["actions", "initiative"], "group": None}
    for _, round_ in random_fights.play(rng, request | {"view": "both"}):
        view = round_["players"]
        own = [step for step in view["order"] if step["combatant"] == "c0"]
        steps = [each for each in round_["order"] if each["combatant"] == "c0" and is_planned(each)]
        assert len(own) == len({each.get("turn", 1) for each in steps})
        for step in own:
            shown = (step["label"], step["actions"], step["phase"], step["initiative"], step["simultaneous"])
            assert shown == ("Hidden action", [], None, None, False)
            assert step["status"] in ("pending", "done")
            assert [reason["rule"] for reason in step["reasons"]] == ["secret"]
        others = [step for step in view["order"] if step not in own]
        assert "c0" not in " ".join(
            [step["rationale"] for step in others]
            + [each["combatant"] for each in view["spent"] + view["checks"]]
            + [die["owner"] for die in view["dice"]]
        )


@with_any_history
def test_any_carry_opens_the_next_round_under_any_rule_set_and_roster(history, rng):
    request, round_ = history[-1]
    following = random_fights.request(rng, rng.choice((request["ruleset"], *RULESETS)))
    assert answer(following, carry=round_["carry"])["round"] == 2


@with_any_history
def test_the_whole_definition_gives_the_same_rounds(history, rng):
    request, round_ = history[-1]
    whole = answer(request, ruleset=dict(read_ruleset(request["ruleset"]).written))
    assert without(whole, "warnings") == without(round_, "warnings")


@with_any_luck
def test_a_row_that_matches_nobody_changes_nothing(ruleset, rng):
    whole = dict(read_ruleset(ruleset).written)
    idle = {"name": "idle", "when": ["tag:nobody"]}
    rows = {"modifiers": idle | {"add": "d4 + 1"}}
    if whole["costs"]:
        rows["costs"] = idle | {"add": "d20"}
    if whole["phases"]:
        rows["places"] = idle | {"phase": whole["phases"][0]["name"]}
    request = any_fight(rng, ruleset)
    before = answer(request)
    for table, row in rows.items():
        after = answer(request, ruleset=whole | {table: [row, *whole[table]]})
        facts = ("id", "label", "phase", "status", "simultaneous")
        assert (column(after, *facts), after["dice"]) == (column(before, *facts), before["dice"]), table


@with_any_luck
def test_every_menu_is_priced(ruleset, rng):
    request = any_fight(rng, ruleset, most=2)
    request["combatants"].append({"id": "m", "monster": rng.choice(("mage", "goblin", "adult red dragon"))})
    choices = [choice for menu in menus.answer(request)["menus"] for choice in menu["choices"]]
    assert choices
    assert all(len(choice["price"]) < 400 for choice in choices)
