"""The GM's override."""

from roundcall.combat import lasting, partners, secrets
from roundcall.combat.budget import spend
from roundcall.combat.events import casting
from roundcall.combat.events.guards import require_lasting_order, require_unhindered
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.slots.filling import Slots
from roundcall.combat.steps import CANCELLED, PENDING, Note, Stage, Step, fixed_at
from roundcall.combat.turns import cancel_all, turns_of

_PLACED = Note("placed", "Placed here by the GM.")


def place(round_: Round, event: Event) -> None:
    leader = round_.timeline.find(event.step, f"{event.pointer}/step")
    fighter = round_.fighters[leader.creature.id]
    if event.to == "own" and leader.status == CANCELLED and not leader.passed and fighter.is_in_turn(leader):
        _give_back(round_, event, fighter, leader)
    if leader.status != PENDING:
        detail = f"{fighter.name}'s step is {leader.status}. Only a pending step can be placed."
        raise Refusal(f"{event.pointer}/step", "step_not_pending", detail, fighter.id)
    if event.to == "own":
        _stop_waiting(round_, fighter, leader)
    elif event.to == "nowhere":
        _cancel(round_, fighter, leader)
    else:
        _move(round_, event, fighter, leader)


def _give_back(round_: Round, event: Event, fighter: Fighter, step: Step) -> None:
    require_unhindered(round_, fighter, event.pointer)
    step.restore()
    if step is not fighter.saves:
        turns_of(round_).rise(round_, fighter)


def _cancel(round_: Round, fighter: Fighter, step: Step) -> None:
    """A creature that is left with no step may declare anew, as one that is revived may."""
    fighter.detach(step)
    cancel_all(step.with_followers(), "the GM ruled that it does not happen")
    casting.end_needless_saves(fighter)
    if not fighter.pending_turn() and not round_.hindrance(fighter):
        turns_of(round_).rise(round_, fighter)


def _stop_waiting(round_: Round, fighter: Fighter, step: Step) -> None:
    """A step that follows a trigger goes where it would be without one."""
    if step.criteria[-1].rule != "follows":
        return
    [alone] = round_.rules.steps(step.creature, (step.actions[0].but(follows=None, delay_to=None),), None)
    fighter.detach(step)
    moving = step.with_followers()
    for each in moving:
        round_.timeline.remove(each)
    step.go_with(alone, alone.criteria)
    for each in moving:
        round_.timeline.add(each)


def _move(round_: Round, event: Event, fighter: Fighter, leader: Step) -> None:
    timeline = round_.timeline
    target = None if event.before is None else timeline.find(event.before, f"{event.pointer}/before")
    if target and (target.passed or target is leader):
        detail = "Name another step, one that play has not yet passed."
        raise Refusal(f"{event.pointer}/before", "step_not_ahead", detail, fighter.id)
    slots = round_.slots
    if event.lasts:
        _make_it_last(round_, event, leader, target)
    elif slots and target and slots.is_open(target) and _takes_the_slot(slots, fighter, leader):
        return
    fighter.detach(leader)
    for count, step in enumerate(_moving(leader, target)):
        timeline.remove(step)
        follows = step.criteria[-1]
        placed = lasting.PLACED if event.lasts else _PLACED
        reasons = (placed,) if step is leader else (placed, Note(follows.rule, follows.text))
        key = target.key if target else (Stage.PLACED_LAST.value, event.sequence, count)
        step.put_at(fixed_at(key, *reasons))
        if target:
            timeline.add_beside(step, target)
        else:
            timeline.add(step)
    moved = [leader]
    if fighter.companions and (
        target is None or round_.fighters[target.creature.id] not in fighter.companions
    ):
        moved += partners.bring_companions(round_, fighter)
    if slots:
        slots.release(moved, target)


def _takes_the_slot(slots: Slots, fighter: Fighter, step: Step) -> bool:
    """To put a creature that could be picked before an open slot is to pick it."""
    turn = slots.turn_waiting(fighter)
    if turn is None or step not in turn.steps or not slots.may_take(turn):
        return False
    slots.give(turn, fighter)
    return True


def _make_it_last(round_: Round, event: Event, step: Step, target: Step | None) -> None:
    """It keeps its place beside a turn that has a score of its own: the next one, or else the last."""
    require_lasting_order(round_, event)
    if not lasting.has_own_place(round_, step):
        detail = "Only a turn that has an initiative of its own can be moved for the rest of the fight."
        raise Refusal(f"{event.pointer}/lasts", "order_does_not_last", detail, step.creature.id)
    steps = round_.timeline.steps()
    at = steps.index(target) if target else len(steps)
    spend(len(steps) / 10)

    def can_stand_beside(each: Step) -> bool:
        """A hidden creature's turn counts only if it is named, so that it shifts nobody whom players see."""
        is_known = each is target or secrets.is_seen(each.creature)
        return each is not step and is_known and lasting.has_own_place(round_, each)

    if following := next(filter(can_stand_beside, steps[at:]), None):
        lasting.put_beside(round_, step, following, after=False)
    elif last := next(filter(can_stand_beside, reversed(steps)), None):
        lasting.put_beside(round_, step, last, after=True)


def _moving(leader: Step, target: Step | None) -> list[Step]:
    """The step and what it triggers. Put before one of those, it takes along those that come sooner."""
    steps = leader.with_followers()
    return steps[: steps.index(target)] if target in steps else steps
