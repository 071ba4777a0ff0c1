"""POST /v1/statblocks. The samples are one made-up monster in each of the three shapes."""

import json
from pathlib import Path
from unittest.mock import ANY

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

SAMPLES = Path(__file__).with_name("samples")
SHAPES = ("dnd5eapi", "open5e-v1", "open5e-v2")

BITE = {"type": "attack", "weapon": {"name": "Bite", "natural": True, "reach": 10, "damage": "2d10"}}
CLAW = {"type": "attack", "weapon": {"name": "Claw", "natural": True, "reach": 5, "damage": "2d6"}}
SPEAR = {
    "type": "attack",
    "weapon": {"name": "Spear", "properties": ["thrown", "versatile"], "reach": 5, "damage": "2d6"},
}
CROAK = {"type": "ability", "label": "Dread Croak"}
COMBATANT = {
    "id": "fen-warden",
    "kind": "monster",
    "name": "Fen Warden",
    "size": "large",
    "abilities": {"str": 19, "dex": 12, "con": 17, "int": 9, "wis": 16, "cha": 8},
    "saves": {"con": 6},
    "movement": 40,
    "hp": {"current": 114, "max": 114},
    "spellcasting_ability": "wis",
    "uses": [
        {"name": "Legendary actions", "max": 3, "refresh": "turn"},
        {"name": "Marsh Breath (Recharge 5–6)", "max": 1, "recharge": 5},
        {"name": "Entangle (2/day)", "max": 2},
        {"name": "Misty Step (2/day)", "max": 2},
    ],
}
CHOICES = {
    "Multiattack: Bite, 2 × Claw": [BITE, CLAW | {"count": 2}],
    "Multiattack: Dread Croak, Bite, 2 × Claw": [CROAK, BITE, CLAW | {"count": 2}],
    "Bite": [BITE],
    "Claw": [CLAW],
    "Spear": [SPEAR],
    "Spear (two-handed)": [SPEAR | {"grip": "two_handed"}],
    "Spear (thrown)": [SPEAR | {"mode": "ranged"}],
    "Dread Croak": [CROAK],
    "Marsh Breath (Recharge 5–6)": [
        {"type": "ability", "label": "Marsh Breath", "spends": "Marsh Breath (Recharge 5–6)"}
    ],
    "Fog Cloud (at will)": [{"type": "spell", "spell": "Fog Cloud", "innate": True}],
    "Entangle (2/day)": [
        {"type": "spell", "spell": "Entangle", "innate": True, "spends": "Entangle (2/day)"}
    ],
    "Misty Step (2/day, bonus action)": [
        {"type": "spell", "spell": "Misty Step", "innate": True, "spends": "Misty Step (2/day)"}
    ],
    "Sly: Hide (bonus action)": [{"type": "hide", "bonus": True}],
}
LUNGE = BITE | {"label": "Lunge", "spends": "Legendary actions"}
WARDEN = {
    "combatant": COMBATANT,
    "choices": [
        *({"label": label, "actions": actions} for label, actions in CHOICES.items()),
        {"label": "Lunge (legendary)", "actions": [LUNGE], "as": "legendary"},
    ],
    "warnings": [],
    "figures": ANY,
}


def sample(shape="open5e-v1", **changes):
    return json.loads((SAMPLES / f"{shape}.json").read_bytes()) | changes


def post(client, document):
    return client.post("/v1/statblocks", data=json.dumps(document))


def faults(listed):
    return [(fault["pointer"], fault["code"]) for fault in listed]


def read_action(client, name, text, field="actions"):
    bare = sample(
        **{
            "actions": [],
            "special_abilities": [],
            "legendary_actions": [],
            field: [{"name": name, "desc": text}],
        }
    )
    answer = post(client, bare).json
    return [choice["actions"][0] for choice in answer["choices"]], [
        each["code"] for each in answer["warnings"]
    ]


