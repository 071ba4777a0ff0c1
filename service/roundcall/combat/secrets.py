"""What the players may know.

A secret creature's step is built afresh from a short list of safe facts, and only then worded.
No text is ever scrubbed, so a new rule cannot leak by forgetting to hide something.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, takewhile

from roundcall.combat.actions import kind_label
from roundcall.combat.creatures import Creature
from roundcall.combat.dice import Die
from roundcall.combat.round import Round
from roundcall.combat.scores import Score
from roundcall.combat.steps import PENDING, Criterion, Key, Step, opaque_id

_WITHHELD = Criterion("secret", None, "The GM keeps the reason for this place secret.")


def is_seen(creature: Creature) -> bool:
    return "all" not in creature.secret


def acts_openly(creature: Creature) -> bool:
    return creature.secret <= {"initiative"}


def shows_its_steps(creature: Creature) -> bool:
    return creature.secret <= {"initiative", "details"}


def has_no_secret(creature: Creature) -> bool:
    return not creature.secret


def players_current(round_: Round) -> Step | None:
    """The step that players take to be in play."""
    return next(_shown_ahead(round_), None)


def has_openly_come_to(round_: Round, step: Step) -> bool:
    """Whether play has come to the step, but for steps that players cannot see.

    Waiting for one would give it away. Nor does a creature that began the round hidden hold the step up, so
    that revealing it refuses nothing that has been done.
    """
    shown = (each for each in _shown_ahead(round_) if not each.creature.began_hidden)
    return round_.timeline.has_come_to(step, next(shown, None))


def _shown_ahead(round_: Round) -> Iterator[Step]:
    for step in round_.timeline.pending():
        creature = step.creature
        if shows_its_steps(creature) or (
            is_seen(creature) and (step.turn > 1 or step is _first_step(round_, creature))
        ):
            yield step


def _first_step(round_: Round, creature: Creature) -> Step | None:
    steps = [
        step
        for step in round_.fighters[creature.id].steps
        if step.turn < 2 and _stands_for_its_turn(round_, step)
    ]
    return min(steps, key=lambda step: (not step.passed, step.key), default=None)


def _stands_for_its_turn(round_: Round, step: Step) -> bool:
    """Whether players may be shown the step as its creature's turn. A lair action would give itself away."""
    steps = round_.fighters[step.creature.id].steps
    return step.planned and (not step.is_lair or all(each.is_lair for each in steps))


def _is_veiled(step: Step) -> bool:
    """Whether the reason for its place would say more of its actions than their labels may."""
    creature = step.creature
    if "details" in creature.secret:
        return True
    return not creature.is_player and any(action.has_own_label for action in step.actions)


class PlayersOrder:
    """The steps that players see, which of them is in play, and how far they can tell that play has come."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        everything = round_.timeline.steps()
        past = everything[: round_.timeline.passed]
        keys = (step.key if has_no_secret(step.creature) and step.planned else () for step in past)
        self._reached: list[Key] = [*accumulate(keys, max, initial=())]
        self.reached = self._reached[-1]
        self.steps: list[Step] = []
        self.current: Step | None = None
        hidden_actions: set[str] = set()
        is_in_play = False  # Whether the GM's place has been met. Those who are unseen do not count.
        for step in everything:
            creature = step.creature
            if not is_seen(creature):
                continue
            is_in_play = is_in_play or step.status == PENDING
            if shows_its_steps(creature):
                shown = self._open_step(step)
            elif step.turn > 1:
                shown = self._without_actions(step)
            elif creature.id not in hidden_actions and _stands_for_its_turn(round_, step):
                hidden_actions.add(creature.id)
                shown = self._without_actions(step)
            else:
                continue
            if step in round_.secret_scores:
                shown = shown.told_as(shown.criteria, shown.phase, None)
            self.steps.append(shown)
            if is_in_play and self.current is None and shown.status == PENDING:
                self.current = shown

    def _open_step(self, step: Step) -> Step:
        """One that was moved only because an unseen step had passed is explained as if it had not been."""
        source = step
        if step.displaced and not step.displaced.own.is_behind(self._reached[step.displaced.passed]):
            source = step.displaced.own
        if _is_veiled(step):
            return self._without_details(step, source)
        if self._shares_a_secret_roll(step.creature):
            criteria: tuple[Criterion, ...] = (_WITHHELD,)
        elif step.creature.secret:
            # Whatever sorts after the score would show that two scores are equal, and ranks would show ties.
            spoken = takewhile(lambda criterion: not criterion.direction, source.criteria)
            criteria = tuple(Criterion(each.rule, None, each.text) for each in spoken if each.text)
        else:
            return step if source is step else step.told_as(source.criteria, source.phase, source.score)
        return step.told_as(criteria or (_WITHHELD,), source.phase, None)

    def _without_details(self, step: Step, source: Step) -> Step:
        creature, score = step.creature, source.score
        if "initiative" in creature.secret or self._shares_a_secret_roll(creature):
            score = None
        shown = step.told_as((_WITHHELD,), source.phase, score and Score(score.total, (), ""))
        if "details" in creature.secret and step.actions:
            shown.redeclare(tuple(action.but(label=kind_label(action)) for action in step.actions))
        return shown

    def _without_actions(self, first: Step) -> Step:
        creature, round_ = first.creature, self._round
        score = None
        if "initiative" not in creature.secret and not self._shares_a_secret_roll(creature):
            # A lasting score does not shift with the action, as the step's own may.
            score = round_.rules.lasting_score(creature) or first.score
        # Which monster it is decides its band, and players know only its name.
        stranger = creature.but(monster=None)
        shown = Step(stranger, (), (_WITHHELD,), score and Score(score.total, (), ""), label="Hidden action")
        shown.identify(first.id if first.turn > 1 else opaque_id("s", round_.fight.round, creature.id, 0))
        shown.turn, shown.slot = first.turn, first.slot
        if first.passed:
            shown.go_by()
        return shown

    def _shares_a_secret_roll(self, creature: Creature) -> bool:
        if not creature.acts_with:
            return False
        fighters = self._round.fighters
        return any(fighters[each.id].creature.secret for each in self._round.fight.partners(creature))


def visible_dice(round_: Round) -> list[Die]:
    dice = round_.rules.dice
    open_ids = [id_ for id_, fighter in round_.fighters.items() if has_no_secret(fighter.creature)]
    # In the order of those who are seen, since the order of rolling depends on those who are not.
    seen = {die: None for id_ in open_ids for die in dice.deciding[id_]}
    tied = Counter(dice.tie_broken_by.get(die) for die in seen)
    # A reroll with nobody visible to roll against would betray a hidden side.
    return [
        die
        for die in seen
        if die.source != "carried" and (die not in dice.tie_broken_by or tied[dice.tie_broken_by[die]] > 1)
    ]
