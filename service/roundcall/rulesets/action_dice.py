"""Action dice: each kind of action has a die, and the lowest total goes first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from roundcall.combat.actions import Action, Actions, label_of
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Refusal
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import Change, Option, RuleSet
from roundcall.combat.scores import Term, add_up, flat, rolled
from roundcall.combat.steps import IN_TURN, Step, by_score, silent
from roundcall.rulesets.shared.options import EDITION, TIES

# Each die of the two tables: its label, and its size (0 for none).
_DICE = {
    "free": ("Free action", 0),
    "fast": ("Fast action", 4),
    "special": ("Special action", 6),
    "normal": ("Normal action", 8),
    "slow": ("Slow action", 12),
    "move": ("Move", 6),
    "monster_fast": ("Monster up to Large: fast attack", 4),
    "monster_attack": ("Monster up to Large: attack", 8),
    "monster_spell": ("Monster up to Large: spell or ability", 12),
    "monster_move": ("Monster up to Large: move", 6),
    "huge_fast": ("Huge monster: fast attack", 0),
    "huge_attack": ("Huge monster: attack", 10),
    "huge_spell": ("Huge monster: spell or ability", 12),
    "huge_move": ("Huge monster: move", 8),
    "gargantuan_fast": ("Gargantuan monster: fast attack", 0),
    "gargantuan_attack": ("Gargantuan monster: attack", 12),
    "gargantuan_spell": ("Gargantuan monster: spell or ability", 12),
    "gargantuan_move": ("Gargantuan monster: move", 10),
}
_CATEGORIES = {
    "move": "move",
    "search": "slow",
    **dict.fromkeys(("dash", "disengage", "dodge"), "free"),
    **dict.fromkeys(("grenade", "potion", "feature", "ability"), "fast"),
}
_MONSTER_COLUMNS = {"move": "move", "spell": "spell", "feature": "spell", "ability": "spell"}
_ALERT = flat("Alert", -2)


class ActionDice(RuleSet):
    id = "action_dice"
    name = "Action dice"
    summary = "Declare a kind of action, roll its die, add a die to move. Lowest goes first, every round."
    credit = '"Improved Initiative" by Vesa Ylhäinen, after an idea of Mike Mearls'
    rules = {
        "action_dice.score": "The action's die, plus a die for moving, less Alert, help and inspiration. "
        "The lowest goes first."
    }
    options = (
        Option(
            "monster_dice",
            "Monsters' dice",
            "Whether monsters roll, or take each die's average.",
            "roll",
            {"roll": "Roll", "average": "Take the average"},
        ),
        Option(
            "dice",
            "Dice",
            "Replaces any die of the two tables. 0 is no die; a monster with no fast attack die uses its "
            "attack die.",
            {key: sides for key, (_, sides) in _DICE.items()},
            {key: label for key, (label, _) in _DICE.items()},
        ),
        TIES,
        EDITION,
    )
    reads = frozenset({"inspiration", "category", "part"})
    forbids = {"delay": "Ready the action, or send a change, which moves the creature last."}
    change = Change.GOES_LAST

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        self._sides: Mapping[str, int] = self.table["dice"]
        self._averages = self.table["monster_dice"] == "average"

    @classmethod
    def hint(cls, action: Action) -> str:
        sides = 0 if action.type == "lair" else _DICE[_category(action)][1]
        return f"{'+' * (action.type == 'move')}d{sides}" if sides else "no die"

    def steps(self, creature: Creature, actions: Actions, inspiration: int | None) -> list[Step]:
        steps: list[Step] = []
        for part, own in _parts(creature, actions):
            terms = self._price(creature, own, f".{part}" if part > 1 else "")
            if inspiration and not steps:
                terms.append(rolled("inspiration", self.dice.roll(creature, "inspiration", inspiration), -1))
            if creature.alert:
                terms.append(_ALERT)
            for modifier in creature.modifiers:
                terms.append(flat(modifier.source, -1 if modifier.helps else 1))
            if "surprised" in creature.conditions and not self.surprise_costs_the_turn():
                terms.append(flat("surprised", 1))
            score = add_up(terms)
            criteria = (
                IN_TURN,
                by_score("action_dice.score", score, 1),
                *self.tie_breaks(creature),
                silent(part),
            )
            steps.append(Step(creature, own, criteria, score))
        return steps

    def _price(self, creature: Creature, actions: Actions, suffix: str) -> list[Term]:
        """A player pays for the first action that has a die, a monster for the slowest."""
        paid_for, sides, move_sides = "", 0, 0
        for action in actions:
            if action.bonus:
                continue
            die = self._die(creature, action)
            if action.type == "move":
                move_sides = max(move_sides, die)
            elif die > sides and not (sides and creature.is_player):
                paid_for, sides = action.label, die
        average = self._averages and not creature.is_player
        if self._averages and creature.is_player and creature.group:
            suffix += ".player"  # A player rolls, so cannot share the average of the group's monsters.
        terms = []
        if sides:
            terms.append(
                rolled(paid_for, self.dice.roll(creature, "action" + suffix, sides, average=average))
            )
        elif free := [action for action in actions if action.type != "move" or not move_sides]:
            terms.append(Term(f"{label_of(free)} (no die)", 1, 0))
        if move_sides:
            move = self.dice.roll(creature, "move" + suffix, move_sides, average=average)
            terms.append(rolled("move" if terms else "Move", move))
        return terms or [Term("No action (no die)", 1, 0)]

    def _die(self, creature: Creature, action: Action) -> int:
        if creature.is_player or action.category:
            return self._sides[action.category or _category(action)]
        row = creature.size if creature.size in ("huge", "gargantuan") else "monster"
        if action.type == "attack":
            return (_is_fast(action) and self._sides[f"{row}_fast"]) or self._sides[f"{row}_attack"]
        column = _MONSTER_COLUMNS.get(action.type)
        return self._sides[f"{row}_{column}" if column else _category(action)]


def _category(action: Action) -> str:
    if action.type == "attack":
        return "fast" if _is_fast(action) else "normal"
    if action.type == "spell":
        return "fast" if action.level == 0 else "slow"
    return _CATEGORIES.get(action.type, "special")


def _is_fast(attack: Action) -> bool:
    """The author counts the shortbow as light."""
    if "light" in attack.weapon.properties:
        return True
    name = attack.weapon.name.lower()
    return "shortbow" in name or "unarmed" in name


def _parts(creature: Creature, actions: Actions) -> Sequence[tuple[int, Actions]]:
    split = feet = False
    for action in actions:
        split = split or action.part > 1
        feet = feet or action.feet > 0
    if feet and not creature.is_player:
        _check_movement(creature, actions)
    if not split:
        return ((1, actions),)
    parts: defaultdict[int, Actions] = defaultdict(tuple)
    for action in actions:
        if creature.is_player and action.part > 1:
            raise Refusal(
                f"{action.pointer}/part", "split_turn", "Only a monster may split its turn into parts."
            )
        parts[action.part] += (action,)
    return sorted(parts.items())


def _check_movement(monster: Creature, actions: Actions) -> None:
    if monster.movement is None:
        return
    allowed = monster.movement * (1 + sum(action.type == "dash" for action in actions))
    moved = 0
    for action in actions:
        moved += action.feet
        if moved > allowed:
            raise Refusal(
                f"{action.pointer}/feet",
                "too_far",
                f"{monster.name} has {allowed} ft of movement to divide, and this makes {moved} ft.",
            )
