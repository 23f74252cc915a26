import gc
import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

from tests.sidecar import Sidecar

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    # A browser test is a dozen processes. Linux gets more done if they do not interrupt each other.
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_collection_finish():
    # The collector would otherwise scan every model and every test's parameters, over and over.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def sidecar(tmp_path_factory):
    """Shared by many tests, each of which uses a world of its own."""
    with Sidecar(tmp_path_factory.mktemp("sidecar")) as running:
        yield running


@pytest.fixture
def own_sidecar(tmp_path):
    """For a test that stops or restarts it."""
    with Sidecar(tmp_path / "data") as running:
        yield running
