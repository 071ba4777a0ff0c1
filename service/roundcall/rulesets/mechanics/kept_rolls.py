"""Rolls that last beyond their round, and those that no longer fit once the rules are edited."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import blake2b

from roundcall.combat.actions import Actions
from roundcall.combat.dice import sides_kept
from roundcall.combat.ruleset import Option, RuleSet
from roundcall.rulesets.format.amounts import Amount, in_words
from roundcall.rulesets.format.system import System
from roundcall.rulesets.mechanic import Mechanic, Switches
from roundcall.rulesets.settings import Settings

# A kept score's basis ends in a digest of its roll, but for these two, by whether the roll is made once.
# It is stored in `carry`, so none of this may change.
_UNMARKED = {True: "d20 + initiative bonus", False: "d10"}


class RerollEveryRound(Mechanic):
    option = Option(
        "reroll_every_round",
        "Reroll every round",
        "Initiative is rolled anew each round.",
        True,
        otherwise="Initiative is rolled once, and lasts the whole fight.",
    )
    optional = True
    needs = "an initiative roll"

    @classmethod
    def fits(cls, system: System, switches: Switches) -> bool:
        return bool(system.roll)

    @property
    def is_on(self) -> bool:
        return True  # Either way, rolls kept under the other setting must go.

    def settle(self) -> None:
        self.settings.rolls_once = not self.value

    def read_carry(self, rules: RuleSet) -> None:
        """Drops the rolls that no longer fit."""
        carry, system, once = rules.carry, self.system, self.settings.rolls_once
        if not (carry.scores or carry.faces):
            return
        stale = [owner for owner, kept in carry.scores.items() if not self._lasts(kept.basis or "")]
        for owner in stale:
            del carry.scores[owner]
        sizes = {str(part.sides) for part in system.roll if once}
        for owner, name in list(carry.faces):
            if not (once if name.startswith("tiebreak") else sides_kept(name) in sizes):
                del carry.faces[owner, name]
                stale.append(owner)
        rules.warn_of_dropped(stale, "The rules have changed, so these rolls from earlier rounds are dropped")

    def _lasts(self, basis: str) -> bool:
        if not _creatures_have_dice(self.system):
            return False
        if self.settings.rolls_once:
            return basis == self._mark
        return self.settings.keeps_roll_until_changed and bool(basis) and basis[12:] == self._mark

    @cached_property
    def _mark(self) -> str:
        return _mark(self.system, self.settings)


class RerollOnChange(Mechanic):
    option = Option(
        "reroll_on_change",
        "Reroll only on a new declaration",
        "A creature keeps its roll for as long as it declares the same actions.",
        False,
    )
    optional = True
    needs = "a roll by each creature, or dice for actions"

    @classmethod
    def fits(cls, system: System, switches: Switches) -> bool:
        return _creatures_have_dice(system)

    def settle(self) -> None:
        self.settings.keeps_roll_until_changed = self.value and not self.settings.rolls_once


def basis_of_roll(system: System, settings: Settings) -> str | None:
    """What must stay the same for a once-a-fight score to be kept."""
    return _mark(system, settings) or None


def basis_of_actions(
    system: System, settings: Settings, actions: Actions, dice: Sequence[Amount] = ()
) -> str:
    """What must stay the same for a roll to be kept under `reroll_on_change`."""
    declared = sorted(f"{each.type}/{each.weapon.name}/{each.spell}/{each.level}" for each in actions)
    return _digest("\0".join([*declared, *sorted(map(in_words, dice))])) + _mark(system, settings)


def _creatures_have_dice(system: System) -> bool:
    return system.creatures_roll if system.roll else bool(system.costs.rows)


def _mark(system: System, settings: Settings) -> str:
    roll = in_words(system.roll)
    return "" if roll == _UNMARKED[settings.rolls_once] else f"/{_digest(roll)}"


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
