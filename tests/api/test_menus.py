"""POST /v1/menus."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundcall.api.schemas.menus import MenusSchema
from roundcall.catalog import Catalog
from roundcall.rulesets import RULESETS

LIA = {"id": "lia", "kind": "player"}
BRUTE = {"id": "brute", "kind": "monster", "size": "huge"}


def post(client, *combatants, ruleset="action_dice", **more):
    return client.post("/v1/menus", json={"ruleset": ruleset, "combatants": combatants, **more})


def ask(client, *combatants, **more):
    response = post(client, *combatants, **more)
    assert response.status_code == 200, response.json
    return response.json


def menu(client, combatant, part="choices", **more):
    return {choice["label"]: choice for choice in ask(client, combatant, **more)["menus"][0][part]}


def actions(client, combatant, **more):
    return {label: choice["actions"] for label, choice in menu(client, combatant, **more).items()}


def weapon(client, who, **facts):
    return menu(client, who | {"weapons": [facts]})[facts["name"]]["actions"][0]["weapon"]


def codes(answer):
    return [(warning["pointer"], warning["code"]) for warning in answer["warnings"]]


def test_the_answer_is_as_documented(client):
    answer = ask(client, LIA | {"spells": ["Hex"]}, {"id": "d", "monster": "lich"}, ruleset="phased")
    assert MenusSchema().validate(answer) == {}


def test_a_band_shares_one_menu(client):
    goblins = [{"id": f"g{n}", "monster": "goblin", "name": f"Goblin {n}"} for n in range(30)]
    answer = ask(client, LIA, *goblins)
    assert [(each["kind"], len(each["combatants"])) for each in answer["menus"]] == [
        ("player", 1),
        ("monster", 30),
    ]


def test_only_some_menus(client):
    assert [each["combatants"] for each in ask(client, LIA, BRUTE, only=["brute"])["menus"]] == [["brute"]]
    assert post(client, LIA, only=["lai"]).json["errors"][0]["pointer"] == "/only/0"


def test_what_goes_along_with_what(client):
    answer = ask(client, {"id": "o", "monster": "orc"})
    slots = {each["label"]: each["slot"] for each in answer["menus"][0]["choices"]}
    assert (slots["Greataxe"], slots["Aggressive (bonus action)"]) == ("action", "bonus")
    general = {each["label"]: each["slot"] for each in answer["general"]["monster"]}
    assert (general["Move"], general["Lair action"], general["Dodge"]) == ("move", "lair", "action")


@pytest.mark.parametrize(("srd", "slot"), [("5.1", "action"), ("5.2", "bonus")])
def test_a_spells_casting_time_follows_the_srd(client, srd, slot):
    (choice,) = [
        each
        for each in menu(client, LIA | {"spells": ["barkskin"]}, srd=srd).values()
        if each["actions"][0].get("spell") == "Barkskin"
    ]
    assert (choice["slot"], choice["actions"][0].get("bonus", False)) == (slot, slot == "bonus")


def test_a_monsters_bonus_spell_says_so(client):
    misty = menu(client, {"id": "m", "monster": "mage"})["Misty Step (level 2, bonus action)"]
    assert (misty["slot"], misty["actions"][0]["bonus"]) == ("bonus", True)


def test_a_creature_with_nothing_of_its_own_still_has_buttons(client):
    assert list(menu(client, LIA)) == ["Light weapon", "One-handed weapon", "Longbow", "Cantrip", "Spell"]


def test_a_long_menu_features_its_two_ends(client):
    featured = [
        label for label, each in menu(client, {"id": "l", "monster": "lich"}).items() if each["featured"]
    ]
    assert len(featured) == 6
    assert {"Paralyzing Touch", "Power Word Kill (level 9)"} <= set(featured)


@pytest.mark.parametrize("listed", [str, lambda name: {"name": name}])
def test_adding_spells_by_name_takes_none_off_the_row(client, listed):
    def featured(*added):
        spells = [*map(listed, ["Sacred Flame", "Cure Wounds", "Bless", "Guiding Bolt"]), *added]
        cleric = {"id": "c", "kind": "player", "weapons": ["Mace", "Sling"], "spells": spells}
        return {label.partition(" (")[0] for label, each in menu(client, cleric).items() if each["featured"]}

    assert featured("hold person", "Hex (1)") == featured() | {"Hold Person", "Hex"}
    assert featured({"name": "Doom", "level": 9, "featured": True}) == featured() | {"Doom"}


def test_a_spell_that_makes_a_menu_long_takes_no_grip_off_the_row(client):
    knight = {"id": "k", "kind": "player", "weapons": ["Longsword", "Warhammer", "Battleaxe"]}
    before = menu(client, knight)
    after = menu(client, knight | {"spells": ["Bless"]})
    assert len(before) == 6
    assert all(after[label]["featured"] for label in [*before, "Bless"])


def test_legendary_actions_and_reactions_are_kept_apart(client):
    dragon = {"id": "d", "monster": "adult red dragon"}
    off_turn = menu(client, dragon, "off_turn")
    assert {label: each["slot"] for label, each in off_turn.items()} == {
        "Detect (legendary)": "legendary",
        "Tail Attack (legendary)": "legendary",
        "Wing Attack (legendary, costs 2)": "legendary",
        "Opportunity attack": "reaction",
    }
    assert menu(client, dragon).keys().isdisjoint(off_turn)


def test_an_opportunity_attack_is_one_swing_of_a_real_weapon(client):
    weapons = ["Unarmed Strike", "Longbow", {"name": "Maul", "count": 2}]
    assert menu(client, LIA | {"weapons": weapons}, "off_turn")["Opportunity attack"]["actions"] == [
        {"type": "attack", "weapon": "Maul", "label": "Opportunity attack"}
    ]


def test_what_is_used_up(client):
    uses = [
        {"name": "Fire Breath (Recharge 5–6)", "max": 1, "left": 0},
        {"name": "Legendary actions", "max": 3, "left": 1},
    ]
    assert used_up(ask(client, {"id": "d", "monster": "adult red dragon", "uses": uses})) == [
        "Fire Breath (Recharge 5–6)",
        "Wing Attack (legendary, costs 2)",
    ]


def used_up(answer):
    (own,) = answer["menus"]
    return [each["label"] for each in own["choices"] + own["off_turn"] if each["used_up"]]


@pytest.mark.parametrize(("face", "labels"), [(4, ["Fire Breath (Recharge 5–6)"]), (5, [])])
def test_a_recharge_die_brings_a_choice_back(client, face, labels):
    spent = {"name": "Fire Breath (Recharge 5–6)", "max": 1, "left": 0, "recharge": 5}
    dragon = {"id": "d", "monster": "young red dragon", "uses": [spent]}
    round_ = {"ruleset": "action_dice", "seed": "s", "track": True, "combatants": [dragon]}
    (die,) = [die for die in client.post("/v1/rounds", json=round_).json["dice"] if die["sides"] == 6]
    rolls = {die["owner"]: {die["name"]: face}}
    assert used_up(ask(client, dragon, seed="s", track=True, rolls=rolls)) == labels


def test_an_off_turn_choice_is_played_as_it_is_and_then_is_used_up(client):
    mage = {"id": "m", "monster": "mage"}
    shield = menu(client, mage, "off_turn")["Shield (level 1, reaction)"]
    round_ = {
        "seed": "s",
        "declarations": [{"combatant": "m", "actions": []}],
        "events": [{"type": "act", "combatant": "m", "actions": shield["actions"], "as": shield["slot"]}],
    }
    played = client.post("/v1/rounds", json={"ruleset": "action_dice", "combatants": [mage], **round_})
    assert played.json["warnings"] == []
    assert used_up(ask(client, mage, **round_)) == list(menu(client, mage, "off_turn"))


def test_a_declaration_that_lacks_a_figure_does_not_stop_the_menus(client):
    lacking = [{"combatant": "lia", "actions": [{"type": "attack", "weapon": "mace"}]}]
    assert ask(client, LIA, ruleset="adnd2e", seed="s", declarations=lacking)["menus"]


def test_an_edit_changes_a_menu_and_whoever_leaves_has_none(client):
    events = [
        {"type": "edit", "combatant": "lia", "set": {"monster": "wolf"}},
        {"type": "leave", "combatant": "brute"},
    ]
    (own,) = ask(client, LIA, BRUTE, seed="s", events=events)["menus"]
    assert [each["label"] for each in own["choices"]] == ["Bite"]


def test_a_feature_spends_the_use_of_its_name_or_says_what_is_left(client):
    features = ["Second Wind", {"name": "Turn Undead", "left": 0}, "Rage"]
    own = menu(client, LIA | {"features": features, "uses": [{"name": "second wind", "max": 1, "left": 0}]})
    assert own["Second Wind (bonus action)"]["actions"][0]["spends"] == "second wind"
    assert [label for label in own if own[label]["used_up"]] == ["Second Wind (bonus action)", "Turn Undead"]


def test_asks_are_what_the_order_still_needs(client):
    sheet = {"weapons": ["Longsword", {"name": "Mace", "speed_factor": 7}, "Claw"], "spells": ["Fireball"]}
    asks = {label: each["asks"] for label, each in menu(client, BRUTE | sheet, ruleset="adnd2e").items()}
    assert asks["Longsword"] == [{"action": 0, "field": "speed_factor"}]
    assert asks["Fireball"] == [{"action": 0, "field": "casting_time"}]
    assert asks["Mace"] == asks["Claw"] == []


@pytest.mark.parametrize(
    ("ruleset", "offered", "not_offered"),
    [
        ("action_dice", {"category", "part", "inspiration"}, {"delay_to", "morale", "speed_factor"}),
        ("phased", {"delay_to", "follows", "reach_bonus", "morale"}, {"category", "inspiration"}),
        ("adnd2e", {"speed_factor", "casting_time", "item_kind"}, {"category", "follows"}),
    ],
)
def test_a_form_has_the_fields_that_the_rule_set_reads(client, ruleset, offered, not_offered):
    names = {
        each["name"] for fields in ask(client, LIA, ruleset=ruleset)["fields"].values() for each in fields
    }
    assert offered <= names
    assert names.isdisjoint(not_offered)


@pytest.mark.parametrize(
    ("who", "name", "natural"),
    [
        (BRUTE, "Soul Blade", False),
        (BRUTE, "Bite", True),
        (BRUTE, "Arcane Burst", True),
        (LIA, "Kusarigama", False),
        (LIA, "Claws", True),
    ],
)
def test_the_name_tells_natural_from_made(client, who, name, natural):
    assert weapon(client, who, name=name, reach=10).get("natural", False) is natural


def test_what_a_sheet_states_wins_over_the_name(client):
    assert weapon(client, BRUTE, name="Soul Blade", natural=True)["natural"] is True
    assert weapon(client, BRUTE, name="Bites", reach=0)["reach"] == 0
    assert weapon(client, BRUTE, name="Spit", mode="ranged", damage="d8 + @mod") == {
        "name": "Spit",
        "natural": True,
        "ranged": True,
        "reach": 5,
        "damage": "1d8",
    }


@pytest.mark.parametrize(
    ("entry", "labels"),
    [
        ({"name": "Arcane Burst", "mode": "both"}, ["Arcane Burst", "Arcane Burst (ranged)"]),
        ({"name": "Javelin", "mode": "ranged"}, ["Javelin", "Javelin (thrown)"]),
        ("Spear", ["Spear", "Spear (two-handed)", "Spear (thrown)"]),
        ({"name": "Hook", "properties": ["Versatile (1d10)", "Topple"]}, ["Hook", "Hook (two-handed)"]),
        ({"name": "Hook", "properties": ["thr", "mgc"]}, ["Hook", "Hook (thrown)"]),
        (
            {"name": "Spike", "text": "Melee or Ranged Attack Roll: +5, reach 5 ft. or range 60 ft."},
            ["Spike", "Spike (ranged)"],
        ),
    ],
)
def test_each_way_to_use_a_weapon(client, entry, labels):
    assert list(menu(client, BRUTE | {"weapons": [entry]})) == labels


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Crossbow, light", {"weapon": "Light crossbow", "label": "Crossbow, light"}),
        ("Sunblade (longsword)", {"weapon": "Longsword", "label": "Sunblade"}),
        ("Flame Tongue Greatsword +1", {"weapon": "Greatsword", "label": "Flame Tongue Greatsword +1"}),
        (
            "Longsword (Two-Handed)",
            {"weapon": "Longsword", "label": "Longsword (Two-Handed)", "grip": "two_handed"},
        ),
    ],
)
def test_a_weapon_as_it_is_typed(client, typed, action):
    assert actions(client, LIA | {"weapons": [typed]})[action["label"]] == [{"type": "attack", **action}]


def test_a_player_may_strike_once_with_a_light_weapon_in_the_off_hand(client):
    own = actions(client, LIA | {"weapons": [{"name": "Scimitar", "count": 2}]})
    assert own == {
        "Scimitar": [{"type": "attack", "weapon": "Scimitar", "count": 2}],
        "Scimitar (off hand, bonus action)": [{"type": "attack", "weapon": "Scimitar", "bonus": True}],
    }


def test_spells(client):
    spells = [
        "fireball",
        "Toll the Dead (cantrip)",
        {"name": "Zephyr Strike", "level": 1, "activation": "1 Bonus Action"},
        {"name": "Identify"},
        "Shield",
    ]
    assert actions(client, LIA | {"spells": spells}) == {
        "Fireball": [{"type": "spell", "spell": "Fireball"}],
        "Toll the Dead": [{"type": "spell", "level": 0, "label": "Toll the Dead"}],
        "Zephyr Strike (bonus action)": [
            {"type": "spell", "level": 1, "label": "Zephyr Strike", "bonus": True}
        ],
    }
    assert list(menu(client, LIA | {"spells": spells}, "off_turn")) == ["Shield (reaction)"]


def test_a_misspelt_name_is_offered_with_a_warning(client):
    answer = ask(client, LIA | {"weapons": ["Longswrod"], "spells": ["Firebal"]})
    assert codes(answer) == [
        ("/combatants/0/weapons/0", "unknown_weapon"),
        ("/combatants/0/spells/0", "unknown_spell"),
    ]
    assert ['"Longsword"?' in answer["warnings"][0]["detail"], len(answer["menus"][0]["choices"])] == [
        True,
        2,
    ]


@pytest.mark.parametrize(
    ("who", "feature", "kind"),
    [
        (LIA, {"name": "Lay on Hands"}, "feature"),
        (LIA, {"name": "Breath Weapon", "effect": "area"}, "ability"),
        (LIA, {"name": "Potion of Healing"}, "potion"),
        (LIA, {"name": "Acid", "item": "potion", "effect": "save"}, "grenade"),
        (LIA, {"name": "Spell Scroll of Fireball"}, "spell"),
        (LIA, {"name": "Horn of Blasting", "item": "wondrous"}, "item"),
        (BRUTE, {"name": "Roar"}, "ability"),
        (BRUTE, {"name": "Rock", "effect": "attack"}, "attack"),
        (BRUTE, {"name": "Tremor", "activation": "lair"}, "lair"),
    ],
)
def test_what_a_feature_is(client, who, feature, kind):
    assert actions(client, who | {"features": [feature]})[feature["name"]][0]["type"] == kind


def test_a_multiattack_is_routines_and_never_an_action(client):
    weapons = [{"name": "Bite"}, {"name": "Claw"}]
    text = "The brute makes three attacks: one with its bite and two with its claws."
    described = menu(
        client, BRUTE | {"weapons": weapons, "features": [{"name": "Multiattack", "text": text}]}
    )
    assert list(described) == ["Multiattack: Bite, 2 × Claw", "Bite", "Claw"]
    bare = menu(client, BRUTE | {"weapons": weapons, "features": ["Multiattack (Hybrid Form Only)"]})
    assert list(bare) == ["Bite", "Claw"]


def test_a_ready_made_choice_that_would_be_refused_is_left_out_with_a_warning(client):
    choices = [
        {"label": label, "actions": [{"type": "attack", "weapon": label}]} for label in ("Club", "Zap")
    ]
    answer = ask(client, BRUTE | {"choices": choices})
    assert [each["label"] for each in answer["menus"][0]["choices"]] == ["Club"]
    assert codes(answer) == [("/combatants/0/choices", "unknown_weapon")]


SECRETS = (
    {"id": "lurker", "monster": "assassin", "secret": ["all"]},
    {"id": "spy", "kind": "player", "secret": ["actions"], "weapons": ["Garrotte"]},
    {"id": "g1", "monster": "goblin"},
)


@pytest.mark.parametrize("only", [None, ["lia", "lurker", "spy", "g1", "lurkr"]])
def test_players_get_the_same_answer_whatever_is_secret(client, only):
    assert ask(client, LIA, *SECRETS, view="players", only=only) == ask(client, LIA, view="players")


@pytest.mark.parametrize(
    "more",
    [
        {"declarations": [{"combatant": "lurkr", "actions": []}]},
        {"declarations": [{"combatant": "lurker", "actions": [{"type": "attack", "weapon": "Zap"}]}]},
    ],
)
def test_an_error_tells_players_no_secret(client, more):
    response = post(client, LIA, *SECRETS, view="players", **more)
    assert response.status_code == 422
    assert not any(word in response.text for word in ("lurker", "Shortsword", "Zap"))


def test_the_sheets_of_one_request_have_a_limit(client):
    crowd = [LIA | {"id": str(n), "spells": ["Light"] * 200} for n in range(31)]
    assert post(client, *crowd).json["errors"][0]["code"] == "too_many"
    edits = [{"type": "edit", "combatant": "lia", "set": {"spells": ["Light"] * 200}}] * 31
    assert post(client, LIA, events=edits).json["errors"][0]["pointer"] == "/events"
    unlike = [LIA | {"id": str(n), "features": [f"F{n}.{i}" for i in range(200)]} for n in range(30)]
    assert post(client, *unlike).json["errors"][0]["code"] == "too_many"
    assert post(client, *unlike, only=["20"]).status_code == 200


def assert_each_is_ordered(client, combatant, answer, ruleset):
    """With what it asks for filled in, and with no warning that a field was ignored."""
    (own,) = answer["menus"]
    least = {field["name"]: field["minimum"] for field in answer["fields"]["action"]}
    request = {"ruleset": ruleset, "combatants": [], "declarations": []}
    for number, choice in enumerate([*own["choices"], *answer["general"][own["kind"]]]):
        filled = [dict(action) for action in choice["actions"]]
        for asked in choice["asks"]:
            filled[asked["action"]][asked["field"]] = least[asked["field"]]
        request["combatants"].append(combatant | {"id": str(number)})
        request["declarations"].append({"combatant": str(number), "actions": filled})
    response = client.post("/v1/rounds", json=request)
    assert response.status_code == 200, response.json
    assert "ignored_field" not in {warning["code"] for warning in response.json["warnings"]}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_choice_can_be_declared(client, ruleset):
    sheet = {"weapons": ["Dagger +1"], "spells": ["Frostbite", "Hex"], "features": ["Wand of Webs"]}
    for combatant in (LIA | sheet, {"id": "d", "monster": "drider"}):
        assert_each_is_ordered(client, combatant, ask(client, combatant, ruleset=ruleset), ruleset)


@pytest.mark.parametrize("srd", ["5.1", "5.2"])
def test_no_choice_of_an_srd_monster_is_left_out(client, srd):
    monsters = [{"id": name, "monster": name} for name in Catalog(srd).monsters.names]
    assert ask(client, *monsters, srd=srd)["warnings"] == []


WORDS = (
    "Multiattack Spellcasting claw dagger Fireball (3/Day) (Recharge 5-6) (1) ( ) +1 makes two attacks . * of"
)
NAMES = st.lists(st.sampled_from([*WORDS.split(), "Scroll", "x" * 45]), min_size=1, max_size=4).map(" ".join)
COMMON = {
    "activation": st.sampled_from(["", "bonus", "reaction", "legendary", "lair", "1 hour"]),
    "recharge": st.integers(1, 6),
    "text": NAMES | st.just("Ranged Weapon Attack: +3 to hit"),
    "spends": NAMES,
}


def entries(**optional):
    return st.lists(NAMES | st.fixed_dictionaries({"name": NAMES}, optional=COMMON | optional), max_size=3)


@settings(max_examples=60)
@given(
    who=st.sampled_from([LIA, BRUTE]),
    weapons=entries(base=NAMES, natural=st.booleans(), mode=st.sampled_from(["melee", "ranged", "both"])),
    spells=entries(level=st.integers(0, 9), scroll=st.booleans()),
    features=entries(item=NAMES, effect=st.sampled_from(["attack", "area"])),
)
def test_any_sheet_gives_choices_that_can_be_declared(client, who, weapons, spells, features):
    answer = ask(client, who | {"weapons": weapons, "spells": spells, "features": features}, ruleset="phased")
    assert not [warning for warning in answer["warnings"] if warning["pointer"].endswith("/choices")]
    assert_each_is_ordered(client, who, answer, "phased")


@pytest.mark.parametrize("letters", [{"s": "\u017f"}, {"i": "\u0131"}, {"i": "\u0130"}])
@pytest.mark.parametrize(
    ("name", "text"),
    [("Swoop (Costs {})", "It flies."), ("Skulk", "It can take the {} action.")],
)
def test_a_long_s_or_a_turkish_i_in_a_word_is_no_error(client, letters, name, text):
    for word in ("six", "Disengage"):
        odd = word.translate(str.maketrans(letters))
        feature = {"name": name.format(odd), "text": text.format(odd), "activation": "legendary"}
        body = {"ruleset": "phased", "combatants": [{"id": "a", "kind": "monster", "features": [feature]}]}
        [menu] = client.post("/v1/menus", json=body).json["menus"]
        assert [each["label"][:5] for each in menu["off_turn"] if each["slot"] == "legendary"] == [name[:5]]
