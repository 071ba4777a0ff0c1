"""The real Caddy and nginx with their files from deploy/, kept to loopback."""

import json
import re
import socket
import ssl
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import requests

from tests.support.programs import DEPLOY, certificate, free_ports, program, run, running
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
        config = Path(home, "caddy.json")
        config.write_text(json.dumps(_confine(json.loads(adapted), port)))
        proxy = Proxy(port, f"{home}/caddy/pki/authorities/local/root.crt")
        with _started(proxy, [program("caddy"), "run", "--config", config], home, env):
            yield proxy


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
def nginx(replicas):
    [port] = free_ports(1)
    with tempfile.TemporaryDirectory() as home:
        public, private = certificate(home)
        site = (DEPLOY / "nginx.conf").read_text()
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            r"/etc/\S+/fullchain.pem": public,
            r"/etc/\S+/privkey.pem": private,
            ":8001 ": f":{replicas[0].port} ",
            ":8002 ": f":{replicas[1].port} ",
        }.items():
            site, found = re.subn(theirs, ours, site)
            assert found == 1, theirs
        config = Path(home, "nginx.conf")
        config.write_text(
            f"daemon off; master_process off; user root; pid {home}/pid; error_log stderr; events {{}}\n"
            f"http {{ access_log off; client_body_temp_path {home}/in; proxy_temp_path {home}/out;\n{site}}}"
        )
        proxy = Proxy(port, public)
        with _started(proxy, [program("nginx"), "-e", "stderr", "-c", config], home):
            yield proxy


@contextmanager
def _started(proxy, command, home, env=None):
    log = Path(home, "log")
    with running(*command, log=log, env=env) as process:

        def answers():
            assert process.poll() is None, log.read_text()
            with suppress(OSError):
                return proxy.request("GET", "/healthz").ok

        wait_until(answers, "the proxy to start")
        yield
