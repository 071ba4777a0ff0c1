"""Whole fights over HTTP, by a client that keeps nothing but its request."""

import pytest

from tests.support.fights import (
    MOVE,
    act,
    attack,
    column,
    creature,
    event,
    fight,
    id_of,
    left_of,
    monster,
    player,
    step_of,
    who,
)
from tests.support.server import serve


@pytest.fixture(scope="module")
def server():
    with serve(forked=True) as running:
        yield running


class Table:
    def __init__(self, server, ruleset):
        self.server, self.ruleset, self.carry = server, ruleset, None

    def post(self, **more):
        response = self.server.request("POST", "/v1/rounds", json={**self.request, **more})
        assert response.ok, response.text
        return response.json()

    def open(self, players, monsters, rolls):
        """The monsters are announced, then the players declare."""
        self.request = fight(
            self.ruleset, *players, *monsters, carry=self.carry, rolls=rolls, events=[], seed=None
        )
        announced = self.post(declarations=[declaration for _, declaration in monsters if declaration])
        self.request["seed"] = announced["seed"]
        round_ = self.post()
        assert set(column(announced, "id", "initiative")) <= set(column(round_, "id", "initiative"))
        return round_

    def record(self, happening):
        self.request["events"].append(happening)
        return self.post()

    def close(self):
        round_ = self.record(event("advance", after=self.post()["order"][-1]["id"]))
        assert "pending" not in column(round_, "status")
        self.carry = round_["carry"]
        return round_


FIREBALL = act("spell", spell="Fireball")


def test_action_dice(server):
    table = Table(server, "action_dice")
    ogre = monster("ogre", attack("greatclub"), monster="ogre")
    rolls = {"lia": {"action": 1}, "mage": {"action": 2}, "ogre": {"action": 5}}

    assert who(table.open([player("lia", attack("shortbow")), player("mage", FIREBALL)], [ogre], rolls)) == [
        "lia",
        "mage",
        "ogre",
    ]
    table.record(event("ready", "lia", trigger="it charges"))
    assert who(table.record(event("change", "mage", actions=[act("dodge")]))) == ["lia", "ogre", "mage"]
    table.record(event("effect", "mage", name="Dodging", rounds=1))
    assert table.close()["spent"] == []

    second = table.open([player("lia", declares={"hold": True}), player("mage", FIREBALL)], [ogre], rolls)
    assert (second["round"], len(second["effects"]), step_of(second, "lia")["status"]) == (2, 1, "holding")
    table.record(event("trigger", "lia", after=id_of(second, "mage")))
    table.record(event("condition", "lia", add=["unconscious"], after=id_of(second, "ogre")))
    closed = table.close()
    assert (who(closed), [cost["level"] for cost in closed["spent"]]) == (["mage", "lia", "ogre"], [3])

    third = table.open([player("lia", conditions=["unconscious"]), player("mage", FIREBALL)], [ogre], rolls)
    assert (third["round"], third["effects"], who(third)) == (3, [], ["mage", "ogre", "lia"])
    table.record(event("condition", "ogre", add=["dead"], after=id_of(third, "mage")))
    assert column(table.close(), "status") == ["done", "cancelled", "done"]


def test_phased(server):
    table = Table(server, "phased")
    party = [player("lia", attack("longbow"), MOVE), player("mage", FIREBALL)]

    def orc(id_, **fields):
        return monster(id_, MOVE, attack("greataxe"), monster="orc", **fields)

    rolls = {"lia": {"initiative": 20}, "o1": {"initiative": 9}, "o2": {"initiative": 4}}
    first = table.open(party, [orc("o1"), orc("o2")], rolls)
    assert who(first) == ["lia", "lia", "o1", "o2", "o1", "o2", "mage"]
    [check] = table.record(event("damage", "mage", amount=24, after=id_of(first, "o1", 1)))["checks"]
    table.record(event("save", check=check["id"], total=11))
    closed = table.close()
    assert (check["dc"], step_of(closed, "mage")["status"], len(closed["spent"])) == (12, "lost", 1)

    second = table.open(party, [orc("o1"), orc("o2")], {})
    assert (second["dice"], step_of(second, "o1")["initiative"]) == ([], 10)
    assert who(table.record(event("delay", "lia", action=0, to="spell")))[-2:] == ["mage", "lia"]
    table.record(event("condition", "o1", add=["dead"], after=id_of(second, "mage")))
    table.close()

    third = table.open(party, [orc("o2")], {"o2": {"morale": 3}})
    assert [(check["combatant"], check["outcome"]) for check in third["checks"]] == [("o2", "failed")]
    table.record(event("change", "o2", actions=[MOVE, act("dash")]))
    assert column(table.close(), "label") == ["Longbow", "Move", "Move", "Dash", "Fireball"]


