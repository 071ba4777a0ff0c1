"""Fills a round's slots, one at a time.

Only the slot in play is filled while events are played, so a pick costs the same however many are waiting.
The other turns wait behind it in the timeline, and `lay_out` gives them their default slots at the end.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from roundcall.combat.arrangement import Lead
from roundcall.combat.budget import spend
from roundcall.combat.creatures import Creature
from roundcall.combat.fighter import Fighter
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.slots.choosing import Choice, Chooser
from roundcall.combat.slots.waiting import Turn, Waiting, seat_at, seat_number
from roundcall.combat.steps import (
    DONE,
    HOLDING,
    PENDING,
    Criteria,
    Criterion,
    Key,
    Note,
    Stage,
    Step,
    fixed_at,
)
from roundcall.combat.timeline import BY_KEY, Timeline

# Three stretches of the timeline. They follow any step that is still at its score, and precede the late.
_IN_A_SLOT, _WAITING, _UNSEEN = (Criterion("", Stage.LATE - before) for before in (0.03, 0.02, 0.01))
_UNSEEN_LAST = Criterion("unseen", 0, "Began the round unseen, so holds no slot and acts last.")
_PICKED_UNSEEN = Note("picked", "Picked by the GM to act now. It holds no slot.")
_MOVING_WORK = 12


@dataclass(slots=True, eq=False)
class Slot:
    number: int
    turn: Turn
    choice: Choice
    is_open: bool  # Its turn is only the default, and has not begun.
    was_picked: bool = False


@dataclass(slots=True)
class Pick:
    """The choice that is to be made now, or when the slot in play is over."""

    when: str  # now, next or next_round
    steps: list[Step]  # Those of the slot in play that are still to come.
    eligible: list[Creature]
    side: str | None  # Whose slot it is.
    chooser: Creature | None  # The last to act, where that creature picks.


class _Own(NamedTuple):
    """What a step had before it was given to a slot."""

    score: Key
    reasons: Criteria
    is_companion: bool  # It goes with its rider or summoner.


class Slots:
    def __init__(self, rules: RuleSet, timeline: Timeline, fighters: Mapping[str, Fighter]) -> None:
        self._rules, self._timeline, self._fighters = rules.arrangement, timeline, fighters
        self._waiting = Waiting(timeline)
        self._lead = rules.fight.carry.lead
        self._chooser = Chooser(self._rules, self._waiting, self._lead, scores_last=rules.scores_last)
        self._own: dict[Step, _Own] = {}
        self._scores: dict[str, Key] = {}  # By creature.
        self._turn_of: dict[Step, Turn] = {}
        self._placed: dict[Step, list[Step]] = {}  # Those that the GM has put before a step that waits.
        self._placed_before: dict[Step, Step] = {}
        self._taken: list[Slot] = []
        self.unseen: dict[str, None] = {}  # Those who began the round hidden.
        self.in_play: Slot | None = None
        self.pick: Pick | None = None  # Known once the round is laid out.

    # Who is in the round.

    def admit(self, fighter: Fighter, partners: list[Creature]) -> None:
        """Its steps are in the timeline, at their scores. They now wait for slots."""
        creature = fighter.creature
        if creature.began_hidden or any(each.id in self.unseen for each in partners):
            self.unseen[creature.id] = None
        partner = partners[-1] if partners and partners[-1].id in self._scores else None
        for step in sorted(fighter.steps, key=BY_KEY):
            if step in self._own or not (step.turn or step in fighter.turn):
                continue
            score = (*self._scores[partner.id], len(partners), creature.id_rank) if partner else step.key[1:]
            self._scores.setdefault(creature.id, score)
            reasons = tuple(each.but(rank=0, wins=None) for each in step.criteria if each.text)
            self._own[step] = _Own(score, reasons, reasons[-1].rule == "acts_with")
            if creature.id in self.unseen:
                self._move(step, (*self._at_its_score(step, _UNSEEN), _UNSEEN_LAST))
            elif not (partner and self._own[step].is_companion):
                self._queue(step, self._turn_for(step))
            elif turn := self._waiting.of(self._owner(partner), 1):
                self._queue(step, turn)

    def admit_fallen(self, step: Step) -> None:
        """The step is the one that a dead creature would have had. Its slot stays with its side."""
        self._chooser.win_slot(self._owner(step.creature), 1, step.key[1:], step.creature.side)

    def _turn_for(self, step: Step) -> Turn:
        """A group's or a seat's turn has the best score of its members."""
        creature, number, score = step.creature, step.turn or 1, self._own[step].score
        owner = self._owner(creature)
        turn = self._waiting.of(owner, number)
        if turn and turn.score <= score:
            return turn
        if turn:
            self._waiting.remove(turn)
        turn = turn or Turn(owner, number, creature, score, ())
        turn.first, turn.score, turn.rank = creature, score, (number, *self._rank(creature), *score)
        self._waiting.add(turn)
        self._chooser.win_slot(owner, number, score, turn.side)
        return turn

    def _queue(self, step: Step, turn: Turn) -> None:
        turn.steps.append(step)
        self._turn_of[step] = turn
        self._send_back(step)

    def _owner(self, creature: Creature) -> Hashable:
        if self._rules.arrange == "seats":
            return seat_at(seat_number(creature), creature.id)
        return (creature.side, creature.group) if creature.group else creature.id

    def _rank(self, creature: Creature) -> tuple[object, ...]:
        """What comes before the score. One with several turns starts early, so that they are spread out."""
        if self._rules.arrange == "seats":
            return (self._owner(creature),)
        return (-creature.turns,) if self._rules.arrange == "alternate" else ()

    # The slot in play.

    def fill(self) -> None:
        """Brings the slot in play up to date. Call it after each event, and each step that is passed."""
        slot = self.in_play
        if slot and slot.is_open:
            if any(map(self._has_begun, self._seated(slot))):
                self._take(slot)
            else:
                self._empty(slot)
        while not (self.in_play and any(step.status == PENDING for step in self._to_come(self.in_play))):
            slot = self.in_play = self._next_slot()
            if slot is None:
                return
            if not slot.is_open or any(map(self._has_begun, self._seated(slot))):
                self._take(slot)

    def is_open(self, step: Step) -> bool:
        """Whether the step only stands in an open slot."""
        return self.in_play is not None and self.in_play.is_open and step.slot == self.in_play.number

    def accept_default(self, step: Step) -> None:
        if self.in_play and self.is_open(step):
            self._take(self.in_play)

    def turn_waiting(self, fighter: Fighter) -> Turn | None:
        """Its next turn that has no slot of its own yet."""
        turns = (self._turn_of.get(step) for step in fighter.steps if self._waiting.is_to_come(step))
        waiting = (turn for turn in turns if turn and self._waiting.of(turn.owner, turn.number) is turn)
        return min(waiting, key=lambda turn: turn.number, default=None)

    def may_take(self, turn: Turn) -> bool:
        slot = self.in_play
        if slot is None or not slot.is_open:
            return False
        is_its_side = slot.choice.picks == "anyone" or turn.side == slot.turn.side
        return turn is slot.turn or (is_its_side and not self._chooser.has_just_acted(turn))

    def give(self, turn: Turn, fighter: Fighter) -> None:
        """Gives the open slot to a turn that may take it. In a group, the one who was picked goes first."""
        assert self.in_play is not None
        choice = self.in_play.choice
        self._empty(self.in_play)
        slot = self.in_play = Slot(len(self._taken) + 1, turn, choice, is_open=True, was_picked=True)
        self._seat(slot, fighter)
        self._take(slot)

    def let_act(self, fighter: Fighter, step: Step) -> None:
        """One who began the round unseen acts at once, and no slot changes."""
        current = self._timeline.current()
        mounts = [own for each in fighter.companions for own in each.pending_turn()]
        if current is None or current in (step, *mounts):
            return
        for each in (step, *mounts):
            self._timeline.remove(each)
            each.put_at(fixed_at(current.key, _PICKED_UNSEEN))
            self._timeline.add_beside(each, current)

    def release(self, steps: list[Step], target: Step | None) -> None:
        """The GM has placed these. They hold no slot, and go wherever a target that is still waiting goes."""
        host = self._placed_before.get(target, target) if target else None
        for step in steps:
            if turn := self._turn_of.pop(step, None):
                turn.steps.remove(step)
            if earlier := self._placed_before.pop(step, None):
                self._placed[earlier].remove(step)
            step.slot = 0
            if host in self._turn_of and not host.slot:
                before = self._placed.setdefault(host, [])
                before.insert(before.index(target) if target in before else len(before), step)
                self._placed_before[step] = host

    def _next_slot(self) -> Slot | None:
        """With its default turn seated. It is open if another turn could take it."""
        choice = self._chooser.next()
        if choice is None:
            return None
        has_rival = next(islice(self._chooser.candidates(choice), 1, None), None) is not None
        slot = Slot(len(self._taken) + 1, choice.default, choice, is_open=has_rival)
        self._seat(slot)
        return slot

    def _has_begun(self, step: Step) -> bool:
        fighter = self._fighters[step.creature.id]
        return step.status in (DONE, HOLDING) or (fighter.is_acting and fighter.is_in_turn(step))

    def _seated(self, slot: Slot) -> list[Step]:
        spend(len(slot.turn.steps) / 5)
        return [step for step in slot.turn.steps if step.slot == slot.number]

    def _to_come(self, slot: Slot) -> list[Step]:
        return [step for step in self._seated(slot) if self._waiting.is_to_come(step)]

    def _take(self, slot: Slot) -> None:
        slot.is_open = False
        self._waiting.remove(slot.turn)
        self._chooser.take(slot.turn)
        self._taken.append(slot)

    def _empty(self, slot: Slot) -> None:
        for step in self._seated(slot):
            if self._waiting.is_ours(step):
                self._send_back(step)
        self.in_play = None

    # Moving steps.

    def _seat(self, slot: Slot, picked: Fighter | None = None) -> None:
        leading = (picked, *picked.companions) if picked else ()
        slot.turn.steps.sort(
            key=lambda step: (self._fighters[step.creature.id] not in leading, self._own[step].score)
        )
        reason = self._reason(slot)
        for index, step in enumerate(filter(self._waiting.is_ours, slot.turn.steps)):
            own = self._own[step]
            said = (reason, *own.reasons) if own.is_companion else (*own.reasons, reason)
            step.slot = slot.number
            self._move(step, (_IN_A_SLOT, Criterion("", (slot.number, index)), *said))

    def _reason(self, slot: Slot) -> Criterion:
        why = slot.choice.why
        if slot.was_picked:
            chooser = self._chooser_of(slot.choice)
            by = f" by {chooser.name}" if chooser and not chooser.secret else ""
            return Criterion("picked", 0, f"{why} Picked{by}.".lstrip())
        if slot.is_open:
            return Criterion("slot", 0, f"{why} Goes here unless another is picked.".lstrip())
        only = "Nobody else is left to pick." if slot.choice.picks == "anyone" else "Next by initiative."
        return Criterion("slot", 0, why or only)

    def _send_back(self, step: Step) -> None:
        step.slot = 0
        self._move(step, self._at_its_score(step, _WAITING))

    def _at_its_score(self, step: Step, stretch: Criterion) -> Criteria:
        own = self._own[step]
        return stretch, Criterion("", (step.turn or 1, own.score)), *own.reasons

    def _move(self, step: Step, criteria: Criteria) -> None:
        timeline = self._timeline
        placed = [each for each in self._placed.get(step, ()) if self._waiting.is_ours(each)]
        spend(_MOVING_WORK * (1 + len(placed)))
        timeline.remove(step)
        step.put_at(criteria)
        timeline.add(step)
        for each in placed:
            timeline.remove(each)
            said = each.criteria[-1]
            each.put_at(fixed_at(step.key, Note(said.rule, said.text)))
            timeline.add_beside(each, step)

    # The end of the request.

    def lay_out(self) -> Lead | None:
        """Notes the choice at hand, and gives every turn that waits its default slot."""
        slot = self.in_play
        if self._rules.has_picks:
            self.pick = self._pick_at(slot) if slot else self._pick_of_opener([])
        if slot and slot.is_open:
            self._take(slot)
        while slot := self._next_slot():
            self._take(slot)
        last = self._last_actor()
        if last is None:
            return self._lead
        first = self._taken[0].turn.first
        opened = Lead(first.id, first.side, seat_number(first), last.id, last.side)
        # A side that had nobody to open with this round keeps its right to.
        return self._lead._replace(last=last.id, last_side=last.side) if self._lead else opened

    def _pick_at(self, slot: Slot) -> Pick | None:
        steps = self._to_come(slot)
        choice = slot.choice if slot.is_open else self._chooser.next()
        if choice is None:
            return self._pick_of_opener(steps)
        turns = list(self._chooser.candidates(choice))
        if len(turns) < 2:
            return None
        eligible = [
            step.creature
            for turn in turns
            for step in turn.steps
            if self._waiting.is_to_come(step) and not self._own[step].is_companion
        ]
        side = choice.default.side if choice.picks == "side" else None
        return Pick("now" if slot.is_open else "next", steps, eligible, side, self._chooser_of(choice))

    def _pick_of_opener(self, steps: list[Step]) -> Pick | None:
        if not (self._rules.follows_on and self._rules.picks == "anyone"):
            return None
        eligible = [
            fighter.creature
            for fighter in self._fighters.values()
            if fighter.turn
            and not (fighter.left or "dead" in fighter.conditions or fighter.id in self.unseen)
            and not any(self._own[step].is_companion for step in fighter.turn if step in self._own)
        ]
        return Pick("next_round", steps, eligible, None, self._last_actor()) if len(eligible) > 1 else None

    def _chooser_of(self, choice: Choice) -> Creature | None:
        if choice.picks != "anyone" or self._rules.picks != "anyone":
            return None
        if self._taken:
            return self._last_actor()
        last = self._fighters.get(self._lead.last) if self._lead else None
        return last.creature if last and last.id not in self.unseen else None

    def _last_actor(self) -> Creature | None:
        """A mount leaves the choice to its rider."""
        for slot in reversed(self._taken):
            for step in reversed(slot.turn.steps):
                if step.status in (DONE, PENDING, HOLDING) and not self._own[step].is_companion:
                    return step.creature
        return None
