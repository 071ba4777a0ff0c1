"""The requests that are timed: a party and its foes, repeated to any size."""

from itertools import cycle, islice

from roundcall.api.rounds import answer

RULESETS = ("action_dice", "phased")
SIZES = (12, 120, 500)
BOOKS = {"track": True, "include": ["creatures", "next"]}

_SCORES = {"str": 12, "dex": 16, "con": 14, "int": 10, "wis": 12, "cha": 8}
_MOVE = {"type": "move"}


def _attack(weapon, **more):
    return {"type": "attack", "weapon": weapon, **more}


def _player(name, **more):
    return {"name": name, "kind": "player", "abilities": _SCORES, **more}


_TABLE = (
    (_player("Ranger", feats=["alert"]), [_attack("longbow"), _MOVE]),
    (_player("Fighter"), [_MOVE, _attack("greatsword", count=2)]),
    (_player("Wizard"), [{"type": "spell", "spell": "Fireball"}]),
    (_player("Rogue"), [_MOVE, _attack("rapier"), {"type": "hide", "bonus": True}]),
    (_player("Cleric"), [{"type": "spell", "spell": "Bless"}, _MOVE]),
    ({"monster": "goblin"}, [_attack("shortbow")]),
    ({"monster": "goblin"}, [_MOVE, _attack("scimitar")]),
    ({"monster": "orc"}, [_MOVE, _attack("greataxe")]),
    ({"monster": "wolf"}, [_MOVE, _attack("bite")]),
    ({"monster": "ogre"}, [_attack("greatclub")]),
    ({"monster": "mage"}, [{"type": "spell", "spell": "Cone of Cold"}]),
    ({"monster": "young red dragon"}, [_MOVE, _attack("bite"), _attack("claw", count=2)]),
)


def fight(ruleset, size):
    rows = list(enumerate(islice(cycle(_TABLE), size)))
    return {
        "ruleset": ruleset,
        "seed": "benchmark",
        "combatants": [{"id": f"c{index}", **combatant} for index, (combatant, _) in rows],
        "declarations": [{"combatant": f"c{index}", "actions": actions} for index, (_, actions) in rows],
    }


def with_events(request, count):
    """Plays the first half of the order while the creatures in the second are hurt, stunned and so on."""
    order = answer(request)["order"]
    early = [step["id"] for step in order[: len(order) // 2]]
    waiting = list({step["combatant"]: step for step in order[len(order) // 2 :]}.values())
    repeatable = cycle(
        [{"type": "damage", "amount": 7, "save": 12}, {"type": "effect", "name": "Bane", "rounds": 2}]
    )
    events = []
    for index in range(count):
        step = waiting[index % len(waiting)]
        once = [
            {"type": "change", "actions": []}
            if request["ruleset"] == "action_dice"
            else {"type": "delay", "action": step["actions"][0], "to": "end"},
            {"type": "condition", "add": ["stunned"]},
            {"type": "ready", "trigger": "the door opens"},
        ]
        event = once[index % len(once)] if index < len(waiting) else next(repeatable)
        events.append({**event, "combatant": step["combatant"], "after": early[index * len(early) // count]})
    return {**request, "events": events}
