import os
import platform
from itertools import product

from tests.benchmark import cpu, load
from tests.benchmark.fights import fight, with_events
from tests.support.server import serve

RULESETS = ("action_dice", "phased")
SIZES = (12, 120, 500)
EVENTS = 1000


def table(headings, rows):
    print("\n| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def cpu_time():
    fights = {key: fight(*key) for key in product(RULESETS, SIZES)}
    calls = {("service", *key): cpu.service(body) for key, body in fights.items()}
    calls |= {("floor", *key): cpu.floor(body) for key, body in fights.items()}
    calls |= {("bytes", *key): cpu.floor(body, encodes=False) for key, body in fights.items()}
    calls |= {("null", each): cpu.service({**fights[each, 120], "round": None}) for each in RULESETS}
    calls |= {("events", each): cpu.service(with_events(fights[each, 500], EVENTS)) for each in RULESETS}
    ms = cpu.milliseconds(calls)

    def against(slower, base):
        return f"{ms[slower]:.2f}", f"{ms[base]:.2f}", f"{ms[slower] / ms[base]:.1f}×"

    table(
        ("Rule set", "Combatants", "Service, ms", "Floor, ms", "Ratio", "Floor without encoding, ms"),
        [(*key, *against(("service", *key), ("floor", *key)), f"{ms['bytes', *key]:.2f}") for key in fights],
    )
    table(
        ("Rule set", "120 combatants, ms", "12 combatants, ms", "Ratio"),
        [(each, *against(("service", each, 120), ("service", each, 12))) for each in RULESETS],
    )
    table(
        ("Rule set", "With 1,000 events, ms", "Without, ms", "Ratio"),
        [(each, *against(("events", each), ("service", each, 500))) for each in RULESETS],
    )
    table(
        ("Rule set", "Through marshmallow, ms", "Plain, ms", "Ratio"),
        [(each, *against(("null", each), ("service", each, 120))) for each in RULESETS],
    )


def over_http():
    with serve() as server:
        table(
            ("Rule set", "Combatants", "Requests a second", "p50, ms", "p99, ms", "Worker, MB"),
            (
                (*key, *(f"{figure:.{figure < 20:d}f}" for figure in load.measure(server, fight(*key))))
                for key in product(RULESETS, SIZES)
            ),
        )


print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
cpu_time()
over_http()
