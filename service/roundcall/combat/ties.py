"""The last tie-breaks, which every rule set ends with."""

from functools import cache

from roundcall.combat.creatures import Creature
from roundcall.combat.steps import UNORDERED, Criteria, Criterion


def by_kind_dexterity_and_id(creature: Creature, winners: str) -> Criteria:
    return (
        _by_kind(creature.is_player, winners),
        _by_dexterity(creature.abilities.get("dex", 10)),
        _by_id(creature.id_rank),
    )


def unspoken(creature: Creature) -> Criterion:
    """A listing order for steps that the rules leave unordered, so no reason is given for it."""
    return Criterion(UNORDERED, (not creature.is_player, -creature.score("dex"), creature.id_rank))


@cache
def _by_kind(is_player: bool, winners: str) -> Criterion:
    return Criterion("tie.kind", is_player != (winners == "players"), wins=lambda *_: f"{winners} win ties")


@cache
def _by_dexterity(score: int) -> Criterion:
    return Criterion(
        "tie.dexterity", -score, wins=lambda won, lost: f"higher Dexterity wins ({-won} to {-lost})"
    )


@cache
def _by_id(rank: int) -> Criterion:
    return Criterion("tie.id", rank, wins=lambda *_: "a dead heat, so the order between them is arbitrary")
