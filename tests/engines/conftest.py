import pytest

from tests.engines import firefox, webkit
from tests.programs import or_skip


@pytest.fixture
def has_webkit():
    or_skip(webkit.require_webkit)


@pytest.fixture
def has_firefox():
    or_skip(firefox.require_firefox)


@pytest.fixture
def keep(tmp_path):
    """Saves a window's picture in the test's folder, to be looked at, and returns it."""

    def save(window, name):
        picture = window.picture()
        picture.save(tmp_path / f"{name}.png")
        return picture

    return save
