"""The SRD's weapons, spells and monsters, by name. No Flask, no marshmallow."""

from roundcall.catalog.index import Index
from roundcall.catalog.monsters import MONSTERS, Choice, Monster
from roundcall.catalog.spells import SPELLS, Spell
from roundcall.catalog.weapons import WEAPONS, split_magic

__all__ = ["MONSTERS", "SPELLS", "WEAPONS", "Choice", "Index", "Monster", "Spell", "split_magic"]
