"""Dice that fall the same way on any machine, in any release."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256

from roundcall.combat.budget import spend
from roundcall.combat.carry import Carry
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Fault, Refusal, pointer_to
from roundcall.combat.fight import Fight
from roundcall.combat.names import suggest
from roundcall.combat.values import Value

_DIE_WORK = 15
_MOST_SUGGESTIONS = 5


class Die(Value, frozen=True):
    owner: str
    name: str
    sides: int
    face: float
    source: str  # rolled, supplied or average; or carried, which no answer lists.


@lru_cache(maxsize=4096)  # A round is asked for again with each event.
def seeded_face(seed: str, number: int, owner: str, name: str, sides: int) -> int:
    """Callers rely on these faces, so this formula never changes. A once-a-fight die has round 0."""
    digest = sha256(f"{seed}\0{number}\0{owner}\0{name}\0{sides}".encode()).digest()
    return int.from_bytes(digest[:8]) % sides + 1


class Dice:
    """The round's dice. Asking for one twice gives the same die."""

    def __init__(self, fight: Fight, carry: Carry) -> None:
        self._fight = fight
        self._seed, self._round, self._rolls = fight.seed, fight.round, fight.rolls
        self._carry = carry
        self._dice: dict[tuple[str, str], Die] = {}
        # For the players' view: whose place each die decides, and which tie each reroll breaks.
        self.deciding: defaultdict[str, list[Die]] = defaultdict(list)
        self.tie_broken_by: dict[Die, tuple[float, ...]] = {}

    def roll(
        self,
        creature: Creature,
        name: str,
        sides: int,
        *,
        once: bool = False,
        average: bool = False,
        private: bool = False,
    ) -> Die:
        """A private die decides nobody's place, so players never see it."""
        if creature.group is None:
            spend(_DIE_WORK)
            die = self._dice.get((creature.id, name)) or self._throw(creature.id, name, sides, once, average)
        else:
            die = self.roll_shared(creature.group, f"{name}.d{sides}", sides, once=once, average=average)
        if not private:
            self.deciding[creature.id].append(die)
        return die

    def roll_own(self, creature: Creature, name: str, sides: int, *, secret: bool = False) -> int:
        """A die that is no part of a score, so no group shares it. Players see only a player's."""
        private = secret or not creature.is_player
        return int(self.roll(creature.but(group=None), name, sides, private=private).face)

    def roll_shared(
        self, owner: str, name: str, sides: int, *, once: bool = False, average: bool = False
    ) -> Die:
        """A group's or a side's die. A once-a-fight one is kept for members who come later."""
        self.require_no_namesake(owner)
        return self._kept_or_thrown(owner, name, sides, once, average)

    def require_no_namesake(self, owner: str) -> None:
        if namesake := self._fight.creatures.get(owner):
            raise Refusal(
                f"{namesake.pointer}/id",
                "ambiguous_owner",
                f'"{owner}" is both a combatant\'s id and a group or side that owns dice. Rename one.',
            )

    def roll_kept(self, creature: Creature, name: str, sides: int) -> Die:
        """A once-a-fight die that is no part of a score, so the carry keeps its face."""
        if creature.group is not None:
            return self.roll(creature, name, sides, once=True)
        die = self._kept_or_thrown(creature.id, name, sides, True, False)
        self.deciding[creature.id].append(die)
        return die

    def _kept_or_thrown(self, owner: str, name: str, sides: int, once: bool, average: bool) -> Die:
        spend(_DIE_WORK)
        if once and (kept := self._fight.carry.faces.get((owner, _kept_as(name, sides)))):
            return Die(owner, name, sides, kept, "carried")
        die = self._dice.get((owner, name)) or self._throw(owner, name, sides, once, average)
        if once:
            self._carry.faces[owner, _kept_as(name, sides)] = int(die.face)
        return die

    def can_roll(self, creature: Creature, name: str, sides: int) -> bool:
        """Whether the die has a face: from the seed, the request or the carry."""
        if self._seed is not None:
            return True
        if creature.group is None:
            return name in self._rolls.get(creature.id, ())
        return self.given(creature.group, f"{name}.d{sides}", sides) is not None

    def given(self, owner: str, name: str, sides: int) -> float | None:
        """A shared die's face, if the carry or the request has it."""
        kept = self._fight.carry.faces.get((owner, _kept_as(name, sides)))
        return kept or self._rolls.get(owner, {}).get(name)

    def listed(self) -> list[Die]:
        return list(self._dice.values())

    def unused_rolls(self) -> Iterator[Fault]:
        given = ((owner, name) for owner, faces in self._rolls.items() for name in faces)
        for count, (owner, name) in enumerate(die for die in given if die not in self._dice):
            own = (each for whose, each in self._dice if whose == owner)
            advice = suggest(name, own) if count < _MOST_SUGGESTIONS else ""
            detail = f'"{owner}" rolls no die named "{name}" this round.{advice}'
            yield Fault(pointer_to("rolls", owner, name), "unused_roll", detail)

    def _throw(self, owner: str, name: str, sides: int, once: bool, average: bool) -> Die:
        face = self._rolls[owner].get(name) if owner in self._rolls else None
        # An average that comes back in `rolls` is still the average.
        if average and face in (None, (sides + 1) / 2):
            face, source = (sides + 1) / 2, "average"
        elif face is not None:
            source = "supplied"
            if face % 1 or not 1 <= face <= sides:
                raise Refusal(
                    pointer_to("rolls", owner, name),
                    "roll_out_of_range",
                    f'The "{name}" die of "{owner}" is a d{sides}, which cannot show {face}.',
                )
        elif self._seed is not None:
            face, source = seeded_face(self._seed, 0 if once else self._round, owner, name, sides), "rolled"
        else:
            raise Refusal(
                "/seed",
                "seed_required",
                "A die that is not in `rolls` needs a seed. With events or the players' view, send "
                "the seed of the round's first answer: a new one would give a different round.",
            )
        die = self._dice[owner, name] = Die(owner, name, sides, face, source)
        return die


def _kept_as(name: str, sides: int) -> str:
    """Its name in the carry, which tells its size, so that a face is never kept for another die."""
    return name if sides == 20 or name.endswith(f".d{sides}") else f"{name}.d{sides}"


def sides_kept(name: str) -> str:
    """The size of the die that the carry keeps under this name."""
    _, found, sides = name.rpartition(".d")
    return sides if found else "20"