def hero(id_, hit_points, **sheet):
    return {"id": id_, "kind": "player", "hp": {"current": hit_points, "max": hit_points}, **sheet}


DRAGON_FIGHT = [
    hero("paladin", 90, weapons=["Longsword"], uses=[{"name": "Level 1", "max": 5, "slot": 1}]),
    hero("ranger", 90, weapons=["Sling"], abilities={"dex": 18}),
    hero(
        "wizard", 90, spells=["Fireball"], uses=[{"name": "Level 3", "max": 5, "slot": 3}], saves={"con": 2}
    ),
    {"id": "dragon", "monster": "young red dragon"},
    *({"id": f"k{number}", "monster": "kobold warrior", "group": "kobolds"} for number in (1, 2, 3)),
]
KINDS = {"paladin": attack(), "ranger": attack(mode="ranged"), "wizard": act("spell", level=3)}
MEANT = {"paladin": "Longsword", "ranger": "Sling", "wizard": "Fireball"}


class Books(Table):
    """A table that keeps nothing but its request, and takes all else from the answers."""

    def post(self, **more):
        round_ = super().post(**more)
        assert round_["warnings"] == []
        return round_

    def declare(self):
        """The monsters do what the service suggests, and are announced. Players give only a kind."""
        able = [each for each in self.post()["creatures"] if each["can_act"]]
        self.request["declarations"] = [
            {"combatant": each["id"], **each["repeat"]} for each in able if each["kind"] == "monster"
        ]
        announced = column(self.post(), "id", "initiative")
        self.request["declarations"] += [{"combatant": id_, "actions": [kind]} for id_, kind in KINDS.items()]
        self.request["events"] = []
        called = self.post()
        assert set(announced) <= set(column(called, "id", "initiative"))
        return called

    def say_which(self, step):
        who = step["combatant"]
        [menu] = self.server.request("POST", "/v1/menus", json=self.request | {"only": [who]}).json()["menus"]
        choice = next(each for each in menu["choices"] if each["label"] == MEANT[who])
        assert choice["replaces"] == step["allows"]["which"]
        round_ = self.record(event("change", who, actions=choice["actions"], replaces=choice["replaces"]))
        if who == "paladin":
            round_ = self.record(
                event("change", who, actions=[act("spell", spell="Divine Smite")], replaces=[])
            )
        assert round_["current"] == step["id"]


@pytest.mark.parametrize("ruleset", ["action_dice", "phased"])
def test_a_2024_party_fights_a_young_dragon_and_its_kobolds(server, ruleset):
    table = Books(server, ruleset)
    table.request = {"ruleset": ruleset, "seed": "ember", "options": {"edition": "2024"}, "track": True}
    table.request |= {"combatants": DRAGON_FIGHT, "include": ["creatures", "allows", "next"]}
    for number in range(1, 6):
        round_ = called = table.declare()
        while step := next((each for each in round_["order"] if each["id"] == round_["current"]), None):
            if step["combatant"] in KINDS and step["allows"].get("which"):
                table.say_which(step)
            target = "dragon" if step["combatant"] in KINDS else "wizard"
            round_ = table.record(event("damage", target, amount=2, after=step["id"]))
        called_ids = column(called, "id")
        assert [id_ for id_ in column(round_, "id") if id_ in called_ids] == called_ids
        assert "Longsword, Divine Smite" in ", ".join(column(round_, "label"))
        assert "open" not in [check["outcome"] for check in round_["checks"]]
        assert (ruleset == "phased") == any(
            check["kind"] == "spell_interruption" for check in round_["checks"]
        )
        # One slot goes each round, whether the Fireball went off or was lost.
        assert (left_of(round_, "wizard"), left_of(round_, "paladin")) == (
            {"Level 3": 5 - number},
            {"Level 1": 5 - number},
        )
        table.request = round_["next"]
    assert (table.request["srd"], creature(round_, "k1")["hp"]["max"]) == ("5.2", 7)
