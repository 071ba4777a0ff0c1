"""`roundcall`, forked from a process that has imported the service already. Imports are most of a start."""

import multiprocessing
import os
import subprocess
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["roundcall.app", "roundcall.cli", "gunicorn.app.base", "pytest"])


class Forked:
    """As much of `Popen` as a `Server` uses. It does not run `atexit`."""

    def __init__(self, command, *, env, cwd, stdout, stderr):
        self._process = _CONTEXT.Process(target=_run, args=(command[1:], env, cwd, stdout.name, stderr.name))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("roundcall", timeout)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()


def _run(arguments, env, cwd, stdout, stderr):
    from roundcall.cli import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream.fileno())
    sys.exit(main(arguments))
