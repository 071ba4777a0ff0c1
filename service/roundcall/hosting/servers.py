"""The web servers. Each runs an app on a socket that is already listening, until it is told to stop."""

import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from flask import Flask

from roundcall.hosting.settings import Settings

# A browser opens idle sockets ahead of need, and under gunicorn each holds a thread for some seconds.
_THREADS = 32


def _gunicorn(app: Flask, listener: socket.socket, settings: Settings) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.glogging import Logger

    class ToRootLogger(Logger):  # type: ignore[misc]
        def setup(self, cfg: Any) -> None:
            super().setup(cfg)
            self.error_log.handlers.clear()
            self.error_log.propagate = True

    # A worker that is told to stop before it has its own handlers never hears, and is killed 10 s later.
    stops = {signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}
    hear = partial(signal.pthread_sigmask, signal.SIG_UNBLOCK, stops)
    os.register_at_fork(before=partial(signal.pthread_sigmask, signal.SIG_BLOCK, stops), after_in_parent=hear)

    def worker_ready(_worker: object) -> None:
        # gunicorn's own handler waits for the thread pool's lock, which the code it interrupts may hold.
        for stop in (signal.SIGINT, signal.SIGQUIT):
            signal.signal(stop, lambda *_: os._exit(0))
        hear()

    options = {
        "bind": f"fd://{listener.detach()}",
        "worker_class": "gthread",
        "workers": settings.workers,
        "threads": _THREADS,
        # Longer than a proxy keeps an idle connection, so that it never sends into one being closed.
        "keepalive": 75,
        "graceful_timeout": 10,
        # By default gunicorn believes any local caller's proxy headers. That is for the settings to say.
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "loglevel": settings.log_level,
        "logger_class": ToRootLogger,
        "post_worker_init": worker_ready,
        "when_ready": _stop_with_the_terminal,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()


def _stop_with_the_terminal(_arbiter: object) -> None:
    """gunicorn takes SIGHUP as a reload, so it would outlive a closed window and keep the port."""
    if sys.stdout.isatty():
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _waitress(app: Flask, listener: socket.socket, settings: Settings) -> None:
    from waitress.server import create_server

    # waitress stops cleanly on SystemExit.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit())
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        # Idle sockets count towards this. On Windows, select() watches at most 512.
        connection_limit=500,
        # waitress spools a whole body to disk first. Below this size the app's own 413 is the answer.
        max_request_body_size=16 * 1024 * 1024,
        clear_untrusted_proxy_headers=False,  # The settings say whom to believe.
    )
    # A thread counts as busy until it has started, so an early caller would draw a warning of overload.
    while server.task_dispatcher.active_count:
        time.sleep(0.001)
    server.run()


SERVERS: Mapping[str, Callable[[Flask, socket.socket, Settings], None]] = {
    "gunicorn": _gunicorn,
    "waitress": _waitress,
}
