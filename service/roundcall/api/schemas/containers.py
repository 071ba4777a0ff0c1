"""Objects, lists and maps. Sizes are checked before any element is loaded."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property, reduce
from operator import or_
from types import GenericAlias
from typing import Annotated, Any, cast

import msgspec
from marshmallow import Schema, ValidationError, pre_load

from roundcall.api.schemas.fields import Complaint, Field, Id, Keyword, Refer, complain, wrong_type
from roundcall.combat.budget import spend
from roundcall.combat.faults import MOST_FAULTS
from roundcall.combat.values import Json

_MOST_FIELDS = 100
# The work of marshmallow for an object, and for each field of its schema.
_OBJECT_WORK, _FIELD_WORK = 10, 1.5


class Record(Schema):
    """A JSON object. It has no defaults and no `post_load`, so that plain input loads as itself."""

    def __init__(self, **more: Any) -> None:
        super().__init__(**more)
        unknown = Complaint("unknown_field", "There is no such field here.", known=tuple(self.fields))
        self.error_messages["unknown"] = unknown  # type: ignore[assignment]

    @pre_load
    def _without_nulls(self, given: Any, **_: Any) -> Json:
        if not isinstance(given, dict):
            wrong_type("an object", given)
        if len(given) > _MOST_FIELDS:
            complain("too_many", f"This object has {len(given)} fields, far more than it can take.")
        return {name: value for name, value in given.items() if value is not None}

    def plain_type(self, tag: str | None = None) -> Any:
        """A null is the same as no field. With a `tag`, `type` must be that."""
        fields = {name: each for name, each in self.fields.items() if isinstance(each, Field)}
        if tag:
            del fields["type"]
        return msgspec.defstruct(
            type(self).__name__,
            [
                (name, each.plain_type()) if each.required else (name, each.plain_type() | None, None)
                for name, each in fields.items()
            ],
            tag=tag,
            kw_only=True,
            omit_defaults=True,
            forbid_unknown_fields=True,
            gc=False,
        )

    def loader(self) -> Callable[[Any], Json]:
        """`read`, made ready, so that no request waits for that."""
        _ = self._plain_type
        return self.read

    def read(self, given: Any) -> Json:
        """Like `load`, but only an object with something to tidy or refuse goes through marshmallow."""
        if (loaded := self._read_plain(given)) is not None:
            return loaded
        spend(_OBJECT_WORK + _FIELD_WORK * len(self.fields))
        return cast(Json, self.load(given))

    @cached_property
    def _plain_type(self) -> Any:
        return self.plain_type()

    def _read_plain(self, given: Any) -> Json | None:
        with suppress(ValueError):
            plain = msgspec.convert(given, self._plain_type)
            # Encoding finds a NUL or half a surrogate pair in any text, far faster than a pattern for each.
            if rb"\u0000" not in msgspec.json.encode(plain):
                loaded: Json = msgspec.to_builtins(plain)
                if all(cast(Field, self.fields[name]).fits(value) for name, value in loaded.items()):
                    return loaded
        return None


def record(
    name: str, fields: Mapping[str, Field], description: str, base: type[Record] = Record
) -> type[Record]:
    return type(f"{name}Schema", (base,), {"__doc__": description, "__module__": __name__, **fields})


class Object(Field):
    def __init__(self, schema: type[Record], description: str = "", **more: Any) -> None:
        super().__init__(description, **more)
        self._record = schema()

    def read(self, value: Any) -> Any:
        return self._record.read(value)

    def plain_type(self) -> Any:
        return self._record.plain_type()

    def json_schema(self, refer: Refer) -> Json:
        return refer(type(self._record))


class NameOrObject(Object):
    _name = Id()

    def read(self, value: Any) -> Any:
        return super().read(value) if isinstance(value, dict) else self._name.read(value)

    def plain_type(self) -> Any:
        return self._name.plain_type() | super().plain_type()

    def json_schema(self, refer: Refer) -> Json:
        return {"oneOf": [self._name.json_schema(refer), super().json_schema(refer)]}


class Tagged(Field):
    """One of several objects, told apart by `type`. It is the OpenAPI component `component`."""

    def __init__(
        self, component: str, schemas: Iterable[type[Record]], description: str = "", **more: Any
    ) -> None:
        super().__init__(description, **more)
        self.component = component
        self.schemas = tuple(schemas)
        records = [schema() for schema in self.schemas]
        self.records = {
            kind: each
            for each in records
            if isinstance(tag := each.fields["type"], Keyword)
            for kind in tag.choices
        }
        self._tag = record("Tag", {"type": Keyword(self.records, required=True)}, "")(unknown="exclude")
        self._plain_type = reduce(or_, [each.plain_type(kind) for kind, each in self.records.items()])

    def read(self, value: Any) -> Any:
        kind = value.get("type") if isinstance(value, dict) else None
        if not (isinstance(kind, str) and kind in self.records):
            spend(_OBJECT_WORK)
            kind = self._tag.load(value)["type"]
        return self.records[kind].read(value)

    def plain_type(self) -> Any:
        return self._plain_type

    def json_schema(self, refer: Refer) -> Json:
        return {"$ref": f"#/components/schemas/{self.component}"}


class Many(Field):
    def __init__(self, item: Field, most: int, description: str = "", **more: Any) -> None:
        super().__init__(description, **more)
        self._item, self._most = item, most

    def read(self, value: Any) -> Any:
        if not isinstance(value, list):
            wrong_type("a list", value)
        self._check_size(value)
        spend(3 * len(value))
        return list(self._read_each(enumerate(value)).values())

    def plain_type(self) -> Any:
        return Annotated[GenericAlias(list, self._item.plain_type()), msgspec.Meta(max_length=self._most)]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "array", "maxItems": self._most, "items": self._item.json_schema(refer)}

    def _check_size(self, value: list[Any] | Json) -> None:
        if len(value) > self._most:
            complain("too_many", f"The limit here is {self._most} entries; this has {len(value)}.")

    def _read_each(self, entries: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
        loaded, errors = {}, {}
        for key, value in entries:
            try:
                loaded[self._read_key(key)] = self._item.read(value)
            except ValidationError as error:
                errors[key] = error.messages
                if len(errors) == MOST_FAULTS:
                    break
        if errors:
            raise ValidationError(errors)
        return loaded

    def _read_key(self, key: Any) -> Any:
        return key


class AllOrSome(Many):
    """A list of keywords, or a boolean for all or none of them."""

    def __init__(self, choices: Iterable[str], description: str) -> None:
        super().__init__(Keyword(choices), 10, description)

    def read(self, value: Any) -> Any:
        if not isinstance(value, bool | list):
            wrong_type("true, false or a list", value)
        return value if isinstance(value, bool) else super().read(value)

    def plain_type(self) -> Any:
        return super().plain_type() | bool

    def json_schema(self, refer: Refer) -> Json:
        return {"oneOf": [{"type": "boolean"}, super().json_schema(refer)]}


class Map(Many):
    """An object whose keys are the caller's own."""

    _key = Id()

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            wrong_type("an object", value)
        self._check_size(value)
        spend(4 * len(value))
        return self._read_each((key, each) for key, each in value.items() if each is not None)

    def plain_type(self) -> Any:
        entries = GenericAlias(dict, (self._key.plain_type(), self._item.plain_type()))
        return Annotated[entries, msgspec.Meta(max_length=self._most)]

    def json_schema(self, refer: Refer) -> Json:
        item = self._item.json_schema(refer)
        keys = self._key.json_schema(refer)
        return {
            "type": "object",
            "maxProperties": self._most,
            "propertyNames": keys,
            "additionalProperties": item,
        }

    def _read_key(self, key: Any) -> str:
        return self._key.read(key)
