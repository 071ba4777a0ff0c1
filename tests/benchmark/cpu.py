"""CPU time for one request, through WSGI with no socket, against the floor."""

import io
import json
from statistics import median
from time import process_time

from flask import Flask, Response, jsonify, request
from werkzeug.test import EnvironBuilder

from roundcall.api.app import create_app
from roundcall.hosting import Settings

ROUNDS = 31
SECONDS_A_TURN = 0.05


def caller(app, body):
    data = json.dumps(body).encode()
    environ = EnvironBuilder(
        path="/v1/rounds", method="POST", data=data, content_type="application/json"
    ).get_environ()

    def started(status, _headers, _error=None):
        assert status == "200 OK", status

    return lambda: b"".join(app({**environ, "wsgi.input": io.BytesIO(data)}, started))


def service(body):
    return caller(create_app(Settings()), body)


def floor(body, *, encodes=True):
    """Flask as it comes: it parses the same body, and sends the service's own answer, canned."""
    encoded = service(body)()
    canned = json.loads(encoded)
    app = Flask("floor")

    @app.post("/v1/rounds")
    def rounds():
        request.get_json()
        return jsonify(canned) if encodes else Response(encoded, content_type="application/json")

    return caller(app, body)


def milliseconds(calls):
    """The median for each call. They take turns, so that the machine's drift touches all alike."""
    repeats = {name: max(1, round(SECONDS_A_TURN / _time(call, 5))) for name, call in calls.items()}
    samples = {name: [] for name in calls}
    for _ in range(ROUNDS):
        for name, call in calls.items():
            samples[name].append(_time(call, repeats[name]))
    return {name: 1000 * median(times) for name, times in samples.items()}


def _time(call, repeats):
    start = process_time()
    for _ in range(repeats):
        call()
    return (process_time() - start) / repeats
