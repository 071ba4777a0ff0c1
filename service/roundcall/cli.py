"""The `roundcall` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version

from roundcall.commands import order, serve


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="roundcall", description="Order a D&D round from declared actions, and say why."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('roundcall')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, order):
        command.register(subparsers)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status
