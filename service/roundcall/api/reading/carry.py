"""`carry` to and from its stored form. Each version only adds to the last, so one reader opens them all."""

from collections import Counter
from typing import Any

import msgspec

from roundcall.api.reading.actions import lasting_part
from roundcall.api.reading.creatures import condition_named
from roundcall.api.reading.forms import read_form
from roundcall.api.reading.reader import Reader
from roundcall.api.schemas.fields import LONGEST_TEXT
from roundcall.combat.actions import Action
from roundcall.combat.arrangement import Lead
from roundcall.combat.budget import spend
from roundcall.combat.carry import (
    MOST_KEPT,
    VERSION,
    Carry,
    Concentration,
    DeathSaves,
    Declared,
    Effect,
    Form,
    KeptScore,
    Muster,
    Readied,
    StartingPlace,
    TakenPlace,
    Until,
)
from roundcall.combat.checks import Check
from roundcall.combat.creatures import MOST_CONDITIONS, as_typed, first_few_names
from roundcall.combat.each_turn import EachTurn, Reminder
from roundcall.combat.values import Json

MOST_BYTES = 384 * 1024  # So that it fits in a request beside its combatants and their declarations.
_ACTION_FIELDS = (
    "type",
    "label",
    "spell",
    "level",
    "scroll",
    "innate",
    "spends",
    "concentration",
    "rounds",
    "has_own_label",
)
_CHECK_FIELDS = ("id", "kind", "combatant", "dc", "bonus", "about", "ability", "secret")


def read_carry(reader: Reader, stored: Json) -> Carry:
    carry = Carry(
        stored["round"],
        effects={(each["combatant"], each["name"]): _effect(each) for each in stored["effects"]},
        concentration={
            each["combatant"]: Concentration(
                each["name"], each.get("ends_after_round"), each.get("readied", False)
            )
            for each in stored.get("concentration", ())
        },
        death_saves={
            each["combatant"]: DeathSaves(each["successes"], each["failures"])
            for each in stored.get("death_saves", ())
        },
        reacted=dict.fromkeys(stored.get("reacted", ())),
        declared={
            id_: Declared(each["actions"], each.get("monster"))
            for each in stored.get("declared", ())
            for id_ in each["combatants"]
        },
        checks=[Check(outcome="open", is_carried=True, **each) for each in stored.get("checks", ())],
        reminders={
            (each["combatant"], each["name"], each["kind"]): Reminder(**each)
            for each in stored.get("reminders", ())
        },
        forms={
            each["combatant"]: _form(reader, each, f"/carry/forms/{index}/into")
            for index, each in enumerate(stored.get("forms", ()))
            if each["combatant"] in reader.creatures
        },
    )
    spend(len(carry.checks) ** 2 / 20)  # A creature's checks are searched for each other one.
    burdens = Counter(
        effect.bearer for effect in carry.effects.values() if effect.conditions or effect.each_turn
    )
    if burdens and max(burdens.values()) > MOST_CONDITIONS:
        detail = f"The carry is damaged: more than {MOST_CONDITIONS} effects give one creature conditions."
        reader.faults.add("/carry/effects", "damaged_carry", detail)
    if stored["ruleset"] not in reader.ruleset.lineage:
        _warn_of_what_is_dropped(reader, stored)
        return carry
    carry.scores = {
        each["combatant"]: KeptScore(each["score"], each.get("basis")) for each in stored["scores"]
    }
    carry.faces = {(each["owner"], each["name"]): each["face"] for each in stored["dice"]}
    carry.readied = {each["combatant"]: _readied(reader, each) for each in stored["readied"]}
    carry.musters = {
        each["side"]: Muster(frozenset(each["members"]), frozenset(each["leaders"]))
        for each in stored["sides"]
    }
    carry.morale_tested = [(each["owner"], each["trigger"]) for each in stored["morale"]]
    carry.places = {(each["combatant"], each["own_turn"]): _place(each) for each in stored.get("places", ())}
    carry.lead = Lead(**stored["lead"]) if "lead" in stored else None
    return carry


def write_carry(reader: Reader, carry: Carry) -> Json:
    lists: dict[str, list[Any]] = {
        "scores": [
            {"combatant": owner, "score": kept.score, "basis": kept.basis}
            if kept.basis
            else {"combatant": owner, "score": kept.score}
            for owner, kept in carry.scores.items()
        ],
        "dice": [{"owner": owner, "name": name, "face": face} for (owner, name), face in carry.faces.items()],
        "readied": [
            _present(combatant=owner, trigger=trigger, actions=[_stored_action(action) for action in actions])
            for owner, (actions, trigger) in carry.readied.items()
        ],
        "effects": [_stored_effect(effect) for effect in carry.effects.values()],
        "sides": [
            {"side": side, "members": sorted(members)[:MOST_KEPT], "leaders": sorted(leaders)[:MOST_KEPT]}
            for side, (members, leaders) in carry.musters.items()
        ],
        "morale": [{"owner": owner, "trigger": trigger} for owner, trigger in carry.morale_tested],
    }
    if carry.concentration:
        lists["concentration"] = [
            _present(combatant=id_, name=name, ends_after_round=last, readied=is_readied)
            for id_, (name, last, is_readied) in carry.concentration.items()
        ]
    if carry.death_saves:
        lists["death_saves"] = [
            {"combatant": id_, **each._asdict()} for id_, each in carry.death_saves.items()
        ]
    if carry.reacted:
        lists["reacted"] = list(carry.reacted)
    if carry.declared:
        lists["declared"] = _stored_declarations(carry.declared)
    if carry.checks:
        lists["checks"] = [_stored_check(check) for check in carry.checks]
    if carry.reminders:
        lists["reminders"] = [_present(**each._asdict()) for each in carry.reminders.values()]
    if carry.forms:
        lists["forms"] = [
            _present(combatant=id_, by=form.by, into=form.sheet, hp=form.hp)
            for id_, form in carry.forms.items()
        ]
    if carry.places:
        lists["places"] = [
            _present(combatant=id_, own_turn=turn, **msgspec.structs.asdict(place))
            for (id_, turn), place in carry.places.items()
        ]
    lists = {name: entries[-MOST_KEPT:] for name, entries in lists.items()}
    if len(msgspec.json.encode(lists)) > MOST_BYTES:
        _trim(reader, lists)
    lead = {"lead": carry.lead._asdict()} if carry.lead else {}
    return {"version": VERSION, "ruleset": reader.ruleset.id, "round": carry.round, **lists, **lead}


