"""From declarations to steps."""

from roundcall.combat import forms, lasting, several_turns, uses
from roundcall.combat.actions import Actions
from roundcall.combat.carry import Readied
from roundcall.combat.faults import Faults, Refusal
from roundcall.combat.fight import Declaration
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.ruleset import RuleSet
from roundcall.combat.slots.filling import Slots
from roundcall.combat.steps import Criterion, Stage, Step
from roundcall.combat.timeline import Timeline
from roundcall.combat.turns import Turns, turns_of

# Series of step ids. No combatant's id holds a NUL.
_HELD, _GIVEN_BACK = "\0held", "\0given back"


def open_round(rules: RuleSet) -> Round:
    """The round as everyone declares: nobody has a step yet."""
    round_ = Round(rules)
    if round_.carry.places and not rules.moves_last:
        moved = [id_ for id_, _ in round_.carry.places]
        rules.warn_of_dropped(
            moved, "The order no longer lasts, so these lose the places that they were given"
        )
        round_.carry.places.clear()
    for fighter in round_.fighters.values():
        if fighter.creature.uses:
            uses.open_round(round_, fighter)
        if fighter.creature.own and round_.carry.forms[fighter.id].hp:
            fighter.own_hp = fighter.creature.own.hp
    return round_


def planned_round(rules: RuleSet) -> Round:
    """The round as it is called, with no event played."""
    round_ = open_round(rules)
    plan_everyone(round_)
    return round_


def plan_everyone(round_: Round) -> None:
    """Mounts and summons are planned last, since their places depend on their partners'."""

    def depth(fighter: Fighter) -> int:
        return len(round_.fight.partners(fighter.creature)) if fighter.creature.acts_with else 0

    steps: list[Step] = []
    faults = Faults()
    present = [fighter for fighter in round_.fighters.values() if fighter.present and not fighter.left]
    present.sort(key=depth)
    for fighter in present:
        try:
            steps += plan(round_, fighter)
        except Refusal as refusal:
            if refusal.faults[0].code in ("seed_required", "ambiguous_owner"):
                raise  # It would only repeat for everyone else.
            faults.extend(refusal.faults)
    faults.refuse_if_any()
    round_.timeline = Timeline(steps)
    round_.is_planned = True
    if round_.rules.arrangement.has_slots:
        _wait_for_slots(round_, present)


def _wait_for_slots(round_: Round, present: list[Fighter]) -> None:
    rules, scores = round_.rules, round_.carry.scores
    slots = round_.slots = Slots(rules, round_.timeline, round_.fighters)
    for fighter in present:
        slots.admit(fighter, round_.fight.partners(fighter.creature))
    if rules.arrangement.picks != "side":
        return
    for creature in (each.creature for each in present if not each.turn):
        has_rolled = creature.initiative is not None or creature.id in scores
        if has_rolled and not (creature.id in slots.unseen or creature.acts_with):
            slots.admit_fallen(rules.steps(creature, (), None)[0])


def plan(round_: Round, fighter: Fighter) -> list[Step]:
    """All its steps. They are not yet in the timeline."""
    steps = _first_turn(round_, fighter)
    if fighter.creature.turns > 1 and fighter.turn:
        steps = steps + several_turns.plan_further(round_, fighter)
    if round_.carry.places:
        lasting.take_places(round_, fighter)
    return steps


def _first_turn(round_: Round, fighter: Fighter) -> list[Step]:
    """The steps that its declaration and condition give it."""
    turns = turns_of(round_)
    declaration = round_.fight.declarations.get(fighter.creature.id)
    if declaration and fighter.ended_form:
        declaration = declaration.but(actions=_still_possible(fighter, declaration.actions))
    if fighter.conditions and (hindrance := round_.hindrance(fighter)):
        if declaration and not fighter.ignored:
            _set_aside(round_, fighter, declaration, hindrance)
        steps = [] if hindrance == "dead" else turns.plan_unable(round_, fighter, hindrance)
        return round_.enlist(fighter, steps)
    series = _GIVEN_BACK if fighter.ignored and round_.rules.needs_declarations else ""
    if fighter.ignored:
        take_up_declaration(round_, fighter)
    if declaration and declaration.hold:
        fighter.declared = True
        held = _held_step(round_, fighter, _last_readied(round_, fighter, declaration))
        return round_.enlist(fighter, turns.plan_holding(round_, fighter, held), series)
    if declaration:
        fighter.declared = True
        steps = _declared_steps(round_, turns, fighter, declaration)
    else:
        steps = turns.plan_undeclared(round_, fighter)
    steps = round_.enlist(fighter, steps, series)
    if not round_.rules.needs_declarations and round_.fight.carry.readied:
        steps = _still_held(round_, fighter) + steps
    return steps


def take_up_declaration(round_: Round, fighter: Fighter) -> None:
    """Its declaration counts after all."""
    if fighter.ignored in round_.rules.warnings:
        round_.rules.warnings.remove(fighter.ignored)
    fighter.ignored = None


def _set_aside(round_: Round, fighter: Fighter, declaration: Declaration, hindrance: str) -> None:
    detail = f"{fighter.name} is {hindrance} and cannot act, so the declaration waits until that ends."
    fighter.ignored = round_.warn(declaration.pointer, "cannot_act", detail)
    if not round_.rules.needs_declarations:
        fighter.shelved = _without_lair(declaration.actions)


def _declared_steps(round_: Round, turns: Turns, fighter: Fighter, declaration: Declaration) -> list[Step]:
    actions, lair = declaration.actions, []
    if fighter.uses:
        uses.warn_if_used_up(round_, fighter, actions)
    for action in actions:
        if action.type == "lair":
            in_lair = tuple(each for each in actions if each.type == "lair")
            lair = [round_.rules.lair_step(fighter.creature, in_lair)]
            actions = _without_lair(actions)
            break
    return turns.plan(round_, fighter, actions, declaration.inspiration, lair)


def _still_possible(fighter: Fighter, actions: Actions) -> Actions:
    """A form may have ended since they were declared."""
    if fighter.ended_form is None:
        return actions
    return forms.left_without(actions, fighter.ended_form, fighter.creature, may_attack=True)


def _without_lair(actions: Actions) -> Actions:
    return tuple(each for each in actions if each.type != "lair")


def _last_readied(round_: Round, fighter: Fighter, declaration: Declaration) -> Readied:
    readied = round_.fight.carry.readied.get(fighter.id)
    if readied is None:
        detail = f"{fighter.name} has no readied action in last round's carry. Declare actions instead."
        raise Refusal(f"{declaration.pointer}/hold", "nothing_to_hold", detail)
    return readied


def _still_held(round_: Round, fighter: Fighter) -> list[Step]:
    """Where nobody declares, a readied action lasts until its creature's next turn."""
    readied = round_.fight.carry.readied.get(fighter.id)
    if readied is None or "ready" in round_.rules.forbids:
        return []
    return round_.enlist(fighter, [_held_step(round_, fighter, readied)], _HELD)


def _held_step(round_: Round, fighter: Fighter, readied: Readied) -> Step:
    fighter.trigger = readied.trigger
    first = Criterion("readied", Stage.HOLDING.value, "Held over from last round, so there is no roll.")
    criteria = (first, *round_.rules.tie_breaks(fighter.creature))
    readied = readied._replace(actions=_still_possible(fighter, readied.actions))
    step = Step(fighter.creature, readied.actions, criteria, label=readied.label)
    step.hold(readied.trigger)
    return step
