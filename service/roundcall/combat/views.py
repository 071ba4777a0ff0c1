"""A played round, as the GM and as the players see it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from roundcall.combat import secrets
from roundcall.combat.carry import Carry, Readied
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature
from roundcall.combat.dice import Die
from roundcall.combat.rationale import narrate
from roundcall.combat.round import Round
from roundcall.combat.steps import Step

Json = dict[str, Any]


def gm_view(round_: Round) -> Json:
    return _view(
        round_, round_.timeline.steps(), round_.rules.dice.listed(), round_.checks.values(), lambda _: True
    )


def players_view(round_: Round) -> Json:
    checks = [
        check
        for check in round_.checks.values()
        if check.kind != "morale" and secrets.acts_openly(round_.fight.creatures[check.combatant])
    ]
    steps = list(secrets.visible_steps(round_))
    return _view(round_, steps, secrets.visible_dice(round_), checks, secrets.is_seen)


def carry_of(round_: Round) -> Carry:
    carry = round_.rules.carry
    for step in round_.timeline.steps():
        if step.status == "holding":
            holder = step.creature.id
            earlier = carry.readied[holder].actions if holder in carry.readied else ()
            carry.readied[holder] = Readied(earlier + step.actions, round_.fighters[holder].trigger)
    return carry


def _view(
    round_: Round,
    steps: list[Step],
    dice: Iterable[Die],
    checks: Iterable[Check],
    is_seen: Callable[[Creature], bool],
) -> Json:
    creatures = round_.fight.creatures
    return {
        "ruleset": round_.rules.id,
        "round": round_.fight.round,
        "order": narrate(steps),
        "undeclared": [creature.id for creature in round_.undeclared() if is_seen(creature)],
        "dice": [
            {"owner": die.owner, "name": die.name, "sides": die.sides, "face": die.face, "source": die.source}
            for die in dice
        ],
        "checks": [
            {
                "id": check.id,
                "kind": check.kind,
                "combatant": check.combatant,
                "dc": check.dc,
                "outcome": check.outcome,
                "rationale": check.rationale,
            }
            for check in checks
        ],
        "effects": [
            {"combatant": bearer, "name": name, "ends_after_round": last}
            for (bearer, name), last in round_.rules.carry.effects.items()
            if bearer in creatures and is_seen(creatures[bearer])
        ],
        "spent": [cost for step in steps if step.status in ("done", "lost") for cost in _spent(step)],
    }


def _spent(step: Step) -> Iterator[Json]:
    for action in step.actions:
        if step.status == "lost" and action.type != "spell":
            continue
        if action.type == "spell" and (action.scroll or not (action.level == 0 or action.innate)):
            known = {"level": action.level, "name": action.spell}
            yield {
                "combatant": step.creature.id,
                "step": step.id,
                "kind": "scroll" if action.scroll else "slot",
                **{name: value for name, value in known.items() if value is not None},
            }
        if action.spends:
            yield {"combatant": step.creature.id, "step": step.id, "kind": "other", "name": action.spends}
