"""The initiative systems: the built-in definitions, and a table's own."""

import json
from importlib.resources import files

from roundcall.combat.ruleset import Definition
from roundcall.combat.values import Json
from roundcall.rulesets.compiler import compile_definition
from roundcall.rulesets.format.wording import StockWording

# The first is the one that clients offer by default.
_IDS = (
    *("action_dice", "phased", "standard", "side", "speed_factor"),
    *("greyhawk", "bx", "adnd2e", "chainmail", "fast_slow", "popcorn", "alternating"),
)


def _built_in(id_: str) -> Definition:
    written = json.loads((files(__name__) / "definitions" / f"{id_}.json").read_bytes())
    return compile_definition(written, None, None)


RULESETS = {id_: _built_in(id_) for id_ in _IDS}
_STOCK = StockWording(dict(ruleset.written) for ruleset in RULESETS.values())


def define(given: Json) -> Definition:
    """A table's own rule set, from a definition of the right shape. Raises a Refusal."""
    return compile_definition(given, RULESETS[given["extends"]] if "extends" in given else None, _STOCK)
