"""B/X: each side rolls a d6 every round, then moves, shoots, casts and fights."""

from roundcall.combat import ties
from roundcall.combat.actions import WRESTLING, Action, Actions
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Fault
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import Change, Disruption, Option
from roundcall.combat.steps import IN_TURN, Criterion, Moment, Note, Step, silent
from roundcall.rulesets.shared.morale import check_morale
from roundcall.rulesets.shared.options import MORALE, SPELL_DISRUPTION
from roundcall.rulesets.shared.sides import REROLL_RULE, SideRuleSet

# Each phase: its label, and how a rationale puts it.
_PHASES = {
    "movement": ("Movement", "its turn opens with movement and other non-attack actions"),
    "missile": ("Missiles", "in its turn, missiles follow movement"),
    "spell": ("Spells", "in its turn, magic follows missiles"),
    "melee": ("Melee", "its turn ends with melee"),
    "slow": ("Slow weapons", "a slow weapon waits until every side has acted"),
}
_RANKS = {phase: rank for rank, phase in enumerate(_PHASES)}
_BY_TYPE = {
    "lair": "lair",
    "grenade": "missile",
    **dict.fromkeys(("spell", "item", "potion", "ability"), "spell"),
    **dict.fromkeys(WRESTLING, "melee"),
}


class Bx(SideRuleSet):
    id = "bx"
    name = "B/X"
    summary = "Each side rolls a d6 every round, then moves, shoots, casts and fights. Slow weapons go last."
    credit = "The Basic and Expert rules (1981), as in the Old-School Essentials SRD"
    rules = {
        "bx.sequence": "The side with the highest d6 goes first: movement, missiles, spells, then melee.",
        "bx.slow": "Two-handed melee weapons and loading weapons act last of all.",
        "bx.casters_stand": "A caster cannot move in the round of casting.",
        **REROLL_RULE,
    }
    options = (
        Option(
            "tied_sides",
            "Tied sides",
            "What happens when two sides roll the same number.",
            "simultaneous",
            {"simultaneous": "Act at the same time", "reroll": "Roll again"},
        ),
        SPELL_DISRUPTION,
        MORALE._replace(default="bx"),
    )
    phases = {**SideRuleSet.phases, **{phase: label for phase, (label, _) in _PHASES.items()}}
    reads = frozenset({"morale"})
    forbids = dict.fromkeys(
        ("delay", "ready", "trigger"), "A side acts in its fixed sequence. The GM may place a step."
    )
    change = Change.USES_PHASES_AHEAD

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight, 6, once=False, rerolls_ties=fight.options["tied_sides"] == "reroll")

    @classmethod
    def hint(cls, action: Action) -> str:
        return cls.phases[_phase(action)]

    def open_round(self) -> list[Check]:
        return check_morale(self)

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        steps = [self._step(creature, (action,), _phase(action)) for action in actions]
        if any(action.type == "spell" for action in actions):
            for step in steps:
                if step.actions[0].type in ("move", "dash"):
                    self._stand_still(step)
        return steps or [self._step(creature, (), "movement")]

    def phase_depth(self) -> int:
        return 5

    def disruption(self) -> Disruption:
        return Disruption.LOST if self.table["spell_disruption"] else Disruption.NONE

    def _step(self, creature: Creature, actions: Actions, phase: str) -> Step:
        score, by_roll, by_reroll = self.side_roll(creature, "bx.sequence")
        slow = phase == "slow"
        said = f"The {creature.side} side rolled {score.total}; {_PHASES[phase][1]}."
        by_phase = Criterion("bx.slow" if slow else "bx.sequence", _RANKS[phase], said)
        own = silent(actions[0].number if actions else 0)
        criteria = (IN_TURN, silent(slow), by_roll, by_reroll, by_phase, ties.unspoken(creature), own)
        step = Step(creature, actions, criteria, score, phase)
        if not self.rerolls_ties:
            step.moment = Moment((slow, score.total), creature.side)
        return step

    def _stand_still(self, move: Step) -> None:
        move.status, move.moment = "cancelled", None
        move.note = Note("bx.casters_stand", "Cancelled: a caster cannot move.")
        detail = f"{move.creature.name} is casting, and under B/X a caster cannot move."
        self.warnings.append(Fault(move.actions[0].pointer, "caster_cannot_move", detail))


def _phase(action: Action) -> str:
    if action.type != "attack":
        return _BY_TYPE.get(action.type, "movement")
    if action.ranged:
        return "slow" if "loading" in action.weapon.properties else "missile"
    return "slow" if action.two_handed else "melee"
