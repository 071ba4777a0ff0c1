"""Damage to a caster."""

from dataclasses import replace

from roundcall.combat.actions import Action, label_of, level_label
from roundcall.combat.checks import Check
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.round import Fighter, Round, cancel, redeclare
from roundcall.combat.ruleset import Disruption
from roundcall.combat.steps import Note, Step, opaque_id, simultaneous


def damage(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    cause = round_.cause_of(event)
    if not fighter.present:
        fighter.early_damage += (event,)
    casting = [step for step in _casting(fighter) if not simultaneous(step, cause)]
    if not casting or not event.amount:
        return
    match round_.rules.disruption():
        case Disruption.SAVE:
            check = _open_check(round_, fighter, casting, event.amount)
            if event.save is not None:
                _close(fighter, check, event.save)
        case Disruption.LOST:
            for step in casting:
                _lose(step, "Hit before the spell went off: it is lost, with no save.")
        case Disruption.CANTRIPS_ONLY:
            for step in casting:
                redeclare(step, tuple(map(_as_cantrip, step.actions)))
                step.note = Note("interrupted", "Hurt before acting: may cast only a cantrip.")
        case Disruption.NONE:
            pass


def save(round_: Round, event: Event) -> None:
    check = round_.checks.get(event.check)
    if check is None or check.outcome != "open":
        still_open = [f'"{each.id}"' for each in round_.checks.values() if each.outcome == "open"]
        allowed = f"Open checks: {', '.join(still_open[:5])}." if still_open else "No check is open."
        if check is None:
            raise Refusal(f"{event.pointer}/check", "unknown_check", f"No check has this id. {allowed}")
        raise Refusal(
            f"{event.pointer}/check", "check_closed", f"That check has already {check.outcome}. {allowed}"
        )
    _close(round_.fighters[check.combatant], check, event.total)


def resolved(round_: Round, step: Step, event: Event) -> None:
    """A spell that goes off passes the saves that nobody rolled."""
    fighter = round_.fighters[step.creature.id]
    if not fighter.checks or not _spells(step) or _casting(fighter):
        return
    for check in fighter.checks:
        if check.outcome == "open":
            check.outcome = "passed"
            check.rationale += " No save was recorded, so the spell went off."
            round_.warn(
                event.pointer,
                "save_not_rolled",
                f"{step.creature.name}'s spell went off with its DC {check.dc} save still open. "
                "It counts as passed.",
            )


def drop_moot_checks(round_: Round) -> None:
    """Nobody should be asked to save for a spell that is already gone."""
    for check in list(round_.checks.values()):
        if check.outcome == "open" and not _casting(round_.fighters[check.combatant]):
            del round_.checks[check.id]


def _spells(step: Step) -> list[Action]:
    return [action for action in step.actions if action.type == "spell"]


def _casting(fighter: Fighter) -> list[Step]:
    return [step for step in fighter.steps if step.status in ("pending", "holding") and _spells(step)]


def _open_check(round_: Round, fighter: Fighter, casting: list[Step], amount: int) -> Check:
    creature = fighter.creature
    dc = round_.rules.save_dc(amount)
    spells = label_of(spell for step in casting for spell in _spells(step))
    check = Check(
        opaque_id("c", round_.fight.round, creature.id, len(fighter.checks)),
        "spell_interruption",
        creature.id,
        dc,
        "open",
        f"{creature.name} took {amount} damage while casting ({spells}): "
        f"DC {dc} Constitution save at {creature.save('con'):+}.",
    )
    fighter.checks.append(check)
    round_.checks[check.id] = check
    return check


def _close(fighter: Fighter, check: Check, total: int) -> None:
    assert check.dc is not None
    check.outcome = "passed" if total >= check.dc else "failed"
    check.rationale += f" {check.outcome.capitalize()} with {total}."
    if check.outcome == "failed":
        for step in _casting(fighter):
            _lose(
                step, f"The spell is lost, and spent: a Constitution save of {total} against DC {check.dc}."
            )


def _lose(step: Step, text: str) -> None:
    for follower in step.with_followers()[1:]:
        if not _spells(follower):
            cancel(follower, "its trigger was lost")
    step.status = "lost"
    step.note = Note("interrupted", text)


def _as_cantrip(action: Action) -> Action:
    """The declared spell is not cast, so nothing is spent on it."""
    if action.type != "spell" or action.level == 0:
        return action
    return replace(action, label=level_label(0), level=0, spell=None, scroll=False, spends=None)
