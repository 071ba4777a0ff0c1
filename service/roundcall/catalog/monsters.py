"""The SRD's monsters."""

import re
from typing import Any, NamedTuple, TypedDict

from roundcall.catalog.files import load
from roundcall.catalog.index import Index
from roundcall.catalog.weapons import Armoury, weapon_from
from roundcall.combat.weapons import Weapon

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


class Choice(TypedDict):
    """Something to declare in one click. The actions are in the request's own format."""

    label: str
    actions: list[dict[str, Any]]


class Monster(NamedTuple):
    name: str
    size: str
    abilities: dict[str, int]
    saves: dict[str, int]
    movement: int
    hp: int
    attacks: Index[Weapon]
    choices: list[Choice]
    spellcasting_ability: str | None = None


def id_for(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.replace("'", ""))).lower()[:100] or "monster"


def _load() -> Index[Monster]:
    monsters = [
        Monster(**{**row, "attacks": Armoury(map(weapon_from, row["attacks"]))}) for row in load("monsters")
    ]
    # dnd5eapi calls "Werewolf, Wolf Form" werewolf-wolf.
    forms = {each.name.removesuffix(" Form"): each.name for each in monsters if each.name.endswith(" Form")}
    return Index(monsters, forms | _COMMON_NAMES)


MONSTERS = _load()
