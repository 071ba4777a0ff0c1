"""The habits of third-party books, GMs' own notes, Obsidian's vaults and 5etools' files."""

import pytest

from tests.catalog.importers.test_bad_input import refusal_of
from tests.catalog.importers.test_wordings import HIT, action, block, uses
from tests.support.fights import answer, event, left_of
from tests.support.imports import details, figures, labels, read_one

SCORES = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)
TOOLS = {"name": "Seer", "size": ["M"], "ac": [12], "hp": {"average": 9}, "speed": {"walk": 30}, **SCORES}
YAML = "name: Newt\nsize: Small or Medium\nac: 12\nhp: 9\nspeed: 30 ft.\nstats: [10, 10, 10, 10, 10, 10]\n"


@pytest.mark.parametrize(
    "titles",
    [("Action 1: Rockfall.", "Action 2: To Me!"), ("***Action 1: Rockfall.***", "***Action 2: To Me!***")],
)
def test_each_villain_action_is_taken_once_outside_its_turn(titles):
    rules = "The brute has two villain actions. It can take each once during an encounter."
    brute = read_one(
        block(f"Villain Actions\n{rules}\n{titles[0]} Rocks fall.\n{titles[1]} Each ally moves.")
    )
    extras = [each["actions"][0] for each in brute["choices"] if each.get("as") == "extra"]
    assert [each["label"] for each in extras] == ["Rockfall", "To Me!"]
    assert [(use["name"], use["max"]) for use in uses(brute).values()] == [(e["spends"], 1) for e in extras]
    assert details(brute) == []


def test_a_spell_that_is_written_out_as_an_action_is_a_spell():
    brute = read_one(
        block(
            "Hold Person (2nd-Level; V, S, M, Concentration). One humanoid is held.\n"
            "Mire Grasp (1st-Level; V, S, Concentration). One creature is restrained for 1 minute.\n"
            "Quake (1/Day; 3rd-Level Spell). The ground shakes.\n"
            "Reactions\nShield (1st-Level; V, S). It gains 5 to its armour.",
            "Spellcasting. It is a spellcaster.\n2nd-level (2 slots): hold person",
        )
    )
    assert labels(brute).count("Hold Person (level 2)") == 1 and len(labels(brute)) == 5
    grasp, quake = action(brute, "Mire Grasp"), action(brute, "Quake")
    assert grasp == {"type": "spell", "label": "Mire Grasp", "level": 1, "concentration": True, "rounds": 10}
    assert (quake["level"], quake["innate"], uses(brute)["Quake"]["max"]) == (3, True, 1)
    assert "Shield (level 1, reaction)" in labels(brute)
    assert details(brute) == []


def test_a_spell_outside_the_srd_may_have_its_level_in_a_note():
    spells = "At will: mind prick (cantrip)\n1/day: grave chill (2nd level, concentration, 1 hour)"
    brute = read_one(block(traits=f"Innate Spellcasting. It casts these spells:\n{spells}"))
    chill = action(brute, "Grave chill")
    assert (chill["level"], chill["concentration"], chill["rounds"]) == (2, True, 600)
    assert action(brute, "Mind prick")["level"] == 0


def test_a_list_of_spells_need_not_say_spell():
    brute = read_one(block(traits="Psionics. It has these powers:\nAt will: mage hand\n2/day: levitate"))
    assert {"Mage Hand (cantrip)", "Levitate (2/day)"} <= set(labels(brute))


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("Once per day, the brute howls.", 1),
        ("It howls. It can use this action three times per day.", 3),
        ("It howls. It can't do so again until it finishes a short or long rest.", 1),
        ("It howls. It can use this action once per day to also stun.", None),
        ("Once per turn, the brute howls.", None),
        ("It howls. The target can repeat the save once per day.", None),
    ],
)
def test_a_limit_in_an_actions_text_is_counted(text, most):
    assert uses(read_one(block(f"Howl. {text}"))).get("Howl", {}).get("max") == most


def test_a_routine_goes_on_while_both_its_abilities_recharge():
    routine = "Multiattack. It makes two Claw attacks and uses Gaze or Roar if available."
    brute = read_one(block(f"{routine}\nGaze (Recharge 6). It stares.\nRoar (Recharge 5-6). It roars."))
    assert {f"Multiattack: 2 × Claw{more}" for more in ("", ", Gaze", ", Roar")} <= set(labels(brute))


