"""Bytes in, bytes out."""

import json
from typing import Any

import orjson
from flask import Response, request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

MOST_BYTES = 1024 * 1024


class BrokenJson(BadRequest):
    """The body is not JSON at all."""


def parse(body: bytes) -> Any:
    if len(body) > MOST_BYTES:
        raise RequestEntityTooLarge
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        raise BrokenJson(
            f"The request is not valid JSON: {error.msg.removesuffix(' at')} "
            f"at line {error.lineno}, column {error.colno}."
        ) from None
    except UnicodeDecodeError as error:
        raise BrokenJson(
            f"The request is not UTF-8 or UTF-16 text (see byte {error.start}). Save it as UTF-8."
        ) from None
    except RecursionError:
        raise BrokenJson("The request's JSON is nested too deeply.") from None
    except ValueError:
        raise BrokenJson("The request's JSON holds a number with too many digits.") from None


def read_json() -> Any:
    # A chunked body is cut silently at the limit, so allow one byte more and let `parse` see it.
    request.max_content_length = MOST_BYTES + 1
    return parse(request.get_data(cache=False))


def json_response(body: object, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, content_type="application/json")
