"""What scores are worked out with."""

from collections.abc import Hashable

from roundcall.combat.faults import Fault
from roundcall.combat.ruleset import RuleSet


class Workings:
    """A round's fight, carry, dice and warnings.

    Scoring gets these and not the rule set, which holds it: with no cycle, a round is freed at once.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.ruleset_name = rules.name
        self.fight, self.carry, self.dice = rules.fight, rules.carry, rules.dice
        self._warnings = rules.warnings
        self._warned_of: set[Hashable] = set()

    def warn_once(self, pointer: str, code: str, detail: str, *, about: Hashable) -> None:
        if about not in self._warned_of:
            self._warned_of.add(about)
            self._warnings.append(Fault(pointer, code, detail))
