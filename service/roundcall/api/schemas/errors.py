"""marshmallow's tree of messages as a list of faults."""

from collections.abc import Callable, Iterator
from typing import Any

from marshmallow import ValidationError

from roundcall.api.schemas.fields import Complaint
from roundcall.combat.faults import Fault, Refusal, pointer_to
from roundcall.combat.names import suggest
from roundcall.combat.values import Json


def load_or_refuse(load: Callable[[Any], Json], body: Any) -> Json:
    try:
        return load(body)
    except ValidationError as error:
        raise Refusal.of(_faults(error.messages, body, ())) from None


def _faults(messages: Any, given: Any, path: tuple[object, ...]) -> Iterator[Fault]:
    if isinstance(messages, Complaint):
        yield _fault(messages, path)
    elif isinstance(messages, dict):
        for key, inner in messages.items():
            part = _part(given, key)
            # marshmallow files an error about the object itself under "_schema", which may also be a key.
            if key == "_schema" and part is None:
                yield from _faults(inner, given, path)
            else:
                yield from _faults(inner, part, (*path, key))
    else:
        for inner in messages:
            yield from _faults(inner, given, path)


def _part(given: Any, key: Any) -> Any:
    try:
        return given[key]
    except (LookupError, TypeError):
        return None


def _fault(complaint: Complaint, path: tuple[object, ...]) -> Fault:
    code, detail, typed, known = complaint
    if code == "unknown_field" and path:
        typed = str(path[-1])[:200]
        detail = f'There is no field "{typed}" here.'
    if path[:1] == ("carry",) and code != "carry_too_new":
        code, detail = (
            "damaged_carry",
            f"The carry is damaged: hand it back untouched, or leave it out. {detail}",
        )
    return Fault(pointer_to(*path), code, detail + suggest(typed, known))
