import pytest

from tests.tablet_alone.kills import kill_repeatedly


@pytest.mark.anyio
async def test_no_kill_of_the_browser_loses_a_confirmed_step(chromium_path, tmp_path):
    assert (await kill_repeatedly(tmp_path, kills=4)).total() == 4
