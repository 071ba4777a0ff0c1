"""The SRD's monsters."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from roundcall.catalog.choices import Choice, Figure
from roundcall.catalog.files import DEFAULT_VERSION, load, other_than
from roundcall.catalog.index import Index
from roundcall.catalog.weapons import Armoury, weapon_from
from roundcall.combat.names import in_a_list, suggest
from roundcall.combat.weapons import Weapon

_MOST_SUGGESTED = 5
# A shapechanger's bare name means the form it fights in.
_COMMON_NAMES = {
    "Deep Gnome": "Deep Gnome (Svirfneblin)",
    "Diseased Giant Rat": "Giant Rat (Diseased)",
    "Incubus": "Succubus/Incubus",
    "Succubus": "Succubus/Incubus",
    "Svirfneblin": "Deep Gnome (Svirfneblin)",
    "Vampire": "Vampire, Vampire Form",
    "Werebear": "Werebear, Hybrid Form",
    "Wereboar": "Wereboar, Hybrid Form",
    "Wererat": "Wererat, Hybrid Form",
    "Weretiger": "Weretiger, Hybrid Form",
    "Werewolf": "Werewolf, Hybrid Form",
    "Will-o'-the-Wisp": "Will-o'-Wisp",
}
# SRD 5.1's monsters that SRD 5.2 has under a new name.
_RENAMED = {
    **{name: f"{name} Warrior" for name in ("Bugbear", "Gnoll", "Goblin", "Hobgoblin", "Kobold", "Sahuagin")},
    "Acolyte": "Priest Acolyte",
    "Androsphinx": "Sphinx of Valor",
    "Azer": "Azer Sentinel",
    "Centaur": "Centaur Trooper",
    "Cult Fanatic": "Cultist Fanatic",
    "Flying Sword": "Animated Flying Sword",
    "Giant Poisonous Snake": "Giant Venomous Snake",
    "Gynosphinx": "Sphinx of Lore",
    "Half-Red Dragon Veteran": "Half-Dragon",
    "Merfolk": "Merfolk Skirmisher",
    "Minotaur": "Minotaur of Baphomet",
    "Poisonous Snake": "Venomous Snake",
    "Quipper": "Piranha",
    "Rug of Smothering": "Animated Rug of Smothering",
    "Shrieker": "Shrieker Fungus",
    "Succubus/Incubus": "Succubus",
    "Swarm of Poisonous Snakes": "Swarm of Venomous Snakes",
    "Swarm of Quippers": "Swarm of Piranhas",
    **{f"Swarm of {kind}": "Swarm of Insects" for kind in ("Beetles", "Centipedes", "Spiders", "Wasps")},
    "Thug": "Tough",
    "Tribal Warrior": "Warrior Infantry",
    "Veteran": "Warrior Veteran",
}


class Monster(NamedTuple):
    name: str
    size: str
    abilities: dict[str, int]
    saves: dict[str, int]
    movement: int
    hp: int
    ac: int
    attacks: Index[Weapon]
    choices: list[Choice]
    srd: str
    uses: list[dict[str, Any]]  # As a combatant's.
    spellcasting_ability: str | None = None
    initiative_bonus: int | None = None  # None where it is the Dexterity modifier.
    at_zero: str | None = None  # As a combatant's, where a trait keeps it from dying at 0 hit points.
    spell_save_dc: int | None = None
    each_turn: Sequence[dict[str, Any]] = ()  # As a combatant's: its Regeneration.

    @property
    def statistics(self) -> dict[str, Any]:
        """As a stat block's."""
        fields = {"monster": self.name, **self._asdict()}
        del fields["attacks"], fields["choices"], fields["srd"]
        return {name: value for name, value in fields.items() if value not in (None, [], ())}

    @property
    def figures(self) -> list[Figure]:
        return [Figure(section=row[0], name=row[1], text=row[2]) for row in _figures_in(self.srd)[self.name]]


def successor_of(monster: Monster, version: str) -> Monster | None:
    """The 2024 monster that took the place of this 2014 one, if `version` is the SRD that has it."""
    if version != "5.2" or monster.srd == version:
        return None
    found = monsters_in(version).get(_RENAMED.get(monster.name, monster.name.partition(",")[0]))
    return found if found and found.srd == version else None


def note_if_older(monster: Monster, version: str) -> str | None:
    """The words of the warning `older_monster`, for a 2014 monster that is named under SRD 5.2."""
    if version != "5.2" or monster.srd == version:
        return None
    successor = successor_of(monster, version)
    advice = f'The 2024 one is "{successor.name}".' if successor else "SRD 5.2 has none in its place."
    return f"{monster.name} is the 2014 monster. {advice}"


def suggest_monsters(name: str, known: Sequence[str]) -> str:
    """Like `suggest`, but "bear" means one of the bears sooner than a boar."""
    words = f" {name.strip().lower()} "
    kinds = [f'"{each}"' for each in known if words in f" {each.lower()} "]
    return f" Did you mean {in_a_list(kinds[:_MOST_SUGGESTED], 'or')}?" if kinds else suggest(name, known)


def id_for(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.replace("'", ""))).lower()[:100] or "monster"


@cache
def monsters_in(version: str) -> Index[Monster]:
    monsters = [
        Monster(**{"uses": [], **row, "attacks": Armoury(map(weapon_from, row["attacks"])), "srd": version})
        for row in load("monsters", version)
    ]
    # dnd5eapi calls "Werewolf, Wolf Form" werewolf-wolf.
    forms = {each.name.removesuffix(" Form"): each.name for each in monsters if each.name.endswith(" Form")}
    return Index(monsters, forms | _COMMON_NAMES, lambda: monsters_in(other_than(version)))


@cache
def _figures_in(version: str) -> dict[str, list[list[str]]]:
    return {row["name"]: row["rows"] for row in load("figures", version)}


MONSTERS = monsters_in(DEFAULT_VERSION)
