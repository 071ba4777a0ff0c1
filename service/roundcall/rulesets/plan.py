"""A system under one set of options, with what its tables say of each action remembered."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from roundcall.combat import forms
from roundcall.combat.actions import Action, Actions
from roundcall.combat.creatures import Creature
from roundcall.combat.ruleset import Ask
from roundcall.rulesets.die_sizes import stepped
from roundcall.rulesets.format.amounts import FIGURES, Amount, Part
from roundcall.rulesets.format.rows import Row, Table
from roundcall.rulesets.format.system import System
from roundcall.rulesets.format.tags import TURN_TAGS, tags_of
from roundcall.rulesets.mechanic import Switches
from roundcall.rulesets.places import Place, Places
from roundcall.rulesets.registry import Mechanics

NOTHING = Action("nothing", "No action", 0, "")  # What the tables are asked about when a turn is empty.

_MOST_REMEMBERED = 500
# All that a table can tell of an action.
_SHAPE = attrgetter(
    *("type", "weapon", "ranged", "two_handed", "bonus", "category", "item_kind", "level", "spell"),
    *("scroll", "innate", "speed_factor", "magic_bonus", "casting_time"),
)


@dataclass(frozen=True, eq=False, slots=True)
class Price:
    """A row's amount for one action. The creature's own figures are still to be filled in."""

    row: Row
    amount: Amount
    mean: float
    unknown: tuple[str, ...]  # The figures that the action does not give.
    is_personal: bool  # It has one of the creature's figures.

    def mean_for(self, creature: Creature | None) -> float:
        if not (self.is_personal and creature):
            return self.mean
        return self.mean + sum(
            part.sign * personal(part, creature) for part in self.amount if is_personal(part)
        )

    @property
    def is_free(self) -> bool:
        return not any(
            part.number or part.figure in self.unknown or is_personal(part) for part in self.amount
        )


@dataclass(frozen=True, eq=False, slots=True)
class Reading:
    """What the tables say of one action by one kind of creature."""

    cost: Price | None
    payment: int  # The row of `pays` that it belongs to, if it has a cost.
    take: str  # Which of that row's actions this kind of creature pays for.
    is_free: bool
    modifiers: tuple[Price, ...]
    place: Place | None
    score_needs: Ask | None  # A figure that the action lacks.
    place_needs: Ask | None


@dataclass(slots=True)
class Profile:
    """A creature and its turn, as far as the tables can tell."""

    tags: frozenset[str]
    size: str
    reach_bonus: int
    readings: dict[Hashable, Reading] = field(default_factory=dict)


class Plan:
    def __init__(self, system: System, switches: Switches) -> None:
        self.system = system
        self.hooks = Mechanics(system, switches)
        self.settings = self.hooks.settings
        self.places = Places(system, self.hooks)
        costs: Sequence[Row] = system.costs.rows
        for hook in self.hooks.costs:
            costs = hook(costs)
        self._costs = Table([row for row in costs if row.amount])
        self._categories = {row.name: row for row in self._costs.rows}
        self._asks_of_turns = not TURN_TAGS.isdisjoint(system.tags)
        self._asks_of_names = any(tag.startswith(("tag:", "condition:")) for tag in system.tags)
        self._profiles: dict[Hashable, Profile] = {}
        self._remembered = 0

    def as_read(self, actions: Actions) -> Actions:
        """The actions as the mechanics would have the tables read them."""
        for hook in self.hooks.actions:
            actions = hook(actions)
        return actions

    def read(self, creature: Creature, actions: Actions, first_round: bool) -> list[Reading]:
        """One reading for each action, or one for doing nothing."""
        own: frozenset[str] | None = None
        if self._asks_of_turns or (self._asks_of_names and (creature.tags or creature.conditions)):
            own = self._own_tags(creature, actions)
        key = creature.is_player, creature.size, creature.reach_bonus, creature.alert, first_round, own
        profile = self._profiles.get(key) or self._profile(*key)
        known = profile.readings
        if creature.own:
            actions = forms.with_natural_weapons(actions)
        return [known.get(_SHAPE(each)) or self._reading(profile, each) for each in actions or (NOTHING,)]

    def _own_tags(self, creature: Creature, actions: Actions) -> frozenset[str]:
        kinds = {action.type for action in actions if not action.bonus}
        turn = {"moves": "move" in kinds, "acts": bool(kinds - {"move"})}
        turn["casts"] = any(action.type == "spell" for action in actions)
        tags = [tag for tag, holds in turn.items() if holds]
        tags += [f"tag:{name}" for name in creature.tags]
        tags += [f"condition:{name}" for name in creature.conditions]
        return frozenset(self.system.tags.keys() & tags)

    def _profile(
        self,
        is_player: bool,
        size: str,
        reach_bonus: int,
        alert: bool,
        first: bool,
        own: frozenset[str] | None,
    ) -> Profile:
        held = {"alert": alert, "first_round": first}
        tags = {"player" if is_player else "monster", size, *(tag for tag in held if held[tag]), *(own or ())}
        self._remember(1)
        profile = Profile(self.settings.tags | tags, size, reach_bonus)
        self._profiles[is_player, size, reach_bonus, alert, first, own] = profile
        return profile

    def _remember(self, entries: int) -> None:
        """Counts what is kept, and forgets it all at the limit."""
        self._remembered += entries
        if self._remembered > _MOST_REMEMBERED:
            self._profiles, self._remembered = {}, 0

    def _reading(self, profile: Profile, action: Action) -> Reading:
        system, size = self.system, profile.size
        tags = profile.tags.union(tags_of(action))
        payment = next(system.pays.matching(tags), None)
        cost = self._cost(action, size, tags) if payment else None
        prices = (_price(row, action, size) for row in system.modifiers.matching(tags))
        modifiers = tuple(price for price in prices if price)
        place = rank = None
        if (row := next(system.places.matching(tags), None)) and (rank := _price(row, action, size)):
            place = self.places.of(row, int(rank.mean), action, size, profile.reach_bonus)
        self._remember(1 + len(modifiers))
        reading = profile.readings[_SHAPE(action)] = Reading(
            cost,
            system.pays.rows.index(payment) if payment else -1,
            _take(payment, profile) if payment else "",
            cost is None or cost.is_free,
            modifiers,
            place,
            _first_ask(cost, *modifiers),
            _first_ask(rank),
        )
        return reading

    def _cost(self, action: Action, size: str, tags: frozenset[str]) -> Price | None:
        if action.category in self._categories:
            return _price(self._categories[action.category], action, size)
        return next(filter(None, (_price(row, action, size) for row in self._costs.matching(tags))), None)


def _take(row: Row, profile: Profile) -> str:
    return row.take if "player" in profile.tags or row.monsters_take == "same" else row.monsters_take


def is_personal(part: Part) -> bool:
    return bool(part.figure and FIGURES[part.figure].of_creature)


def personal(part: Part, creature: Creature) -> int:
    """A part's number, with the creature's own figure filled in."""
    of_creature = FIGURES[part.figure].of_creature if part.figure else None
    return of_creature(creature) if of_creature else part.number


def _price(row: Row, action: Action, size: str) -> Price | None:
    """None if the row wants damage dice that the action does not have."""
    parts, unknown = [], []
    for part in row.amount:
        if part.figure == "weapon":
            if not action.weapon.damage:
                return None
            number, sides = map(int, action.weapon.damage.split("d"))
            grown = action.two_handed and "versatile" in action.weapon.properties
            part = Part(part.sign, number, stepped(sides, grown))
        elif part.figure and (of_action := FIGURES[part.figure].of_action):
            figure = of_action(action, size)
            unknown += [part.figure] * (figure is None)
            part = part._replace(number=figure or 0)
        parts.append(part)
    mean = sum(part.sign * part.number * ((part.sides + 1) / 2 if part.sides else 1) for part in parts)
    return Price(row, tuple(parts), mean, tuple(unknown), any(map(is_personal, parts)))


def _first_ask(*prices: Price | None) -> Ask | None:
    return next((FIGURES[name].ask for price in prices if price for name in price.unknown), None)
