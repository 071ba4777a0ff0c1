import pytest

from roundcall.catalog import MONSTERS, SPELLS, WEAPONS, split_magic


def test_the_catalogue_is_whole():
    assert (len(WEAPONS), len(SPELLS), len(MONSTERS)) == (37 + 2, 319, 334)


@pytest.mark.parametrize("index", [WEAPONS, SPELLS, MONSTERS])
def test_every_entry_answers_to_its_own_name_however_it_is_typed(index):
    for entry in index:
        for typed in (entry.name, f" {entry.name.upper()} ", entry.name.lower().replace(" ", "_")):
            assert index.get(typed) is entry


@pytest.mark.parametrize(
    ("index", "typed", "meant"),
    [
        (WEAPONS, "Crossbow, hand", "Hand crossbow"),
        (WEAPONS, "short sword", "Shortsword"),
        (WEAPONS, "Longsword +1", "Longsword"),
        (WEAPONS, "+2 Crossbow, heavy", "Heavy crossbow"),
        (WEAPONS, "daggers", "Dagger"),
        (SPELLS, "hunters mark", "Hunter's Mark"),
        (SPELLS, "Tasha’s Hideous Laughter", "Hideous Laughter"),
        (SPELLS, "blindness deafness", "Blindness/Deafness"),
        (MONSTERS, "Will-o’-Wisp", "Will-o'-Wisp"),
        (MONSTERS, "adult-red-dragon", "Adult Red Dragon"),
        (MONSTERS, "Giant, Hill", "Hill Giant"),
        (MONSTERS, "werewolf", "Werewolf, Hybrid Form"),
        (MONSTERS, "succubus", "Succubus/Incubus"),
    ],
)
def test_names_as_people_type_them(index, typed, meant):
    assert index.get(typed).name == meant


@pytest.mark.parametrize("typed", ["", "gob", "gobiln", "dragon", ","])
def test_a_lookup_never_guesses(typed):
    assert MONSTERS.get(typed) is None


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Longsword +1", ("Longsword", 1)),
        ("+3 longsword", ("longsword", 3)),
        ("Longsword (+2)", ("Longsword", 2)),
        ("Longsword, +1", ("Longsword", 1)),
        ("Longsword +10", ("Longsword +10", 0)),
        ("Longsword", ("Longsword", 0)),
    ],
)
def test_a_magic_bonus_is_parted_from_the_name(typed, parts):
    assert split_magic(typed) == parts


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("goblin", ["Goblin", "Hobgoblin"]),
        ("gob", ["Goblin", "Hobgoblin"]),
        ("dragon red young", ["Young Red Dragon"]),
        ("rat", ["Rat", "Giant Rat"]),
        ("gobiln", ["Goblin"]),
    ],
)
def test_a_search_puts_the_best_match_first(query, first):
    assert [monster.name for monster in MONSTERS.search(query)][: len(first)] == first


@pytest.mark.parametrize(
    ("name", "level", "bonus"), [("Fire Bolt", 0, False), ("Healing Word", 1, True), ("Wish", 9, False)]
)
def test_spells(name, level, bonus):
    assert (SPELLS.get(name).level, SPELLS.get(name).bonus) == (level, bonus)
