"""`roundcall order`: print a round. Imports are late, so that other commands do not wait for them."""

import argparse
import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

KEY_VARIABLE = "ROUNDCALL_CLIENT_KEY"
REFUSED, UNREADABLE, UNANSWERED = 1, 2, 3


class _Failure(Exception):
    def __init__(self, status: int, message: str, problem: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.problem = problem


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "order",
        help="print the order of a round",
        description="Print the order of a round, with the reason for each place.",
        epilog=f"Exit status: {REFUSED} the request was refused; {UNREADABLE} the file or an option cannot "
        f"be used; {UNANSWERED} the service did not answer.",
    )
    parser.add_argument("file", metavar="FILE", help="a round request in JSON, or - for standard input")
    parser.add_argument(
        "--rules", metavar="FILE", help="a house-rules file, in place of the request's rule set"
    )
    parser.add_argument("--json", action="store_true", help="print the API's answer in place of a table")
    parser.add_argument("--url", help="ask the service at this address (default: no service is needed)")
    parser.add_argument("--key", help=f"that service's API key (default: ${KEY_VARIABLE})")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from roundcall.commands import terminal

    try:
        answer = _order(args)
    except _Failure as failure:
        terminal.print_failure(str(failure), failure.problem["errors"] if failure.problem else [])
        if args.json and failure.problem:
            terminal.print_json(failure.problem)
        return failure.status
    if args.json:
        terminal.print_json(answer)
        return 0
    try:
        terminal.print_round(answer)
    except (LookupError, TypeError, AttributeError):
        if args.url is None:
            raise
        terminal.print_failure(f"What answered at {args.url} is not Roundcall.", [])
        return UNANSWERED
    return 0


def _order(args: argparse.Namespace) -> Any:
    from werkzeug.exceptions import HTTPException

    from roundcall.api import problems, wire
    from roundcall.combat.faults import Refusal

    try:
        request = wire.parse(_read(args.file, wire.MOST_BYTES + 1))
        if args.rules is not None and isinstance(request, dict):
            request["ruleset"] = _house_rules(args.rules)
        if args.url is not None:
            return _ask(args.url, args.key or os.environ.get(KEY_VARIABLE), request)
        from roundcall.api.rounds import answer

        return answer(request)
    except (Refusal, HTTPException) as error:
        raise _Failure(REFUSED, "Roundcall cannot order this round.", problems.document(error)) from None


def _house_rules(file: str) -> Any:
    from werkzeug.exceptions import HTTPException

    from roundcall.api import wire

    try:
        return wire.parse(_read(file, wire.MOST_BYTES + 1))
    except HTTPException as error:
        raise _Failure(UNREADABLE, f"Roundcall cannot read {file}. {error.description}") from None


def _read(file: str, most: int) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            return source.read(most)
    except OSError as error:
        raise _Failure(UNREADABLE, f"Roundcall cannot read {file}: {error.strerror}.") from None


def _ask(url: str, key: str | None, request: Any) -> object:
    from roundcall_client import Client, ProblemError, RoundcallError

    try:
        client = Client(url, key=key)
    except RoundcallError as error:
        raise _Failure(UNREADABLE, str(error)) from None
    try:
        with client:
            return client.round(request)
    except ProblemError as error:
        advice = f" Give a key with --key or {KEY_VARIABLE}." if error.status == 401 else ""
        raise _Failure(REFUSED, f"Roundcall cannot order this round.{advice}", dict(error.problem)) from None
    except RoundcallError as error:
        raise _Failure(UNANSWERED, str(error)) from None
