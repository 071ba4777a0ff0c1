"""Unplanned actions, and spending a use by hand."""

from roundcall.combat import uses
from roundcall.combat.events import progress
from roundcall.combat.events.guards import require_present, require_unhindered
from roundcall.combat.fight import Event
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.steps import Note

_LABELS = {"extra": "Extra action", "reaction": "Reaction", "legendary": "Legendary action"}
_WHY = {
    "extra": "An extra action, taken at this moment.",
    "reaction": "A reaction, taken at this moment.",
    "legendary": "A legendary action, taken at this moment.",
}


def act(round_: Round, event: Event) -> None:
    fighter, actions = round_.fighters[event.combatant], event.actions
    # One who has only yet to declare is in the fight, and may react.
    if fighter.id in round_.fight.reinforcements:
        require_present(fighter, event.pointer)
    # Surprise ends with its first turn.
    if not (round_.hindrance(fighter) == "surprised" and fighter.turn_started):
        require_unhindered(round_, fighter, event.pointer)
    uses.require_payable(round_, fighter, actions)
    if event.kind == "reaction":
        _use_reaction(round_, fighter, event)
    elif event.kind == "legendary":
        _use_legendary_action(round_, fighter, event)
    uses.warn_if_used_up(round_, fighter, actions)
    step = round_.add_act(
        fighter, actions, Note(event.kind, _WHY[event.kind]), "" if actions else _LABELS[event.kind]
    )
    progress.passed(round_, step, resolved=True)


def use(round_: Round, event: Event) -> None:
    fighter = round_.fighters[event.combatant]
    found = uses.require_known(fighter, event.name, f"{event.pointer}/name")
    uses.warn_if_short(round_, fighter, found, event.amount, event.pointer)
    uses.use_up(fighter, found, event.amount)


def _use_reaction(round_: Round, fighter: Fighter, event: Event) -> None:
    if fighter.id in round_.carry.reacted:
        detail = f"{fighter.name} has already taken a reaction, and gets it back with the next turn."
        round_.warn(event.pointer, "nothing_left", detail)
    round_.carry.reacted[fighter.id] = None


def _use_legendary_action(round_: Round, fighter: Fighter, event: Event) -> None:
    """It costs what its first action says, unless an action names the use in `spends` and so pays itself."""
    name = fold(uses.LEGENDARY_ACTIONS)
    named = [uses.find(fighter.uses, action.spends) for action in event.actions if action.spends]
    if name in fighter.uses and fighter.uses[name] not in named:
        cost = event.actions[0].cost if event.actions and not event.actions[0].spends else 1
        uses.warn_if_short(round_, fighter, fighter.uses[name], cost, event.pointer)
        uses.use_up(fighter, fighter.uses[name], cost)
