import gc

import pytest
from hypothesis import HealthCheck, settings

from roundcall.app import create_app
from roundcall.commands.serve import tune_collector
from roundcall.hosting import Settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
tune_collector()


def pytest_collection_finish():
    """Sets the modules and the tests aside, so that no later collection walks them."""
    gc.freeze()


@pytest.fixture(scope="session")
def app():
    return create_app(Settings())


@pytest.fixture
def client(app):
    return app.test_client()
