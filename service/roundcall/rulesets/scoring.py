"""A round's scores: the roll, what the actions cost, and modifiers."""

from collections.abc import Sequence
from operator import attrgetter
from string import ascii_lowercase

from roundcall.combat.actions import Actions, label_of
from roundcall.combat.carry import KeptScore
from roundcall.combat.creatures import Creature
from roundcall.combat.scores import Score, Term, add_up, flat, rolled, rolled_twice, settled
from roundcall.rulesets.die_sizes import stepped
from roundcall.rulesets.format.amounts import FIGURES, Amount, Part, in_words
from roundcall.rulesets.mechanics.influences import NO_INFLUENCES, Influences, influences_on, rolled_terms
from roundcall.rulesets.mechanics.initiative_bonus import casting_shift, initiative_bonus
from roundcall.rulesets.mechanics.kept_rolls import basis_of_actions, basis_of_roll
from roundcall.rulesets.mechanics.leaders import leaders_of
from roundcall.rulesets.mechanics.sides import Sides
from roundcall.rulesets.payments import Paid, modifiers_of, paid_for
from roundcall.rulesets.plan import Plan, Reading, personal
from roundcall.rulesets.workings import Workings

_ACTION_PAID_FOR = attrgetter("action")


class Scoring:
    def __init__(self, plan: Plan, workings: Workings) -> None:
        self._system, self._settings, self._hooks = plan.system, plan.settings, plan.hooks
        self._workings, self._fight, self._dice = workings, workings.fight, workings.dice
        self.sides = Sides(plan.system, plan.settings, workings) if plan.system.by_side else None
        self._rolls: dict[str, Score] = {}
        self._leaders: dict[str, Creature] = {}
        if plan.system.by_leader:
            present = self._fight.with_early_scores(self._fight.at_the_start())
            self._leaders = leaders_of(
                (each for each in present if not self._fight.partner(each)), plan.system, plan.settings
            )
        self._shared: dict[str, Score] = {}  # The monsters' roll, by side.
        self._basis = basis_of_roll(plan.system, plan.settings) if plan.settings.rolls_once else None
        self._averages = plan.settings.monsters_take_averages
        self._keeps_until_changed = plan.settings.keeps_roll_until_changed
        # A creature's own bonuses are part of a roll that lasts, or that has the 5e bonus.
        self._roll_is_whole = plan.system.creatures_roll and (
            plan.settings.rolls_once or "initiative_bonus" in plan.system.figures
        )
        self._roll_has_dice = plan.system.creatures_roll and any(part.sides for part in plan.system.roll)
        self._sides_share_all = plan.system.by_side and not (
            plan.system.has_own_terms
            or plan.hooks.adjustments
            or plan.settings.is_ability_check
            or plan.settings.modifiers_count_as != "ignored"
        )

    def roll(self, creature: Creature, actions: Actions = ()) -> Score:
        """The part of its score that no action changes."""
        if self.sides:
            return self.sides.score(creature)
        score = self._rolls.get(creature.id)
        if score is None:
            is_led = self._system.by_leader and not creature.is_player
            score = self._rolls[creature.id] = (
                self._led(creature) if is_led else self._settle(creature, actions)
            )
        return score

    def leader(self, creature: Creature) -> Creature | None:
        """Whose figures its roll has, if not its own."""
        if self.sides:
            return self.sides.quickest(creature.side)
        return None if creature.is_player else self._leaders.get(creature.side)

    def owner_of_roll(self, creature: Creature) -> str:
        return creature.side if self._system.by_leader and not creature.is_player else creature.id

    def _led(self, creature: Creature) -> Score:
        """The roll is the side's own, so that it outlives the leader."""
        side = creature.side
        if side not in self._shared:
            self._dice.require_no_namesake(side)
            leader = self._leaders.get(side, creature)
            total = None if self._system.has_own_terms else self._total(leader)
            given = leader.initiative if total is None else total
            self._shared[side] = self._settle(leader.but(id=side, group=None, initiative=given), ())
        self._dice.deciding[creature.id] += self._dice.deciding[side]
        return self._shared[side]

    def is_only_the_roll(self, creature: Creature, score: Score) -> bool:
        return score is self._rolls.get(creature.id)

    def score(
        self,
        creature: Creature,
        actions: Actions,
        readings: Sequence[Reading],
        inspiration: int | None,
        part: int = 0,
    ) -> Score:
        """`part` counts a split turn's later parts from 2."""
        system = self._system
        if self._sides_share_all:
            return self.roll(creature)
        if not part and (total := self._total(creature)) is not None:
            return add_up([settled("Total", total)])
        roll = self.roll(creature, actions) if system.roll else None
        terms = [*roll.terms] if roll else []
        influences = NO_INFLUENCES
        if not (self._roll_is_whole and self._roll_has_dice):
            influences = influences_on(creature, self._settings, self._workings)
        suffix = f".{part}" if part > 1 else ""
        if self._averages and creature.is_player and creature.group:
            suffix += ".player"  # A player rolls, so cannot share the average of the group's monsters.
        paid: Sequence[Paid] = ()
        if system.has_own_terms:
            for reading in readings:
                if reading.score_needs and actions:
                    raise reading.score_needs.refusal(actions[readings.index(reading)])
        if system.costs.rows:
            paid = paid_for(system, creature, actions, readings)
            pay = self._kept_costs if self._keeps_until_changed and not (roll or part) else self._costs
            terms += pay(creature, actions, paid, influences, suffix)
        elif influences.advantage and not self._roll_has_dice:
            self._warn_of_no_die(creature)
        for adjust in self._hooks.adjustments:
            terms += adjust(self._dice, creature, map(_ACTION_PAID_FOR, paid), inspiration)
        for price in modifiers_of(system, readings) if system.modifiers.rows else ():
            name = f"modifier.{price.row.name}{suffix}"
            terms += self._terms(creature, price.amount, price.row.label, name)
        if not self._roll_is_whole and influences is not NO_INFLUENCES:
            terms += self._own_terms(creature, influences, once=False)
        if self._settings.initiative_ability == "action":
            terms += casting_shift(creature, actions)
        if roll and len(terms) == len(roll.terms):
            return roll
        return add_up(terms or [settled("No modifier:", 0)])

    def _total(self, creature: Creature) -> int | None:
        declaration = self._fight.declarations.get(creature.id)
        return declaration.total if declaration else None

    def _settle(self, creature: Creature, actions: Actions) -> Score:
        scores, known, label = self._workings.carry.scores, creature.initiative, "Initiative"
        basis = (
            basis_of_actions(self._system, self._settings, actions)
            if self._keeps_until_changed
            else self._basis
        )
        if not self._system.has_own_terms and (total := self._total(creature)) is not None:
            known, label = total, "Total"
        elif known is None and (kept := scores.get(creature.id)) and kept.basis == basis:
            known = kept.score
            label = f"Last round's {self._name_of_roll()}" if self._keeps_until_changed else label
        score = add_up(self._rolled(creature) if known is None else [settled(label, known)])
        if self._settings.rolls_once or self._keeps_until_changed:
            scores[creature.id] = KeptScore(int(score.total), basis)
        return score

    def _name_of_roll(self) -> str:
        first, *rest = roll = self._system.roll
        return in_words(roll) if first.sides and not rest else "roll"

    def _rolled(self, creature: Creature) -> list[Term]:
        influences = influences_on(creature, self._settings, self._workings)
        if stand_ins := self._hooks.dice_taken_as:
            terms = [term for hook in stand_ins for term in hook(influences.advantage)]
            terms += self._terms(
                creature, tuple(part for part in self._system.roll if not part.sides), "", ""
            )
        else:
            terms = self._terms(creature, self._system.roll, "", "initiative", influences, is_roll=True)
        if self._roll_is_whole and influences is not NO_INFLUENCES:
            terms += self._own_terms(creature, influences, once=self._settings.rolls_once)
        return terms or [settled("Initiative", 0)]

    def _own_terms(self, creature: Creature, influences: Influences, *, once: bool) -> Sequence[Term]:
        if not influences.dice:
            return influences.terms
        dice = rolled_terms(creature, influences.dice, self._settings.direction, self._dice, once=once)
        return [*influences.terms, *dice]

    def _kept_costs(
        self, creature: Creature, actions: Actions, paid: Sequence[Paid], influences: Influences, suffix: str
    ) -> list[Term]:
        """Where the actions' dice are the only roll, they stand until the actions or their dice change."""
        scores = self._workings.carry.scores
        basis = basis_of_actions(self._system, self._settings, actions, [each.price.amount for each in paid])
        if (kept := self._fight.carry.scores.get(creature.id)) and kept.basis == basis:
            return [settled("Last round's roll", kept.score)]
        terms = self._costs(creature, actions, paid, influences, suffix)
        scores.pop(creature.id, None)
        if any(die.source != "average" for term in terms for die in term.dice):
            scores[creature.id] = KeptScore(int(sum(term.sign * term.value for term in terms)), basis)
        return terms

    def _costs(
        self, creature: Creature, actions: Actions, paid: Sequence[Paid], influences: Influences, suffix: str
    ) -> list[Term]:
        priced = [each for each in paid if not each.reading.is_free]
        terms = []
        may_only_move = not priced or priced[0].action.type == "move"
        if may_only_move and not self._system.roll and all(each.action.type == "move" for each in priced):
            free = [action for action in actions if action.type != "move" or not priced]
            if free or not priced:
                terms.append(Term(f"{label_of(free)} (no die)", 1, 0))
        # Advantage and die sizes work on one die: the roll's, or else the largest that is paid.
        largest = None
        if (influences.advantage or influences.sizes) and not self._roll_has_dice:
            largest = max(priced, key=_first_die, default=None)
            if not (largest and _first_die(largest)):
                self._warn_of_no_die(creature)
        extra = 1
        for each in priced:
            row, action = each.row, each.action
            name = row.name
            if each.reading.take == "each":
                extra += 1
                name = f"{self._settings.further_die}{extra}"
            label = action.label
            for relabel in self._hooks.cost_label:
                label = relabel(action)
            if row.says not in ("", "{action}"):
                label = row.says.replace("{action}", label, 1)
                label = label if terms or self._system.roll else label[:1].upper() + label[1:]
            own = influences if each is largest else NO_INFLUENCES
            terms += self._terms(creature, each.price.amount, label, name + suffix, own)
        return terms

    def _terms(
        self,
        creature: Creature,
        amount: Amount,
        label: str,
        name: str,
        influences: Influences = NO_INFLUENCES,
        *,
        is_roll: bool = False,
    ) -> list[Term]:
        """Rolls an amount. Its dice are `name`, then `name.b` and so on; `influences` work on the first."""
        once = is_roll and self._settings.rolls_once
        average = self._averages and not (is_roll or creature.is_player)
        if len(amount) == 1 and influences is NO_INFLUENCES:
            sign, number, sides, _ = amount[0]
            if sides and number == 1:  # Nearly every amount is one plain die.
                die = self._dice.roll(creature, name, sides, once=once, average=average)
                return [rolled(label, die, sign)]
        terms: list[Term] = []
        thrown = 0
        for part in amount:
            sign, number, sides, figure = part
            if sides:
                for _ in range(number):
                    said = "" if terms else label
                    if not thrown and (influences.advantage or influences.sizes):
                        second = _die_name(name, sum(each.number for each in amount if each.sides))
                        terms.append(
                            self._influenced(creature, part, said, name, second, influences, is_roll)
                        )
                    else:
                        own = _die_name(name, thrown) if thrown else name
                        die = self._dice.roll(creature, own, sides, once=once, average=average)
                        terms.append(rolled(said, die, sign))
                    thrown += 1
            elif figure == "initiative_bonus":
                found = initiative_bonus(creature, self._settings)
                terms += found if sign > 0 else [Term(each.text, -each.sign, each.value) for each in found]
            elif value := sign * personal(part, creature):
                alone = label and (len(amount) == 1 or not (figure or terms))
                terms.append(flat(label if alone else FIGURES[figure].says if figure else "", value))
        return terms

    def _influenced(
        self,
        creature: Creature,
        part: Part,
        label: str,
        name: str,
        second: str,
        influences: Influences,
        is_roll: bool,
    ) -> Term:
        """A die made larger or smaller, and rolled twice with advantage or disadvantage."""
        better = -self._settings.direction * part.sign  # 1 if a high face is good.
        sides = stepped(part.sides, better * sum(size for _, size in influences.sizes))
        if sides != part.sides:
            label += f" with {' and '.join(source for source, _ in influences.sizes)}"
        once = is_roll and self._settings.rolls_once
        average = self._averages and not (is_roll or creature.is_player)
        first = self._dice.roll(creature, name, sides, once=once, average=average)
        if not influences.advantage or average:
            return rolled(label, first, part.sign)
        if influences.cause and not self._dice.can_roll(creature, second, sides):
            detail = (
                f"{creature.name} should roll twice ({influences.cause}), but there is no seed for the die "
                f'"{second}", so the first die stands.'
            )
            self._workings.warn_once("/seed", "die_not_rolled", detail, about=("seed", creature.id))
            return rolled(label, first, part.sign)
        other = self._dice.roll(creature, second, sides, once=once)
        keep = max if better * influences.advantage > 0 else min
        return rolled_twice(label, first, other, keep, part.sign, influences.cause)

    def _warn_of_no_die(self, creature: Creature) -> None:
        if creature.modifiers:
            detail = f"{creature.name} rolls no die that its modifiers could change."
            self._workings.warn_once(
                f"{creature.pointer}/modifiers", "ignored_field", detail, about=("die", creature.id)
            )


def _first_die(paid: Paid) -> int:
    return next((part.sides for part in paid.price.amount if part.sides), 0)


def _die_name(name: str, index: int) -> str:
    letters = len(ascii_lowercase)
    return f"{name}.{ascii_lowercase[index % letters] * (index // letters + 1)}"
