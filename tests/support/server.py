"""The real `roundcall serve`, on a free loopback port."""

import json
import os
import re
import signal
import socket
import subprocess
import sysconfig
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import requests

from tests.support.forked import Forked

ROUNDCALL = Path(sysconfig.get_path("scripts")) / "roundcall"
PATIENCE = 60


def wait_until(condition, what):
    """Poll until `condition` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


def environment(settings=None):
    """This process's environment, with the given Roundcall settings and no others."""
    return {k: v for k, v in os.environ.items() if not k.startswith("ROUNDCALL_")} | (settings or {})


class Server:
    def __init__(self, command, env, folder, launch):
        self.port = 0
        self.process = None
        self._command, self._env, self._folder, self._launch = command, env, folder, launch

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """What the latest start has printed."""
        return (self._folder / "stdout").read_text()

    @property
    def log(self):
        return (self._folder / "stderr").read_text()

    def records(self):
        return [json.loads(line) for line in self.log.splitlines()]

    def request(self, method, path, **options):
        return requests.request(method, self.url + path, timeout=PATIENCE, **options)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def start(self):
        """Start, on the same port as before if there was one, and wait until it answers."""
        with (self._folder / "stdout").open("w") as stdout, (self._folder / "stderr").open("a") as stderr:
            self.process = self._launch(
                [*self._command, "--port", str(self.port)],
                env=environment(self._env),
                cwd=self._folder,
                stdout=stdout,
                stderr=stderr,
            )
        self.port = int(wait_until(self._announced, "the server to start")[1])
        self.request("GET", "/healthz").raise_for_status()

    def _announced(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.log}"
        return re.search(r"http://\S+:(\d+)/", self.output)

    def stop(self):
        """Stop at once, as a crash would: the port is closed when this returns."""
        if self.process is None or self.process.poll() is not None:
            return
        master = psutil.Process(self.process.pid)
        master.suspend()  # Or it could replace a worker in between.
        workers = master.children()
        for process in [*workers, master]:
            process.kill()
        self.process.wait()
        wait_until(lambda: not any(map(_alive, workers)), "the workers to end")

    def reload(self):
        """Send SIGHUP, and wait until every worker has been replaced."""
        old = set(self.workers())
        self.process.send_signal(signal.SIGHUP)
        wait_until(lambda: (new := set(self.workers())) and not new & old, "new workers")

    def restart(self):
        self.stop()
        self.start()


def _alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False


@contextmanager
def serve(*arguments, env=None, program=ROUNDCALL, forked=False):
    """Run `roundcall serve ARGUMENTS` with the settings in `env`, and yield its `Server`.

    A `forked` one starts far sooner, but is not the installed command and does not clean up as it exits.
    """
    launch = Forked if forked else subprocess.Popen
    with tempfile.TemporaryDirectory() as folder:
        server = Server(
            [program, "serve", *arguments], {"TMPDIR": folder} | (env or {}), Path(folder), launch
        )
        try:
            server.start()
            yield server
        finally:
            server.stop()
