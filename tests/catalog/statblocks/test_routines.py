"""Multiattacks that only prose describes."""

import pytest

from roundcall.catalog import statblocks

MELEE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) damage."
RANGED = "Ranged Weapon Attack: +5 to hit, range 80/320 ft., one target. Hit: 7 (1d8 + 3) damage."
ACTIONS = {
    "Bite": MELEE,
    "Claw": MELEE,
    "Longbow": RANGED,
    "Dread Howl": "Each creature nearby is frightened.",
    "Spellcasting": "The brute casts one of the following spells:\n\n- **At Will:** Fly, Scorching Ray",
}


def read(prose):
    actions = [{"name": name, "desc": text} for name, text in {"Multiattack": prose, **ACTIONS}.items()]
    block = statblocks.read({"name": "Brute", "actions": actions})
    choices = {
        choice["label"].removeprefix("Multiattack: "): choice["actions"]
        for choice in block.choices
        if choice["label"].startswith("Multiattack")
    }
    return choices, [warning for warning in block.warnings if warning.pointer == "/actions/0"]


@pytest.mark.parametrize(
    ("prose", "routines"),
    [
        ("The brute makes two claw attacks.", ["2 × Claw"]),
        ("The brute makes 2 Claw attacks and one Bite attack", ["2 × Claw, Bite"]),
        ("The brute makes three attacks: one with its bite and two with its claws.", ["Bite, 2 × Claw"]),
        ("The brute attacks once with her bite and twice with her claws.", ["Bite, 2 × Claw"]),
        ("Old Gnash makes two attacks with his longbow.", ["2 × Longbow"]),
        ("Two Claw attacks.", ["2 × Claw"]),
        ("One Bite two Claws or it makes three Longbow attacks.", ["Bite, 2 × Claw", "3 × Longbow"]),
        ("The brute makes two Claw or Longbow attacks.", ["2 × Claw", "2 × Longbow"]),
        (
            "The brute makes two attacks: one with its bite and one with its claws or longbow.",
            ["Bite, Claw", "Bite, Longbow"],
        ),
        (
            "The brute makes two attacks, using Claw or Longbow in any combination.",
            ["2 × Claw", "2 × Longbow", "Claw, Longbow"],
        ),
        (
            "The brute makes two melee attacks or three ranged attacks.",
            ["2 × Bite", "2 × Claw", "Bite, Claw", "3 × Longbow"],
        ),
        ("The brute makes two melee attacks, only one of which can be a bite.", ["2 × Claw", "Bite, Claw"]),
        ("It makes two claw attacks. Alternatively, it uses its longbow twice.", ["2 × Claw", "2 × Longbow"]),
        ("It makes two Claw attacks and uses Dread Howl.", ["2 × Claw, Dread Howl"]),
        ("It can use its howl. It then makes two claw attacks.", ["2 × Claw", "Dread Howl, 2 × Claw"]),
        ("It makes two claw attacks. If both hit, it makes a bite attack.", ["2 × Claw", "2 × Claw, Bite"]),
        (
            "It makes two Claw attacks. It can replace one attack with a Bite attack.",
            ["2 × Claw", "Claw, Bite"],
        ),
        (
            "It makes one Bite and two Claw attacks. It can use Dread Howl in place of two Claw attacks.",
            ["Bite, 2 × Claw", "Bite, Dread Howl"],
        ),
        (
            "It makes one Bite and one Claw attack. In place of its bite, it can use Dread Howl.",
            ["Bite, Claw", "Dread Howl, Claw"],
        ),
        (
            "It makes two Claw attacks. It can replace one attack with a use of (A) Dread Howl or "
            "(B) Spellcasting to cast Fly.",
            ["2 × Claw", "Claw, Dread Howl", "Claw, Fly"],
        ),
        (
            "It makes two Claw attacks. It can replace one attack with a use of Spellcasting.",
            ["2 × Claw", "Claw, Fly", "Claw, Scorching Ray"],
        ),
    ],
)
def test_prose_that_is_read(prose, routines):
    choices, warnings = read(prose)
    assert (list(choices), warnings) == (routines, [])


def test_a_routine_keeps_the_level_that_a_spell_is_cast_at():
    choices, _ = read(
        "It makes two Claw attacks and uses Spellcasting to cast Scorching Ray (level 4 version)."
    )
    claws, ray = choices["2 × Claw, Scorching Ray"]
    assert (claws["count"], ray) == (
        2,
        {"type": "spell", "spell": "Scorching Ray", "level": 4, "innate": True},
    )


@pytest.mark.parametrize(
    "prose",
    [
        "The brute makes as many bite attacks as it has heads.",
        "The brute makes two tail attacks.",
        "The brute makes four attacks: one with its bite and two with its claws.",
        "The brute makes two attacks: one with its bite and one with its claws or one with its longbow.",
        "The brute can't make two bite attacks.",
        "The brute never makes two bite attacks.",
        "The brute roars and makes two bite attacks.",
        "The brute makes two claw attacks and can fly.",
        "The brute makes two attacks, only one of which can be a tail attack.",
        "The brute makes many attacks.",
        "The brute makes attacks.",
    ],
)
def test_prose_that_is_not_understood_is_quoted_and_gives_no_choice(prose):
    choices, [warning] = read(prose)
    assert (choices, warning.code) == ({}, "unreadable")
    assert prose in warning.detail


@pytest.mark.parametrize(
    "rest",
    [
        "It makes three longbow attacks.",
        "If it is bloodied, it makes three claw attacks.",
        "It can use its bite in place of its longbow.",
        "Its allies cheer.",
    ],
)
def test_an_unclear_sentence_does_not_spoil_a_clear_one(rest):
    choices, [warning] = read(f"The brute makes two claw attacks. {rest}")
    assert list(choices) == ["2 × Claw"]
    assert rest in warning.detail


def test_an_opening_ability_alone_is_no_routine():
    assert read("It can use its Dread Howl. It then mauls everyone nearby.")[0] == {}


def test_too_many_ways_are_cut_with_a_warning():
    choices, [warning] = read("The brute makes ten attacks.")
    assert (len(choices), warning.code) == (20, "shortened")
