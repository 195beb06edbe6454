from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Chromium, find_chromium
from tests.programs import or_skip


@pytest.fixture(scope="session")
def chromium_path():
    return or_skip(find_chromium)


@pytest.fixture(scope="package")
def playwright(chromium_path):
    """Playwright keeps an event loop running in this thread, so no async test can be in this package."""
    with sync_playwright() as started:
        yield started


@pytest.fixture
def launch(playwright, chromium_path):
    """Starts a `Chromium`. The test fails if any of its pages asked for something beyond loopback.

    A test that looks at the console's pixels asks for it to be `painted`.
    """
    launched = []
    with ExitStack() as stack:

        def start(painted=False, **options):
            launched.append(Chromium(playwright, chromium_path, frugal=True, painted=painted, **options))
            stack.callback(launched[-1].close)
            return launched[-1]

        yield start
    assert [url for each in launched for url in each.strays] == []


@pytest.fixture(scope="package")
def shared(playwright, chromium_path):
    with closing(Chromium(playwright, chromium_path, frugal=True, painted=False)) as launched:
        yield launched


@pytest.fixture
def browser(shared):
    """As `launch()`, but the tests share its process, each with devices of its own."""
    yield shared
    assert shared.clear() == []
