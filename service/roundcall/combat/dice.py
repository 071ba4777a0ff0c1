"""Dice that fall the same way on any machine, in any release."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from roundcall.combat.carry import Carry
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Fault, Refusal, pointer_to
from roundcall.combat.fight import Fight
from roundcall.combat.names import suggest


class Die(NamedTuple):
    owner: str
    name: str
    sides: int
    face: float
    source: str  # rolled, supplied or average; or carried, which no answer lists.


def seeded_face(seed: str, number: int, owner: str, name: str, sides: int) -> int:
    """Callers rely on these faces, so this formula never changes. A once-a-fight die has round 0."""
    digest = sha256(f"{seed}\0{number}\0{owner}\0{name}\0{sides}".encode()).digest()
    return int.from_bytes(digest[:8]) % sides + 1


class Dice:
    """The round's dice. Asking for one twice gives the same die."""

    def __init__(self, fight: Fight, carry: Carry) -> None:
        self._fight = fight
        self._carry = carry
        self._dice: dict[tuple[str, str], Die] = {}
        # For the players' view: whose place each die decides, and which tie each reroll breaks.
        self.deciding: defaultdict[str, list[Die]] = defaultdict(list)
        self.tie_broken_by: dict[Die, tuple[float, ...]] = {}

    def roll(
        self, creature: Creature, name: str, sides: int, *, once: bool = False, average: bool = False
    ) -> Die:
        """A die that decides the creature's place."""
        die = self.roll_privately(creature, name, sides, once=once, average=average)
        self.deciding[creature.id].append(die)
        return die

    def roll_privately(
        self, creature: Creature, name: str, sides: int, *, once: bool = False, average: bool = False
    ) -> Die:
        if creature.group is None:
            return self._roll(creature.id, name, sides, once, average)
        return self.roll_shared(creature.group, f"{name}.d{sides}", sides, once=once, average=average)

    def roll_shared(
        self, owner: str, name: str, sides: int, *, once: bool = False, average: bool = False
    ) -> Die:
        """A group's or a side's die. A once-a-fight one is kept for members who come later."""
        if namesake := self._fight.creatures.get(owner):
            raise Refusal(
                f"{namesake.pointer}/id",
                "ambiguous_owner",
                f'"{owner}" is both a combatant\'s id and a group or side that owns dice. Rename one.',
            )
        if not once:
            return self._roll(owner, name, sides, once, average)
        if kept := self._fight.carry.faces.get((owner, name)):
            return Die(owner, name, sides, kept, "carried")
        die = self._roll(owner, name, sides, once, average)
        self._carry.faces[owner, name] = int(die.face)
        return die

    def listed(self) -> list[Die]:
        return list(self._dice.values())

    def unused_rolls(self) -> Iterator[Fault]:
        for owner, faces in self._fight.rolls.items():
            for name in faces:
                if (owner, name) not in self._dice:
                    own = [die.name for die in self._dice.values() if die.owner == owner]
                    detail = f'"{owner}" rolls no die named "{name}" this round.{suggest(name, own)}'
                    yield Fault(pointer_to("rolls", owner, name), "unused_roll", detail)

    def _roll(self, owner: str, name: str, sides: int, once: bool, average: bool) -> Die:
        die = self._dice.get((owner, name))
        if die is None:
            die = self._dice[owner, name] = self._throw(owner, name, sides, once, average)
        return die

    def _throw(self, owner: str, name: str, sides: int, once: bool, average: bool) -> Die:
        fight = self._fight
        face = fight.rolls[owner].get(name) if owner in fight.rolls else None
        # An average that comes back in `rolls` is still the average.
        if average and face in (None, (sides + 1) / 2):
            return Die(owner, name, sides, (sides + 1) / 2, "average")
        if face is not None:
            if face % 1 or not 1 <= face <= sides:
                raise Refusal(
                    pointer_to("rolls", owner, name),
                    "roll_out_of_range",
                    f'The "{name}" die of "{owner}" is a d{sides}, which cannot show {face}.',
                )
            return Die(owner, name, sides, face, "supplied")
        if fight.seed is None:
            raise Refusal(
                "/seed",
                "seed_required",
                f'The "{name}" die of "{owner}" needs a seed. With events or the players\' view, send '
                "the seed of the round's first answer: a new one would give a different round.",
            )
        rolled = seeded_face(fight.seed, 0 if once else fight.round, owner, name, sides)
        return Die(owner, name, sides, rolled, "rolled")
