"""Three rounds over HTTP, by a client that keeps nothing but its request and `carry`."""

import pytest

from tests.support.fights import MOVE, act, attack, column, event, fight, id_of, monster, player, step_of, who
from tests.support.server import serve


@pytest.fixture(scope="module")
def server():
    with serve() as running:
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
