"""A fight is a plain round request. Each function returns a new one and leaves its arguments alone."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from roundcall_client.errors import RoundcallError

Json = Mapping[str, Any]


def with_event(request: Json, event: Json) -> Json:
    return {**request, "events": [*_listed(request, "events"), event]}


def with_declaration(request: Json, combatant: str, declaration: Json | None) -> Json:
    by_id = {str(each["combatant"]): each for each in _listed(request, "declarations")}
    by_id[str(combatant)] = None if declaration is None else {**declaration, "combatant": combatant}
    return {**request, "declarations": [each for each in by_id.values() if each]}


def with_change(request: Json, combatant: str, actions: Sequence[Json]) -> Json:
    """Here `follows` counts within `actions`; the service counts the whole round's."""
    entries = [*_listed(request, "declarations"), *_listed(request, "events")]
    earlier = sum(len(_listed(entry, "actions")) for entry in entries if _is_about(entry, combatant))
    counted = [
        action if action.get("follows") is None else {**action, "follows": int(action["follows"]) + earlier}
        for action in actions
    ]
    return with_event(request, {"type": "change", "combatant": combatant, "actions": counted})


def with_join(request: Json, combatant: Json | str, actions: Sequence[Json] | None) -> Json:
    id_ = combatant["id"] if isinstance(combatant, Mapping) else combatant
    joined = dict(request)
    if actions is not None:
        joined["declarations"] = [*_listed(request, "declarations"), {"combatant": id_, "actions": actions}]
    if not isinstance(combatant, Mapping) or any(
        str(each["id"]) == str(id_) for each in request["combatants"]
    ):
        return with_event(joined, {"type": "join", "combatant": id_, "late": True})
    joined["combatants"] = [*request["combatants"], combatant]
    return with_event(joined, {"type": "join", "combatant": id_})


def without_last_event(request: Json) -> Json:
    """A join takes with it what it brought."""
    events = _listed(request, "events")
    undone = {**request, "events": events[:-1]}
    if not events or plain(events[-1]["type"]) != "join":
        return undone
    id_ = str(events[-1]["combatant"])
    undone["declarations"] = [each for each in _listed(request, "declarations") if not _is_about(each, id_)]
    if not events[-1].get("late"):
        undone["combatants"] = [each for each in request["combatants"] if str(each["id"]) != id_]
        if request.get("rolls"):
            undone["rolls"] = _without(request["rolls"], id_)
    return undone


def asking_for_next(request: Json) -> Json:
    include = request.get("include") or []
    if not isinstance(include, list | tuple) or "next" in map(plain, include):
        return request  # The service words the error for what is no list.
    return {**request, "include": [*include, "next"]}


def refitted(request: Json, answer: Json) -> Json:
    """With whatever the service mended, if it was asked to."""
    if "events" not in answer:
        return request
    return {**request, **answer.get("refitted", {}), "events": answer["events"]}


def with_choices_made(request: Json, answer: Json) -> Json:
    """Writes in the seed, the SRD and the edition that the service chose, so that they last the fight."""
    chosen = {**request, "seed": answer["seed"]}
    if following := answer.get("next"):
        options = {**(request.get("options") or {}), "edition": following["options"]["edition"]}
        chosen |= {"srd": following["srd"], "options": options}
    return chosen


def next_round(request: Json, answer: Json, declarations: Sequence[Json]) -> Json:
    if "next" not in answer:
        why = [each["detail"] for each in answer["warnings"] if each["code"] == "no_next"]
        raise RoundcallError(" ".join(["There is no next round.", *why]))
    asked = {field: request[field] for field in ("include", "view") if field in request}
    return {**_without(answer["next"], "include"), **asked, "declarations": list(declarations), "events": []}


def _listed(entry: Json, field: str) -> list[Any]:
    return list(entry.get(field) or ())


def _is_about(entry: Json, combatant: object) -> bool:
    return "combatant" in entry and str(entry["combatant"]) == str(combatant)


def _without(entry: Json, *fields: str) -> dict[str, Any]:
    return {field: value for field, value in entry.items() if str(field) not in fields}


def plain(keyword: object) -> str:
    """A keyword in the form in which the service compares them, so that "Join" is "join"."""
    return re.sub(r"[\s\-\u2010\u2011\u2013_'\u2019]", "", str(keyword)).casefold()
