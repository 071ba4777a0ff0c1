"""Every error as an RFC 9457 problem document."""

from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from roundcall.api.wire import NotJson, TooLarge, json_response
from roundcall.combat.faults import Fault, Refusal

_LONGEST_TEXT = 1000
_CODES = {NotJson: "invalid_json", TooLarge: "too_large"}
# Python 3.13 renames these, and an answer should not depend on the Python that gives it.
_TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}


def document(error: Refusal | HTTPException) -> dict[str, Any]:
    if isinstance(error, Refusal):
        status, faults = HTTPStatus.UNPROCESSABLE_ENTITY, error.faults
    else:
        status = HTTPStatus(error.code or 500)
        faults = [_as_fault(error, status)]
    errors = [{name: text and _writable(text) for name, text in fault._asdict().items()} for fault in faults]
    more = f" (And {len(errors) - 1} more.)" if len(errors) > 1 else ""
    return {
        "type": "about:blank",
        "title": _TITLES.get(status, status.phrase),
        "status": status.value,
        "detail": errors[0]["detail"] + more,
        "errors": errors,
    }


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _respond)
    app.register_error_handler(HTTPException, _respond)


def _as_fault(error: HTTPException, status: HTTPStatus) -> Fault:
    code = _CODES.get(type(error), status.name.lower())
    return Fault("", code, _in_words(error) or status.description)


def _in_words(error: HTTPException) -> str | None:
    """Werkzeug's own words are for someone at a browser, and do not say what was asked for."""
    if error.description == NotFound.description:
        return f'There is nothing at "{request.path}". The API\'s routes are listed at /docs.'
    if isinstance(error, MethodNotAllowed) and error.valid_methods:
        methods = sorted(set(error.valid_methods) - {"HEAD", "OPTIONS"})
        return f'"{request.path}" takes {" or ".join(methods)}, not {request.method}.'
    return error.description


def _writable(text: str) -> str:
    """Errors quote the request, whose keys may be enormous or hold lone surrogates."""
    return text[:_LONGEST_TEXT].encode(errors="replace").decode()


def _respond(error: Refusal | HTTPException) -> Response:
    problem = document(error)
    response = json_response(problem, problem["status"])
    if isinstance(error, HTTPException):
        response.headers.update(error.get_headers())
    response.content_type = "application/problem+json"
    return response
