"""Mending a saved round's events, so that what happened at the table stands under today's rules.

No old rule is played. An event that is refused becomes the GM's ruling, or loses its place in the order.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from roundcall.combat.budget import spend
from roundcall.combat.events import call_round, casting, changes, open_round, play_event, progress
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.ruleset import Change, RuleSet
from roundcall.combat.steps import HOLDING, PENDING, Step
from roundcall.combat.values import Json

_EVENT_WORK = 60


class Refit:
    """One pass over the events. `done` is None for a round that did not record its done steps."""

    def __init__(self, rules: RuleSet, done: Collection[str] | None, *, is_from_1_1: bool) -> None:
        self.events: list[Json] = []
        self.changes: list[Fault] = []
        self._round = open_round(rules)
        self._done, self._is_from_1_1 = done, is_from_1_1
        self._given_back: set[Step] = set()  # To revived creatures, who did not take them at the table.
        self._delayed: set[Step] = set()  # With their whole turn.

    def run(self, written: Sequence[Json]) -> None:
        for event, given in zip(self._round.fight.events, written, strict=True):
            if not event.early:
                call_round(self._round)
            self._round.event = event
            given = dict(given)
            if self._is_from_1_1 and event.type == "trigger":
                for step in self._round.fighters[event.combatant].with_status(HOLDING):
                    self._pass_unrolled_saves(step)
            unable = self._unable()
            if event.after is not None and not self._go_to(event.after):
                del given["after"]
            self._play(event.but(after=None), given)
            if event.type != "change":
                self._given_back.update(step for each in unable for step in each.pending_turn())
        call_round(self._round)
        self._finish_done_steps()

    def _unable(self) -> list[Fighter]:
        """Those who would not have got their steps back on being revived."""
        round_ = self._round
        if not (self._is_from_1_1 and round_.rules.needs_declarations):
            return []
        spend(len(round_.fighters) / 5)
        may_change = "change" not in round_.rules.forbids
        waiting = (
            each for each in round_.fighters.values() if each.ignored or (may_change and each.suspended)
        )
        return [each for each in waiting if not each.pending_turn()]

    def _go_to(self, step_id: str) -> bool:
        """Passes the steps up to this one, if play can still come to it."""
        timeline = self._round.timeline
        try:
            next(timeline.on_the_way_to(step_id, ""), None)
        except Refusal:
            self._note("Its place in the order no longer exists, so it shares the moment of the one before.")
            return False
        target = timeline.find(step_id, "")
        if self._is_from_1_1:
            self._keep_smites_first(target)
            for step in self._steps_up_to(target):
                self._pass_unrolled_saves(step)
        if self._given_back or self._done is not None:
            self._put_off_undone_steps(target)
        progress.advance(self._round, step_id)
        return True

    def _play(self, event: Event, given: Json) -> None:
        round_ = self._round
        if self._is_from_1_1 and self._would_say_which(event):
            event, given = event.but(ruling=True), given | {"ruling": True}
            self._note("It was played as a change of mind, and stays one.")
        first_refusal = None
        for attempt, written, how in _attempts(event, given):
            spend(_EVENT_WORK)
            try:
                play_event(round_, attempt)
            except Refusal as refusal:
                if refusal.faults[0].code in ("unknown_use", "no_slot") and attempt.type != "use":
                    raise  # Its action is mended where it is written.
                first_refusal = first_refusal or refusal
                continue
            self.events.append(written)
            if event.type == "delay" and event.action is None:
                self._delayed.update(round_.fighters[event.combatant].pending_turn())
            if first_refusal:
                self._note(f"{first_refusal} {how}")
            return
        self._note(f"{first_refusal} The event is left out.")
        self._keep_what_counts(event, given)

    def _keep_what_counts(self, event: Event, given: Json) -> None:
        """Of an event that is left out, its progress stays, and so do the uses that an `act` spent."""
        if "after" in given:
            self.events.append({"type": "advance", "after": given["after"]})
        for action in event.actions if event.type == "act" else ():
            if action.spends:
                self._insert("use", combatant=event.combatant, name=action.spends, amount=action.cost)

    def _would_say_which(self, event: Event) -> bool:
        round_ = self._round
        if event.type != "change" or event.ruling or event.replaces is not None:
            return False
        is_a_move = round_.rules.change is not Change.KEEPS_PLACE and "change" not in round_.rules.forbids
        return is_a_move and changes.match_for(round_, round_.fighters[event.combatant], event) is not None

    def _pass_unrolled_saves(self, step: Step) -> None:
        fighter = self._round.fighters[step.creature.id]
        for check in casting.saves_before(fighter, step):
            if self._insert("save", check=check.id, total=check.dc):
                self._note(f"{fighter.name}'s save was passed with no roll, and is written as passed.")

    def _keep_smites_first(self, target: Step) -> None:
        """A spell that now waits for its attack was done at its own place, if play had come that far."""
        timeline = self._round.timeline
        smites = [] if target.passed else filter(self._is_waiting_smite, timeline.pending())
        own_keys = {step: self._key_alone(step) for step in smites}
        reached = own_keys.get(target, target.key)
        for step, key in sorted(own_keys.items(), key=lambda pair: pair[1]):
            if key > reached:
                break
            before = next((each for each in timeline.ahead() if each.key > key), None)
            if before and self._insert("place", step=step.id, before=before.id):
                self._note(f"{step.creature.name}'s {step.label} was done before its attack, and stays done.")

    def _is_waiting_smite(self, step: Step) -> bool:
        follows_a_hit = step.actions and step.actions[0].on_hit and step.criteria[-1].rule == "follows"
        return bool(follows_a_hit) and step not in self._delayed

    def _key_alone(self, smite: Step) -> tuple[Any, ...]:
        spend(_EVENT_WORK)
        [alone] = self._round.rules.steps(smite.creature, (smite.actions[0].but(follows=None),), None)
        return alone.key

    def _put_off_undone_steps(self, target: Step) -> None:
        """Such a step comes next. One that was given back goes last, where its creature was waiting."""
        on_the_way = self._steps_up_to(target)
        rest = [] if self._done is None else self._round.timeline.ahead()[len(on_the_way) :]
        following = next(iter(rest), None)
        for step in on_the_way[:-1]:
            place = {"step": step.id, **({"before": following.id} if following else {})}
            is_undone = step in self._given_back if self._done is None else step.id not in self._done
            if step.status == PENDING and is_undone and self._insert("place", **place):
                self._note(f"{step.creature.name}'s step had not been done, so it is still to come.")

    def _finish_done_steps(self) -> None:
        timeline, done = self._round.timeline, self._done or ()
        self._round.event = Event(len(self.events), "advance")
        for step in [each for each in timeline.pending() if each.id in done]:
            current = timeline.current()
            if current and current is not step:
                self._insert("place", step=step.id, before=current.id)
            if step.status == PENDING and self._insert("advance", after=step.id):
                self._note(f"{step.creature.name}'s step had been done, and stays done.")

    def _steps_up_to(self, target: Step) -> list[Step]:
        ahead = [] if target.passed else self._round.timeline.ahead()
        spend(len(ahead) / 10)
        return ahead[: ahead.index(target) + 1] if ahead else []

    def _insert(self, kind: str, **fields: Any) -> bool:
        """Plays and keeps a new event, if it is accepted."""
        spend(_EVENT_WORK)
        playing = self._round.event
        try:
            play_event(self._round, Event(playing.sequence, kind, **fields))
        except Refusal:
            return False
        finally:
            self._round.event = playing
        self.events.append({"type": kind, **fields})
        return True

    def _note(self, detail: str) -> None:
        event = self._round.event
        self.changes.append(Fault(event.pointer, "refitted", detail, event.combatant or None))


def _attempts(event: Event, given: Json) -> Iterator[tuple[Event, Json, str]]:
    """The event, and then ever plainer forms of it: each as it is played and written, and what changed."""
    yield event, given, ""
    if event.type in ("change", "trigger") or event.cast:
        given = {name: value for name, value in given.items() if name != "replaces"}
        yield event.but(ruling=True, replaces=None), given | {"ruling": True}, "It stands as the GM's ruling."
    for field in ("during", "concentration"):
        if field in given:
            event = event.but(**{field: None})
            given = {name: value for name, value in given.items() if name != field}
            yield event, given, f"It stands without its `{field}`."
