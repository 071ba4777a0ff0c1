"""The two kinds of turn: one that a declaration gives, and one that stands whatever happens."""

from abc import ABC, abstractmethod

from roundcall.combat.actions import Actions
from roundcall.combat.fighter import Fighter
from roundcall.combat.partners import steps_for
from roundcall.combat.round import Round
from roundcall.combat.several_turns import other_turns
from roundcall.combat.steps import (
    CANCELLED,
    DONE,
    HOLDING,
    PENDING,
    Criterion,
    Note,
    Stage,
    Step,
    cancelled,
    simultaneous,
)


class Turns(ABC):
    """The planning methods set the fighter's `turn`, and return all of its steps."""

    @abstractmethod
    def plan(
        self, round_: Round, fighter: Fighter, actions: Actions, inspiration: int | None, lair: list[Step]
    ) -> list[Step]: ...

    @abstractmethod
    def plan_undeclared(self, round_: Round, fighter: Fighter) -> list[Step]: ...

    @abstractmethod
    def plan_holding(self, round_: Round, fighter: Fighter, held: Step) -> list[Step]: ...

    @abstractmethod
    def plan_unable(self, round_: Round, fighter: Fighter, hindrance: str) -> list[Step]: ...

    @abstractmethod
    def drop(self, round_: Round, fighter: Fighter, hindrance: str, cause: Step | None) -> None:
        """It can no longer act, and is not dead."""

    @abstractmethod
    def rise(self, round_: Round, fighter: Fighter) -> None:
        """It can act again, and has been given back the steps that are still ahead."""

    @abstractmethod
    def taken(self, fighter: Fighter) -> None:
        """A step of its turn is done."""

    @abstractmethod
    def needs_planning(self, round_: Round, fighter: Fighter) -> bool:
        """Whether one whose condition has changed has yet to be given its place."""


class DeclaredTurns(Turns):
    """Only a declaration gives a turn. One who cannot act goes last, for saves."""

    def plan(
        self, round_: Round, fighter: Fighter, actions: Actions, inspiration: int | None, lair: list[Step]
    ) -> list[Step]:
        if actions or not lair:
            fighter.turn = steps_for(round_, fighter, actions, inspiration)
        return lair + fighter.turn

    def plan_undeclared(self, round_: Round, fighter: Fighter) -> list[Step]:
        return []

    def plan_holding(self, round_: Round, fighter: Fighter, held: Step) -> list[Step]:
        fighter.turn = [held]
        return [held]

    def plan_unable(self, round_: Round, fighter: Fighter, hindrance: str) -> list[Step]:
        rules, creature = round_.rules, fighter.creature
        last = Criterion("unable", Stage.UNABLE.value, _saves_only(hindrance))
        criteria = (last, *rules.tie_breaks(creature))
        fighter.saves = Step(
            creature, (), criteria, rules.lasting_score(creature), label=hindrance.capitalize()
        )
        return [fighter.saves]

    def drop(self, round_: Round, fighter: Fighter, hindrance: str, cause: Step | None) -> None:
        saves = _waiting_for_saves(fighter)
        steps = [step for step in fighter.with_status(PENDING, HOLDING) if step is not saves]
        suspend(fighter, steps, hindrance, cause)
        if saves:
            saves.reword(hindrance.capitalize(), _saves_only(hindrance))
        elif not fighter.steps or any(step.status == CANCELLED for step in steps):
            round_.timeline.add(*round_.enlist(fighter, self.plan_unable(round_, fighter, hindrance)))

    def rise(self, round_: Round, fighter: Fighter) -> None:
        """With no step left, it may declare anew with a change, unless its saves have ended its turn."""
        saves = _waiting_for_saves(fighter)
        if fighter.pending_turn():
            if saves:
                saves.cancel(cancelled(f"{fighter.name} is back in the fight"))
            return
        may_declare = fighter.revived = "change" not in round_.rules.forbids and not _has_saved(fighter)
        if saves:
            then = "with nothing declared yet" if may_declare else "and acts next round"
            saves.reword("Able to act again", f"Back in the fight, {then}.")

    def taken(self, fighter: Fighter) -> None:
        pass

    def needs_planning(self, round_: Round, fighter: Fighter) -> bool:
        return bool(fighter.ignored) and not round_.hindrance(fighter) and not _has_saved(fighter)