def assert_ready_to_fight(client, answer):
    choices = answer["choices"] or [{"actions": []}]
    request = {
        "combatants": [answer["combatant"] | {"id": f"m{n}"} for n in range(len(choices))],
        "declarations": [
            {"combatant": f"m{n}", "actions": each["actions"]} for n, each in enumerate(choices)
        ],
    }
    for ruleset in ("action_dice", "phased"):
        response = client.post("/v1/rounds", json=request | {"ruleset": ruleset})
        assert response.status_code == 200, response.json


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_monster(client, shape):
    assert post(client, sample(shape)).json == WARDEN


def test_the_answer_can_fight(client):
    assert_ready_to_fight(client, post(client, sample()).json)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(client, encoding):
    text = (SAMPLES / "open5e-v1.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    assert client.post("/v1/statblocks", data=text.encode(encoding)).json == WARDEN


def test_a_search_that_found_one_monster_will_do(client):
    assert post(client, {"count": 1, "results": [sample()]}).json == WARDEN
    assert post(client, [sample()]).json == WARDEN


def test_numbers_and_keywords_as_people_type_them(client):
    typed = sample(size=" LARGE ", hit_points="114", dexterity=12.0, constitution_save="+6")
    assert post(client, typed).json == WARDEN


def test_an_initiative_bonus_is_kept_only_where_dexterity_does_not_give_it(client):
    assert post(client, sample("open5e-v2", initiative_bonus=4)).json["combatant"]["initiative_bonus"] == 4


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        ({"ruleset": "phased"}, ("", "not_a_statblock")),
        ("goblin", ("", "not_a_statblock")),
        ({"results": []}, ("/results", "not_a_statblock")),
        ([sample(), sample()], ("", "not_a_statblock")),
        (sample(name=None), ("/name", "required")),
        (sample(actions=[{}] * 101), ("/actions", "too_many")),
        (sample(actions=[{"name": "Bite", "desc": "x" * 10_001}]), ("/actions/0/desc", "too_long")),
        (sample(actions=[{"name": "Bite", "desc": "x" * 10_000}] * 3), ("", "too_long")),
    ],
)
def test_refusals(client, document, fault):
    response = post(client, document)
    assert (response.status_code, faults(response.json["errors"])) == (422, [fault])


@pytest.mark.parametrize(
    ("changes", "fault", "left_out"),
    [
        ({"size": "Titanic"}, ("/size", "unreadable"), "size"),
        ({"size": "Large or Huge"}, ("/size", "unreadable"), "size"),
        ({"size": None}, ("/size", "missing"), "size"),
        ({"hit_points": "lots"}, ("/hit_points", "unreadable"), "hp"),
        ({"hit_points": 7.5}, ("/hit_points", "unreadable"), "hp"),
        ({"speed": "fast"}, ("/speed", "unreadable"), "movement"),
        ({"speed": {"walk": "9 m"}}, ("/speed/walk", "unreadable"), "movement"),
    ],
)
def test_a_statistic_that_cannot_be_read_is_left_out_with_a_warning(client, changes, fault, left_out):
    answer = post(client, sample(**changes)).json
    assert faults(answer["warnings"]) == [fault]
    assert answer["combatant"] == {field: value for field, value in COMBATANT.items() if field != left_out}


@pytest.mark.parametrize(
    "text",
    [
        "Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage.",
        "_Melee Weapon Attack:_ +7 to hit, reach 10 feet, one target. **Hit:** 15 (2d10+4) piercing damage.",
        "Melee Attack Roll: +7, reach 10 ft. 15 (2d10 + 4) Piercing damage.",
        "Melee Weapon Attack: +7 to hit, 10 ft., one target, 15 (2d10+4) piercing damage.",
        "Melee\u00a0Weapon Attack: +7 to hit, reach 10\u00a0ft., one target.\r\nHit: 15 (2d10 + 4) damage.",
    ],
)
def test_an_attack_in_each_books_style(client, text):
    assert read_action(client, "Bite", text) == ([BITE], [])


