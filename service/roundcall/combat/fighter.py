"""How one creature stands as the round goes on."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from roundcall.combat.actions import Actions
from roundcall.combat.carry import Effect, Form, Readied
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature, Use
from roundcall.combat.faults import Fault
from roundcall.combat.fight import Event
from roundcall.combat.steps import HOLDING, PENDING, Status, Step
from roundcall.combat.timeline import BY_KEY

_NONE: Mapping[str, Any] = MappingProxyType({})


class Fighter:
    """The class's attributes are defaults that all fighters share, so replace a value and never alter it."""

    # Its place in the round.
    left = False
    declared = False
    changed_mind = False
    redeclared = False  # It has changed its mind, or said which.
    revived = False
    has_swapped = False
    saves: Step | None = None  # Its last step, while it cannot act.
    shelved: Actions = ()  # What it meant to do with a standing turn that it may yet get back.
    suspended: tuple[tuple[Step, Status], ...] = ()  # Steps that a condition cancelled, as they were.
    ignored: Fault | None = None  # The warning that its declaration waits until it can act.
    trigger: str | None = None
    early_damage: tuple[Event, ...] = ()  # Taken before it joined.
    ids_used = 0
    acts: tuple[Step, ...] = ()  # Steps outside its turn.
    companions: tuple["Fighter", ...] = ()  # Mounts and summons whose step goes with its own.

    # Its spells.
    was_hit = False  # While casting.
    abandoned: Actions = ()  # Spells that it gave up with a save still open.
    forfeited: Actions = ()  # Lost from a step that goes on.

    # Its turn.
    turns_taken = 0
    turn_started = False  # Its first step is behind it.
    is_acting = False  # Something has been recorded during its turn.
    brought: frozenset[tuple[str, str]] = frozenset()  # What the turn has brought: each name, and when.
    death_save_asked = False

    # Its books.
    uses: Mapping[str, Use] = _NONE  # By folded name.
    effects: Mapping[str, Effect] = _NONE  # Those that give it conditions or come back each turn, by name.
    checks: tuple[Check, ...] = ()
    own_hp: Mapping[str, int] | None = None  # Set aside while `hp` is a form's.
    ended_form: Form | None = None  # The one that it has left this round, while it is in no other.

    def __init__(self, creature: Creature, present: bool) -> None:
        self.id = creature.id
        self.creature = creature
        self.present = present
        self.conditions = creature.conditions
        self.own_conditions = (
            creature.conditions - creature.borrowed if creature.borrowed else self.conditions
        )
        self.hp = creature.hp
        self.steps: list[Step] = []  # All that it has in the order, but for `acts`.
        self.turn: list[Step] = []  # Those that its latest declaration gave it.

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def is_at_zero(self) -> bool:
        return self.hp is not None and self.hp["current"] <= 0

    @property
    def is_dying(self) -> bool:
        settled = not self.conditions.isdisjoint(("dead", "stable"))
        return self.is_at_zero and not settled and self.creature.at_zero == "unconscious"

    def become(self, creature: Creature) -> None:
        self.creature = creature
        for step in (*self.steps, *self.acts):
            step.belong_to(creature)

    def with_status(self, *statuses: Status) -> list[Step]:
        return _in_order([step for step in self.steps if step.status in statuses])

    def pending_turn(self) -> list[Step]:
        return _in_order([step for step in self.turn if step.status == PENDING])

    def held(self) -> Readied | None:
        """What it has readied. An action that is paid for has nothing more to spend."""
        holding = [step for step in self.steps if step.status == HOLDING]
        if not holding:
            return None
        actions = [
            action.but(innate=True, scroll=False, spends=None) if action in step.paid else action
            for step in _in_order(holding)
            for action in step.actions
        ]
        return Readied(tuple(actions), self.trigger)

    def is_in_turn(self, step: Step) -> bool:
        """Lair actions, acts and an action held beside a standing turn are not."""
        return step is self.saves or step in self.turn

    def open_checks(self, kind: str) -> list[Check]:
        return [check for check in self.checks if check.kind == kind and check.is_open]

    def end_checks(self, kind: str, why: str, about: str | None = None) -> None:
        for check in self.open_checks(kind):
            if about in (None, check.about):
                check.end(why)

    def has_turn_ahead(self) -> bool:
        return any(step.status == PENDING and self.is_in_turn(step) for step in self.steps)

    def detach(self, follower: Step) -> None:
        """The step no longer moves with its trigger."""
        for step in self.steps:
            if step.followers:
                step.let_go(follower)


def _in_order(steps: list[Step]) -> list[Step]:
    return sorted(steps, key=BY_KEY) if len(steps) > 1 else steps
