"""The real service down, slow and restarted; and a stand-in for the proxy in front of it."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from roundcall_client import Client, Fight, ProblemError, TimedOutError, UnreachableError, _transport
from tests.support.server import serve


@pytest.fixture(scope="module")
def frail():
    with serve(env={"ROUNDCALL_WORKERS": "1"}, forked=True) as server:
        yield server


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(_transport, "sleep", taken.append)
    return taken


@contextmanager
def down(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@contextmanager
def proxy(*answers):
    """Gives each (status, headers, body) in turn, and yields its address and the bodies it was sent."""
    left, received, finished = list(answers), [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            status, headers, body = left.pop(0)
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)
            if "Stall" in headers:
                finished.wait()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", received
        finally:
            finished.set()
            server.shutdown()


def test_down(frail, ambush, pauses):
    with Client(frail.url, retries=5) as client:
        fight = Fight(client, ambush)
        fight.order()
        before = fight.request, fight.answer
        with down(frail), pytest.raises(UnreachableError, match=f"cannot be reached at {frail.url}"):
            fight.advance()
        assert pauses == [0.25, 0.5, 1, 2, 2]
        assert (fight.request, fight.answer) == before
        assert [step["status"] for step in fight.advance()["order"]] == ["done", "pending", "pending"]


def test_slow(frail, ambush, pauses):
    [worker] = frail.workers()
    worker.suspend()
    try:
        with Client(frail.url, timeout=0.2) as client, pytest.raises(TimedOutError, match=r"in 0\.2 s"):
            client.round(ambush)
    finally:
        worker.resume()
    assert pauses == []  # A busy service is not helped by being asked again.


def test_restarted_in_the_middle_of_a_fight(frail, ambush, monkeypatch):
    def play(client, interruption):
        fight = Fight(client, ambush | {"ruleset": "phased", "rolls": {}, "seed": "bridge"})
        fight.advance()
        interruption()
        return fight.advance(), fight.next_round(ambush["declarations"])

    # The service comes back during the client's first pause.
    monkeypatch.setattr(_transport, "sleep", lambda _: frail.start())
    with Client(frail.url) as client:
        first = frail.process.pid
        assert play(client, frail.stop) == play(client, lambda: None)
        assert frail.process.pid != first


def test_a_retry_is_the_same_round(ambush, pauses):
    cut_short = (200, {"Content-Length": "99"}, b'{"order"')
    with proxy((502, {}, b"<h1>Bad gateway</h1>"), cut_short, (200, {}, b'{"order": []}')) as (url, received):
        with Client(url) as client:
            assert client.round(ambush) == {"order": []}
        assert received == [ambush | {"seed": received[0]["seed"]}] * 3


def test_a_stall_in_the_middle_of_an_answer_is_a_timeout(ambush):
    with (
        proxy((200, {"Content-Length": "99", "Stall": "yes"}, b'{"order"')) as (url, _),
        Client(url, timeout=0.2) as client,
        pytest.raises(TimedOutError),
    ):
        client.round(ambush)


@pytest.mark.parametrize("status", [413, 429])
def test_a_proxys_refusal_is_not_retried(ambush, status):
    with proxy((status, {}, b"<h1>No</h1>")) as (url, received), Client(url) as client:
        with pytest.raises(ProblemError) as refusal:
            client.round(ambush)
        assert (refusal.value.status, len(received)) == (status, 1)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, {}, b"<html>"), r"not Roundcall \(HTTP 200\)"),
        ((200, {}, b'{"hello": "world"}'), r"not Roundcall \(HTTP 200\)"),
        ((200, {}, b"[]"), r"not Roundcall \(HTTP 200\)"),
        ((200, {}, b'{"order": 7}'), r"not Roundcall \(HTTP 200\)"),
        *(
            ((422, {}, b'{"status": 422, "detail": "No.", "errors": %s}' % errors), "not Roundcall")
            for errors in (b"[]", b"[null]", b'[{"msg": "field required"}]', b'"none"')
        ),
        ((404, {}, b'{"detail": "Not Found"}'), r"not Roundcall \(HTTP 404\)"),
        ((301, {"Location": "/elsewhere"}, b""), "redirects to /elsewhere"),
    ],
)
def test_another_site(ambush, answer, message):
    with (
        proxy(answer) as (url, _),
        Client(url, retries=0) as client,
        pytest.raises(UnreachableError, match=message),
    ):
        client.round(ambush)


def test_https_to_a_service_that_has_none(frail):
    url = frail.url.replace("http:", "https:")
    with Client(url, retries=0) as client, pytest.raises(UnreachableError, match="No secure connection"):
        client.health()
