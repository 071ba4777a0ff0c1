"""Answering checks and reminders."""

from roundcall.combat.budget import spend
from roundcall.combat.checks import Check
from roundcall.combat.each_turn import Reminder
from roundcall.combat.events import casting, death_saves, upkeep
from roundcall.combat.events.conditions import end_concentration, end_effects
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Round


def save(round_: Round, event: Event) -> None:
    if event.check not in round_.checks:
        upkeep.start_early(round_, event.check)
    check, pointer = round_.checks.get(event.check), f"{event.pointer}/check"
    if check is None or not check.is_open:
        still_open = [f'"{each.id}"' for each in round_.checks.values() if each.is_open]
        allowed = f"Open checks: {', '.join(still_open[:5])}." if still_open else "No check is open."
        if check is None:
            raise Refusal(pointer, "unknown_check", f"No check has this id. {allowed}")
        raise Refusal(
            pointer, "check_closed", f"That check has already {check.outcome}. {allowed}", check.combatant
        )
    fighter = round_.fighters[check.combatant]
    if death_saves.waits(fighter, check):
        detail = f"{fighter.name} has an older death save open. Record that one first."
        raise Refusal(pointer, "check_open", detail, fighter.id)
    close(round_, check, event.total, event.face)


def close(round_: Round, check: Check, total: int, face: int | None = None) -> None:
    fighter = round_.fighters[check.combatant]
    if check.kind == casting.INTERRUPTION:
        casting.close(round_, fighter, check, total)
    elif check.kind == "death_save":
        death_saves.close(round_, fighter, check, total, face)
    elif check.kind == "ends_effect":
        if check.close(total):
            end_effects(round_, [round_.carry.effects[fighter.id, check.about or ""]])
    elif not check.close(total):
        end_concentration(round_, fighter)


def end_lapsed_checks(round_: Round) -> None:
    """Ends the checks from earlier rounds whose spell, effect or dying has not lasted into this one."""
    for check in round_.checks.values():
        fighter, kept = round_.fighters.get(check.combatant), round_.carry.concentration.get(check.combatant)
        if not (fighter and check.is_carried):
            continue
        if check.kind == "death_save" and not fighter.is_dying:
            check.end(f"{fighter.name} is no longer dying")
        elif check.kind == "concentration" and not (kept and kept.name == check.about):
            check.end("the spell has ended")
        elif check.kind == "ends_effect" and check.about not in fighter.effects:
            check.end("the effect is over")


def take_reminder(round_: Round, event: Event) -> Reminder:
    """Takes the reminder that the event names off the list."""
    for _ in range(2):  # The second look is for one that `start_early` has brought.
        spend(len(round_.carry.reminders) / 5)
        for key, reminder in round_.carry.reminders.items():
            if reminder.id == event.reminder and reminder.combatant in round_.fighters:
                return round_.carry.reminders.pop(key)
        upkeep.start_early(round_, event.reminder)
    detail = "No reminder has this id. It may have been applied or skipped already."
    raise Refusal(f"{event.pointer}/reminder", "unknown_reminder", detail)
