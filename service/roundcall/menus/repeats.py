"""The declaration that one click gives a creature: the same again, or a monster's likely one."""

from collections.abc import Mapping, Sequence
from typing import Any

from roundcall.api.reading import Reader
from roundcall.api.reading.actions import read_actions
from roundcall.api.schemas.limits import MOST_ACTIONS
from roundcall.catalog import Choice, likely_actions
from roundcall.catalog.choices import slot_of, slot_of_action, spent_by
from roundcall.catalog.sheets import SHEET_FIELDS
from roundcall.combat import uses
from roundcall.combat.actions import Action
from roundcall.combat.budget import MOST_WORK, spent
from roundcall.combat.carry import Declared
from roundcall.combat.faults import Refusal
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import DONE
from roundcall.combat.values import Json

Written = Sequence[Mapping[str, Any]]

_ATTACK: Written = [{"type": "attack"}]
# Fields that one rule set ignores, and so lets through, and another may refuse.
_TIMING = frozenset({"follows", "no_trigger", "delay_to"})


def latest_declarations(reader: Reader, round_: Round) -> dict[str, Declared]:
    """This round's, as it stands after any change of mind. Failing that, the last that was made."""
    latest = {}
    for id_, fighter in round_.fighters.items():
        declared = round_.carry.declared.get(id_)
        declaration = round_.fight.declarations.get(id_)
        if fighter.redeclared or (declaration and fighter.declared and not declaration.hold):
            # Its attacks' names are those of the monster that it was when it last declared.
            monster = reader.declared_as.get(id_)
            declared = Declared(_not_abandoned(fighter, reader.actions[id_]), monster)
        is_stale = fighter.left or (fighter.ended_form and not fighter.redeclared)
        if declared and not is_stale and declared.monster == fighter.creature.monster:
            latest[id_] = declared
    return latest


def repeats_of(reader: Reader, round_: Round, latest: Mapping[str, Declared]) -> dict[str, Json | None]:
    fitted: dict[tuple[int, str | None], Written | None] = {}  # Many may share one declaration.
    repeats = {}
    for id_, fighter in round_.fighters.items():
        last = latest[id_].actions if id_ in latest else None
        if last and _is_carried(round_, id_, last):
            key = id(last), latest[id_].monster
            if key not in fitted:
                fitted[key] = _fitted(reader, id_, last)
            last = fitted[key]
        repeats[id_] = _repeat(reader, round_, fighter, last)
    return repeats


def _is_carried(round_: Round, id_: str, actions: Written) -> bool:
    """Whether these are an earlier round's, and so perhaps another rule set's."""
    return id_ in round_.carry.declared and round_.carry.declared[id_].actions is actions


def _fitted(reader: Reader, id_: str, actions: Written) -> Written | None:
    """Without the timing that this rule set refuses. None if it refuses more than that."""
    untimed = [_untimed(each) for each in actions]
    return next((each for each in (actions, untimed) if _is_accepted(reader, id_, each)), None)


def _is_accepted(reader: Reader, id_: str, actions: Written) -> bool:
    aside = reader.aside()
    try:
        read_actions(aside, id_, [dict(each) for each in actions], "")
        aside.faults.refuse_if_any()
    except Refusal:
        return False
    return True


def _repeat(reader: Reader, round_: Round, fighter: Fighter, last: Written | None) -> Json | None:
    if fighter.left or (fighter.conditions and round_.hindrance(fighter)):
        return None
    if fighter.held() or round_.may_go_on_holding(fighter):
        return {"hold": True}
    actions = None if last is None else _affordable(reader, fighter, last)
    has_lost_its_action = actions is not last and _has_main(last or ()) > _has_main(actions or ())
    if round_.rules.needs_declarations and not fighter.creature.is_player:
        if (actions is None or has_lost_its_action) and (likely := _likely(reader, fighter)):
            likely = _affordable(reader, fighter, likely) or _ATTACK
            actions = _renumbered([*enumerate(actions or ()), *((-1, each) for each in likely)])
        if actions is not None and not fighter.declared:
            actions = _with_what_recharged(reader, round_, fighter, actions)
    if actions is None or (has_lost_its_action and not actions) or _lacks_a_figure(reader, fighter, actions):
        return None
    return {"actions": actions}