@pytest.mark.parametrize(
    ("name", "text", "action", "code"),
    [
        ("Bite", "Melee Weapon Attack: +7 to hit.", {"name": "Bite", "natural": True, "reach": 5}, "assumed"),
        (
            "Kusari",
            "Melee Weapon Attack: +7 to hit, reach 15 ft.",
            {"name": "Kusari", "natural": True, "reach": 15},
            "assumed",
        ),
        (
            "Tail Whip",
            "Melee Weapon Attack: +7 to hit, reach 15 ft.",
            {"name": "Tail Whip", "natural": True, "reach": 15},
            "assumed",
        ),
    ],
)
def test_every_guess_about_an_attack_is_declared(client, name, text, action, code):
    assert read_action(client, name, text) == ([{"type": "attack", "weapon": action}], [code])


def test_an_attack_of_no_stated_kind_is_offered_as_an_ability(client):
    assert read_action(client, "Zap", "+7 to hit.") == ([{"type": "ability", "label": "Zap"}], ["unreadable"])


def test_a_melee_attack_named_after_a_ranged_weapon_stays_in_melee(client):
    actions, _ = read_action(client, "Dart", "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft.")
    request = {
        "ruleset": "phased",
        "combatants": [{"id": "m", "kind": "monster"}],
        "declarations": [{"combatant": "m", "actions": actions}],
    }
    order = client.post("/v1/rounds", json=request).json["order"]
    assert [(step["actions"], step["phase"]) for step in order] == [([1], "missile"), ([0], "melee")]


def test_accents_as_macos_saves_them(client):
    assert post(client, sample(name="Fe\u0301e Noire")).json["combatant"]["id"] == "fée-noire"


def test_a_bonus_action(client):
    dash = {"type": "dash", "bonus": True}
    assert read_action(client, "Surge", "Takes the Dash action.", "bonus_actions") == ([dash], [])


@pytest.mark.parametrize(
    ("text", "actions", "codes"),
    [
        ("* 3rd level (2 slots): fireball, glyph of warding", [{"type": "spell", "spell": "Fireball"}], []),
        (
            "At Will: Fireball (level 5 version)",
            [{"type": "spell", "spell": "Fireball", "level": 5, "innate": True}],
            [],
        ),
        (
            "2nd level (3 slots): bog lights",
            [{"type": "spell", "level": 2, "label": "Bog lights"}],
            ["assumed"],
        ),
        (
            "At will: bog lights",
            [{"type": "spell", "label": "Bog lights", "innate": True}],
            ["unknown_spell"],
        ),
        ("It can cast bog lights at will.", [], ["unknown_spell"]),
        ("It knows a few spells.", [], ["unreadable"]),
    ],
)
def test_spell_lists(client, text, actions, codes):
    assert read_action(client, "Spellcasting", text, "special_abilities") == (actions, codes)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


WORDS = (
    "It makes can use two one 0 99 attacks attack melee ranged or and , . : bite claw Dread Croak "
    "Multiattack Spellcasting cast fireball (level 1 version) replace with "
    "reach ft. 999 Hit: (99d20) +1 ( ) (3/day) - \0 \ud800"
)
PROSE = st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | PROSE | st.just("Long " * 60),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "desc", "type"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=120)
@given(shape=st.sampled_from(SHAPES), data=st.data())
def test_any_damage_gives_a_refusal_or_a_monster_that_can_fight(client, shape, data):
    document = sample(shape)
    spots = list(places(document))
    for spot in data.draw(st.lists(st.integers(0, len(spots) - 1), min_size=1, max_size=6)):
        holder, key = spots[spot]
        holder[key] = data.draw(PROSE | ANYTHING)
    response = post(client, document)
    assert response.status_code in (200, 422)
    if response.status_code == 200:
        assert_ready_to_fight(client, response.json)
