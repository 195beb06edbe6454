import pytest

from tests.process.forking import ForkedApp


@pytest.fixture
def app_class():
    return ForkedApp
