"""Runs a check under every built-in rule set and under random definitions, with seeded luck."""

import random
from functools import cache

import pytest

from roundcall.rulesets import RULESETS
from tests.support import random_definitions

DRAWN = {"random": random_definitions.definition, "slots": random_definitions.with_slots}


def for_any_luck(fights, definitions, names=(*RULESETS, "random"), sharing=None):
    """`check(ruleset, rng)` becomes a test of so many fights for each rule set, and so many definitions.

    With `sharing(ruleset, rng)`, the check gets its result in place of the rule set. That is made once for
    all the checks, so none may alter it.
    """

    def drawn(user, name, seed):
        rng = random.Random(f"{user.__name__} {name} {seed}")
        return name if name in RULESETS else DRAWN[name](rng), rng

    @cache
    def shared(name, seed):
        return sharing(*drawn(sharing, name, seed))

    def decorate(check):
        @pytest.mark.parametrize("name", names)
        def test(name):
            for seed in range(fights if name in RULESETS else definitions):
                ruleset, rng = drawn(sharing or check, name, seed)
                try:
                    if sharing:
                        check(shared(name, seed), random.Random(f"{check.__name__} {name} {seed}"))
                    else:
                        check(ruleset, rng)
                except Exception as error:
                    error.add_note(f"Seed {seed}, under {ruleset}")
                    raise

        return test

    return decorate
