"""The state of a round: its order, its creatures, its checks and its effects."""

from collections import defaultdict
from copy import copy

from roundcall.combat.actions import Actions
from roundcall.combat.carry import Effect, Readied
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature, incapacity
from roundcall.combat.each_turn import Reminder
from roundcall.combat.faults import MOST_FAULTS, Fault
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.slots.filling import Slots
from roundcall.combat.steps import HOLDING, Criterion, Note, Stage, Step, opaque_id
from roundcall.combat.timeline import BY_KEY, Timeline

_CHECK_PREFIXES = {"spell_interruption": "c", "concentration": "k", "death_save": "d", "ends_effect": "e"}


class Round:
    """It begins with no steps. `planning` gives them, and `events` plays them."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.fight = rules.fight
        self.carry = rules.carry
        self.event = Event(0, "advance")  # The one being played.
        self.timeline = Timeline(())
        self.slots: Slots | None = None  # Once it is planned, where turns wait for slots.
        self.secret_scores: set[Step] = set()  # Steps whose score was taken from a secret creature.
        self.is_planned = False
        self.starting: Step | None = None  # The step whose turn is starting at this moment.
        self.applied: list[tuple[Reminder, int]] = []  # Reminders whose dice were rolled, with the totals.
        joiners = self.fight.joiners()
        self.fighters = {id_: Fighter(each, id_ not in joiners) for id_, each in self.fight.creatures.items()}
        self.checks: dict[str, Check] = {}
        for check in self.fight.carry.checks:
            if check.combatant in self.fighters:
                self._add_check(copy(check))
        self.checks |= {check.id: check for check in rules.open_round()}
        # Running effects, by whose concentration keeps them and by whose turn ends them.
        self.kept_by: defaultdict[str, dict[Effect, None]] = defaultdict(dict)
        self.ended_by: defaultdict[str, dict[Effect, None]] = defaultdict(dict)
        self.due: dict[Effect, None] = {}  # Those that end this round, at the place where they began.
        for effect in self.carry.effects.values():
            self.index_effect(effect)

    def enlist(self, fighter: Fighter, steps: list[Step], series: str = "") -> list[Step]:
        """Gives the steps their ids, and puts them in order.

        Saved events name these ids, so they are given before any step moves behind its trigger. Steps that a
        creature gets without asking have a `series` of their own, and so shift no other step's id.
        """
        if len(steps) > 1:
            steps.sort(key=BY_KEY)
        for count, step in enumerate(steps, 0 if series else fighter.ids_used):
            step.identify(opaque_id("s", self.fight.round, fighter.creature.id + series, count))
        if not series:
            fighter.ids_used += len(steps)
        if len(steps) > 1:
            self.rules.wait_for_triggers(steps)
            steps.sort(key=BY_KEY)
        fighter.steps += steps
        return steps

    def add_act(self, fighter: Fighter, actions: Actions, why: Note, label: str = "") -> Step:
        """A step that is no part of its turn, and is done at this moment."""
        criteria = (Criterion(why.rule, Stage.TURNS.value, why.text),)
        step = Step(fighter.creature, actions, criteria, label=label, planned=False)
        step.identify(opaque_id("a", self.fight.round, fighter.id, len(fighter.acts)))
        fighter.acts += (step,)
        self.timeline.resolve_now(step)
        return step

    def undeclared(self) -> list[Creature]:
        return [
            fighter.creature
            for fighter in self.fighters.values()
            if not fighter.steps and not fighter.declared and not fighter.left and not self.hindrance(fighter)
        ]

    def readied(self) -> dict[str, Readied]:
        """What is still held, for the next round. Where turns stand, each has come round by then."""
        holders = {
            step.creature.id: None
            for step in self.timeline.steps()
            if step.status == HOLDING and step in self.fighters[step.creature.id].turn
        }
        return {id_: held for id_ in holders if (held := self.fighters[id_].held())}

    def may_go_on_holding(self, fighter: Fighter) -> Readied | None:
        """Last round's readied action, while its creature has yet to declare."""
        readied = self.fight.carry.readied.get(fighter.id)
        is_open = readied and not fighter.declared and not fighter.turn_started
        return (
            readied if is_open and "ready" not in self.rules.forbids and not self.hindrance(fighter) else None
        )

    def hindrance(self, fighter: Fighter) -> str | None:
        """The condition that keeps it from acting."""
        conditions = fighter.conditions
        if not conditions:
            return None
        surprised = "surprised" in conditions and self.rules.surprise_costs_the_turn
        return incapacity(conditions) or ("surprised" if surprised else None)

    def cause_of(self, event: Event) -> Step | None:
        """The step that dealt a blow. Those simultaneous with it are past stopping."""
        if event.during is None:
            return self.timeline.latest()
        return self.timeline.find(event.during, f"{event.pointer}/during")

    def save_bonus(self, fighter: Fighter, ability: str | None) -> int:
        """A death save has no ability. Under the 2024 rules each level of exhaustion takes 2 off any save."""
        creature = fighter.creature
        exhaustion = 2 * creature.exhaustion if self.rules.edition == "2024" else 0
        return (creature.save(ability) if ability else 0) - exhaustion

    def next_check_id(self, fighter: Fighter, kind: str, effect: str | None = None) -> str:
        """An effect's saves are counted apart, so that their ids do not depend on other effects."""
        count = sum(
            check.kind == kind and not check.is_carried and effect in (None, check.about)
            for check in fighter.checks
        )
        owner = f"{fighter.id}\0{effect}" if effect else fighter.id
        return opaque_id(_CHECK_PREFIXES[kind], self.fight.round, owner, count)

    def open_check(
        self, fighter: Fighter, kind: str, dc: int, ability: str | None, why: str, about: str | None = None
    ) -> Check:
        id_ = self.next_check_id(fighter, kind, about if kind == "ends_effect" else None)
        bonus = self.save_bonus(fighter, ability)
        return self._add_check(Check(id_, kind, fighter.id, dc, "open", why, bonus, about, ability))

    def effects_on(self, fighter: Fighter) -> list[Effect]:
        return [effect for effect in self.carry.effects.values() if effect.bearer == fighter.id]

    def index_effect(self, effect: Effect) -> None:
        if (effect.conditions or effect.each_turn) and (bearer := self.fighters.get(effect.bearer)):
            bearer.effects = {**bearer.effects, effect.name: effect}
        if effect.caster:
            self.kept_by[effect.caster][effect] = None
        if effect.until:
            self.ended_by[effect.until.of][effect] = None
        if effect.place and effect.last_round == self.fight.round:
            self.due[effect] = None

    def unindex_effect(self, effect: Effect) -> None:
        if (bearer := self.fighters.get(effect.bearer)) and effect.name in bearer.effects:
            bearer.effects = {name: each for name, each in bearer.effects.items() if each is not effect}
            bearer.end_checks("ends_effect", "the effect is over", effect.name)
        if effect.caster:
            self.kept_by[effect.caster].pop(effect, None)
        if effect.until:
            self.ended_by[effect.until.of].pop(effect, None)
        self.due.pop(effect, None)

    def forget_effect(self, effect: Effect) -> None:
        self.unindex_effect(effect)
        self.carry.effects.pop((effect.bearer, effect.name), None)

    def warn(self, pointer: str, code: str, detail: str, combatant: str | None = None) -> Fault:
        """Name the combatant only if `pointer` does not lead to it."""
        warning = Fault(pointer, code, detail, combatant)
        if len(self.rules.warnings) < MOST_FAULTS:
            self.rules.warnings.append(warning)
        return warning

    def _add_check(self, check: Check) -> Check:
        self.checks[check.id] = check
        self.fighters[check.combatant].checks += (check,)
        return check
