import pytest

from moderator.saved import saving
from storage.folder import DataFolder
from tests.virtual_time import VirtualTimeLoop


@pytest.fixture
def anyio_backend():
    return "asyncio", {"loop_factory": VirtualTimeLoop}


@pytest.fixture
def folder(tmp_path):
    with DataFolder(tmp_path) as made:
        yield made


@pytest.fixture
def opened(monkeypatch):
    """The id of each saved game that is read."""
    ids, load = [], saving.load_game
    monkeypatch.setattr(
        saving, "load_game", lambda folder, each, *more: ids.append(each) or load(folder, each, *more)
    )
    return ids
