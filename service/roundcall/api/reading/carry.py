"""`carry` to and from its stored form."""

from typing import Any

from roundcall.combat.actions import Action
from roundcall.combat.carry import MOST_KEPT, VERSION, Carry, KeptScore, Muster, Readied

Json = dict[str, Any]

_ACTION_FIELDS = ("type", "label", "spell", "level", "scroll", "innate", "spends")


def read_carry(stored: Json, ruleset: str) -> Carry:
    effects = {(each["combatant"], each["name"]): each["ends_after_round"] for each in stored["effects"]}
    if stored["ruleset"] != ruleset:
        return Carry(stored["round"], effects=effects)
    return Carry(
        stored["round"],
        scores={each["combatant"]: KeptScore(each["score"], each.get("basis")) for each in stored["scores"]},
        faces={(each["owner"], each["name"]): each["face"] for each in stored["dice"]},
        readied={each["combatant"]: _readied(each) for each in stored["readied"]},
        effects=effects,
        musters={
            each["side"]: Muster(frozenset(each["members"]), frozenset(each["leaders"]))
            for each in stored["sides"]
        },
        morale_tested=[(each["owner"], each["trigger"]) for each in stored["morale"]],
    )


def write_carry(carry: Carry, ruleset: str) -> Json:
    lists = {
        "scores": [
            {"combatant": owner, "score": kept.score, "basis": kept.basis}
            if kept.basis
            else {"combatant": owner, "score": kept.score}
            for owner, kept in carry.scores.items()
        ],
        "dice": [{"owner": owner, "name": name, "face": face} for (owner, name), face in carry.faces.items()],
        "readied": [
            _present(combatant=owner, trigger=trigger, actions=[_stored(action) for action in actions])
            for owner, (actions, trigger) in carry.readied.items()
        ],
        "effects": [
            {"combatant": bearer, "name": name, "ends_after_round": last}
            for (bearer, name), last in carry.effects.items()
        ],
        "sides": [
            {"side": side, "members": sorted(members)[:MOST_KEPT], "leaders": sorted(leaders)[:MOST_KEPT]}
            for side, (members, leaders) in carry.musters.items()
        ],
        "morale": [{"owner": owner, "trigger": trigger} for owner, trigger in carry.morale_tested],
    }
    head = {"version": VERSION, "ruleset": ruleset, "round": carry.round}
    return head | {name: entries[-MOST_KEPT:] for name, entries in lists.items()}


def _readied(stored: Json) -> Readied:
    # A held action is in no declaration of this round, so it has no index.
    actions = tuple(Action(number=-1, pointer="/carry", **action) for action in stored["actions"])
    return Readied(actions, stored.get("trigger"))


def _stored(action: Action) -> Json:
    return _present(**{name: getattr(action, name) for name in _ACTION_FIELDS})


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None and value is not False}
