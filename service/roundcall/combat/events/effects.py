"""Timed effects: their start, and their end."""

from itertools import islice, takewhile

from roundcall.combat import secrets
from roundcall.combat.actions import Action
from roundcall.combat.budget import spend
from roundcall.combat.carry import MOST_KEPT, Effect, StartingPlace
from roundcall.combat.creatures import MOST_CONDITIONS
from roundcall.combat.events import casting, concentration, spell_effects
from roundcall.combat.events.conditions import end_concentration, end_effects, release_caster, set_conditions
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold, suggest
from roundcall.combat.round import Round
from roundcall.combat.steps import PENDING, Step

MOST_RANKS = 6  # Of a starting place.
LARGEST_RANK = 10**9


def effect(round_: Round, event: Event) -> None:
    bearer, cause = round_.fighters[event.combatant], round_.cause_of(event)
    casting_now = None
    if event.cast:
        casting_now = step, spell = spell_effects.cast_by(round_, event)
        event = spell_effects.filled_in(event, step.creature, spell)
        cause = cause if event.during else step
    elif event.concentration:
        casting_now = spell_effects.concentration_spell_in_play(round_, event)
    if event.concentration:
        caster = round_.fighters[event.concentration]
        concentration.require_able_to_concentrate(caster, f"{event.pointer}/concentration")
    if casting_now and casting_now[0].status == PENDING:
        _go_off(round_, *casting_now)
    started = _timed(round_, event, cause if event.during or event.cast else None)
    started.cast = casting_now[0].id if casting_now else None
    replaced = round_.carry.effects.get((bearer.id, event.name))
    if event.concentration:
        is_own = casting_now and casting_now[0].creature.id == event.concentration
        part_of = casting_now[1] if casting_now and is_own else None
        concentration.concentrate_on_effect(round_, caster, started, part_of)
    if replaced:
        round_.unindex_effect(replaced)
    _start(round_, bearer, started)
    if started.conditions or (replaced and replaced.conditions):
        set_conditions(round_, bearer, bearer.own_conditions, cause)
    if replaced:
        release_caster(round_, replaced)


def end_effect(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    kept = round_.carry.concentration.get(fighter.id)
    if running := round_.carry.effects.get((fighter.id, event.name)):
        end_effects(round_, [running])
    elif kept and fold(kept.name) == fold(event.name):
        end_concentration(round_, fighter)
    else:
        names = [each.name for each in round_.effects_on(fighter)]
        detail = f'{fighter.name} has no effect named "{event.name}".{suggest(event.name, names)}'
        raise Refusal(f"{event.pointer}/name", "unknown_effect", detail)


def end_with_turn(round_: Round, fighter: Fighter, edge: str) -> None:
    """Ends the effects that last until the start, or the end, of its turn."""
    running = round_.ended_by.get(fighter.id, ())
    end_effects(
        round_, [each for each in running if each.until and each.until.turn == edge and not each.waits]
    )


def end_at(round_: Round, step: Step) -> None:
    """Ends the effects whose starting place comes round with this step, for the last time."""
    spend(len(round_.due))
    rank = _rank_of(step)

    def has_come(place: StartingPlace) -> bool:
        owner = round_.fighters.get(place.of or "")
        if owner and owner.has_turn_ahead():
            return owner.is_in_turn(step)
        return rank >= place.rank

    come = {place: has_come(place) for place in {each.place for each in round_.due if each.place}}
    end_effects(round_, [each for each in round_.due if each.place and come[each.place]])


def note_starting_places(round_: Round) -> None:
    """Keeps each place's rank up to date for as long as its creature has a turn."""
    for running in round_.carry.effects.values():
        if running.place and (owner := round_.fighters.get(running.place.of or "")) and owner.turn:
            running.place = _place_of(owner)


def _go_off(round_: Round, step: Step, spell: Action) -> None:
    caster = round_.fighters[step.creature.id]
    casting.roll_before(round_, caster, step)
    if step.status == PENDING:
        caster.is_acting = caster.is_acting or caster.is_in_turn(step)
        concentration.go_off(round_, caster, step, spell)


def _timed(round_: Round, event: Event, cause: Step | None) -> Effect:
    """The effect, with its end. Its first round is not counted, or going last would cut it short."""
    rules, rounds = round_.rules, 1 if event.until else event.rounds or 0
    started = Effect(
        event.combatant,
        event.name,
        round_.fight.round + rounds,
        event.conditions or frozenset(),
        event.concentration,
        each_turn=event.each_turn,
        secret=event.secret,
        is_new=True,
    )
    if event.until and not rules.effects_last_the_round:
        other = round_.fighters[event.until.of]
        started.until = event.until
        started.waits = other.turn_started or bool(cause and other.is_in_turn(cause))
    elif rounds and not event.until and rules.order_lasts:
        _end_where_it_began(round_, started, event, cause)
    return started


def _end_where_it_began(round_: Round, started: Effect, event: Event, cause: Step | None) -> None:
    """Its place is its caster's turn, else the step in play, else the round's start."""
    current = secrets.players_current(round_)  # So that a hidden creature makes no difference to the effect.
    in_play = cause or current
    owner_id = event.concentration or (in_play.creature.id if in_play else None)
    if owner_id is None:
        if event.early:  # The round's start comes round for the last time just as the round before ends.
            started.last_round -= 1
        return
    if in_play and in_play.is_lair and not event.concentration:  # A lair has a place, but no turn.
        started.place = StartingPlace(None, _rank_of(in_play))
        return
    owner = round_.fighters[owner_id]
    started.place = _place_of(owner)
    is_up = any(step and owner.is_in_turn(step) for step in (in_play, current))
    if event.early or (owner.has_turn_ahead() and not (owner.turn_started or owner.turns_taken or is_up)):
        started.last_round -= 1  # The place comes round for the first time later in this round.


def _place_of(owner: Fighter) -> StartingPlace:
    return StartingPlace(owner.id, _rank_of(owner.turn[0]) if owner.turn else ())


def _rank_of(step: Step) -> tuple[int, ...]:
    """The numbers that begin its key, doubled to be whole. The last tie-break shifts with the roster."""
    numbers = takewhile(lambda rank: isinstance(rank, int | float), step.key[:-1])
    return tuple(
        round(max(-LARGEST_RANK, min(LARGEST_RANK, 2 * rank))) for rank in islice(numbers, MOST_RANKS)
    )


def _start(round_: Round, bearer: Fighter, started: Effect) -> None:
    round_.carry.effects[bearer.id, started.name] = started
    round_.index_effect(started)
    if len(round_.carry.effects) > MOST_KEPT:
        raise Refusal(round_.event.pointer, "too_many", f"At most {MOST_KEPT} effects may run at once.")
    if len(bearer.effects) > MOST_CONDITIONS:
        detail = f"At most {MOST_CONDITIONS} effects may give one creature conditions, or come each turn."
        raise Refusal(round_.event.pointer, "too_many", detail)
