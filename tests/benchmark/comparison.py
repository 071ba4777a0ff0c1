"""A round's CPU time here, against another checkout: python -m tests.benchmark.comparison FOLDER

Each checkout answers the same requests in a process of its own, with its own .venv if it has one.
"""

import gc
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from roundcall.commands.serve import tune_collector
from tests.benchmark import cpu
from tests.benchmark.fights import BOOKS, RULESETS, SIZES, fight, with_events
from tests.benchmark.report import table

ROOT = Path(__file__).parents[2]
KINDS = {
    "Plain": lambda request: request,
    "With events": lambda request: with_events(request, len(request["combatants"])),
    "With the books, both views": lambda request: request | BOOKS | {"view": "both"},
}


@contextmanager
def _timers_in(checkout):
    """Yields a function that makes a timer for a request."""
    python = checkout / ".venv/bin/python"
    with subprocess.Popen(
        [python if python.exists() else sys.executable, "-B", cpu.__file__, str(gc.get_threshold()[0])],
        env=os.environ | {"PYTHONPATH": str(checkout / "service")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def time(text, repeats):
            print(repeats, text, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield lambda body: partial(time, json.dumps(body))


def report(folder):
    other = Path(folder).resolve()
    if not (other / "service/roundcall").is_dir():
        sys.exit(f"{other} is not a checkout of Roundcall.")
    tune_collector()
    requests = {
        (kind, ruleset, size): KINDS[kind](fight(ruleset, size))
        for kind, ruleset, size in product(KINDS, RULESETS, SIZES)
    }
    with _timers_in(ROOT) as here, _timers_in(other) as there:
        sides = {"here": here, "there": there}
        seconds = cpu.turns({(side, key): sides[side](requests[key]) for key in requests for side in sides})
    table(
        ("Round", "Rule set", "Combatants", "Here, ms", f"{other.name}, ms", "Ratio"),
        [
            (
                *key,
                *(f"{1000 * median(seconds[side, key]):.2f}" for side in sides),
                cpu.ratio(seconds["here", key], seconds["there", key]),
            )
            for key in requests
        ],
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    report(sys.argv[1])