def test_a_gms_notes_with_no_full_stops():
    brute = read_one(
        block(
            "Multiattack: 2 scimitar attacks and 1 dagger attack\nScimitar: +5 to hit, 1d6+3 slashing\n"
            "Dagger: +5 to hit, range 20/60, 1d4+3 piercing\nLongbow +5 to hit, 1d8+3\n"
            "Smoke Bomb (2/day): 10 ft radius is obscured"
        )
    )
    weapons = [action(brute, name)["weapon"] for name in ("Scimitar", "Dagger", "Longbow")]
    assert [(each["damage"], each.get("ranged", False)) for each in weapons] == [
        ("1d6", False),
        ("1d4", True),
        ("1d8", True),
    ]
    assert labels(brute)[0] == "Multiattack: 2 × Scimitar, Dagger"
    assert uses(brute)["Smoke Bomb"]["max"] == 2


@pytest.mark.parametrize(
    ("to_hit", "damage"),
    [
        ("+5", "1d8 + 3"),
        ("`dice:1d20+5|noform|noparens|text(+5)`", "`dice:1d8+3|noform|noparens|avg|text(7)` (`1d8 + 3`)"),
        ("dice:1d20+5|noform|text(+5)", "dice:1d8+3|avg|text(7) (1d8 + 3)"),
        ("`dice: d20+5` (+5)", "`dice: 1d8 + 3`"),
    ],
)
def test_damage_with_no_average_or_in_a_dice_roller(to_hit, damage):
    text = HIT.replace("+5", to_hit).replace("7 (1d8 + 3)", damage)
    note = f'```statblock\n{YAML}actions:\n  - name: Bite\n    desc: "{text}"\n```'
    for creature in read_one(block(f"Bite. {text}")), read_one(note):
        assert action(creature, "Bite")["weapon"]["damage"] == "1d8"
        assert "+5 to hit" in figures(creature)["Bite"] and "dice" not in figures(creature)["Bite"]
        assert details(creature) == []


def test_hit_points_in_a_dice_roller():
    brute = read_one(block().replace("30 (4d10 + 8)", "`dice:4d10+8|text(30)` (`4d10 + 8`)"))
    assert figures(brute)["Hit points"] == "30 (4d10 + 8)"


def test_a_number_of_targets_is_not_damage():
    brute = read_one(block(f"Bite. {HIT.replace('one target', '1 target')}"))
    assert action(brute, "Bite")["weapon"]["damage"] == "1d8"


def test_numbered_effects_are_not_spells():
    assert labels(read_one(block("Curse. It has these effects:\n1st: fear\n2nd: slow"))) == ["Claw", "Curse"]


def test_obsidians_gear_armour_and_added_actions():
    more = "gear: [wand]\nac_class: leather\nactions+:\n  - [Hiss, It hisses.]\nactions-:\n  - [Bite, Gone.]"
    newt = read_one(f"```statblock\n{YAML}{more}\n```")
    assert (figures(newt)["Gear"], figures(newt)["Armour"]) == ("wand", "leather")
    assert (labels(newt), details(newt)) == (["Hiss"], [])


def test_front_matter_that_is_marked_as_a_stat_block_needs_no_scores():
    rat = read_one("---\nstatblock: true\nname: Rat\nac: 12\nhp: 20\nactions:\n  - [Hiss, It hisses.]\n---\n")
    assert (rat["combatant"]["name"], labels(rat)) == ("Rat", ["Hiss"])


def test_a_5etools_files_lairs_go_to_its_monsters():
    lair = {"name": "Seer", "lairActions": ["Dark falls."], "regionalEffects": ["Milk sours."]}
    seer = read_one({"legendaryGroup": [lair], "monster": [TOOLS | {"legendaryGroup": {"name": "Seer"}}]})
    assert (figures(seer)["Lair actions"], figures(seer)["Regional effects"]) == (
        "Dark falls.",
        "Milk sours.",
    )


def test_5etools_charges_are_a_cost_and_not_a_number_of_uses():
    seer = read_one(TOOLS | {"spellcasting": [{"name": "Staff", "charges": {"3e": ["{@spell fireball}"]}}]})
    assert (action(seer, "Fireball")["spell"], uses(seer)) == ("Fireball", {})
    assert details(seer) == ["The charges that the spells of Staff cost are not counted."]