class StandingTurns(Turns):
    """Everyone has one turn without declaring, and keeps its place while unable to act."""

    def plan(
        self, round_: Round, fighter: Fighter, actions: Actions, inspiration: int | None, lair: list[Step]
    ) -> list[Step]:
        fighter.turn = steps_for(round_, fighter, actions, inspiration)
        if not actions:
            fighter.turn[0].redeclare(())
        return lair + fighter.turn

    def plan_undeclared(self, round_: Round, fighter: Fighter) -> list[Step]:
        fighter.declared = True
        return self.plan(round_, fighter, (), None, [])

    def plan_holding(self, round_: Round, fighter: Fighter, held: Step) -> list[Step]:
        return [held, *self.plan(round_, fighter, (), None, [])]

    def plan_unable(self, round_: Round, fighter: Fighter, hindrance: str) -> list[Step]:
        steps = self.plan(round_, fighter, (), None, [])
        steps[0].idle(hindrance)
        return steps

    def drop(self, round_: Round, fighter: Fighter, hindrance: str, cause: Step | None) -> None:
        turn = fighter.turn[0]
        waiting = fighter.with_status(PENDING, HOLDING)
        later = other_turns(fighter)
        kept = [each for each in (turn, *later) if not each.passed]
        suspend(fighter, [each for each in waiting if each not in kept], hindrance)
        for step in later:
            step.idle(hindrance)
        if turn in waiting and not turn.passed:
            fighter.shelved = turn.actions or fighter.shelved
            turn.idle(hindrance)

    def rise(self, round_: Round, fighter: Fighter) -> None:
        turn = fighter.turn[0]
        if turn.status == PENDING:
            turn.redeclare(turn.actions or fighter.shelved)
            fighter.shelved, fighter.declared = (), True
        for step in other_turns(fighter):
            step.redeclare(step.actions)

    def taken(self, fighter: Fighter) -> None:
        lapse_held(fighter)

    def needs_planning(self, round_: Round, fighter: Fighter) -> bool:
        return not fighter.turn


_DECLARED, _STANDING = DeclaredTurns(), StandingTurns()


def turns_of(round_: Round) -> Turns:
    return _DECLARED if round_.rules.needs_declarations else _STANDING


def cancel_all(steps: list[Step], why: str, cause: Step | None = None) -> None:
    for step in steps:
        if simultaneous(step, cause):
            step.remark(Note("simultaneous", "Dropped in this same instant, so still acts."))
        else:
            step.cancel(cancelled(why))


def suspend(fighter: Fighter, steps: list[Step], hindrance: str, cause: Step | None = None) -> None:
    """Cancels the steps, and remembers them in case the condition ends in time."""
    fighter.suspended += tuple((step, step.status) for step in steps)
    cancel_all(steps, f"{fighter.name} is {hindrance}", cause)


def resume(round_: Round, fighter: Fighter, *, was_dead: bool) -> None:
    """Gives back the suspended steps that play has not passed.

    Falling ends a readied action for good, but a creature that was marked dead by mistake never fell.
    """
    starting = round_.starting
    for step, status in fighter.suspended:
        # One that play is just going past would be done before the table had seen it.
        is_behind = step.passed or (starting is not None and (step is starting or step.key < starting.key))
        if step.status != CANCELLED or is_behind or step not in fighter.steps:
            continue
        if status == PENDING:
            step.restore()
        elif was_dead and not step.paid:
            step.hold(fighter.trigger)
        elif step in fighter.turn and not round_.rules.needs_declarations:
            step.restore()
            step.redeclare(())
    fighter.suspended = ()


def lapse_held(fighter: Fighter) -> None:
    """An action held from last round waits only until its creature's turn comes again."""
    for step in fighter.steps:
        if step.status == HOLDING:
            step.cancel(cancelled("the next turn came before the trigger"))


def _saves_only(hindrance: str) -> str:
    return f"{hindrance.capitalize()}: goes last, for saves only."


def _waiting_for_saves(fighter: Fighter) -> Step | None:
    saves = fighter.saves
    return saves if saves and saves.status == PENDING and saves in fighter.steps else None


def _has_saved(fighter: Fighter) -> bool:
    return fighter.saves is not None and fighter.saves.status == DONE
