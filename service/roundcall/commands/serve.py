"""`roundcall serve`: run the service."""

import argparse
import errno
import gc
import logging
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from ipaddress import ip_address

from roundcall.hosting import Settings, SettingsError, logs
from roundcall.hosting.lan import lan_urls
from roundcall.hosting.servers import SERVERS
from roundcall.hosting.settings import misspellings

_log = logging.getLogger(__name__)

_ADVICE = {
    errno.EADDRINUSE: "the port is in use. Is Roundcall running already? If not, choose another with --port.",
    errno.EACCES: "this user may not use that port. Choose another with --port.",
    errno.EADDRNOTAVAIL: "that is not an address of this machine. Use --host 0.0.0.0 for all of them.",
}


class _CannotStart(Exception):
    """The message tells the user why."""


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="run the service and the GM's screen",
        description="Run the service and the GM's screen.",
        epilog="Keys and other settings are ROUNDCALL_ environment variables: see docs/api/hosting.md.",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    where.add_argument(
        "--lan",
        dest="host",
        action="store_const",
        const="0.0.0.0",
        help="listen on the local network too, for players' phones",
    )
    parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument(
        "--server",
        choices=SERVERS,
        default="waitress" if sys.platform == "win32" else "gunicorn",
        help="web server (default here: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        settings = Settings.from_environment()
        _require(args.server)
        listener = _listen(args.host, args.port)
    except (SettingsError, _CannotStart) as error:
        print(f"Roundcall cannot start.\n{error}", file=sys.stderr)
        return 1
    logs.start(settings)
    _warn(settings, listener)
    with listener, _shared_metrics(settings):
        tune_collector()
        # Imported late, so that other commands and --help do not wait for it.
        from roundcall.app import create_app

        host, port = listener.getsockname()[:2]
        app = create_app(settings, lambda: lan_urls(host, port))
        print(_greeting(host, port), flush=True)
        SERVERS[args.server](app, listener, settings)
    return 0


def tune_collector() -> None:
    """A request's objects are freed as it ends, so scanning them for cycles every 700 is wasted work."""
    gc.set_threshold(50_000)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _require(server: str) -> None:
    if server == "gunicorn" and sys.platform == "win32":
        raise _CannotStart("gunicorn does not run on Windows. Leave out --server.")
    if not find_spec(server):
        raise _CannotStart(f"{server} is not installed. Run: pip install {server}")


def _listen(host: str, port: int) -> socket.socket:
    """Listening here, not in the server, makes a busy port fail at once and port 0 known."""
    address = host.strip("[]")
    unknown = _CannotStart(f"{host!r} is not a host. Give --host a bare address, such as 127.0.0.1.")
    if "/" in address or address.count(":") == 1:  # A URL, or a port: not worth a wait for DNS.
        raise unknown
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        found = socket.getaddrinfo(address, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(found, family=family, backlog=2048, dualstack_ipv6=address == "::")
    except (socket.gaierror, ValueError):
        raise unknown from None
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, error.strerror)
        raise _CannotStart(f"It cannot listen on {host} port {port}: {advice}") from None


def _greeting(host: str, port: int) -> str:
    here = "127.0.0.1" if ip_address(host).is_unspecified else host
    url = f"http://[{here}]:{port}" if ":" in here else f"http://{here}:{port}"
    greeting = f"Roundcall is at {url}/ (the GM's screen) and {url}/docs (the API). Ctrl+C stops it."
    if ip_address(host).is_loopback:
        return greeting
    joins = " or ".join(f"{each}join" for each in lan_urls(host, port))
    return f"{greeting}\n" + (f"Players join at {joins}" if joins else "This machine is on no network yet.")


def _warn(settings: Settings, listener: socket.socket) -> None:
    for name, meant in misspellings(os.environ).items():
        _log.warning("%s is not a setting of the service. Did you mean %s?", name, meant)
    if exposed(settings, listener.getsockname()[0]):
        _log.warning(
            "Other machines can use this service without a key. To require one, set ROUNDCALL_API_KEYS."
        )


def exposed(settings: Settings, address: str) -> bool:
    """A proxy opens a loopback service to other machines just as a public address does."""
    return not settings.api_keys and (bool(settings.trusted_proxies) or not ip_address(address).is_loopback)


@contextmanager
def _shared_metrics(settings: Settings) -> Iterator[None]:
    """Workers add up their counts through files, in a folder that prometheus_client must know on import."""
    if not settings.metrics:
        yield
        return
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="roundcall-metrics-")
    owner = os.getpid()
    try:
        yield
    finally:
        if os.getpid() == owner:  # Forked workers leave through here too.
            shutil.rmtree(folder, ignore_errors=True)