def test_5etools_degrees_of_failure():
    text = "{@actSaveFail 1} Slowed. {@actSaveFail 2} Stone. {@actSaveFailBy 5} Dust."
    seer = read_one(TOOLS | {"action": [{"name": "Gaze", "entries": [text]}]})
    assert (
        figures(seer)["Gaze"] == "First Failure: Slowed. Second Failure: Stone. Failure by 5 or More: Dust."
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Newt Creature 1\nAC 16; Fort +5, Ref +7, Will +3\nHP 6\nSpeed 25 feet", "Pathfinder"),
        ("Molch\nRüstungsklasse 15\nTrefferpunkte 7 (2W6)", "not in English"),
        ("\\begin{DndMonster}{Newt}\n\\DndMonsterType{Tiny beast}", "LaTeX"),
    ],
)
def test_another_game_language_or_markup_is_refused_as_such(text, cause):
    assert cause in refusal_of(text).detail


def test_a_callouts_title_is_the_name():
    brute = read_one(f"```ad-statblock\ntitle: {block()}\n```")
    assert brute["combatant"]["name"] == "Mire Brute"


ROAR = "Roar (Recharge 6). All are frightened.\n"


def taken(entries, name):
    """The entry's one choice, and the brute after it has taken that."""
    brute = read_one(block(entries))
    assert details(brute) == []
    [choice] = [each for each in brute["choices"] if each["label"].startswith(name)]
    request = {"ruleset": "standard", "seed": "s", "combatants": [brute["combatant"]], "track": True}
    act = event("act", "mire-brute", actions=choice["actions"], **{"as": choice.get("as", "extra")})
    return choice["actions"], left_of(answer(request, act, include=["creatures"]), "mire-brute")


@pytest.mark.parametrize(
    ("words", "made"),
    [
        ("The brute makes two Claw attacks.", [("attack", 2)]),
        ("It makes three attacks with its claws. It may then move.", [("attack", 3)]),
        ("Grog uses its Claw twice.", [("attack", 2)]),
        ("The brute casts fire bolt twice.", [("spell", 1)] * 2),
        ("The brute uses Glare three times.", [("ability", 1)] * 3),
    ],
)
def test_a_legendary_action_repeats_as_often_as_it_says_for_one_cost(words, made):
    entries = f"Glare. It glares.\nLegendary Actions\nFlurry (Costs 2 Actions). {words}"
    actions, left = taken(entries, "Flurry")
    assert [(each["type"], each.get("count", 1)) for each in actions] == made
    assert left == {"Legendary actions": 1}


def test_each_casting_of_a_bonus_action_is_a_bonus_action():
    actions, _ = taken("Bonus Actions\nSparks. The brute casts fire bolt twice.", "Sparks")
    assert [(each["spell"], each["bonus"]) for each in actions] == [("Fire Bolt", True)] * 2


@pytest.mark.parametrize(
    ("entry", "also"),
    [
        ("Legendary Actions\nBellow. The brute uses Roar.", {"Legendary actions": 2}),
        (
            "Legendary Actions\nBellow (Costs 2 Actions). It uses its Roar, if available.",
            {"Legendary actions": 1},
        ),
        ("Reactions\nBellow. The brute uses Roar.", {}),
        ("Bonus Actions\nBellow. The brute uses Roar.", {}),
    ],
)
def test_a_borrowed_action_spends_its_recharge(entry, also):
    assert taken(ROAR + entry, "Bellow")[1] == {"Roar (Recharge 6)": 0, **also}


def test_a_listed_spell_with_no_level_is_offered_and_counted():
    brute = read_one(block("Spellcasting. The brute casts these spells.\n2/day each: moth veil, sleep"))
    assert "Moth veil (2/day)" in labels(brute)
    assert [use["max"] for use in brute["combatant"]["uses"]] == [2, 2]
    assert ["moth veil" in each for each in details(brute)] == [True]


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ("Legendary Actions\nFlurry. The brute makes two Claw attacks or hides.", "Flurry is offered as one"),
        ("Bonus Actions\nSparks. The brute casts moth veil twice.", "Sparks is offered as one action"),
        (
            f"{ROAR}Legendary Actions\nBellow. The brute uses Roar or moves.",
            "Bellow does not spend the limited",
        ),
        (
            "Reactions\nParry. It adds 2 to its armour. It can take up to three reactions per round.",
            "several reactions a round",
        ),
    ],
)
def test_a_count_that_is_not_kept_is_named(entries, said):
    assert [said in each for each in details(read_one(block(entries)))] == [True]


@pytest.mark.parametrize(("plain", "saved"), [("  ", "\xa0\xa0"), ("\n", "\r"), ("\n", "\r\n")])
def test_a_note_may_have_any_spaces_and_line_ends(plain, saved):
    note = f"```statblock\n{YAML}traits:\n  - name: Slimy\n    desc: It slips away.\n```\n"
    assert read_one(note.replace(plain, saved)) == read_one(note)
