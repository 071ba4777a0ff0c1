"""Refitting a round that release 1.0 or 1.1 saved, with no record of its done steps.

Where today's rules would play the same events differently, what the table saw is written in as a ruling.
"""

from itertools import chain

from roundcall.combat.actions import spells_in
from roundcall.combat.budget import spend
from roundcall.combat.events import casting, changes
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.refitting import Refit
from roundcall.combat.ruleset import Change, Disruption, RuleSet
from roundcall.combat.steps import CANCELLED, HOLDING, PENDING, Status, Step
from roundcall.combat.values import Json


class RefitFrom11(Refit):
    def __init__(self, rules: RuleSet) -> None:
        super().__init__(rules)
        self._may_change = "change" not in rules.forbids
        self._hit_smiters: set[Fighter] = set()  # The blow could lose their spell, and now cannot.
        self._cancelled: set[Step] = set()
        self._seen: dict[Step, Status] | None = None  # The steps ahead, as they last stood.
        fight = rules.fight
        declared = [each.actions for each in fight.declarations.values()]
        actions = chain(*declared, *(event.actions for event in fight.events))
        # The pointers of the smites that name no trigger.
        self._smites = {each.pointer for each in actions if each.on_hit and each.follows is None}

    def _replay(self, event: Event, given: Json) -> None:
        self._keep_steps_as_they_stood()
        if event.type == "trigger":
            for step in self._round.fighters[event.combatant].with_status(HOLDING):
                self._pass_unrolled_saves(step)
        super()._replay(event, given)
        if event.type == "damage" and event.amount:
            self._note_if_smiting(self._round.fighters[event.combatant])
        self._keep_steps_as_they_stood()

    def _play(self, event: Event, given: Json) -> None:
        if why := self._why_a_ruling(event):
            event, given = event.but(ruling=True), given | {"ruling": True}
            self._note(why)
        if event.type == "end_effect" and (spell := self._spell_that_keeps(event)):
            event, given = event.but(name=spell), given | {"name": spell}
        super()._play(event, given)

    def _clear_the_way(self, target: Step) -> None:
        for step in self._steps_up_to(target):
            fighter = self._owner(step)
            was_lost = step is not target and fighter in self._hit_smiters and spells_in(step.actions)
            if was_lost and self._cancel(step):
                self._note(f"{fighter.name}'s {step.label} was lost to a blow, and stays lost.")
            if step.status == CANCELLED and step in fighter.turn and not self._may_change:
                self._end_effects_before(fighter)
            self._pass_unrolled_saves(step)
            if step is not target and self._round.ended_by.get(fighter.id):
                # An effect may end here and revive someone, whose steps must not be passed unplayed.
                self._insert("advance", after=step.id)
                self._keep_steps_as_they_stood()

    def _keep_steps_as_they_stood(self) -> None:
        if not self._round.is_planned:
            return
        while given_back := [step for step in self._ahead() if self._is_given_back(step)]:
            self._take_back(given_back)  # Play then comes to another step, which may revive someone else.
        for step in self._ahead():
            if self._is_waiting_smite(step) and self._put_in_own_place(step):
                self._note(f"{step.creature.name}'s {step.label} keeps its own place for this round.")
            elif self._was_restored(step) and self._put_in_own_place(step):
                self._note(f"{step.creature.name} had been given back {step.label}, and keeps it.")
        self._seen = {step: step.status for step in self._ahead()}

    def _take_back(self, steps: list[Step]) -> None:
        for fighter in dict.fromkeys(map(self._owner, steps)):
            if fighter.saves:
                self._put_in_own_place(fighter.saves)
            self._note(f"{fighter.name} was revived without its declared actions, and stays so this round.")
        for step in steps:
            if step not in (self._seen or ()):  # It goes last, so that its creature's turn starts no sooner.
                self._insert("place", step=step.id)
            self._cancel(step)

    def _is_given_back(self, step: Step) -> bool:
        """Whether a revived creature has just had back a step that it did not have at the table."""
        fighter, event, seen = self._owner(step), self._round.event, self._seen or {}
        is_declared = self._round.rules.needs_declarations and step in fighter.turn
        if not is_declared or step.status != PENDING or step in self._cancelled:
            return False
        saves = fighter.saves
        has_risen = bool(saves and saves.status == CANCELLED != seen.get(saves) and not saves.passed)
        if step in seen:
            return self._may_change and (seen[step] == CANCELLED or (has_risen and not step.note))
        was_asked_for = event.combatant == fighter.id and event.type in ("change", "join")
        return has_risen if self._seen is None else not was_asked_for  # Its declaration had been set aside.

    def _was_restored(self, step: Step) -> bool:
        """Where nobody may change, a revived creature had back every step that play had not passed."""
        if self._may_change or step.status != CANCELLED or step in self._cancelled:
            return False
        return step in self._owner(step).turn and not self._round.hindrance(self._owner(step))

    def _is_waiting_smite(self, step: Step) -> bool:
        is_waiting = step.status == PENDING and step.criteria[-1].rule == "follows"
        return is_waiting and step.actions[0].pointer in self._smites

    def _why_a_ruling(self, event: Event) -> str | None:
        if event.type == "ready" and self._would_concentrate(event):
            return "The spell was readied without concentration, and stays so."
        if event.type == "change" and self._would_say_which(event):
            return "It was played as a change of mind, and stays one."
        return None

    def _would_concentrate(self, ready: Event) -> bool:
        has_spell = any(map(casting.spells_under_way, self._round.fighters[ready.combatant].pending_turn()))
        return has_spell and not (ready.ruling or self._round.rules.needs_declarations)

    def _would_say_which(self, change: Event) -> bool:
        round_ = self._round
        is_a_move = self._may_change and round_.rules.change is not Change.KEEPS_PLACE
        if not is_a_move or change.ruling or change.replaces is not None:
            return False
        return changes.match_for(round_, round_.fighters[change.combatant], change) is not None

    def _spell_that_keeps(self, ending: Event) -> str | None:
        """A concentration that was named after its effect now has the name of its spell."""
        round_, caster = self._round, ending.combatant
        is_kept = any(fold(each.name) == fold(ending.name) for each in round_.kept_by[caster])
        is_borne = (caster, ending.name) in round_.carry.effects
        kept = round_.carry.concentration.get(caster)
        return kept.name if kept and is_kept and not is_borne else None

    def _end_effects_before(self, fighter: Fighter) -> None:
        """One that ended as its bearer's turn started gave that turn back, and so it was done."""
        for effect in list(self._round.ended_by.get(fighter.id, ())):
            is_due = effect.until and effect.until.turn == "start" and not effect.waits
            if is_due and effect.bearer == fighter.id and effect.conditions:
                self._insert("end_effect", combatant=fighter.id, name=effect.name)
                self._note(f"{fighter.name}'s {effect.name} ended in time for its turn, which stays done.")

    def _note_if_smiting(self, fighter: Fighter) -> None:
        is_smiting = any(each.on_hit for step in fighter.with_status(PENDING) for each in step.actions)
        if is_smiting and self._round.rules.disruption in (Disruption.SAVE, Disruption.LOST):
            self._hit_smiters.add(fighter)

    def _pass_unrolled_saves(self, step: Step) -> None:
        fighter = self._owner(step)
        for check in casting.saves_before(fighter, step):
            if self._insert("save", check=check.id, total=check.dc):
                self._note(f"{fighter.name}'s save was passed with no roll, and is written as passed.")

    def _cancel(self, step: Step) -> bool:
        self._cancelled.add(step)
        return step.status == PENDING and self._insert("place", step=step.id, to="nowhere")

    def _put_in_own_place(self, step: Step) -> bool:
        return self._insert("place", step=step.id, to="own")

    def _ahead(self) -> list[Step]:
        ahead = self._round.timeline.ahead()
        spend(len(ahead) / 2)
        return ahead

    def _owner(self, step: Step) -> Fighter:
        return self._round.fighters[step.creature.id]
