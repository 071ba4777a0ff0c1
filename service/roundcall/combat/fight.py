"""One request, read and checked: all that a round depends on."""

from collections.abc import Mapping
from typing import Any

from roundcall.combat.actions import Actions
from roundcall.combat.carry import Carry
from roundcall.combat.creatures import Creature
from roundcall.combat.values import value


@value
class Declaration:
    pointer: str
    actions: Actions = ()
    inspiration: int | None = None
    hold: bool = False


@value
class Event:
    """The fields that its type does not have keep their defaults."""

    sequence: int
    type: str
    after: str | None = None
    during: str | None = None
    combatant: str = ""
    actions: Actions = ()
    action: int | None = None
    to: str = ""
    amount: int = 0
    save: int | None = None
    check: str = ""
    total: int = 0
    add: frozenset[str] = frozenset()
    remove: frozenset[str] = frozenset()
    trigger: str | None = None
    name: str = ""
    rounds: int = 0
    step: str = ""
    before: str | None = None
    late: bool = False

    @property
    def pointer(self) -> str:
        return f"/events/{self.sequence}"


@value
class Fight:
    round: int
    seed: str | None  # None when no die may be rolled.
    options: Mapping[str, Any]
    creatures: Mapping[str, Creature]  # By id, in natural order.
    declarations: Mapping[str, Declaration]
    rolls: Mapping[str, Mapping[str, float]]
    events: tuple[Event, ...]
    carry: Carry

    def joiners(self) -> set[str]:
        return {event.combatant for event in self.events if event.type == "join"}

    def at_the_start(self) -> list[Creature]:
        """Everyone but reinforcements. Those who merely declare late were there all along."""
        away = {event.combatant for event in self.events if event.type == "join" and not event.late}
        for muster in self.carry.musters.values():
            away -= muster.members
        return [creature for creature in self.creatures.values() if creature.id not in away]
