"""Saying which: new actions that cost what the declared ones did, and so keep their place."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from roundcall.combat.actions import Action, Actions
from roundcall.combat.budget import spend
from roundcall.combat.events import casting, new_steps
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Disruption, Payment
from roundcall.combat.steps import DONE, HOLDING, LOST, PENDING, Step

_MATCHING_WORK = 6  # For one action.


class Match(NamedTuple):
    """How new actions stand to the pending ones."""

    replaced: dict[int, Action]  # Each new action, by the index of the one that it replaces.
    dropped: Actions
    added: Actions


def open_steps(fighter: Fighter) -> list[Step]:
    return [step for step in fighter.turn if step.status in (PENDING, HOLDING)]


def open_actions(fighter: Fighter) -> Actions:
    """Those that may be replaced: declared this round, not yet paid for, and not spread over two steps."""
    steps_of = Counter(action.number for step in fighter.turn for action in step.actions)
    return tuple(
        action
        for step in open_steps(fighter)
        for action in step.actions
        if action.number >= 0 and steps_of[action.number] == 1 and action not in step.paid
    )


def has_spent(fighter: Fighter, *, bonus: bool) -> bool:
    """Whether its action, or its bonus action, has been taken or lost."""
    spent = [*fighter.forfeited]
    for step in fighter.steps:
        spent += step.actions if step.status in (DONE, LOST) else step.paid
    return any(each.number >= 0 and (each.bonus if bonus else each.is_main) for each in spent)


def match_of(
    round_: Round, fighter: Fighter, actions: Actions, among: Collection[int] | None = None
) -> Match | None:
    """Pairs each new action with a pending one, or adds it for free. None if one can do neither."""
    rules, steps, pending = round_.rules, open_steps(fighter), open_actions(fighter)
    if not steps:
        return None
    spend(_MATCHING_WORK * (len(actions) + len(pending)) + len(actions) * len(pending))
    actions = rules.as_read(actions)
    old = list(zip(pending, rules.payments(fighter.creature, pending), strict=True))
    old = [pair for pair in old if among is None or pair[0].number in among]
    beside = tuple(each for each in pending if among is not None and each.number not in among)
    replaced, added = {}, []
    for action, payment in zip(
        actions, rules.payments(fighter.creature, beside + actions)[len(beside) :], strict=False
    ):
        fitting = [
            pair
            for pair in old
            if pair[1].terms == payment.terms and _stands_in(round_, fighter, action, pair[0])
        ]
        if fitting:
            best = max(fitting, key=lambda pair: _likeness(action, pair[0]))
            old.remove(best)
            replaced[best[0].number] = action
        elif _may_add(round_, fighter, action, payment):
            added.append(action)
        else:
            return None
    return Match(replaced, tuple(action for action, _ in old), tuple(added))


def keeps_its_place(fighter: Fighter, match: Match) -> bool:
    """Not if it leaves nothing, strands what a dropped action triggers, or sheds a spell that was hit."""
    staying = [each for step in open_steps(fighter) for each in step.actions if each not in match.dropped]
    if match.dropped and not staying:
        return False
    for step in open_steps(fighter):
        if _is_emptied(step, match) and (
            step.status == HOLDING or not all(_is_emptied(each, match) for each in step.with_followers())
        ):
            return False
    if not fighter.open_checks(casting.INTERRUPTION):
        return True
    spells = [spell for step in casting.under_way(fighter) for spell in casting.spells_under_way(step)]
    return all(
        each not in match.dropped and match.replaced.get(each.number, each).type == "spell" for each in spells
    )


def replaced_by(round_: Round, fighter: Fighter, actions: Actions) -> list[int] | None:
    """What a `change` to these actions would name in `replaces`. None if it would be a change of mind."""
    if any(action.type == "lair" for action in actions):
        return None
    match = match_of(round_, fighter, actions)
    return sorted(match.replaced) if match and keeps_its_place(fighter, match._replace(dropped=())) else None


def say_which(round_: Round, fighter: Fighter, match: Match) -> None:
    steps = open_steps(fighter)
    emptied = [step for step in steps if _is_emptied(step, match)]
    new_steps.withdraw(round_, fighter, emptied)
    staying = [step for step in steps if step not in emptied]
    is_phased = round_.rules.is_phased
    for step in staying:
        kept = [each for each in step.actions if each not in match.dropped]
        actions = [match.replaced.get(each.number, each) for each in kept]
        actions += match.added if step is staying[0] and not is_phased else ()
        if all(each.number in match.replaced for each in kept):  # All are new, so they go as they were sent.
            actions.sort(key=lambda each: each.number)
        if actions:
            step.redeclare(tuple(actions), step.note)
    if match.added and is_phased:
        pending = [step for step in staying if step.status == PENDING]
        fighter.turn = fighter.turn + new_steps.add_in_phases(round_, fighter, match.added, pending)


def may_start_a_spell(round_: Round, fighter: Fighter, spell: Action) -> bool:
    """Where spells can be disrupted, casting starts at the top of the round."""
    if spell.on_hit or round_.rules.disruption is Disruption.NONE:
        return True
    return not round_.timeline.begun and not fighter.was_hit


def _stands_in(round_: Round, fighter: Fighter, new: Action, old: Action) -> bool:
    """Whether an action that pays the same as another would also come at the same time."""
    if new.bonus != old.bonus or (new.type == "move") != (old.type == "move"):
        return False
    if new.delay_to not in (None, old.delay_to) or new.no_trigger != old.no_trigger:
        return False
    waits = new.follows is not None or new.on_hit
    if round_.rules.is_phased and waits and old.follows is None:
        return False
    if new.type != "spell" or may_start_a_spell(round_, fighter, new):
        return True
    is_held_to_cantrips = fighter.was_hit and round_.rules.disruption is Disruption.CANTRIPS_ONLY
    return old.type == "spell" and not old.on_hit and not (is_held_to_cantrips and new.level != 0)


def _may_add(round_: Round, fighter: Fighter, action: Action, payment: Payment) -> bool:
    """A free bonus action or further attack may be added; and where nobody declares, any free action."""
    if payment.is_further_attack:
        return not has_spent(fighter, bonus=False)
    if not payment.is_free or (action.type == "spell" and not may_start_a_spell(round_, fighter, action)):
        return False
    if not any(step.status == PENDING for step in fighter.turn):
        return False
    if action.bonus:
        return not has_spent(fighter, bonus=True)
    return not round_.rules.needs_declarations and not (action.is_main and has_spent(fighter, bonus=False))


def _likeness(new: Action, old: Action) -> tuple[bool, ...]:
    """Of several that fit, the very same action is replaced first, and then one that is only a kind."""
    return new.label == old.label, new.type == old.type, old.is_only_a_kind


def _is_emptied(step: Step, match: Match) -> bool:
    return bool(step.actions) and all(action in match.dropped for action in step.actions)
