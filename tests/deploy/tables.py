"""Tables playing whole fights through the Python client, while their replicas come and go."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from threading import Event
from time import perf_counter

from roundcall_client import Client, Fight
from tests.support.server import PATIENCE, wait_until

PARTY = {
    "lia": [{"type": "attack", "weapon": "shortbow"}, {"type": "move"}],
    "bram": [{"type": "move"}, {"type": "attack", "weapon": "glaive"}],
    "odo": [{"type": "spell", "spell": "fireball"}],
    "wren": [{"type": "spell", "spell": "healing word"}, {"type": "dodge"}],
}
GOBLINS = 8


def first_round(number):
    """Twelve combatants. The seed and every id are this fight's own, so that no cache can hide."""
    declared = {f"{name}-{number}": ({"kind": "player"}, actions) for name, actions in PARTY.items()}
    for goblin in range(GOBLINS):
        declared[f"g{goblin}-{number}"] = ({"monster": "goblin"}, [{"type": "attack", "weapon": "scimitar"}])
    return {
        "ruleset": ("action_dice", "phased")[number % 2],
        "seed": f"fight {number}",
        "combatants": [{"id": id, **sheet} for id, (sheet, _) in declared.items()],
        "declarations": [{"combatant": id, "actions": actions} for id, (_, actions) in declared.items()],
    }


class Recorder(Client):
    """Notes how long each call took, retries included."""

    def __init__(self, url, waits):
        super().__init__(url, timeout=PATIENCE)
        self.waits = waits

    def round(self, request):
        began = perf_counter()
        answer = super().round(request)
        self.waits.append(perf_counter() - began)
        return answer


def play(client, number):
    """Three rounds, step by step, with an effect to carry and a death in each. Returns every answer."""
    request = first_round(number)
    fight = Fight(client, request)
    answers = [fight.record({"type": "effect", "combatant": f"lia-{number}", "name": "Bless", "rounds": 10})]
    for slain in range(3):
        answers.append(fight.advance())
        answers.append(
            fight.record({"type": "condition", "combatant": f"g{slain}-{number}", "add": ["dead"]})
        )
        while fight.current_step():
            answers.append(fight.advance())
        answers.append(fight.next_round(request["declarations"]))
    return answers


@contextmanager
def playing(url, tables):
    """Tables that play fight after fight without a pause. Yields the fights by number, and the waits."""
    fights, waits, numbers, done = {}, [], count(), Event()

    def table():
        with Recorder(url, waits) as client:
            while not done.is_set():
                number = next(numbers)
                fights[number] = play(client, number)

    with ThreadPoolExecutor(tables) as pool:
        running = [pool.submit(table) for _ in range(tables)]
        try:
            yield fights, waits
        finally:
            done.set()
            for each in running:
                each.result()


def disturb(one, two):
    """Kill a replica, reload the survivor, bring the first back, and stop the second politely."""

    def takes_requests(replica):
        before = replica.log.count("/v1/rounds")
        wait_until(lambda: replica.log.count("/v1/rounds") >= before + 50, "the replica to get requests")

    takes_requests(one)
    one.stop()
    two.reload()
    takes_requests(two)
    one.start()
    takes_requests(one)
    two.process.terminate()
    two.process.wait(PATIENCE)
    takes_requests(one)
    two.start()


def differing(fights, replica):
    """The fights that go otherwise when played alone, straight against a replica."""
    with Client(replica.url, timeout=PATIENCE) as client:
        return [number for number, answers in fights.items() if play(client, number) != answers]
