"""The last tie-breaks, which every rule set ends with."""

from functools import cache

from roundcall.combat.creatures import Creature
from roundcall.combat.steps import Criterion, silent


def by_kind(creature: Creature, winners: str) -> Criterion:
    return _by_kind(creature.is_player, winners)


def by_dexterity(creature: Creature) -> Criterion:
    return _by_dexterity(creature.abilities.get("dex", 10))


def by_id(creature: Creature) -> Criterion:
    return Criterion("tie.id", creature.id_rank, "", _still_tied)


def unspoken(creature: Creature) -> Criterion:
    """A listing order for steps that the rules leave unordered, so no reason is given for it."""
    return silent((not creature.is_player, -creature.score("dex"), creature.id_rank))


@cache
def _by_kind(is_player: bool, winners: str) -> Criterion:
    return Criterion("tie.kind", is_player != (winners == "players"), wins=lambda *_: f"{winners} win ties")


@cache
def _by_dexterity(score: int) -> Criterion:
    return Criterion(
        "tie.dexterity", -score, wins=lambda won, lost: f"higher Dexterity wins ({-won} to {-lost})"
    )


def _still_tied(_won: int, _lost: int) -> str:
    return "a dead heat, so the order between them is arbitrary"
