"""What the table should be reminded of now."""

from collections.abc import Iterator

from roundcall.combat import secrets
from roundcall.combat.each_turn import Amount, Reminder
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.uses import LEGENDARY_ACTIONS
from roundcall.combat.values import Json

_LEGENDARY = fold(LEGENDARY_ACTIONS)


def gm_reminders(round_: Round) -> list[Json]:
    legendary = _legendary_actions(round_) if "uses" in round_.fight.track else []
    return [*legendary, *(_of_a_turn(*each) for each in standing_reminders(round_))]


def players_reminders(round_: Round) -> list[Json]:
    return [
        _of_a_turn(fighter, reminder)
        for fighter, reminder in standing_reminders(round_)
        if fighter.creature.is_player and secrets.acts_openly(fighter.creature) and not reminder.secret
    ]


def rolled_amounts(round_: Round) -> list[Json]:
    """What the dice of each applied reminder came to."""
    rolled = []
    for reminder, total in round_.applied:
        sentence = _sentence(round_.fighters[reminder.combatant], reminder.kind, total)
        text = f"{reminder.name} rolled {total} on {reminder.amount}. {sentence}"
        rolled.append({"reminder": reminder.id, "amount": total, "text": text})
    return rolled


def standing_reminders(round_: Round) -> Iterator[tuple[Fighter, Reminder]]:
    """Those that turns have brought to creatures who are still in the fight."""
    for reminder in round_.carry.reminders.values():
        fighter = round_.fighters.get(reminder.combatant)
        if fighter and not fighter.left and "dead" not in fighter.conditions:
            yield fighter, reminder


def _sentence(fighter: Fighter, kind: str, amount: Amount) -> str:
    what = (
        f"takes {amount} damage" if kind == "damage" else f"regains {amount} hit point{'s' * (amount != 1)}"
    )
    return f"{fighter.name} {what}."


def _of_a_turn(fighter: Fighter, reminder: Reminder) -> Json:
    return {
        "kind": reminder.kind,
        "combatant": fighter.id,
        "text": _sentence(fighter, reminder.kind, reminder.amount),
        "id": reminder.id,
        "name": reminder.name,
        "amount": reminder.amount,
        "event": {"type": "apply", "reminder": reminder.id},
    }


def _legendary_actions(round_: Round) -> list[Json]:
    """One legendary action may follow the end of each other creature's turn."""
    latest = round_.timeline.latest()
    if latest is None:
        return []
    since = round_.timeline.since_latest()[1:]
    mover = round_.fighters[latest.creature.id]
    is_over = not mover.has_turn_ahead() if mover.is_in_turn(latest) else bool(latest.turn)
    if not is_over:
        return []
    have_acted = {step.creature.id for step in since if step.criteria[-1].rule == "legendary"} | {mover.id}
    return [
        {
            "kind": "legendary",
            "combatant": id_,
            "use": use.name,
            "left": use.left,
            "text": f"{each.name} has {use.left} legendary action{'s' * (use.left != 1)} left.",
        }
        for id_, each in round_.fighters.items()
        if (use := each.uses.get(_LEGENDARY)) and use.left and id_ not in have_acted
        if each.present and not each.left and not round_.hindrance(each)
    ]
