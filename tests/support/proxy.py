"""The real Caddy with deploy/Caddyfile, kept to loopback."""

import json
import socket
import ssl
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import requests

from tests.support.programs import DEPLOY, free_ports, program, run, running
from tests.support.server import PATIENCE, wait_until


@dataclass
class Proxy:
    port: int
    authority: str  # The file of the root certificate, which only these tests trust.

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    def request(self, method, path, **options):
        return requests.request(method, self.url + path, verify=self.authority, timeout=PATIENCE, **options)

    def connect(self):
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        context = ssl.create_default_context(cafile=self.authority)
        return context.wrap_socket(plain, server_hostname="127.0.0.1")


def _confine(config, port):
    """Change only where Caddy listens and who signs its certificate."""
    config["admin"] = {"disabled": True, "config": {"persist": False}}
    [server] = config["apps"]["http"]["servers"].values()
    server["listen"] = [f"127.0.0.1:{port}"]
    server["automatic_https"] = {"disable_redirects": True}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    return config


@contextmanager
def caddy(replicas):
    [port] = free_ports(1)
    with tempfile.TemporaryDirectory() as home:
        env = {
            "HOME": home,
            "XDG_DATA_HOME": home,
            "DOMAIN": f"https://127.0.0.1:{port}",
            "REPLICAS": " ".join(f"127.0.0.1:{replica.port}" for replica in replicas),
        }
        adapted = run(program("caddy"), "adapt", "--config", DEPLOY / "Caddyfile", env=env).stdout
        config, log = Path(home, "caddy.json"), Path(home, "log")
        config.write_text(json.dumps(_confine(json.loads(adapted), port)))
        proxy = Proxy(port, f"{home}/caddy/pki/authorities/local/root.crt")
        with running(program("caddy"), "run", "--config", config, log=log, env=env) as process:

            def answers():
                assert process.poll() is None, log.read_text()
                with suppress(OSError):
                    return proxy.request("GET", "/healthz").ok

            wait_until(answers, "Caddy to start")
            yield proxy
