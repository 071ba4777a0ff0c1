"""From a definition as it is written to one that can start a round."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from roundcall.combat.faults import Faults
from roundcall.combat.fight import Fight
from roundcall.combat.ruleset import Definition, Pricing, RuleSet
from roundcall.combat.values import Json
from roundcall.rulesets import offers
from roundcall.rulesets.brief import brief_of
from roundcall.rulesets.fitting import idle_settings, off, unfit
from roundcall.rulesets.format.extending import extended
from roundcall.rulesets.format.system import System
from roundcall.rulesets.format.wording import StockWording
from roundcall.rulesets.interpreter import Interpreter
from roundcall.rulesets.plan import Plan
from roundcall.rulesets.pricing import price
from roundcall.rulesets.registry import BY_NAME, Mechanics

_MOST_PLANS = 64  # One for each definition and set of options in use.


@dataclass(frozen=True, eq=False)
class Compiled(Definition):
    system: System
    switches: Mapping[str, Any]

    def start(self, fight: Fight) -> RuleSet:
        return Interpreter(self, self._plan(fight.options), fight)

    def pricing(self, options: Mapping[str, Any]) -> Pricing:
        return partial(price, self._plan(options), self.phases)

    def _plan(self, options: Mapping[str, Any]) -> Plan:
        hashable = [
            (name, (*each.items(),) if isinstance(each, dict) else each) for name, each in options.items()
        ]
        return _plan(self, tuple(hashable))


@lru_cache(maxsize=_MOST_PLANS)
def _plan(compiled: Compiled, options: tuple[tuple[str, Any], ...]) -> Plan:
    given = {name: dict(each) if isinstance(each, tuple) else each for name, each in options}
    return Plan(compiled.system, {**compiled.switches, **given})


def compile_definition(given: Json, base: Definition | None, stock: StockWording | None) -> Compiled:
    """`given` has the right shape. Raises a Refusal whose pointers are into it."""
    faults = Faults()
    inherited = dict(base.written) if base else None
    whole = extended(given, inherited, faults)
    faults.refuse_if_any()
    fields = whole.fields
    if stock:
        fields |= stock.still_true(fields)
    system = System(whole, faults)
    switches = {name: each.option.default for name, each in BY_NAME.items()} | fields["switches"]
    needs = unfit(system, switches)
    switches |= {name: off(name) for name in needs if name in switches}
    offered = [name for name in dict.fromkeys([*fields["options"], "edition"]) if name not in needs]
    mechanics = Mechanics(system, switches)
    offer = offers.offer_of(system, mechanics)
    return Compiled(
        id=system.id,
        lineage=frozenset({system.id, base.id if base else system.id}),
        name=system.name,
        summary=fields["summary"],
        credit=fields["credit"],
        rules=offer.rules,
        brief=brief_of(system, mechanics, {*offered, *needs}),
        options=[BY_NAME[name].offered(system, switches) for name in offered],
        phases=offer.phases,
        delays=offer.delays,
        asks=offer.asks,
        ignores=offers.ignored_fields(system, offer),
        forbids=offer.forbids,
        needs_declarations=system.reads_actions,
        arrangement=system.arrangement,
        why_no_odds=offers.why_no_odds(system),
        why_one_turn=offers.why_one_turn(system),
        tags=offers.tags(system),
        uses_modifier_values=mechanics.settings.modifiers_count_as == "value",
        written=fields,
        idle=needs,
        warnings=list(idle_settings(system, given, inherited, needs)),
        system=system,
        switches=switches,
    )
