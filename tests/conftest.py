"""Settings that all tests share."""

import os

import pytest
from hypothesis import HealthCheck, settings

# A loaded machine must not fail a test, so nothing here depends on time.
settings.register_profile(
    "quick",
    max_examples=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=3000)


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="try 100 times the examples, with no time limit"
    )
    parser.addoption("--screenshots", metavar="FOLDER", help="save every screen that is checked")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    # Programs that tests start must run this checkout's code, as the tests themselves do.
    paths = [str(config.rootpath / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))

    long = config.getoption("--long")
    settings.load_profile("long" if long else "quick")
    if long:
        config.option.timeout = 0


@pytest.fixture(scope="session")
def cluster():
    from tests.postgres import Cluster

    cluster = Cluster()
    cluster.start()
    yield cluster
    cluster.remove()


@pytest.fixture
def postgres(cluster):
    return cluster.new_schema()
