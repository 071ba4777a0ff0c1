"""The Foundry manifest names the service's address, so it shows which headers were believed."""

import logging

import pytest

from tests.support.server import serve

MANIFEST = "/clients/foundry/module.json"
FORWARDED = {
    "X-Forwarded-For": "203.0.113.9, 198.51.100.7",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "roundcall.test",
}


@pytest.mark.parametrize(
    ("proxies", "peer", "believed"),
    [
        ("", "127.0.0.1", False),
        ("10.0.0.0/8", "127.0.0.1", False),
        ("10.0.0.0/8", "", False),
        ("10.0.0.0/8", "10.1.2.3", True),
        ("10.0.0.0/8", "::ffff:10.1.2.3", True),
        ("10.0.0.0/8,::1", "::1", True),
    ],
)
def test_only_a_configured_proxy_is_believed(hosted, caplog, proxies, peer, believed):
    caplog.set_level(logging.INFO)
    client = hosted(TRUSTED_PROXIES=proxies)
    manifest = client.get(MANIFEST, headers=FORWARDED, environ_base={"REMOTE_ADDR": peer}).json
    assert manifest["url"] == ("https://roundcall.test/" if believed else "http://localhost/")
    # The proxy wrote the last address. The client may have written any before it.
    assert caplog.records[-1].fields["client"] == ("198.51.100.7" if believed else peer)


@pytest.mark.parametrize(
    ("given", "used"), [("javascript", "http"), ("https, ftp", "http"), ("x, HTTPS", "https")]
)
def test_a_forwarded_scheme_is_http_or_https(hosted, given, used):
    manifest = hosted(TRUSTED_PROXIES="127.0.0.1").get(MANIFEST, headers={"X-Forwarded-Proto": given}).json
    assert manifest["url"] == f"{used}://localhost/"


@pytest.mark.parametrize("name", ["gunicorn", "waitress"])
@pytest.mark.parametrize("proxies", ["", "127.0.0.1"])
def test_the_web_server_leaves_the_choice_to_the_setting(name, proxies):
    with serve("--server", name, env={"ROUNDCALL_TRUSTED_PROXIES": proxies}, forked=True) as server:
        manifest = server.request("GET", MANIFEST, headers=FORWARDED).json()
        assert manifest["url"] == ("https://roundcall.test/" if proxies else f"{server.url}/")
