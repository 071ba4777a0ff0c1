"""A round's CPU time, what each of its extras multiplies it by, and how it grows."""

from itertools import product
from statistics import median

from roundcall.app import create_app
from roundcall.commands.serve import tune_collector
from roundcall.hosting import Settings
from tests.benchmark import cpu
from tests.benchmark.fights import BOOKS, RULESETS, SIZES, fight, with_events
from tests.benchmark.report import table
from tests.support.costly_requests import with_picks
from tests.support.nulls import with_nulls

EXTRAS = ("nulls", "books", "definition")


def report():
    tune_collector()
    _report_extras()
    _report_growth()


def _report_extras():
    client = create_app(Settings()).test_client()
    keys, timers = list(product(RULESETS, SIZES)), {}
    for ruleset, size in keys:
        body = fight(ruleset, size)
        definition = client.get(f"/v1/rulesets/{ruleset}").json["definition"]
        calls = {
            "floor": cpu.floor(body),
            "plain": cpu.service(body),
            "nulls": cpu.service(with_nulls(body)),
            "books": cpu.service(body | BOOKS),
            "definition": cpu.service(body | {"ruleset": definition}),
        }
        timers |= {(name, ruleset, size): cpu.timer(call) for name, call in calls.items()}
    seconds = cpu.turns(timers)
    table(
        ("Rule set", "Combatants", "Plain, ms", "÷ floor", *map(str.capitalize, EXTRAS)),
        [
            (
                *key,
                f"{1000 * median(seconds['plain', *key]):.2f}",
                cpu.ratio(seconds["plain", *key], seconds["floor", *key]),
                *(cpu.ratio(seconds[extra, *key], seconds["plain", *key]) for extra in EXTRAS),
            )
            for key in keys
        ],
    )


def _round(ruleset, size):
    return cpu.service(fight(ruleset, size))


def _events(ruleset, count):
    return cpu.service(with_events(fight(ruleset, 500), count))


def _picks(ruleset, size):
    return cpu.service(with_picks(ruleset, size))


def _overview(ruleset, size):
    return cpu.service(fight(ruleset, size) | {"overview": True}, "/v1/odds")


# What grows, its rule sets, how to make its call, the larger size, and the most that ten times may cost.
GROWTH = (
    ("Combatants", RULESETS, _round, 120, 11),
    ("Combatants", RULESETS, _round, 500, 11),
    ("Events among 500", RULESETS, _events, 1000, 11),
    ("Combatants, each picked in turn", ("popcorn", "alternating"), _picks, 500, 15),
    ("Combatants in the odds overview", (*RULESETS, "standard"), _overview, 120, 15),
)


def _report_growth():
    rows = []
    for name, rulesets, call, size, most in GROWTH:
        for ruleset in rulesets:
            seconds = cpu.turns({each: cpu.timer(call(ruleset, each)) for each in (size, size // 10)})
            larger = f"{1000 * median(seconds[size]):.1f}"
            rows.append(
                (name, ruleset, f"{size} ÷ {size // 10}", larger, cpu.ratio(*seconds.values()), f"{most}×")
            )
    table(("Ten times the", "Rule set", "Sizes", "The larger, ms", "Ratio", "At most"), rows)


if __name__ == "__main__":
    report()
