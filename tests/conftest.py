import os

import pytest
from hypothesis import settings

from moderator.common.heap import freeze_heap
from tests.forking import ForkedApp

# The tests have no business with the power settings of the machine that runs them.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


_SLOW_FIXTURES = {"chromium_path", "has_webkit", "has_firefox", "site_folder", "app"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, the whole app and long tests")


def _is_quick(item):
    if item.path.parent.name == "process" or item.path.name == "test_server.py":
        return False
    return _SLOW_FIXTURES.isdisjoint(item.fixturenames) and not item.get_closest_marker("long")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = filter(_is_quick, items)
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    freeze_heap()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def app_class():
    """A test that needs the command itself overrides this with `App`."""
    return ForkedApp


@pytest.fixture
def app(app_class, tmp_path):
    """The real app, not yet started, so that a test can first write its data. It must log no error."""
    running = app_class(tmp_path / "laptop")
    yield running
    if running.process:
        running.kill()
    assert "Unexpected" not in running.terminal
    assert "Traceback" not in running.terminal
