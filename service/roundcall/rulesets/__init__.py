"""The initiative systems. The first is the one that clients offer by default."""

from roundcall.combat.ruleset import RuleSet
from roundcall.rulesets.action_dice import ActionDice
from roundcall.rulesets.adnd2e import Adnd2e
from roundcall.rulesets.bx import Bx
from roundcall.rulesets.greyhawk import Greyhawk
from roundcall.rulesets.phased import Phased
from roundcall.rulesets.side import Side
from roundcall.rulesets.speed_factor import SpeedFactor
from roundcall.rulesets.standard import Standard

_ALL: tuple[type[RuleSet], ...] = (ActionDice, Phased, Standard, Side, SpeedFactor, Greyhawk, Bx, Adnd2e)

RULESETS = {ruleset.id: ruleset for ruleset in _ALL}
