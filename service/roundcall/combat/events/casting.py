"""A spell between its declaration and going off: what may stop it, and what is then lost."""

from roundcall.combat import uses
from roundcall.combat.actions import Action, Actions, label_of, level_label, spells_in
from roundcall.combat.checks import Check
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Disruption
from roundcall.combat.steps import (
    CANCELLED,
    HOLDING,
    PENDING,
    Note,
    Step,
    cancelled,
    simultaneous,
)

INTERRUPTION = "spell_interruption"

_LONGEST_LIST = 200  # Characters of spell names in a check.


def disrupt(round_: Round, fighter: Fighter, hit: Event, cause: Step | None) -> Check | None:
    """Returns the check that the blow opened, if any."""
    disruption = round_.rules.disruption
    if disruption is Disruption.NONE or not hit.amount:
        return None
    steps = [step for step in under_way(fighter) if not simultaneous(step, cause)]
    if not steps:
        return None
    fighter.was_hit = True
    if disruption is Disruption.SAVE:
        spells = label_of(spell for step in steps for spell in spells_under_way(step))[:_LONGEST_LIST]
        check = constitution_save(round_, fighter, INTERRUPTION, hit.amount, spells)
        if hit.save is not None:
            close(round_, fighter, check, hit.save)
        return check
    for step in steps:
        if disruption is Disruption.LOST:
            lose_spells(fighter, step, "Hit before the spell went off: it is lost, with no save.")
        else:
            note = Note("interrupted", "Hurt before acting: may cast only a cantrip.")
            step.redeclare(tuple(map(_as_cantrip, step.actions)), note)
    return None


def constitution_save(round_: Round, fighter: Fighter, kind: str, damage: int, spell: str) -> Check:
    dc, bonus = _save_dc(damage, round_.rules.edition), round_.save_bonus(fighter, "con")
    doing = f"casting ({spell})" if kind == INTERRUPTION else f"concentrating on {spell}"
    why = f"{fighter.name} took {damage} damage while {doing}: DC {dc} Constitution save at {bonus:+}."
    return round_.open_check(fighter, kind, dc, "con", why, spell)


def close(round_: Round, fighter: Fighter, check: Check, total: int) -> None:
    if not check.close(total):
        lose_all(round_, fighter, f"The spell is lost, and spent: the save against DC {check.dc} failed.")
    elif not fighter.open_checks(INTERRUPTION):
        fighter.abandoned = ()


def roll_before(round_: Round, fighter: Fighter, step: Step) -> None:
    """Rolls the saves that are still open as the step that depends on them is about to happen."""
    for check in saves_before(fighter, step):
        if check.is_open:
            count = sum(each.kind == INTERRUPTION and not each.is_open for each in fighter.checks)
            name = f"save.{count + 1}" if count else "save"
            face = round_.rules.dice.roll_own(fighter.creature, name, 20)
            check.rationale += f" Rolled as the spell came due: d20 ({face})."
            close(round_, fighter, check, face + (check.bonus or 0))


def saves_before(fighter: Fighter, step: Step) -> list[Check]:
    """The open saves that must be settled before this step happens."""
    is_last = bool(fighter.abandoned) and fighter.pending_turn() == [step]
    if spells_under_way(step) or is_last or step in _stand_ins(fighter):
        return fighter.open_checks(INTERRUPTION)
    return []


def lose_all(round_: Round, fighter: Fighter, text: str) -> None:
    """Loses each spell that is under way, and each that was given up with its save open."""
    for step in under_way(fighter):
        lose_spells(fighter, step, text)
    if fighter.abandoned:
        for step in _stand_ins(fighter):
            step.cancel(cancelled("the action was spent on a spell that was lost"))
        _lose_abandoned(round_, fighter, text)
    fighter.end_checks(INTERRUPTION, "the spell is lost already")


def dropped(round_: Round, fighter: Fighter, casting: list[Step], hindrance: str) -> None:
    """A caster who is struck down loses the spells of these steps, which the fall has just cancelled."""
    if round_.rules.disruption not in (Disruption.SAVE, Disruption.LOST):
        return
    if not (fighter.was_hit or hindrance == "unconscious"):
        return
    text = f"The spell is lost, and spent: {fighter.name} is {hindrance}."
    for step in casting:
        if step.status == CANCELLED:
            lose_spells(fighter, step, text)
    followers = {each for step in casting for each in step.followers}
    fighter.suspended = tuple(each for each in fighter.suspended if each[0] not in followers)
    if fighter.abandoned:
        _lose_abandoned(round_, fighter, text)
    if fighter.shelved and (spells := spells_in(fighter.shelved)):
        uses.pay_for(fighter, fighter.turn[0], spells)
        fighter.shelved = tuple(each for each in fighter.shelved if each not in spells)


def end_needless_saves(fighter: Fighter) -> None:
    if fighter.checks and not fighter.abandoned and not under_way(fighter):
        fighter.end_checks(INTERRUPTION, "no spell is under way")


def under_way(fighter: Fighter) -> list[Step]:
    return [step for step in fighter.steps if step.status in (PENDING, HOLDING) and spells_under_way(step)]


def spells_under_way(step: Step) -> Actions:
    """A spell that is cast on a hit has not begun before it."""
    return tuple(
        [each for each in step.actions if each.type == "spell" and not each.on_hit and each not in step.cast]
    )


def lose(fighter: Fighter, step: Step, paid: Actions, note: Note) -> None:
    """The step is lost, with what it was to trigger. Another spell that is under way has its own fate."""
    for follower in step.with_followers()[1:]:
        if not spells_under_way(follower):
            follower.cancel(cancelled("its trigger was lost"))
    step.lose(note)
    uses.pay_for(fighter, step, paid)


def lose_spells(fighter: Fighter, step: Step, text: str) -> None:
    lose(fighter, step, spells_under_way(step), Note("interrupted", text))


def _save_dc(damage: int, edition: str) -> int:
    dc = max(10, damage // 2)
    return min(dc, 30) if edition == "2024" else dc


def _stand_ins(fighter: Fighter) -> list[Step]:
    """The steps that use the action, or the bonus action, of a spell that was given up."""
    if not fighter.abandoned:
        return []
    kinds = {spell.bonus for spell in fighter.abandoned}
    return [
        step
        for step in fighter.turn
        if step.status in (PENDING, HOLDING)
        and any(action.type != "move" and action.bonus in kinds for action in step.actions)
    ]


def _lose_abandoned(round_: Round, fighter: Fighter, text: str) -> None:
    spells, fighter.abandoned = fighter.abandoned, ()
    fighter.forfeited += spells
    step = round_.add_act(fighter, spells, Note("changed", "Given up after the hit, too late to save it."))
    lose_spells(fighter, step, text)


def _as_cantrip(action: Action) -> Action:
    """The declared spell is not cast, so nothing is spent on it."""
    if action.type != "spell" or action.level == 0 or action.on_hit:
        return action
    return Action("spell", level_label(0), action.number, action.pointer, level=0, bonus=action.bonus)
