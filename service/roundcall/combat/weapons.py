"""Weapons, made and natural."""

from typing import NamedTuple

PROPERTIES = (
    "ammunition",
    "finesse",
    "heavy",
    "light",
    "loading",
    "reach",
    "special",
    "thrown",
    "two_handed",
    "versatile",
)


class Weapon(NamedTuple):
    name: str
    properties: frozenset[str] = frozenset()
    natural: bool = False
    ranged: bool = False
    reach: int = 5
    damage: str | None = None  # Dice alone, such as "2d6".


ORDINARY = Weapon("Attack")
UNARMED = Weapon("Unarmed strike", natural=True)
