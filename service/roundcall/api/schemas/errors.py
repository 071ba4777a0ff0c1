"""marshmallow's tree of messages as a list of faults."""

from collections.abc import Callable, Iterator
from typing import Any

from marshmallow import ValidationError

from roundcall.api.schemas.fields import Complaint
from roundcall.combat.faults import Fault, Refusal, pointer_to
from roundcall.combat.names import suggest
from roundcall.combat.values import Json

# Fields and keywords are short, so the usual cutoff would take "id" for "side" and "ready" for "grenade".
_CUTOFF = 0.7
_MOST_FIELDS_LISTED = 20


def load_or_refuse(load: Callable[[Any], Json], body: Any) -> Json:
    try:
        return load(body)
    except ValidationError as error:
        raise Refusal.of(_with_one_for_the_carry(_faults(error.messages, body, ()))) from None


def _with_one_for_the_carry(faults: Iterator[Fault]) -> Iterator[Fault]:
    """Callers do not write a carry, so a list of all that is wrong with it would tell them no more."""
    is_told = False
    for fault in faults:
        if fault.code != "damaged_carry":
            yield fault
        elif not is_told:
            is_told = True
            yield fault


def _faults(messages: Any, given: Any, path: tuple[object, ...]) -> Iterator[Fault]:
    if isinstance(messages, Complaint):
        yield _fault(messages, path)
    elif isinstance(messages, dict):
        for key, inner in sorted(messages.items(), key=_unknown_fields_last):
            part = _part(given, key)
            # marshmallow files an error about the object itself under "_schema", which may also be a key.
            if key == "_schema" and part is None:
                yield from _faults(inner, given, path)
            else:
                yield from _faults(inner, part, (*path, key))
    else:
        for inner in messages:
            yield from _faults(inner, given, path)


def _unknown_fields_last(entry: tuple[Any, Any]) -> tuple[str, ...]:
    """marshmallow finds them with a set, whose order differs from one process to the next."""
    match entry:
        case name, [Complaint(code="unknown_field")]:
            return (str(name),)
    return ()


def _part(given: Any, key: Any) -> Any:
    try:
        return given[key]
    except (LookupError, TypeError):
        return None


def _fault(complaint: Complaint, path: tuple[object, ...]) -> Fault:
    code, detail, typed, known = complaint
    is_unknown_field = code == "unknown_field" and bool(path)
    if is_unknown_field:
        typed = str(path[-1])[:200]
        detail = f'There is no field "{typed}" here.'
    holder = path[:-1] if is_unknown_field else path
    if holder[:1] == ("carry",) and code != "carry_too_new":
        detail = f"The carry is damaged: hand it back untouched, or leave it out. {detail}"
        return Fault(pointer_to(*path), "damaged_carry", detail)
    advice = suggest(typed, known, _CUTOFF)
    if is_unknown_field and not advice and len(known) <= _MOST_FIELDS_LISTED:
        advice = f" The fields are: {', '.join(known)}."
    return Fault(pointer_to(*path), code, detail + advice)
