import json
import logging
import re
from datetime import datetime

import pytest

from roundcall.hosting.logs import JsonLines
from tests.support.server import serve, wait_until
from tests.support.traffic import ROUND, head

KEY = "open-sesame"


@pytest.fixture
def lines(caplog):
    caplog.set_level(logging.INFO)
    caplog.handler.setFormatter(JsonLines())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def test_a_request_is_one_line_with_no_body_query_or_key(hosted, lines):
    headers = {"Authorization": f"Bearer {KEY}"}
    response = hosted(API_KEYS=KEY).post("/v1/rounds?note=private", json=ROUND, headers=headers)
    [line] = lines()
    assert datetime.fromisoformat(line.pop("time")).tzname() == "UTC"
    assert line.pop("ms") > 0
    assert line == {
        "level": "info",
        "message": "request",
        "request_id": response.headers["X-Request-Id"],
        "client": "127.0.0.1",
        "method": "POST",
        "path": "/v1/rounds",
        "status": 200,
    }


def test_health_probes_are_not_logged(hosted, lines):
    hosted().get("/healthz")
    assert lines() == []


def test_a_callers_request_id_is_kept(hosted):
    assert (
        hosted().get("/healthz", headers={"X-Request-Id": "table-7.3"}).headers["X-Request-Id"] == "table-7.3"
    )


@pytest.mark.parametrize("offered", ["", "two words", "x" * 65, "\x1b[2J"])
def test_an_unusable_request_id_is_replaced(hosted, offered):
    client = hosted()
    one, two = (client.get("/", headers={"X-Request-Id": offered}, buffered=True) for _ in range(2))
    assert re.fullmatch("[0-9a-f]{16}", one.headers["X-Request-Id"])
    assert one.headers["X-Request-Id"] != two.headers["X-Request-Id"]


def test_a_path_stays_short_text_on_one_line(hosted, lines, caplog):
    hosted().get("/a%0Ab%1B[2J" + "x" * 1000)
    [line] = lines()
    assert line["path"] == "/a\nb\x1b[2J".ljust(200, "x")
    assert caplog.text.removesuffix("\n").isprintable()


def test_a_crash_is_logged_with_its_place_and_request_but_not_its_words(hosted, lines, caplog):
    client = hosted()
    name = "Strahd"

    @client.application.get("/crash")
    def crash():
        raise KeyError(name)

    response = client.get("/crash")
    failure, request = lines()
    assert (response.status_code, request["status"], failure["error"]) == (500, 500, "KeyError")
    assert failure["request_id"] == request["request_id"] == response.headers["X-Request-Id"]
    assert "in crash" in failure["traceback"]
    assert name not in caplog.text + response.text


@pytest.mark.parametrize(
    "malformed",
    [
        head(f"Authorization Bearer {KEY}"),
        f"GET /?key={KEY}\r\n\r\n".encode(),
        head("Content-Length: 2") + f'{{}}"{KEY}"\r\n\r\n'.encode(),
    ],
    ids=["no colon", "no version", "a body longer than declared"],
)
def test_the_web_servers_own_lines_are_json_and_quote_no_request(malformed):
    with serve(forked=True) as server, server.connect() as connection:
        connection.sendall(malformed)
        wait_until(lambda: "Invalid request" in server.log, "the refusal to be logged")
        assert {line["level"] for line in server.records()} == {"info", "warning"}
        assert KEY not in server.log + server.output
