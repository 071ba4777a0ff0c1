"""The ways in which a web server lets a table down, against the real ones."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from tests.support.server import PATIENCE, serve, wait_until
from tests.support.traffic import (
    BODY,
    LIMIT,
    ORDER,
    STALLS,
    WHOLE,
    exchange,
    head,
    order,
    padded,
    send,
    stalled,
)


@pytest.fixture(scope="module", params=["gunicorn", "waitress"])
def server(request):
    with serve("--server", request.param, forked=True) as server:
        yield server


def test_answers_a_round(server):
    assert order(exchange(server, WHOLE).document) == ORDER


@pytest.mark.parametrize("sent", STALLS.values(), ids=STALLS)
def test_a_tables_worth_of_quiet_sockets_blocks_nobody(server, sent):
    with stalled(server, 12, sent) as connections:
        assert order(exchange(server, WHOLE).document) == ORDER
        # They are all still open, so the answer did not wait for them to be dropped.
        for connection in connections:
            assert order(send(connection, WHOLE.removeprefix(sent)).document) == ORDER


@pytest.mark.parametrize("chunked", [True, False])
def test_a_body_at_the_limit_is_answered(server, chunked):
    assert order(exchange(server, padded(LIMIT, chunked=chunked)).document) == ORDER


@pytest.mark.parametrize("chunked", [True, False])
@pytest.mark.parametrize("size", [LIMIT + 1, 2 * LIMIT])
def test_a_body_past_the_limit_is_refused_not_cut(server, size, chunked):
    response = exchange(server, padded(size, chunked=chunked))
    assert (response.status, response.document["errors"][0]["code"]) == (413, "too_large")


@pytest.mark.parametrize("chunks", [b"zz\r\n{}\r\n", b"2\r\n{}}}0\r\n\r\n", b"-2\r\n{}\r\n0\r\n\r\n"])
def test_a_malformed_chunked_body_is_the_callers_fault(server, chunks):
    with server.connect() as connection, connection.makefile("rb") as response:
        connection.sendall(head("Transfer-Encoding: chunked") + chunks)
        assert response.readline().split()[1] == b"400"


def test_sighup_replaces_the_workers_and_loses_no_request():
    done, statuses = Event(), []

    def call(server):
        while not done.wait(0.01):
            statuses.append(exchange(server, WHOLE).status)

    with serve(forked=True) as server, ThreadPoolExecutor() as pool:
        callers = [pool.submit(call, server) for _ in range(4)]
        try:
            wait_until(lambda: statuses, "the first answer")
            server.reload()
            before = len(statuses)
            wait_until(lambda: len(statuses) > before, "the new workers to answer")
        finally:
            done.set()
        assert [caller.exception() for caller in callers] == [None] * 4
    assert set(statuses) == {200}


def test_sigterm_lets_a_request_under_way_finish():
    with serve(forked=True) as server, server.connect() as connection:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        connection.sendall(head(f"Content-Length: {len(BODY)}", "Expect: 100-continue"))
        assert connection.recv(100).startswith(b"HTTP/1.1 100")  # A worker has begun on the request.
        server.process.terminate()
        wait_until(lambda: len(server.workers()) == 1, "the idle worker to leave")
        assert order(send(connection, BODY).document) == ORDER
        connection.close()
        assert server.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("name", ["gunicorn", "waitress"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_stops_cleanly_and_frees_its_port(name, stop):
    with serve("--server", name) as server:
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
        assert {line["level"] for line in server.records()} <= {"info"}
        with pytest.raises(ConnectionRefusedError):
            server.connect()


@pytest.mark.parametrize("callers", range(5, 45, 5))  # The signal must land while a worker is taking one.
def test_ctrl_c_stops_cleanly_while_callers_arrive(callers):
    with serve(forked=True) as server, ExitStack() as connections:
        for _ in range(callers):
            connections.enter_context(server.connect())
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert {line["level"] for line in server.records()} <= {"info"}
