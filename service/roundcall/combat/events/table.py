"""The GM's own bookkeeping and overrides."""

from roundcall.combat.carry import MOST_KEPT
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Round
from roundcall.combat.steps import Band, Criterion


def effect(round_: Round, event: Event) -> None:
    """The round that it starts in is not counted, or going last would cut it short."""
    effects = round_.rules.carry.effects
    effects[event.combatant, event.name] = round_.fight.round + event.rounds
    if len(effects) > MOST_KEPT:
        raise Refusal(event.pointer, "too_many", f"At most {MOST_KEPT} effects may run at once.")


def place(round_: Round, event: Event) -> None:
    timeline = round_.timeline
    leader = timeline.find(event.step, f"{event.pointer}/step")
    if leader.status != "pending":
        raise Refusal(
            f"{event.pointer}/step",
            "step_not_pending",
            f"{leader.creature.name}'s step is {leader.status}. Only a pending step can be placed.",
        )
    target = None if event.before is None else timeline.find(event.before, f"{event.pointer}/before")
    if target and (target.passed or target is leader):
        raise Refusal(
            f"{event.pointer}/before",
            "step_not_ahead",
            "Name another step, one that play has not yet passed.",
        )
    round_.fighters[leader.creature.id].detach(leader)
    steps = leader.with_followers()
    if target in steps:
        steps = [leader]
    for count, step in enumerate(steps):
        timeline.remove(step)
        placed = Criterion("placed", None, "Placed here by the GM.")
        step.criteria = (placed,) if step is leader else (placed, step.criteria[-1])
        step.moment = None
        if target:
            timeline.add_before(step, target)
        else:
            step.key = (Band.PLACED_LAST.value, event.sequence, count)
            timeline.add(step)