def _not_abandoned(fighter: Fighter, written: Written) -> Written:
    if not fighter.redeclared and not fighter.acts:
        return written
    # After a change, what was cancelled or lost before it has been replaced.
    steps = [step for step in fighter.steps if step in fighter.turn or step.status == DONE or step.is_lair]
    actions = [*fighter.shelved, *(action for step in steps for action in (*step.actions, *step.paid))]
    numbers = sorted({action.number for action in actions if action.number >= 0})
    return _renumbered([(number, written[number]) for number in numbers[-MOST_ACTIONS:]])


def _affordable(reader: Reader, fighter: Fighter, actions: Written) -> Written:
    left = fighter.uses
    if not left:
        return actions
    kept = []
    for number, written in enumerate(actions):
        if written["type"] == "spell" or "spends" in written:
            action = _read_alone(reader, fighter, written)
            if not uses.can_pay(left, action, is_tracked="uses" in reader.track):
                continue
            left = uses.after_paying(left, action)
        kept.append((number, written))
    return _renumbered(kept)


def _read_alone(reader: Reader, fighter: Fighter, written: Mapping[str, Any]) -> Action:
    [action] = read_actions(reader.aside(), fighter.id, [_untimed(written)], "")
    return action


def _untimed(action: Mapping[str, Any]) -> Json:
    return {name: value for name, value in action.items() if name not in _TIMING}


def _renumbered(numbered: Sequence[tuple[int, Mapping[str, Any]]]) -> Written:
    """Each `follows` points to its trigger's new index, or is dropped with its trigger."""
    numbered = numbered[:MOST_ACTIONS]
    places = {number: place for place, (number, _) in enumerate(numbered)}
    actions = []
    for number, action in numbered:
        if "follows" in action:
            trigger = places.get(action["follows"]) if number >= 0 else None
            action = {name: value for name, value in action.items() if name != "follows"}
            action |= {} if trigger is None else {"follows": trigger}
        actions.append(action)
    return actions


def _has_main(actions: Written) -> bool:
    return "action" in map(slot_of_action, actions)


def _likely(reader: Reader, fighter: Fighter) -> Written | None:
    """One that has no choices of its own simply attacks."""
    choices = _choices(reader, fighter)
    if choices is None:
        return None
    if not choices:
        return _ATTACK
    return likely_actions(choices, {use.name for use in fighter.uses.values() if not use.left})


def _with_what_recharged(reader: Reader, round_: Round, fighter: Fighter, actions: Written) -> Written:
    """A power that came back this round takes the place of what the monster did while it waited."""
    if not fighter.uses:
        return actions
    spent_before = (use for use in round_.fight.creatures[fighter.id].uses if use.recharge and not use.left)
    names = {fold(use.name) for use in spent_before}
    recharged = {name for name, use in fighter.uses.items() if use.left and name in names}
    if not recharged or any(fold(each.get("spends", "")) in recharged for each in actions):
        return actions
    for choice in _choices(reader, fighter) or ():
        if "as" not in choice and not recharged.isdisjoint(map(fold, spent_by(choice))):
            slot = slot_of(choice)
            kept = [pair for pair in enumerate(actions) if slot_of_action(pair[1]) != slot]
            return _renumbered([*kept, *((-1, each) for each in choice["actions"])])
    return actions


def _choices(reader: Reader, fighter: Fighter) -> Sequence[Choice] | None:
    """None if the request has too little work left to read the creature's sheet."""
    sheet, monster = reader.sheet_of(fighter.id)
    if sheet.keys().isdisjoint(SHEET_FIELDS):
        return monster.choices if monster else []
    # A suggestion is not worth having the round refused.
    return reader.choices_of(fighter.id) if spent() < MOST_WORK / 2 else None


def _lacks_a_figure(reader: Reader, fighter: Fighter, actions: Written) -> bool:
    """Whether the rule set would refuse it for want of a figure, as after a change of rule set."""
    return any(
        ask.is_lacking_in(_read_alone(reader, fighter, action))
        for ask in reader.ruleset.asks
        if ask.required
        for action in actions
        if action["type"] == ask.action and ask.field not in action
    )
