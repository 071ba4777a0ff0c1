"""SRD 5.2 against Open5e's transcription, which it was not generated from."""

import json
import re
from pathlib import Path

import pytest

from roundcall.catalog import Catalog
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.catalog.weapons import without_asides

pytestmark = pytest.mark.reference

DATA = Path(__file__).parents[3] / "shared" / "data" / "srd-2024"
SRD = Catalog("5.2")


def load(table):
    return [
        row["fields"] | {"pk": row["pk"]} for row in json.loads((DATA / f"open5e-{table}.json").read_bytes())
    ]


@pytest.fixture(scope="module")
def actions():
    """Each action with its monster, and our row of figures for it."""
    monsters = {each["pk"]: SRD.monsters.get(each["name"]) for each in load("Creature")}
    found = []
    for action in load("CreatureAction"):
        monster = monsters[action["parent"]]
        rows = {without_asides(row["name"]).lower(): row for row in monster.figures}
        found.append((monster, action, rows.get(without_asides(action["name"]).lower())))
    return found


@pytest.mark.parametrize(
    ("table", "ours", "count"), [("Creature", "monsters", 331), ("Spell", "spells", 339)]
)
def test_the_names_are_the_same(table, ours, count):
    names = sorted(each["name"] for each in load(table))
    assert (sorted(getattr(SRD, ours).names), len(names)) == (names, count)


def test_every_monster_has_its_hit_points_armour_class_initiative_and_speed():
    for creature in load("Creature"):
        monster = SRD.monsters.get(creature["name"])
        bonus = monster.initiative_bonus
        bonus = (monster.abilities["dex"] - 10) // 2 if bonus is None else bonus
        speed = max(creature[mode] or 0 for mode in ("walk", "fly", "swim", "climb", "burrow"))
        stated = (creature["hit_points"], creature["armor_class"], creature["initiative_bonus"], speed)
        assert (monster.hp, monster.ac, bonus, monster.movement) == stated, monster.name


def test_scores_and_sizes_agree():
    # Open5e has no Tiny, files "Medium or Small" as Small, and garbles the octopus.
    for creature in load("Creature"):
        monster = SRD.monsters.get(creature["name"])
        scores = {key: creature[f"ability_score_{name}"] for key, name in ABILITY_WORDS.items()}
        assert (monster.abilities == scores) == (monster.name != "Octopus"), monster.name
        sizes = ("tiny", "small", "medium") if creature["size"] == "small" else (creature["size"],)
        assert monster.size in sizes, monster.name


def test_every_attack_has_its_reach_and_its_modes(actions):
    checked = 0
    for monster, action, _ in actions:
        if opening := re.match(r"(Melee or Ranged|Melee|Ranged) Attack Roll", action["desc"]):
            weapon = monster.attacks.get(without_asides(action["name"]))
            reach = re.search(r"reach (\d+)", action["desc"])
            thrown = any(
                each.get("mode") == "ranged" and each["weapon"] == weapon.name
                for choice in monster.choices
                for each in choice["actions"]
            )
            assert (weapon.ranged, thrown, weapon.reach) == (
                opening[1] == "Ranged",
                opening[1] == "Melee or Ranged",
                int(reach[1]) if reach else 5,
            ), (monster.name, action["name"])
            checked += 1
    assert checked > 400


def numbers_in(text):
    text = re.sub(r"Attack Roll: ([+-]\d+)", r"\1 to hit", text.replace("−", "-"))
    found = re.findall(
        r"[+-]\d+ to hit|DC \d+|(?<=\()\d+d\d+(?: ?[+-] ?\d+)?(?=\) \w+ damage|\) [a-z]+\b)", text
    )
    return {each.replace(" ", "") for each in found}


def test_each_to_hit_is_there_and_no_dc_or_damage_is_wrong(actions):
    different = set()
    for monster, action, row in actions:
        stated = numbers_in(
            action["desc"]
            .replace("DC:", "DC")
            .lower()
            .replace("dc ", "DC ")
            .replace("attack roll", "Attack Roll")
        )
        ours = numbers_in(row["text"]) if row else {"no row"}
        if not ours <= stated or any("tohit" in each for each in stated - ours):
            different.add((monster.name, action["name"]))
    # Open5e is an earlier printing, with slips of its own.
    assert different == {
        ("Adult Black Dragon", "Frightful Presence"),
        ("Awakened Tree", "Slam"),
        ("Axe Beak", "Beak"),
        ("Black Pudding", "Parry"),
    }


def test_every_recharge_and_daily_limit_agrees(actions):
    limited = [(action, row) for _, action, row in actions if action["uses_param"]]
    assert len(limited) > 100
    for action, row in limited:
        number = action["uses_param"]
        assert (f"{number}/day" if action["uses_type"] == "PER_DAY" else f"recharge {number}") in row[
            "name"
        ].lower()


def test_every_spell_has_its_level_casting_time_concentration_and_duration():
    for stated in load("Spell"):
        spell = SRD.spells.get(stated["name"])
        lasts = re.search(r"(\d+) (\w)", stated["duration"])
        rounds = int(lasts[1]) * {"r": 1, "m": 10, "h": 600, "d": 14_400}[lasts[2]] if lasts else None
        assert (spell.level, spell.concentration, spell.rounds) == (
            stated["level"],
            stated["concentration"],
            rounds,
        )
        # Open5e keeps only the unit of a longer time, and only the longer of Plant Growth's two.
        unit = re.sub(r"[\d -]|s$", "", stated["casting_time"])
        assert (re.sub(r"[\d ]|s$", "", spell.casting_time) == unit) == (spell.name != "Plant Growth"), (
            spell.name
        )
