"""Words each step's place from the criteria that sorted it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import compress, count, pairwise
from operator import ne
from typing import Any

from roundcall.combat.bands import bands_of
from roundcall.combat.creatures import ABILITY_NAMES
from roundcall.combat.steps import Step

Reason = dict[str, str]

_BY_ABILITY = {f"tie.{name.lower()}": name for name in ABILITY_NAMES.values()}


def narrate(steps: Sequence[Step], *, for_players: bool = False) -> list[dict[str, Any]]:
    """The answer's `order`. It can say nothing that is not in `steps`."""
    opening = {step.creature.id: step for step in reversed(steps) if step.planned and step.turn < 2}
    closing = {step.creature.id: step for step in steps if step.planned and step.turn < 2}
    together = _simultaneous(steps)
    bands = bands_of(steps)
    ties, quiet = _tie_breaks(steps, bands, for_players)
    order = []
    for index, step in enumerate(steps):
        creature, tie, note = step.creature, ties[index], step.note
        reasons = [{"rule": each.rule, "text": each.text} for each in step.criteria if each.text]
        rationale = reasons[-1]["text"]
        is_together = step in together
        if is_together:
            tie = {"rule": "simultaneous", "text": f"At the same time as {together[step]}."}
        if tie:
            reasons.append(tie)
        # In the players' view, the other half of a simultaneous pair may be hidden.
        if note and (is_together or note.rule != "simultaneous"):
            reasons.append(note._asdict())
            rationale = f"{rationale} {note.text}"
        elif tie and (is_together or not quiet[index]):
            rationale = f"{rationale} {tie['text']}"
        order.append(
            {
                "id": step.id,
                "position": index + 1,
                "combatant": creature.id,
                "name": creature.name,
                "actions": [action.number for action in step.actions if action.number >= 0],
                "label": step.label,
                "phase": step.phase,
                "initiative": step.score.total if step.score else None,
                "status": step.status,
                "simultaneous": is_together,
                "opens_turn": step.turn > 1 or opening.get(creature.id) is step,
                "closes_turn": step.turn > 1 or closing.get(creature.id) is step,
                "band": bands[index],
                "rationale": rationale,
                "reasons": reasons,
            }
        )
        if step.turn:
            order[-1]["turn"] = step.turn
    return order


def _tie_breaks(
    steps: Sequence[Step], bands: Sequence[str | None], for_players: bool
) -> tuple[list[Reason | None], list[bool]]:
    """For each step, the tie that it won against the next, or else the one it lost to the last.

    And whether that tie is within its band, and so not worth reading aloud.
    """
    said: list[Reason | None] = [None] * len(steps)
    quiet = [False] * len(steps)
    for index, (winner, loser) in enumerate(pairwise(steps)):
        if winner.creature is loser.creature:
            continue
        depth = next(compress(count(), map(ne, winner.key, loser.key)), None)  # Where they first differ.
        if depth is None:
            continue
        won, lost = winner.criteria[depth], loser.criteria[depth]
        if not won.wins or won.rule != lost.rule:
            continue
        if why := won.rank < lost.rank and won.wins(won.rank, lost.rank):
            has_a_monster = not (winner.creature.is_player and loser.creature.is_player)
            if for_players and has_a_monster and won.rule in _BY_ABILITY:
                why = f"higher {_BY_ABILITY[won.rule]} wins"
            said[index] = {"rule": won.rule, "text": f"Ahead of {loser.creature.name}: {why}."}
            said[index + 1] = {"rule": won.rule, "text": f"After {winner.creature.name}: {why}."}
            quiet[index] = quiet[index + 1] = bands[index] is not None and bands[index] == bands[index + 1]
    return said, quiet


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
