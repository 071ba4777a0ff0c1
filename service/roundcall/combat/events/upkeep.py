"""What a turn brings as it starts or ends: saves against effects, and reminders of damage and healing."""

import re
from collections.abc import Iterator

from roundcall.combat.budget import spend
from roundcall.combat.creatures import ABILITY_NAMES
from roundcall.combat.each_turn import Amount, EachTurn, Reminder
from roundcall.combat.events import death_saves
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import opaque_id

MOST_OPEN = 5  # Saves against one effect that nobody has answered.

_DICE = re.compile(r"([0-9]+)d([0-9]+)([+-][0-9]+)?")
_WORK = 15  # Of one thing that a turn brings.


def has_upkeep(fighter: Fighter) -> bool:
    return bool(fighter.effects or fighter.creature.each_turn)


def bring(round_: Round, fighter: Fighter, at: str) -> None:
    """Opens what is due at this edge of its turn, once."""
    for name, each_turn, secret in list(_due(fighter, at)):
        spend(_WORK + len(fighter.checks))
        fighter.brought |= {(name, at)}
        for reminder in _reminders(round_, fighter, name, each_turn, secret=secret):
            key = fighter.id, name, reminder.kind
            round_.carry.reminders.pop(key, None)
            round_.carry.reminders[key] = reminder
        if each_turn.ability:
            _ask_for_save(round_, fighter, name, each_turn, secret=secret)


def start_early(round_: Round, id_: str) -> None:
    """Brings the start of a turn forward, if it would open a check or a reminder with this id.

    A client may have shown it already: in a preview, or while a creature that is now revealed was hidden.
    """
    spend(len(round_.fighters))
    for fighter in round_.fighters.values():
        if death_saves.is_due(round_, fighter) and round_.next_check_id(fighter, "death_save") == id_:
            death_saves.ask(round_, fighter)
        for name, each_turn, secret in _due(fighter, "start"):
            spend(_WORK + len(fighter.checks))
            ids = [each.id for each in _reminders(round_, fighter, name, each_turn, secret=secret)]
            if id_ in ids or id_ == round_.next_check_id(fighter, "ends_effect", name):
                bring(round_, fighter, "start")
                return


def bring_what_is_owed(round_: Round) -> None:
    """Opens what the turns that were never played would have brought, for the next round to ask."""
    for fighter in round_.fighters.values():
        is_concerned = fighter.effects or fighter.creature.each_turn or (fighter.hp and fighter.is_at_zero)
        if is_concerned and any(not step.passed and fighter.is_in_turn(step) for step in fighter.steps):
            bring(round_, fighter, "start")
            if fighter.has_turn_ahead():
                death_saves.ask(round_, fighter)
            bring(round_, fighter, "end")


def roll(round_: Round, fighter: Fighter, reminder: Reminder) -> int:
    """The reminder's amount. Each of its dice is named by the reminder's id and a number."""
    dice = _DICE.fullmatch(str(reminder.amount))
    if dice is None:
        return int(reminder.amount)
    creature, sides = fighter.creature, int(dice[2])
    names = (f"{reminder.id}.{number}" for number in range(1, int(dice[1]) + 1))
    faces = (round_.rules.dice.roll_own(creature, name, sides, secret=reminder.secret) for name in names)
    return max(0, sum(faces) + int(dice[3] or 0))


def _due(fighter: Fighter, at: str) -> Iterator[tuple[str, EachTurn, bool]]:
    """Each name, what it brings, and whether that is secret."""
    is_past = at == "start" and (fighter.turn_started or fighter.is_acting)
    if is_past or fighter.left or "dead" in fighter.conditions:
        return
    for each in fighter.creature.each_turn:
        if each.at == at and (each.name, at) not in fighter.brought and _matters(fighter, each):
            yield each.name, each, False
    for name, effect in fighter.effects.items():
        if effect.each_turn and effect.each_turn.at == at and (name, at) not in fighter.brought:
            yield name, effect.each_turn, effect.secret


def _matters(fighter: Fighter, trait: EachTurn) -> bool:
    """Regeneration is worth a word only for a wounded creature, and at 0 only if that does not fell it."""
    hp = fighter.hp
    if trait.damage is not None:
        return True
    if hp is None or hp["current"] >= hp["max"]:
        return False
    return not fighter.is_at_zero or fighter.creature.at_zero == "nothing"


def _reminders(
    round_: Round, fighter: Fighter, name: str, each_turn: EachTurn, *, secret: bool
) -> list[Reminder]:
    amounts: dict[str, Amount | None] = {"damage": each_turn.damage, "heal": each_turn.heal}
    return [
        Reminder(
            opaque_id("r", round_.fight.round, f"{fighter.id}\0{name}\0{kind}", fighter.turns_taken),
            kind,
            fighter.id,
            name,
            amount,
            secret,
        )
        for kind, amount in amounts.items()
        if amount is not None
    ]


def _ask_for_save(round_: Round, fighter: Fighter, name: str, each_turn: EachTurn, *, secret: bool) -> None:
    ability, dc = each_turn.ability or "con", each_turn.dc or 10
    if sum(check.about == name for check in fighter.open_checks("ends_effect")) < MOST_OPEN:
        bonus = round_.save_bonus(fighter, ability)
        why = f"{fighter.name} may shake off {name}: DC {dc} {ABILITY_NAMES[ability]} save at {bonus:+}."
        round_.open_check(fighter, "ends_effect", dc, ability, why, name).secret = secret
