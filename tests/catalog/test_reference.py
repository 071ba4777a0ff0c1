"""The catalogue and the stat block reader against public data that neither was generated from."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from roundcall.catalog import MONSTERS, SPELLS, WEAPONS, statblocks

pytestmark = pytest.mark.reference

DATA = Path(__file__).parents[3] / "shared" / "data"


def load(name):
    return json.loads((DATA / f"{name}.json").read_bytes())


def open5e_samples():
    return [*load("open5e/v1-srd-sample"), load("open5e/v2-goblin"), load("open5e/v2-ancient-dragon")]


def routines(choices):
    """Each multiattack as what it does and how often, in no order."""
    found = set()
    for choice in choices:
        if choice["label"].startswith("Multiattack"):
            counts = Counter()
            for action in choice["actions"]:
                name = action.get("weapon") or action.get("spell") or action["label"]
                counts[name if isinstance(name, str) else name["name"], action.get("mode")] += action.get(
                    "count", 1
                )
            found.add(frozenset(counts.items()))
    return found


def test_every_spell_resolves_with_its_level_and_casting_time():
    spells = load("srd-2014/Spells")
    assert len(spells) == 319
    for spell in spells:
        found = SPELLS.get(spell["name"])
        assert SPELLS.get(spell["index"]) is found
        assert (found.level, found.casting_time) == (spell["level"], spell["casting_time"])


def test_every_weapon_resolves_with_its_properties():
    weapons = [item for item in load("srd-2014/Equipment") if "weapon_range" in item]
    assert len(weapons) == 37
    for weapon in weapons:
        found = WEAPONS.get(weapon["name"])
        assert found.properties == {each["index"].replace("-", "_") for each in weapon["properties"]} - {
            "monk"
        }
        assert found.ranged == (weapon["weapon_range"] == "Ranged")


def test_every_monster_resolves_with_its_statistics():
    monsters = load("srd-2014/Monsters")
    assert len(monsters) == 334
    for monster in monsters:
        found = MONSTERS.get(monster["name"])
        assert MONSTERS.get(monster["index"]) is found
        assert (found.name, found.size, found.hp) == (
            monster["name"],
            monster["size"].lower(),
            monster["hit_points"],
        )
        assert (found.abilities["dex"], found.abilities["con"]) == (
            monster["dexterity"],
            monster["constitution"],
        )


def test_every_melee_reach_agrees():
    checked = 0
    for monster in load("srd-2014/Monsters"):
        for action in monster.get("actions", []):
            if action["desc"].startswith("Melee"):
                weapon = MONSTERS.get(monster["name"]).attacks.get(action["name"].partition(" (")[0])
                stated = int(re.search(r"reach (\d+)", action["desc"])[1])
                assert (weapon.ranged, weapon.reach) == (False, stated), (monster["name"], action["name"])
                checked += 1
    assert checked == 489


def test_every_dnd5eapi_monster_is_read_without_a_warning(client):
    for monster in load("srd-2014/Monsters"):
        answer = client.post("/v1/statblocks", json=monster).json
        assert answer["warnings"] == [], monster["name"]
        assert len(answer["choices"]) == len(MONSTERS.get(monster["name"]).choices), monster["name"]


def test_open5e_gives_the_same_monsters_as_the_catalogue(client):
    samples = open5e_samples()
    assert len(samples) == 12
    for sample in samples:
        answer = client.post("/v1/statblocks", json=sample).json
        built_in = client.get(f"/v1/monsters/{sample['name']}").json
        del built_in["combatant"]["monster"]
        for use in answer["combatant"].get("uses", ()):
            use["name"] = use["name"].replace("5-6", "5–6")
        assert (answer["combatant"], answer["warnings"]) == (built_in["combatant"], [])
        labels = {choice["label"].replace("5-6", "5–6") for choice in answer["choices"]}
        # The transcriptions disagree on which dragons can change shape.
        assert labels - {"Change Shape"} == {each["label"] for each in built_in["choices"]} - {"Change Shape"}


def test_multiattacks_read_from_prose_agree_with_the_listed_ones():
    outcomes = {"same": set(), "warned": set(), "different": set()}
    for monster in load("srd-2014/Monsters"):
        if listed := routines(MONSTERS.get(monster["name"]).choices):
            monster["actions"] = [
                {key: value for key, value in action.items() if key not in ("actions", "action_options")}
                for action in monster["actions"]
            ]
            block = statblocks.read(monster)
            outcome = (
                "same" if routines(block.choices) == listed else "warned" if block.warnings else "different"
            )
            outcomes[outcome].add(monster["name"])
    # Three may skip a conditional attack; the listing lets the merrow throw, and the oni and the werebear
    # mix their weapons. The hydra's differs by a capital letter.
    assert outcomes["different"] == {
        "Grick",
        "Veteran",
        "Half-Red Dragon Veteran",
        "Merrow",
        "Oni",
        "Werebear, Hybrid Form",
        "Hydra",
    }
    assert (len(outcomes["same"]), len(outcomes["warned"])) == (136, 5)
