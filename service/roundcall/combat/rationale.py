"""Words each step's place from the criteria that sorted it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from roundcall.combat.steps import Step

Reason = dict[str, str]


def narrate(steps: Sequence[Step]) -> list[dict[str, Any]]:
    """The answer's `order`. It can say nothing that is not in `steps`."""
    opening = {step.creature.id: step for step in reversed(steps)}
    closing = {step.creature.id: step for step in steps}
    together = _simultaneous(steps)
    order = []
    for position, (step, tie) in enumerate(zip(steps, _tie_breaks(steps), strict=True), 1):
        creature = step.creature
        reasons = [{"rule": each.rule, "text": each.text} for each in step.criteria if each.text]
        rationale = reasons[-1]["text"]
        if step in together:
            tie = {"rule": "simultaneous", "text": f"At the same time as {together[step]}."}
        if tie:
            reasons.append(tie)
        # In the players' view, the other half of a simultaneous pair may be hidden.
        note = step.note if step.note and (step.note.rule != "simultaneous" or step in together) else None
        if note:
            reasons.append(note._asdict())
        if tie or note:
            rationale = f"{rationale} {reasons[-1]['text']}"
        order.append(
            {
                "id": step.id,
                "position": position,
                "combatant": creature.id,
                "name": creature.name,
                "actions": [action.number for action in step.actions if action.number >= 0],
                "label": step.label,
                "phase": step.phase,
                "initiative": step.score.total if step.score else None,
                "status": step.status,
                "simultaneous": step in together,
                "opens_turn": opening[creature.id] is step,
                "closes_turn": closing[creature.id] is step,
                "rationale": rationale,
                "reasons": reasons,
            }
        )
    return order


def _tie_breaks(steps: Sequence[Step]) -> list[Reason | None]:
    """For each step, the tie that it won against the next, or else the one it lost to the last."""
    said: list[Reason | None] = [None] * len(steps)
    for index in range(1, len(steps)):
        winner, loser = steps[index - 1], steps[index]
        if winner.creature is loser.creature:
            continue
        for won, lost in zip(winner.criteria, loser.criteria, strict=False):
            if won is lost or won.rank == lost.rank:
                continue
            decided = won.wins and won.rule == lost.rule and won.rank < lost.rank
            if why := decided and won.wins and won.wins(won.rank, lost.rank):
                said[index - 1] = {"rule": won.rule, "text": f"Ahead of {loser.creature.name}: {why}."}
                said[index] = {"rule": won.rule, "text": f"After {winner.creature.name}: {why}."}
            break
    return said


def _simultaneous(steps: Sequence[Step]) -> dict[Step, str]:
    """For each step that shares its moment, the name of someone it shares it with."""
    timed = [(step, step.moment) for step in steps if step.moment]
    names: defaultdict[Hashable, dict[str, str]] = defaultdict(dict)
    for step, moment in timed:
        names[moment.when].setdefault(moment.actor, step.creature.name)
    return {
        step: next(name for actor, name in names[moment.when].items() if actor != moment.actor)
        for step, moment in timed
        if len(names[moment.when]) > 1
    }