def _trim(reader: Reader, lists: dict[str, list[Any]]) -> None:
    """Forgets those who are not in the fight, then what to repeat, then the oldest of what is largest."""
    here = reader.creatures.keys() | {
        name for each in reader.creatures.values() for name in (each.side, each.group)
    }
    for name in lists.keys() - {"declared", "reacted"}:
        lists[name] = [each for each in lists[name] if _owner(each) in here]
    for side in lists["sides"]:
        side |= {name: [id_ for id_ in side[name] if id_ in here] for name in ("members", "leaders")}
    sizes = {name: len(msgspec.json.encode(entries)) for name, entries in lists.items()}
    while sum(sizes.values()) > MOST_BYTES:
        name = "declared" if lists.get("declared") else max(sizes, key=sizes.__getitem__)
        del lists[name][: len(lists[name]) // 4 + 1]
        sizes[name] = len(msgspec.json.encode(lists[name]))
    detail = f"The carry outgrew {MOST_BYTES // 1024} KiB, so it forgets the absent, then its oldest entries."
    reader.warn("/carry", "carry_trimmed", detail)


def _owner(entry: Json) -> str | None:
    return entry.get("combatant") or entry.get("owner") or entry.get("side")


def _warn_of_what_is_dropped(reader: Reader, stored: Json) -> None:

    scores = [each["combatant"] for each in stored["scores"]] or [each["owner"] for each in stored["dice"]]
    readied = [each["combatant"] for each in stored["readied"]]
    lost = [
        f"the {what} of {first_few_names(whose, reader.creatures)}"
        for what, whose in (("readied actions", readied), ("initiative", scores))
        if whose
    ]
    if lost:
        detail = f"The last round had another rule set, so this one starts without {', or '.join(lost)}."
        reader.warn("/carry/ruleset", "ruleset_changed", detail)


def _effect(stored: Json) -> Effect:
    return Effect(
        stored["combatant"],
        stored["name"],
        stored["ends_after_round"],
        frozenset(map(condition_named, stored.get("conditions", ()))),
        stored.get("concentration"),
        Until(**stored["until"]) if "until" in stored else None,
        StartingPlace(place.get("of"), tuple(place["rank"])) if (place := stored.get("place")) else None,
        EachTurn.read(stored["each_turn"]) if "each_turn" in stored else None,
        stored.get("secret", False),
    )


def _place(stored: Json) -> TakenPlace:
    return TakenPlace(
        **{name: value for name, value in stored.items() if name not in ("combatant", "own_turn")}
    )


def _stored_effect(effect: Effect) -> Json:
    return _present(
        combatant=effect.bearer,
        name=effect.name,
        ends_after_round=effect.last_round,
        conditions=as_typed(effect.conditions) or None,
        concentration=effect.caster,
        until=effect.until and effect.until._asdict(),
        place=effect.place and _present(of=effect.place.of, rank=list(effect.place.rank)),
        each_turn=effect.each_turn and effect.each_turn.written(),
        secret=effect.secret,
    )


def _stored_check(check: Check) -> Json:
    return _present(
        **{name: getattr(check, name) for name in _CHECK_FIELDS}, rationale=check.rationale[:LONGEST_TEXT]
    )


def _form(reader: Reader, stored: Json, pointer: str) -> Form:
    form = read_form(reader, stored["combatant"], stored["into"], stored["by"], pointer)
    return form._replace(hp=stored.get("hp"))


def _stored_declarations(declared: dict[str, Declared]) -> list[Json]:
    """Creatures that declared the same share an entry."""
    entries: dict[tuple[bytes, str | None], Json] = {}
    for id_, (actions, monster) in declared.items():
        key = msgspec.json.encode(actions), monster
        if key not in entries:
            entries[key] = _present(combatants=[], actions=actions, monster=monster)
        entries[key]["combatants"].append(id_)
    return list(entries.values())


def _readied(reader: Reader, stored: Json) -> Readied:
    return Readied(tuple(_held_action(reader, each) for each in stored["actions"]), stored.get("trigger"))


def _held_action(reader: Reader, stored: Json) -> Action:
    """It is in no declaration of this round, so it has no index."""
    spell = reader.catalog.spells.get(stored["spell"]) if "spell" in stored else None
    return Action(number=-1, pointer="/carry", **stored, **(lasting_part(spell) if spell else {}))


def _stored_action(action: Action) -> Json:
    stored = _present(**{name: getattr(action, name) for name in _ACTION_FIELDS})
    return stored if action.cost == 1 else stored | {"cost": action.cost}


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None and value is not False}
