"""Short ways to describe an answer's fields. Nothing is dumped through these: they are for OpenAPI."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, fields, validate


def about(description: str, *, required: bool = True, **more: object) -> dict[str, Any]:
    return {"required": required, "metadata": {"description": description, **more}}


def one_of(choices: Iterable[str], description: str) -> fields.String:
    return fields.String(validate=validate.OneOf(list(choices)), **about(description))


def list_of(schema: type[Schema], description: str, *, required: bool = True) -> fields.Field[Any]:
    return fields.List(fields.Nested(schema), **about(description, required=required))


def texts(description: str) -> fields.Field[Any]:
    return fields.List(fields.String(), **about(description))
