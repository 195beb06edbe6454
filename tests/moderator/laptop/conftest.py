import pytest


@pytest.fixture
def anyio_backend():
    """Sockets, threads and other processes need the real clock."""
    return "asyncio"
