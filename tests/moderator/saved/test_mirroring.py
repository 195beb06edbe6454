import time

import pytest

from moderator.common.changes import Changes
from moderator.common.wall_time import LULL
from moderator.saved.mirroring import Mirroring
from storage.document import Document
from storage.errors import NotSaved
from storage.folder import DataFolder

pytestmark = pytest.mark.anyio


def opened(data):
    return Mirroring(DataFolder(data).document("mirroring"), Changes())


async def test_a_damaged_file_leaves_the_console_mirrored_until_the_host_stops_it(tmp_path):
    (tmp_path / "mirroring.json").write_text("{")
    mirroring = opened(tmp_path)
    assert mirroring.on
    await mirroring.switch(False)
    assert not opened(tmp_path).on


async def test_that_there_is_no_tv_holds_until_the_console_has_lain_unused_for_a_night(tmp_path, monkeypatch):
    mirroring, now = opened(tmp_path), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    await mirroring.answer(False)
    for gap, known in ((LULL - 1, True), (LULL - 1, True), (LULL, False), (1, False)):
        now += gap
        mirroring.in_use()
        assert mirroring.known == known


@pytest.mark.parametrize("on", [True, False])
async def test_an_answer_counts_on_a_full_disk_but_only_until_a_restart(tmp_path, monkeypatch, on):
    def fail(*_):
        raise NotSaved("The disk is full.")

    monkeypatch.setattr(Document, "write", fail)
    mirroring = opened(tmp_path)
    await mirroring.answer(on)
    assert (mirroring.known, mirroring.on) == (True, on)
    assert not opened(tmp_path).known
