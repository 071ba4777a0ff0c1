import os
import pty
import socket
import subprocess
import sys
from importlib.metadata import version
from ipaddress import ip_network

import psutil
import pytest

from roundcall.cli import main
from roundcall.commands.serve import exposed
from roundcall.hosting import Settings
from tests.support.server import PATIENCE, ROUNDCALL, environment, serve, wait_until


def roundcall(*arguments, env=None):
    command = [ROUNDCALL, *arguments]
    return subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=PATIENCE)


def warnings(server):
    return [line["message"] for line in server.records() if line["level"] != "info"]


def test_by_default_it_runs_gunicorn_on_loopback_and_says_where_to_go():
    with serve() as server:
        assert f"{server.url}/ (the GM's screen)" in server.output
        assert f"{server.url}/docs" in server.output
        assert server.request("GET", "/healthz").headers["Server"] == "gunicorn"
        listening = psutil.Process(server.process.pid).net_connections()
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        assert warnings(server) == []


def test_the_server_flag_runs_waitress():
    with serve("--server", "waitress", forked=True) as server:
        assert server.request("GET", "/healthz").headers["Server"] == "waitress"


def test_on_windows_the_default_is_waitress(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SystemExit):
        main(["serve", "--help"])
    assert "default here: waitress" in " ".join(capsys.readouterr().out.split())
    assert main(["serve", "--server", "gunicorn"]) == 1
    assert "does not run on Windows" in capsys.readouterr().err


def test_the_workers_setting_is_obeyed():
    with serve(env={"ROUNDCALL_WORKERS": "3"}, forked=True) as server:
        wait_until(lambda: len(server.workers()) == 3, "three workers")


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = roundcall("serve", "--port", str(taken.getsockname()[1]))
    assert (done.returncode, done.stdout) == (1, "")
    assert "the port is in use" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        (["--port", "65536"], {}, "not a port"),
        (["--host", "http://127.0.0.1:8000"], {}, "bare address"),
        (["--host", "127.0.0.1:8000"], {}, "bare address"),
        (["--port", "0"], {"ROUNDCALL_WORKERS": "many"}, "ROUNDCALL_WORKERS: 'many'"),
    ],
)
def test_a_bad_start_names_the_cause_without_a_traceback(arguments, env, cause):
    done = roundcall("serve", *arguments, env=env)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("address", "settings", "expected"),
    [
        ("127.0.0.1", Settings(), False),
        ("::1", Settings(), False),
        ("0.0.0.0", Settings(), True),
        ("::", Settings(), True),
        ("192.0.2.1", Settings(), True),
        ("0.0.0.0", Settings(api_keys=("key",)), False),
        ("127.0.0.1", Settings(trusted_proxies=(ip_network("127.0.0.1"),)), True),
    ],
)
def test_exposed_means_reachable_from_elsewhere_without_a_key(address, settings, expected):
    assert exposed(settings, address) is expected


def test_it_warns_of_a_misspelt_key_setting_and_the_open_door_that_leaves():
    with serve(
        env={"ROUNDCALL_API_KEY": "key", "ROUNDCALL_TRUSTED_PROXIES": "127.0.0.1"}, forked=True
    ) as server:
        misspelt, open_door = warnings(server)
    assert "Did you mean ROUNDCALL_API_KEYS?" in misspelt
    assert "without a key" in open_door


def test_closing_its_terminal_stops_it():
    window, terminal = pty.openpty()
    in_terminal = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", in_terminal, ROUNDCALL, "serve", "--port", "0"]
    with subprocess.Popen(command, stdin=terminal, env=environment()) as process:
        os.close(terminal)
        try:
            with os.fdopen(window, encoding="utf-8") as shown:
                assert any("Booting worker" in line for line in shown)
            assert process.wait(PATIENCE) == 0
        finally:
            process.terminate()


def test_version():
    assert roundcall("--version").stdout == f"roundcall {version('roundcall')}\n"
