import os

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from moderator.tablet.publishing.gathering import CannotPublish, require_programs
from moderator.tablet.publishing.site import publish
from tests.browser.conftest import chromium_path, launch
from tests.engines.conftest import has_webkit, keep
from tests.programs import or_skip
from tests.tablet_alone.site import served

__all__ = ["chromium_path", "has_webkit", "keep", "launch"]


@pytest.fixture(scope="module")
def playwright(chromium_path):
    """It keeps an event loop running in this thread, so no async test can be in a module that uses it."""
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Published once for the whole run, by whichever worker comes first. No test may change it."""
    or_skip(require_programs, CannotPublish)
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            publish(folder)
    return folder


@pytest.fixture
def site(site_folder):
    with served(site_folder) as serving:
        yield serving
