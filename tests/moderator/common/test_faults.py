import pytest

from moderator.common import faults


@pytest.mark.anyio
async def test_a_background_task_that_fails_is_reported_without_its_text_and_started_again(
    caplog, monkeypatch
):
    starts = []

    async def chore():
        starts.append(1)
        if len(starts) == 1:
            raise ValueError("King of Hearts")

    monkeypatch.setattr(faults, "_REST_SECONDS", 0)
    await faults.keep_running(chore)
    assert len(starts) == 2
    assert "Unexpected ValueError" in caplog.text
    assert "Hearts" not in caplog.text


def test_an_impatient_ctrl_c_is_not_reported_as_a_bug(caplog):
    faults.report(KeyboardInterrupt())
    assert not caplog.records
