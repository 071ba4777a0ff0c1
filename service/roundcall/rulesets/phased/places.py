"""Which phase an action belongs to, and where it stands inside it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from roundcall.combat.actions import WRESTLING, Action
from roundcall.combat.creatures import SIZES
from roundcall.combat.steps import Criterion
from roundcall.rulesets.shared.options import SPELL_LEVEL

PHASES = {
    "lair": "Lair actions",
    "bonus": "Bonus actions",
    "item": "Magic items",
    "missile": "Missiles",
    "movement": "Movement",
    "melee": "Melee",
    "spell": "Spells",
    "special": "Breath and abilities",
    "end": "End of the round",
}
RULES = {
    "phased.bonus": "Bonus actions and potions open the round, in the order they would otherwise have.",
    "phased.item": "Magic items come before attacks. Scrolls are spells.",
    "phased.missile": "Missiles: finesse or light, then ordinary, then heavy, loading or two-handed.",
    "phased.movement": "Moves and other non-attack actions come after missiles; Dash comes last among them.",
    "phased.reach": "In melee, reach above 5 ft strikes first, the longest first.",
    "phased.melee": "Melee: light and finesse, then ordinary, then heavy or two-handed. Natural weapons "
    "rank by size, from Tiny (first of all) to Gargantuan.",
    "phased.spell": "Spells follow melee, the lowest level first.",
    "phased.special": "Breath weapons and monster abilities go by size, the smallest first.",
    "tie.initiative": "Initiative, rolled once a fight, breaks ties: the higher goes first.",
}


class Place(NamedTuple):
    phase: str
    what: str  # The action in a few words, for when it is a bonus action.
    criterion: Criterion


def _place(phase: str, rank: tuple[int, ...], what: str, why: str, rule: str = "") -> Place:
    # The leading 0 puts a phase's own steps before those delayed into it.
    return Place(phase, what, Criterion(f"phased.{rule or phase}", (0, *rank), f"{what}: {why}."))


_ITEM = _place("item", (), "Magic item", "quicker than any attack or spell")
_POTION = _place("item", (), "Potion", "ranks as a magic item")
_MOVE = _place("movement", (1,), "Movement", "after missiles and before melee")
_OTHER = _place("movement", (1,), "Not an attack", "happens with movement, before melee")
_DASH = _place("movement", (2,), "Dash", "after everyone's ordinary movement")
_QUICK_MISSILE = _place("missile", (1,), "Missile, finesse or light", "the first to fly")
_MISSILE = _place("missile", (2,), "Missile, ordinary", "after light ones and before bows")
_SLOW_MISSILE = _place("missile", (3,), "Missile, heavy, loading or two-handed", "the last to fly")
_BY_TYPE = {"item": _ITEM, "potion": _POTION, "move": _MOVE, "dash": _DASH, "grenade": _MISSILE}
_SLOW = frozenset({"heavy", "loading", "two_handed"})
_QUICK = frozenset({"finesse", "light"})
_MELEE_TIERS = {
    1: "strikes before any weapon without reach",
    2: "strikes before ordinary and heavy weapons",
    3: "strikes after light weapons and before heavy ones",
    4: "strikes after light and ordinary weapons",
    5: "strikes after even heavy weapons",
    6: "strikes last of all",
}

NO_ACTION = _place("movement", (1,), "No action", "listed with movement")


def place_of(action: Action, size: str, reach_bonus: int) -> Place:
    """Where it goes as an ordinary action."""
    if action.type == "attack":
        return _missile(action) if action.ranged else _melee_attack(action, size, reach_bonus)
    if action.type == "spell":
        return _spell(SPELL_LEVEL.of(action))
    if action.type == "ability":
        return _special(size)
    if action.type in WRESTLING:
        return _natural(size, 5 + reach_bonus)
    return _BY_TYPE.get(action.type, _OTHER)


def as_bonus_action(place: Place, phase_rank: int) -> Place:
    rank = (phase_rank, *place.criterion.rank)
    what = f"Bonus action ({place.what[0].lower()}{place.what[1:]})"
    return _place("bonus", rank, what, "goes before ordinary actions, ranked by its kind")


def _missile(attack: Action) -> Place:
    weapon = attack.weapon
    if weapon.natural:
        return _MISSILE
    if not _SLOW.isdisjoint(weapon.properties):
        return _SLOW_MISSILE
    return _MISSILE if _QUICK.isdisjoint(weapon.properties) else _QUICK_MISSILE


def _melee_attack(attack: Action, size: str, reach_bonus: int) -> Place:
    weapon = attack.weapon
    reach = weapon.reach + reach_bonus
    if weapon.natural:
        return _natural(size, reach)
    if attack.two_handed or "heavy" in weapon.properties:
        return _melee(reach, 4, "heavy or two-handed")
    if _QUICK.isdisjoint(weapon.properties):
        return _melee(reach, 3, "ordinary weapon")
    return _melee(reach, 2, "finesse or light")


def _natural(size: str, reach: int) -> Place:
    return _melee(reach, SIZES.index(size) + 1, f"{size.capitalize()} natural weapon")


@lru_cache(maxsize=256)
def _melee(reach: int, tier: int, kind: str) -> Place:
    if reach <= 5:
        return _place("melee", (-5, tier), f"Melee, {kind}", _MELEE_TIERS[tier])
    place = _place(
        "melee", (-reach, tier), f"Melee, {reach} ft reach", "strikes before shorter weapons", "reach"
    )
    return place._replace(criterion=replace(place.criterion, wins=_equal_reach))


def _equal_reach(won: tuple[int, ...], lost: tuple[int, ...]) -> str:
    return "at equal reach the quicker weapon strikes first" if won[1] == lost[1] else ""


@lru_cache(maxsize=10)
def _spell(level: int) -> Place:
    what = f"Spell, level {level}" if level else "Cantrip"
    return _place("spell", (level,), what, "goes off after melee, lower levels first")


@lru_cache(maxsize=len(SIZES))
def _special(size: str) -> Place:
    what = f"Breath or ability, {size.capitalize()} creature"
    return _place("special", (SIZES.index(size),), what, "has a phase of its own, the smallest first")
