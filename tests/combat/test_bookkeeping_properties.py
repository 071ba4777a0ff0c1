"""What holds of the books under every rule set in the registry."""

import random
from functools import cache

import pytest

from roundcall.combat.faults import Refusal
from roundcall.rulesets import RULESETS
from tests.support import random_fights
from tests.support.fights import answer, event

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

EVERYTHING = {"track": True, "include": ["creatures", "next", "allows"]}


@cache
def history_of(ruleset, seed):
    rng = random.Random(f"{ruleset}{seed}")
    return list(random_fights.play(rng, random_fights.request(rng, ruleset) | EVERYTHING))


def fights(ruleset, count):
    """Each is played once for all the tests."""
    for seed in range(count):
        yield random.Random(f"{seed}{ruleset}"), history_of(ruleset, seed)


def is_accepted(request, proposed):
    try:
        answer(request, *request.get("events", ()), proposed, include=[])
    except Refusal:
        return False
    return True


def test_an_event_is_accepted_exactly_when_allows_says_so(ruleset):
    for rng, history in fights(ruleset, 12):
        request, round_ = rng.choice(history)
        for step in round_["order"]:
            who, allows = step["combatant"], step["allows"]
            assert is_accepted(request, event("ready", who, step=step["id"])) == allows["ready"]
            if step["status"] == "holding":
                assert is_accepted(request, event("trigger", who)) == allows["trigger"]
            for to in RULESETS[ruleset].delays if step["actions"] else ():
                delay = event("delay", who, action=step["actions"][0], to=to)
                # A delay that would move nothing is accepted, but not offered.
                is_idle = to == (step["phase"] or "end")
                assert is_accepted(request, delay) == (to in allows["delays"]) or is_idle
            for offer in allows.get("effects", ()):
                assert is_accepted(request, offer["event"] | {"combatant": who})
            for offer in allows.get("counter", ()):
                assert is_accepted(request, event("counter", who, action=offer["action"]))
            assert not allows["change"] or is_accepted(request, event("change", who, actions=[]))
        for each in round_["creatures"]:
            own = [step["allows"] for step in round_["order"] if step["combatant"] == each["id"]]
            assert is_accepted(request, event("trigger", each["id"])) == any(one["trigger"] for one in own)
            assert is_accepted(request, event("change", each["id"], actions=[])) == each["can_change"]


def test_next_is_always_accepted_and_so_is_every_repeat(ruleset):
    for rng, history in fights(ruleset, 10):
        for number in (2, 3, 4):
            *_, (_, round_) = history
            following = round_["next"] | ({"ruleset": rng.choice(list(RULESETS))} if number == 4 else {})
            opened = answer(following)
            repeats = [
                {"combatant": each["id"], **each["repeat"]} for each in opened["creatures"] if each["repeat"]
            ]
            request = following | {"declarations": repeats}
            declared = answer(request)
            assert declared["round"] == number
            assert "nothing_left" not in [warning["code"] for warning in declared["warnings"]]
            assert [each["hp"] for each in opened["creatures"]] == [
                each["hp"] for each in round_["creatures"]
            ]
            history = random_fights.play(rng, request)


def test_asking_for_more_changes_nothing_else(ruleset):
    for _, history in fights(ruleset, 8):
        request, round_ = history[-1]
        plain = answer(request, include=[])
        assert [step | {"allows": None} for step in plain["order"]] == [
            step | {"allows": None} for step in round_["order"]
        ]
        assert plain["current"] == next(
            (each["id"] for each in plain["order"] if each["status"] == "pending"), None
        )
        assert answer(request, view="both") == round_ | {"players": answer(request, view="players")}


class Model:
    """One creature's hit points, form, slots and one use, as the rules state them."""

    def __init__(self, is_player, edition):
        self.is_player, self.edition = is_player, edition
        self.hp, self.temp, self.dead, self.ki, self.slots = 12, 0, False, 3, 30
        self.is_a_beast, self.beast_hp = False, None

    def damage(self, amount):
        absorbed = min(self.temp, amount)
        self.temp -= absorbed
        amount -= absorbed
        if self.beast_hp:
            self.beast_hp, amount = max(0, self.beast_hp - amount), max(0, amount - self.beast_hp)
            self.is_a_beast = self.beast_hp > 0
        left_over = amount - self.hp
        self.hp = max(0, -left_over)
        self.dead |= self.hp == 0 and (not self.is_player or left_over >= 12)
        self.is_a_beast &= self.hp > 0

    def heal(self, amount, temp=False):
        if self.dead:
            return
        if temp:
            self.temp = max(self.temp, amount)
        elif self.beast_hp:
            self.beast_hp = min(8, self.beast_hp + amount)
        else:
            self.hp = min(12, self.hp + amount)

    def use(self, name, amount):
        self.ki = min(3, max(0, self.ki - amount))

    def act(self, actions):
        self.slots -= 1

    def transform(self, into=None, temp=0):
        self.is_a_beast, self.temp = bool(into), max(self.temp, temp)
        self.beast_hp = 8 if into and self.edition == "2014" else None

    def choices(self, rng):
        yield "damage", {"amount": rng.choice((0, 2, 5, 9, 15))}
        yield "heal", {"amount": rng.randint(0, 9), "temp": rng.random() < 0.4}
        yield "use", {"name": "Ki", "amount": rng.randint(-2, 2)}
        if self.hp:
            yield "act", {"actions": [{"type": "spell", "level": 1}]}
            beast = {"into": {"hp": {"max": 8}}, "temp": 2 * (self.edition == "2024")}
            yield "transform", {} if self.is_a_beast else beast

    def figures(self):
        conditions = ["dead"] if self.dead else ["unconscious"] * (self.hp == 0)
        current, most = (self.beast_hp, 8) if self.beast_hp else (self.hp, 12)
        return (
            {"current": current, "max": most, "temp": self.temp},
            conditions,
            [self.ki, self.slots],
            self.is_a_beast,
        )


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_the_books_agree_with_a_plain_model(ruleset, edition):
    uses = [{"name": "Ki", "max": 3}, {"name": "Slots", "max": 30, "slot": 1}]
    aura = [{"name": "Aura", "at": "end", "damage": 1}]
    books = {"hp": {"current": 12, "max": 12}, "uses": uses}
    for seed in range(4):
        rng = random.Random(seed)
        models = {"player": Model(True, edition), "monster": Model(False, edition)}
        combatants = [{"id": kind, "kind": kind, **books, "each_turn": aura} for kind in models]
        request = {"ruleset": ruleset, "seed": "s", "combatants": combatants, "options": {"edition": edition}}
        request |= EVERYTHING | {"track": ["hp", "uses"]}
        for _ in range(5):
            events = []
            for reminder in answer(request)["reminders"]:
                models[reminder["combatant"]].damage(1)
                events.append(reminder["event"])
            for who in rng.choices(list(models), k=5):
                kind, fields = rng.choice(list(models[who].choices(rng)))
                getattr(models[who], kind)(**fields)
                events.append(event(kind, who, **fields))
            round_ = answer(request, *events)
            for each in round_["creatures"]:
                left = [use["left"] for use in each["uses"]]
                assert (each["hp"], each["conditions"], left, "form" in each) == models[each["id"]].figures()
            request = round_["next"]
