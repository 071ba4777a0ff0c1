import pytest

from tests.support.server import serve


@pytest.fixture(scope="module")
def replicas():
    behind_a_proxy = {"ROUNDCALL_TRUSTED_PROXIES": "127.0.0.1", "ROUNDCALL_METRICS": "true"}
    with serve(env=behind_a_proxy) as one, serve(env=behind_a_proxy) as two:
        yield one, two
