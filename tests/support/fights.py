"""Short ways to write a fight and read its answer."""

import json

import msgspec
import pytest

from roundcall.api import rounds
from roundcall.combat.faults import Refusal

MOVE = {"type": "move"}


def act(kind, **more):
    return {"type": kind, **more}


def attack(weapon=None, **more):
    return act("attack", weapon=weapon, **more) if weapon else act("attack", **more)


def claw(reach=5, **more):
    return attack({"name": "Claw", "natural": True, "reach": reach}, **more)


def spell(level, **more):
    return act("spell", level=level, **more)


def player(id_, *actions, **fields):
    """A combatant with its declaration. With no actions it has not declared; `declares` adds fields."""
    declaration = {"actions": list(actions)} if actions else {}
    declaration |= fields.pop("declares", {})
    return {"id": id_, "kind": "player", **fields}, declaration and {"combatant": id_, **declaration}


def monster(id_, *actions, **fields):
    return player(id_, *actions, kind="monster", **fields)


def fight(ruleset, *fighters, **more):
    return {
        "ruleset": ruleset,
        "seed": "test",
        "combatants": [combatant for combatant, _ in fighters],
        "declarations": [declaration for _, declaration in fighters if declaration],
        **more,
    }


def answer(request, *events, **more):
    """Through JSON both ways, as a client would see it."""
    body = {**request, **({"events": list(events)} if events else {}), **more}
    return msgspec.json.decode(msgspec.json.encode(rounds.answer(json.loads(json.dumps(body)))))


def refusal(request, *events, **more):
    """The request's only error."""
    with pytest.raises(Refusal) as caught:
        answer(request, *events, **more)
    [fault] = caught.value.faults
    return fault


def event(kind, combatant=None, **more):
    return {"type": kind, **({"combatant": combatant} if combatant else {}), **more}


def column(round_, *names):
    """One field of every step, or a tuple of several."""
    rows = [tuple(step[name] for name in names) for step in round_["order"]]
    return rows if len(names) > 1 else [value for (value,) in rows]


def who(round_):
    return column(round_, "combatant")


def step_of(round_, combatant, index=0):
    return [step for step in round_["order"] if step["combatant"] == combatant][index]


def id_of(round_, combatant, index=0):
    return step_of(round_, combatant, index)["id"]


def dice_of(round_):
    return {(die["owner"], die["name"]): die["sides"] for die in round_["dice"]}


def as_rolls(round_):
    rolls = {}
    for die in round_["dice"]:
        rolls.setdefault(die["owner"], {})[die["name"]] = die["face"]
    return rolls


def warned(round_):
    return [(warning["pointer"], warning["code"]) for warning in round_["warnings"]]


def creature(round_, id_):
    return next(each for each in round_["creatures"] if each["id"] == id_)


def open_check(round_, kind):
    [check] = [each for each in round_["checks"] if (each["kind"], each["outcome"]) == (kind, "open")]
    return check


def hit_points(current, most=None):
    return {"current": current, "max": most or current}


def left_of(round_, id_):
    """What a creature has left of each use."""
    return {use["name"]: use["left"] for use in creature(round_, id_)["uses"]}


def rows_of(round_, id_):
    """A creature's steps, each as its label and status."""
    return [(step["label"], step["status"]) for step in round_["order"] if step["combatant"] == id_]


def past(round_, combatant, index=0):
    """The event that passes this step."""
    return event("advance", after=id_of(round_, combatant, index))
