"""What hosting tests send: a round whose order is known, and requests that are slow or too large."""

import json
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPResponse

LIMIT = 1024 * 1024

# Under `standard`, the higher initiative goes first.
ROUND = {
    "ruleset": "standard",
    "combatants": [
        {"id": "lia", "kind": "player", "initiative": 17},
        {"id": "goblin", "monster": "goblin", "initiative": 9},
    ],
}
ORDER = ["lia", "goblin"]
BODY = json.dumps(ROUND).encode()


def order(answer):
    return [step["combatant"] for step in answer["order"]]


def head(*headers):
    return "\r\n".join(["POST /v1/rounds HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()


WHOLE = head(f"Content-Length: {len(BODY)}") + BODY
STALLS = {"idle": b"", "in the headers": WHOLE[:30], "in the body": WHOLE[:-10]}


def padded(size, *, chunked):
    """A valid round followed by spaces, so that a body cut short would still be answered."""
    body = BODY.ljust(size)
    if not chunked:
        return head(f"Content-Length: {size}") + body
    chunks = [body[start : start + 50_000] for start in range(0, size, 50_000)]
    return head("Transfer-Encoding: chunked") + b"".join(
        b"%x\r\n%b\r\n" % (len(c), c) for c in [*chunks, b""]
    )


def send(connection, message):
    """Send bytes and return the response, with its body as `document`."""
    with suppress(OSError):  # A server may refuse a request and close before it has all been sent.
        connection.sendall(message)
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        response.document = json.loads(response.read())
        return response


def exchange(host, message):
    with host.connect() as connection:
        return send(connection, message)


@contextmanager
def stalled(host, count, sent):
    """Connections that have sent these bytes and gone quiet."""
    with ExitStack() as stack:
        connections = [stack.enter_context(host.connect()) for _ in range(count)]
        for connection in connections:
            connection.sendall(sent)
        yield connections
