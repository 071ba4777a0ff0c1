import pytest

from tests.deploy.tables import differing, disturb, playing
from tests.support.proxy import caddy

pytestmark = pytest.mark.hosting


def test_fights_go_the_same_while_replicas_are_killed_reloaded_and_stopped(replicas, monkeypatch):
    with caddy(replicas) as proxy:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", proxy.authority)
        with playing(proxy.url, tables=8) as (fights, _):
            disturb(*replicas)
    assert len(fights) >= 8
    assert {answers[-1]["round"] for answers in fights.values()} == {4}
    assert differing(fights, replicas[0]) == []
