"""A lasting spell's effect, filled in from the spell itself."""

from roundcall.combat import secrets
from roundcall.combat.actions import Action, spells_in
from roundcall.combat.creatures import Creature
from roundcall.combat.events import casting, concentration
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import DONE, PENDING, Step

AN_HOUR = 600  # Rounds, for a spell that has no set end.


def lasts(spell: Action) -> bool:
    return bool(spell.rounds or spell.concentration or spell.conditions or spell.each_turn)


def effect_name(caster: Creature, spell: Action) -> str:
    """A monster's label stands for its spell wherever the players may look."""
    return spell.label if spell.has_own_label and not caster.is_player else concentration.name_of(spell)


def save_dc(caster: Creature) -> int:
    """Without a `spell_save_dc`, it is worked out from its spellcasting ability, or else its best."""
    abilities = [caster.spellcasting_ability] if caster.spellcasting_ability else ["int", "wis", "cha"]
    return caster.spell_save_dc or 8 + caster.proficiency_bonus + max(map(caster.modifier, abilities))


def require_cast(round_: Round, caster: Fighter, step: Step, spell: Action, pointer: str) -> None:
    """Refuses a spell that has not gone off and cannot now, or that is over."""
    name = effect_name(caster.creature, spell)
    if step.status not in (PENDING, DONE):
        detail = f"{caster.name}'s {name} has not gone off: its step is {step.status}."
        raise Refusal(pointer, "not_cast", detail, caster.id)
    has_gone_off = step.status == DONE or spell in step.cast
    if not has_gone_off and casting.saves_before(caster, step):
        detail = f"{caster.name} was hit while casting {name}. Record that save first."
        raise Refusal(pointer, "check_open", detail, caster.id)
    if not spell.concentration:
        return
    concentration.require_able_to_concentrate(caster, pointer)
    kept = round_.carry.concentration.get(caster.id)
    was_kept = spell in step.cast or (has_gone_off and "concentration" in round_.fight.track)
    if was_kept and not (kept and kept.name == concentration.name_of(spell)):
        raise Refusal(pointer, "not_cast", f"{caster.name} no longer concentrates on {name}.", caster.id)


def cast_by(round_: Round, event: Event) -> tuple[Step, Action]:
    """The step and the spell that an effect's `cast` and `name` point to."""
    pointer = f"{event.pointer}/cast"
    step = round_.timeline.find(event.cast or "", pointer)
    caster = round_.fighters[step.creature.id]
    for spell in spells_in(step.actions):
        if fold(event.name) in (fold(spell.label), fold(concentration.name_of(spell))):
            require_cast(round_, caster, step, spell, pointer)
            if step.status == PENDING and spell not in step.cast and not event.ruling:
                _require_reached(round_, step, spell, pointer)
            return step, spell
    detail = f'That step of {caster.name}\'s is {step.label}, and casts no "{event.name}".'
    raise Refusal(pointer, "not_cast", detail, caster.id)


def _require_reached(round_: Round, step: Step, spell: Action, pointer: str) -> None:
    """Its effect makes a spell go off, so one that came early would jump the queue."""
    caster = step.creature
    if not secrets.has_openly_come_to(round_, step):
        detail = (
            f"{caster.name}'s {effect_name(caster, spell)} cannot go off until play has come to its step."
        )
        raise Refusal(pointer, "not_reached", detail, caster.id)


def filled_in(event: Event, caster: Creature, spell: Action) -> Event:
    each_turn = spell.each_turn
    if each_turn and each_turn.ability:
        each_turn = each_turn._replace(dc=event.dc or save_dc(caster))
    return event.but(
        name=effect_name(caster, spell),
        rounds=(spell.rounds or AN_HOUR) if event.rounds is None else event.rounds,
        conditions=frozenset(spell.conditions) if event.conditions is None else event.conditions,
        concentration=event.concentration or (caster.id if spell.concentration else None),
        each_turn=event.each_turn or each_turn,
    )


def concentration_spell_in_play(round_: Round, event: Event) -> tuple[Step, Action] | None:
    """The spell that a concentration effect belongs to because its caster starts it on that spell's step."""
    if event.during:
        steps = [round_.cause_of(event)]
    else:
        steps = [secrets.players_current(round_), *reversed(round_.timeline.since_latest())]
    for step in steps:
        if step and step.creature.id == event.concentration and step.status in (PENDING, DONE):
            for action in reversed(step.actions):
                if action.concentration:
                    return step, action
    return None
