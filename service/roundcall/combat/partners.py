"""Mounts and summons, under a system in which a turn is one place in the order."""

from roundcall.combat.actions import Actions
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import PENDING, Criterion, Note, Step, fixed_at, unworded

_AFTER_EVERY_FOLLOWER = 1_000_000


def steps_for(round_: Round, fighter: Fighter, actions: Actions, inspiration: int | None) -> list[Step]:
    creature = fighter.creature
    if creature.acts_with and (step := _step_with_partner(round_, fighter, actions)):
        return [step]
    return round_.rules.steps(creature, actions, inspiration)


def _step_with_partner(round_: Round, fighter: Fighter, actions: Actions) -> Step | None:
    """Its one step, right after its partner's first. None if there is no such step to follow."""
    chain = round_.fight.partners(fighter.creature)
    if not chain or round_.rules.is_phased:
        return None
    partner = round_.fighters[chain[-1].id]
    leader = next(iter(partner.pending_turn()), None)
    if leader is None:
        return None
    partner.companions += (fighter,)
    rank = _AFTER_EVERY_FOLLOWER * len(chain) + fighter.creature.id_rank
    why = f"Acts with {chain[0].name}, so rolls nothing and goes right after."
    criteria = (*unworded(leader.criteria), Criterion("acts_with", rank, why))
    return Step(fighter.creature, actions, criteria, leader.score, leader.phase, moment=leader.moment)


def bring_companions(round_: Round, partner: Fighter) -> list[Step]:
    """After the partner has moved, so do those who act with it. Returns their steps, in order."""
    leader = next(iter(partner.pending_turn()), None) if partner.companions else None
    if leader is None:
        return []
    moved: list[Step] = []
    for companion in reversed(partner.companions):
        for step in companion.turn:
            if step.status == PENDING and (said := step.criteria[-1]).rule == "acts_with":
                round_.timeline.remove(step)
                step.go_with(leader, fixed_at(leader.key, Note(said.rule, said.text)))
                round_.timeline.add_beside(step, leader, after=True)
                moved.insert(0, step)
    return moved
