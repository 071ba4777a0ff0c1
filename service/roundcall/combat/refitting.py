"""Mending a saved round's events, so that what happened at the table stands under today's rules.

No old rule is played. An event that is refused becomes the GM's ruling, or loses its place in the order.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from roundcall.combat.budget import spend
from roundcall.combat.events import call_round, open_round, play_event, progress
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Event
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.steps import PENDING, Step
from roundcall.combat.values import Json

_EVENT_WORK = 60


class Refit:
    """One pass over the events. `done` is None for a round that did not record its done steps."""

    def __init__(self, rules: RuleSet, done: Collection[str] | None = None) -> None:
        self.events: list[Json] = []
        self.changes: list[Fault] = []
        self._round = open_round(rules)
        self._done = done

    def run(self, written: Sequence[Json]) -> None:
        for event, given in zip(self._round.fight.events, written, strict=True):
            if not event.early:
                call_round(self._round)
            self._round.event = event
            self._replay(event, dict(given))
        call_round(self._round)
        self._finish_done_steps()

    def _replay(self, event: Event, given: Json) -> None:
        if event.after is not None and not self._go_to(event.after):
            del given["after"]
            if event.type == "advance":  # It says nothing else.
                return
        self._play(event.but(after=None), given)

    def _go_to(self, step_id: str) -> bool:
        """Passes the steps up to this one, if play can still come to it."""
        timeline = self._round.timeline
        try:
            next(timeline.on_the_way_to(step_id, ""), None)
        except Refusal:
            self._note("Its place in the order no longer exists, so it shares the moment of the one before.")
            return False
        self._clear_the_way(timeline.find(step_id, ""))
        progress.advance(self._round, step_id)
        return True

    def _clear_the_way(self, target: Step) -> None:
        """A step that has not been done is not passed on the way to the target. It comes next."""
        if self._done is None:
            return
        on_the_way = self._steps_up_to(target)
        following = next(iter(self._round.timeline.ahead()[len(on_the_way) :]), None)
        for step in on_the_way[:-1]:
            place = {"step": step.id, **({"before": following.id} if following else {})}
            if step.status == PENDING and step.id not in self._done and self._insert("place", **place):
                self._note(f"{step.creature.name}'s step had not been done, so it is still to come.")

    def _play(self, event: Event, given: Json) -> None:
        first_refusal = None
        for attempt, written, how in _attempts(event, given):
            spend(_EVENT_WORK)
            try:
                play_event(self._round, attempt)
            except Refusal as refusal:
                if refusal.faults[0].code in ("unknown_use", "no_slot") and attempt.type != "use":
                    raise  # Its action is mended where it is written.
                first_refusal = first_refusal or refusal
                continue
            self.events.append(written)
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
