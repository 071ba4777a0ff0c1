"""Damage and healing."""

from collections.abc import Mapping

from roundcall.combat.events import casting, death_saves, saves, upkeep
from roundcall.combat.events.conditions import change_back, set_conditions
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.steps import Step

_DOWN = frozenset({"dead", "unconscious", "stable"})


def damage(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    cause = round_.cause_of(event)
    if not fighter.present and not event.early:
        fighter.early_damage += (event,)
    if not event.amount:
        return
    interruption = casting.disrupt(round_, fighter, event, cause)
    if fighter.hp is not None:
        _wound(round_, fighter, fighter.hp, event, cause)
        if _is_out_of_polymorph(round_, fighter):
            change_back(round_, fighter)
    if concentration := round_.carry.concentration.get(fighter.id):
        check = casting.constitution_save(round_, fighter, "concentration", event.amount, concentration.name)
        if event.save is not None and interruption is None:
            saves.close(round_, check, event.save)


def heal(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    hp = fighter.hp
    if hp is None:
        round_.warn(event.pointer, "no_hit_points", f"{fighter.name} has no hit points on record to heal.")
    elif "dead" in fighter.conditions:
        detail = f"{fighter.name} is dead, so healing does nothing. End that condition first."
        round_.warn(event.pointer, "dead_not_healed", detail)
    elif event.temp:
        fighter.hp = {**hp, "temp": max(hp.get("temp", 0), event.amount)}
    else:
        healed = min(hp["max"], max(0, hp["current"]) + event.amount)
        set_hit_points(round_, fighter, {**hp, "current": max(hp["current"], healed)})


def apply(round_: Round, event: Event) -> None:
    reminder = saves.take_reminder(round_, event)
    if not event.skip:
        fighter = round_.fighters[reminder.combatant]
        amount = event.amount if event.amount_given else upkeep.roll(round_, fighter, reminder)
        if isinstance(reminder.amount, str) and not event.amount_given:
            round_.applied.append((reminder, amount))
        (damage if reminder.kind == "damage" else heal)(
            round_, event.but(combatant=fighter.id, amount=amount)
        )


def set_hit_points(round_: Round, fighter: Fighter, hp: Mapping[str, int], cause: Step | None = None) -> None:
    """With `track`, its conditions follow when it falls to 0 or rises from it."""
    was_down, fighter.hp = fighter.is_at_zero, hp
    if fighter.is_at_zero and _has_a_forms_hit_points(round_, fighter):
        change_back(round_, fighter)
    if fighter.is_at_zero == was_down:
        return
    own, fate = fighter.own_conditions, fighter.creature.at_zero
    if was_down:
        own -= _DOWN if "hp" in round_.fight.track else {"stable"}
    elif "hp" in round_.fight.track and fate != "nothing" and "dead" not in own:
        own |= {fate}
    set_conditions(round_, fighter, own, cause)


def warn_of_fallen_who_act(round_: Round) -> None:
    """Warns of each creature at 0 hit points that still has a step. Untracked, it may have been healed."""
    for fighter in round_.fighters.values():
        falls = fighter.hp and fighter.is_at_zero and fighter.creature.at_zero != "nothing"
        if falls and not round_.hindrance(fighter) and fighter.pending_turn():
            detail = (
                f"{fighter.name} is at 0 hit points and still has a step. Send `track` to have it fall, "
                "or `track: false` if you keep the books yourself."
            )
            round_.warn(fighter.creature.pointer, "acts_at_zero", detail)


def _wound(round_: Round, fighter: Fighter, hp: Mapping[str, int], event: Event, cause: Step | None) -> None:
    temp, standing = hp.get("temp", 0), max(0, hp["current"])
    through = max(0, event.amount - temp)
    wounded = {**hp, "current": max(0, standing - through)}
    if temp:
        wounded["temp"] = max(0, temp - event.amount)
    if through >= standing and _has_a_forms_hit_points(round_, fighter):
        set_hit_points(round_, fighter, wounded)
        if fighter.hp and through > standing:  # What the form could not take falls on the creature.
            _wound(round_, fighter, fighter.hp, event.but(amount=through - standing), cause)
        return
    fate = fighter.creature.at_zero
    is_fatal = through - standing >= hp["max"] or (fate == "dead" and through >= standing)
    if through and is_fatal and fate != "nothing" and "hp" in round_.fight.track:
        fighter.hp = wounded
        death_saves.die(round_, fighter, cause)
        return
    set_hit_points(round_, fighter, wounded, cause)
    if through and not standing:
        death_saves.hurt_at_zero(round_, fighter, critical=event.critical)
    elif fighter.is_at_zero and event.during and cause and fighter.is_in_turn(cause):
        fighter.death_save_asked = True  # It fell during its own turn, so its first save is next turn.


def _has_a_forms_hit_points(round_: Round, fighter: Fighter) -> bool:
    form = round_.carry.forms.get(fighter.id)
    return bool(form and form.hp)


def _is_out_of_polymorph(round_: Round, fighter: Fighter) -> bool:
    """Under the 2024 rules the spell ends with the temporary hit points that it gave."""
    form = round_.carry.forms.get(fighter.id)
    is_polymorphed = form and form.by == "polymorph" and round_.rules.edition == "2024"
    return bool(is_polymorphed and fighter.hp and not fighter.hp.get("temp"))
