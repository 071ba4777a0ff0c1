"""A round: planned once from the declarations, then changed by each event."""

from dataclasses import dataclass, field

from roundcall.combat.actions import TURN, Actions, label_of
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature, incapacity
from roundcall.combat.faults import Fault, Faults, Refusal
from roundcall.combat.fight import Declaration, Event
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.steps import Band, Criterion, Note, Step, opaque_id
from roundcall.combat.timeline import BY_KEY, Timeline


@dataclass(slots=True, eq=False)
class Fighter:
    """How one creature stands as the round goes on."""

    creature: Creature
    conditions: frozenset[str]
    present: bool
    declared: bool = False
    changed_mind: bool = False
    revived: bool = False
    steps: list[Step] = field(default_factory=list)  # All that it has in the order.
    turn: list[Step] = field(default_factory=list)  # Those that its latest declaration gave it.
    saves: Step | None = None  # Its last step, while it cannot act.
    shelved: Actions = ()  # What it meant to do with a turn that it may yet get back.
    early_damage: tuple[Event, ...] = ()  # Taken before it joined.
    ids_used: int = 0
    trigger: str | None = None
    checks: list[Check] = field(default_factory=list)

    def with_status(self, *statuses: str) -> list[Step]:
        return sorted((step for step in self.steps if step.status in statuses), key=BY_KEY)

    def detach(self, follower: Step) -> None:
        """The step no longer moves with its trigger."""
        for step in self.steps:
            if follower in step.followers:
                step.followers = tuple(each for each in step.followers if each is not follower)


class Round:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.fight = rules.fight
        self.checks = {check.id: check for check in rules.open_round()}
        joiners = self.fight.joiners()
        self.fighters = {
            creature.id: Fighter(creature, creature.conditions, creature.id not in joiners)
            for creature in self.fight.creatures.values()
        }
        steps: list[Step] = []
        faults = Faults()
        for fighter in self.fighters.values():
            if fighter.present:
                try:
                    steps += self.plan(fighter)
                except Refusal as refusal:
                    if refusal.faults[0].code in ("seed_required", "ambiguous_owner"):
                        raise  # It would only repeat for everyone else.
                    faults.extend(refusal.faults)
        faults.refuse_if_any()
        self.timeline = Timeline(steps)

    def undeclared(self) -> list[Creature]:
        return [
            fighter.creature
            for fighter in self.fighters.values()
            if not fighter.steps and not fighter.declared and not self.hindrance(fighter)
        ]

    def hindrance(self, fighter: Fighter) -> str | None:
        """The condition that keeps it from acting."""
        conditions = fighter.conditions
        if not conditions:
            return None
        surprised = "surprised" in conditions and self.rules.surprise_costs_the_turn()
        return incapacity(conditions) or ("surprised" if surprised else None)

    def plan(self, fighter: Fighter) -> list[Step]:
        """The steps that its declaration and condition give it. They are not yet in the timeline."""
        creature = fighter.creature
        declaration = self.fight.declarations.get(creature.id)
        if hindrance := self.hindrance(fighter):
            if declaration:
                detail = f"{creature.name} is {hindrance} and cannot act, so the declaration is ignored."
                self.warn(declaration.pointer, "cannot_act", detail)
            return self.enlist(fighter, self._steps_when_unable(fighter, hindrance))
        if declaration is None and self.rules.needs_declarations:
            return []
        fighter.declared = True
        if declaration and declaration.hold:
            held = self._held_step(fighter, declaration)
            if self.rules.needs_declarations:
                fighter.turn = [held]
                return self.enlist(fighter, [held])
            fighter.turn = self._turn(creature, (), None)
            return self.enlist(fighter, [held, *fighter.turn])
        actions, inspiration = (declaration.actions, declaration.inspiration) if declaration else ((), None)
        steps = []
        for action in actions:
            if action.type == "lair":
                steps = [
                    self.rules.lair_step(creature, tuple(each for each in actions if each.type == "lair"))
                ]
                actions = tuple(each for each in actions if each.type != "lair")
                break
        if actions or not steps or not self.rules.needs_declarations:
            fighter.turn = self._turn(creature, actions, inspiration)
        return self.enlist(fighter, steps + fighter.turn)

    def enlist(self, fighter: Fighter, steps: list[Step]) -> list[Step]:
        """Puts the steps in order and gives them their ids."""
        if len(steps) > 1:
            steps.sort(key=BY_KEY)
        for step in steps:
            step.id = opaque_id("s", self.fight.round, fighter.creature.id, fighter.ids_used)
            fighter.ids_used += 1
        fighter.steps += steps
        return steps

    def saves_step(self, fighter: Fighter, hindrance: str) -> Step:
        creature = fighter.creature
        last = Criterion("unable", Band.UNABLE.value, saves_only(hindrance))
        step = Step(
            creature, (), (last, *self.rules.tie_breaks(creature)), self.rules.lasting_score(creature)
        )
        step.label = hindrance.capitalize()
        fighter.saves = step
        return step

    def cause_of(self, event: Event) -> Step | None:
        """The step that dealt a blow. Those simultaneous with it are past stopping."""
        if event.during is None:
            return self.timeline.latest()
        return self.timeline.find(event.during, f"{event.pointer}/during")

    def warn(self, pointer: str, code: str, detail: str) -> None:
        self.rules.warnings.append(Fault(pointer, code, detail))

    def _turn(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        steps = self.rules.steps(creature, actions, inspiration)
        if not actions and not self.rules.needs_declarations:
            steps[0].label = TURN
        return steps

    def _steps_when_unable(self, fighter: Fighter, hindrance: str) -> list[Step]:
        if hindrance == "dead":
            return []
        if self.rules.needs_declarations:
            return [self.saves_step(fighter, hindrance)]
        fighter.turn = self._turn(fighter.creature, (), None)
        idle(fighter.turn[0], hindrance)
        return list(fighter.turn)

    def _held_step(self, fighter: Fighter, declaration: Declaration) -> Step:
        creature = fighter.creature
        readied = self.fight.carry.readied.get(creature.id)
        if readied is None:
            raise Refusal(
                f"{declaration.pointer}/hold",
                "nothing_to_hold",
                f"{creature.name} has no readied action in last round's carry. Declare actions instead.",
            )
        fighter.trigger = readied.trigger
        first = Criterion("readied", Band.HOLDING.value, "Held over from last round, so there is no roll.")
        step = Step(creature, readied.actions, (first, *self.rules.tie_breaks(creature)))
        step.label = step.label if readied.actions else "Readied action"
        hold(step, readied.trigger)
        return step


def saves_only(hindrance: str) -> str:
    return f"{hindrance.capitalize()}: goes last, for saves only."


def idle(step: Step, hindrance: str) -> None:
    """Empties a turn that keeps its place."""
    redeclare(step, ())
    step.status = "pending"
    step.label = hindrance.capitalize()
    step.note = Note("unable", f"{step.label}: takes no action, but still makes saves.")


def redeclare(step: Step, actions: Actions) -> None:
    step.actions = actions
    step.label = label_of(actions) if actions else TURN
    step.note = None


def cancel(step: Step, why: str) -> None:
    step.status = "cancelled"
    step.note = Note("cancelled", f"Cancelled: {why}.")


def hold(step: Step, trigger: str | None) -> None:
    step.status = "holding"
    step.note = Note("readied", f'Readied, waiting for "{trigger}".' if trigger else "Readied and waiting.")
