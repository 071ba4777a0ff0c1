"""What the players may know.

A secret creature's step is built afresh from a short list of safe facts, and only then worded.
No text is ever scrubbed, so a new rule cannot leak by forgetting to hide something.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from roundcall.combat.creatures import Creature
from roundcall.combat.dice import Die
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Fight
from roundcall.combat.round import Round
from roundcall.combat.scores import Score
from roundcall.combat.steps import Criterion, Step, opaque_id

_WITHHELD = Criterion("secret", None, "The GM keeps the reason for this place secret.")


def is_seen(creature: Creature) -> bool:
    return "all" not in creature.secret


def acts_openly(creature: Creature) -> bool:
    return creature.secret <= {"initiative"}


def has_no_secret(creature: Creature) -> bool:
    return not creature.secret


def visible_steps(round_: Round) -> Iterator[Step]:
    shown: set[str] = set()
    for step in round_.timeline.steps():
        creature = step.creature
        if has_no_secret(creature):
            yield step
        elif acts_openly(creature):
            yield _without_initiative(step)
        elif is_seen(creature) and creature.id not in shown and not _is_extra_lair_step(step, round_):
            shown.add(creature.id)
            yield _without_actions(step, round_)


def visible_dice(round_: Round) -> list[Die]:
    dice = round_.rules.dice
    creatures = filter(has_no_secret, round_.fight.creatures.values())
    # In the order of those who are seen, since the order of rolling depends on those who are not.
    seen = {die: None for creature in creatures for die in dice.deciding[creature.id]}
    tied = Counter(dice.tie_broken_by.get(die) for die in seen)
    # A reroll with nobody visible to roll against would betray a hidden side.
    return [
        die
        for die in seen
        if die.source != "carried" and (die not in dice.tie_broken_by or tied[dice.tie_broken_by[die]] > 1)
    ]


def _is_extra_lair_step(step: Step, round_: Round) -> bool:
    """Opening the round out of turn would give a lair action away."""
    return step.is_lair and not all(each.is_lair for each in round_.fighters[step.creature.id].steps)


def withheld(refusal: Refusal, fight: Fight) -> Refusal:
    """An error's words may name anyone, and what they declared."""
    if all(map(has_no_secret, fight.creatures.values())):
        return refusal
    why = "The reason might give a secret away. Ask for the GM's view of the same request to read it."
    return Refusal.of(
        fault if fault.pointer == "/seed" else fault._replace(detail=why) for fault in refusal.faults
    )


def _without_initiative(step: Step) -> Step:
    # Whatever sorts after the score would show that two scores are equal.
    criteria = tuple(takewhile(lambda criterion: not criterion.direction, step.criteria))
    if not any(criterion.text for criterion in criteria):
        criteria = (_WITHHELD,)
    shown = Step(step.creature, step.actions, criteria, phase=step.phase)
    shown.id, shown.label, shown.status, shown.note = step.id, step.label, step.status, step.note
    return shown


def _without_actions(first: Step, round_: Round) -> Step:
    creature = first.creature
    shown = Step(creature, (), (_WITHHELD,))
    shown.id = opaque_id("s", round_.fight.round, creature.id, 0)
    shown.label = "Hidden action"
    shown.status = "done" if first.passed else "pending"
    # A lasting score does not shift with the action, as the step's own may.
    score = round_.rules.lasting_score(creature) or first.score
    if score and "initiative" not in creature.secret:
        shown.score = Score(score.total, (), "")
    return shown
