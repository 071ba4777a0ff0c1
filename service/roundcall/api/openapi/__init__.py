"""The OpenAPI 3.1 document, made from the schemas. `python -m roundcall.api.openapi` prints it."""

import json
from inspect import cleandoc
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from roundcall.api.openapi.paths import PATHS
from roundcall.api.schemas.actions import ACTION
from roundcall.api.schemas.containers import Record
from roundcall.api.schemas.events import EVENT
from roundcall.api.schemas.fields import Field
from roundcall.combat.values import Json

_DESCRIPTION = """\
Orders a D&D round from declared actions, and says why. The service stores nothing: mid-round, send the
same request with more `events`; between rounds, hand back `carry`.

Requests are read more generously than these schemas say. `null` means absent. Keywords and catalogue
names ignore case, spaces, hyphens and underscores. `"16"`, `"+2"` and `16.0` are integers,
and an integer is a text. Answers may gain fields in later releases."""


class _Plugin(MarshmallowPlugin):
    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        assert self.converter is not None
        self.converter.add_attribute_function(_own_field)

    def schema_helper(self, name: str, _: Any, schema: Any = None, **more: Any) -> Json | None:  # type: ignore[override]
        described: Json | None = super().schema_helper(name, _, schema=schema, **more)  # type: ignore[no-untyped-call]
        if described and isinstance(schema, Schema):
            if description := type(schema).__doc__:
                described["description"] = cleandoc(description)
            if not isinstance(schema, Record):
                described.pop("additionalProperties", None)  # Answers may grow.
        return described


def _own_field(converter: Any, field: Any, **_: Any) -> Json:
    return field.json_schema(converter.resolve_nested_schema) if isinstance(field, Field) else {}


def document() -> Json:
    plugin = _Plugin()
    spec = APISpec(
        "Roundcall",
        "1",
        "3.1.0",
        plugins=[plugin],
        info={"description": _DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}},
    )
    assert plugin.converter is not None
    spec.components.security_scheme(
        "apiKey", {"type": "http", "scheme": "bearer", "description": "Only if the host has set API keys."}
    )
    for union in (ACTION, EVENT):
        members = [plugin.converter.resolve_nested_schema(schema) for schema in union.schemas]
        spec.components.schema(union.component, {"oneOf": members})
    for path, operations in PATHS.items():
        spec.path(path, operations=operations)
    # Through JSON, so that an object used twice is written twice and not as a YAML alias.
    plain: Json = json.loads(json.dumps(spec.to_dict()))
    return {"openapi": plain.pop("openapi"), "info": plain.pop("info"), **plain}


def as_yaml() -> str:
    heading = "# Generated from the marshmallow schemas by `make generate`. Do not edit.\n"
    return heading + yaml.safe_dump(document(), sort_keys=False, allow_unicode=True, width=110)
