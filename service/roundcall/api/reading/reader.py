"""What is gathered while one request is read."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from roundcall.catalog import Catalog, Choice, Monster, Sheets
from roundcall.combat.carry import Form
from roundcall.combat.creatures import Creature
from roundcall.combat.faults import Fault, Faults
from roundcall.combat.names import fold, suggest
from roundcall.combat.ruleset import Definition
from roundcall.combat.values import Json

_MOST_ID_SUGGESTIONS = 3  # Each compares against every id, and ids can be long and alike.


class Reader:
    def __init__(self, ruleset: Definition) -> None:
        self.ruleset = ruleset
        self.ignored = frozenset(ruleset.ignores)
        self.faults = Faults()
        self.warnings = [each._replace(pointer=f"/ruleset{each.pointer}") for each in ruleset.warnings]
        self.monsters: dict[str, Monster | None] = {}  # By id, for every combatant.
        self.unread: set[str] = set()  # Combatants whose monster is unknown, and so their attacks too.
        self.catalog = Catalog()
        self.sheets = Sheets()
        self.track: frozenset[str] = frozenset()
        self.combatants: dict[str, Json] = {}  # By id, as given and then as edited.
        self.creatures: dict[str, Creature] = {}
        self.actions: dict[str, Sequence[Json]] = {}  # By id, as given, so each is at its index.
        self.declared_as: dict[str, str | None] = {}  # Which monster each was when it last declared.
        self.shapes: dict[str, Monster | None] = {}  # By id: the form that it took last, if it is a monster.
        self._former_shapes: dict[str, Monster] = {}
        self._forms: Mapping[str, Form] = {}
        self.odd_conditions: set[str] = set()
        self._warned_of: set[str] = set()
        self._unknown_ids = 0

    def choices_of(self, combatant: str) -> list[Choice]:
        """As it stands after every edit. Raises `Refusal` once the sheets have held too much to read."""
        return self.sheets.choices(*self.sheet_of(combatant), self.creatures[combatant].pointer)

    def sheet_of(self, combatant: str) -> tuple[Mapping[str, Any], Monster | None]:
        """Its own sheet and monster, or those of the form in which the events have left it."""
        if form := self._forms.get(combatant):
            return form.sheet, self.catalog.monsters.get(form.shape.monster) if form.shape.monster else None
        return self.combatants[combatant], self.monsters[combatant]

    def note_forms(self, forms: Mapping[str, Form]) -> None:
        """Takes the forms that hold once the round is played, since damage may have ended some."""
        self._forms = forms

    def take_form(self, combatant: str, monster: Monster | None) -> None:
        if former := self.shapes.get(combatant):
            self._former_shapes[combatant] = former
        self.shapes[combatant] = monster

    def monster_of(self, combatant: str, attack: str) -> Monster | None:
        """The monster that it is now; or one that it has been, if only that one has the attack."""
        own = self.monsters[combatant]
        if combatant not in self.shapes:
            return own
        known = [each for each in (self.shapes[combatant], own, self._former_shapes.get(combatant)) if each]
        return next((each for each in known if each.attacks.get(attack)), self.shapes[combatant] or own)

    def monster_name(self, combatant: str) -> str | None:
        monster = self.shapes.get(combatant) or self.monsters[combatant]
        return monster.name if monster else None

    def aside(self) -> "Reader":
        """A reader of the same combatants, whose errors and warnings go nowhere."""
        other = copy(self)
        other.faults, other.warnings, other._warned_of = Faults(), [], set()
        return other

    def warn(self, pointer: str, code: str, detail: str) -> None:
        self.warnings.append(Fault(pointer, code, detail))

    def warn_once(self, pointer: str, code: str, detail: str) -> None:
        """Warns only at the first place that these words are true of."""
        if detail not in self._warned_of:
            self._warned_of.add(detail)
            self.warn(pointer, code, detail)

    def without_ignored(self, given: Json, pointer: str) -> Json:
        """Warns once of each field, however many creatures have it."""
        if self.ignored.isdisjoint(given):
            return given
        for name in sorted(self.ignored.intersection(given) - self._warned_of):
            self._warned_of.add(name)
            detail = f"{self.ruleset.name} does not use `{name}`, so it is ignored here and elsewhere."
            self.warn(f"{pointer}/{name}", "ignored_field", f"{detail} {self.ruleset.ignores[name]}".strip())
        return {name: value for name, value in given.items() if name not in self.ignored}

    def phase(self, typed: str, pointer: str, others: Sequence[str] = ()) -> str:
        """Where to delay to. `others` are let through, for the engine to refuse in its own words."""
        delays = self.ruleset.delays
        if typed in delays:
            return typed
        found = next((each for each in (*delays, *others) if fold(each) == fold(typed)), None)
        if found is None:
            detail = f'"{typed}" is not one of: {", ".join(delays or others)}.{suggest(typed, delays)}'
            self.faults.add(pointer, "unknown_value", detail)
        return found or typed

    def knows(self, combatant: str, pointer: str, field: str = "combatant") -> bool:
        """Whether the object at `pointer` names one of the combatants. If not, that is an error."""
        if combatant in self.monsters:
            return True
        self._unknown_ids += 1
        advice = self._suggest_id(combatant) if self._unknown_ids <= _MOST_ID_SUGGESTIONS else ""
        detail = f'No combatant has the id "{combatant}".{advice}'
        self.faults.add(f"{pointer}/{field}", "unknown_combatant", detail)
        return False

    def _suggest_id(self, typed: str) -> str:
        """A creature's name is often sent in place of its id."""
        name = fold(typed)
        named = next((id_ for id_, each in self.creatures.items() if fold(each.name) == name), None)
        return f' Did you mean "{named}"?' if named else suggest(typed, self.monsters)
