import json

import pytest

from games.refusal import Refusal
from moderator.look.drawing import Face
from moderator.party import loan
from storage.document import Document
from storage.errors import NotSaved
from storage.folder import DataFolder
from tests.seeding import move, played

pytestmark = pytest.mark.anyio

COUP = played(["Ana", "Ben"], game="coup")


def opened(data):
    return loan.Loan(DataFolder(data).document("loan"), [])


@pytest.fixture
async def lent(tmp_path):
    to_ana = opened(tmp_path)
    to_ana.pin = "2468"
    await to_ana.hand_over(COUP, "Ana", [Face("<svg/>", "Duke")])
    return to_ana


async def test_guessing_at_the_pin_is_slowed_and_the_tablet_stays_lent(lent, monkeypatch):
    for guess in range(loan.TRIES):
        with pytest.raises(Refusal, match="not the PIN"):
            lent.take_back(f"{guess:04}")
    with pytest.raises(Refusal, match="Wait 30 seconds"):
        lent.take_back("2468")
    assert lent.guest == "Ana"
    later = loan.time.monotonic() + loan.REST_SECONDS
    monkeypatch.setattr(loan.time, "monotonic", lambda: later)
    lent.take_back("2468")
    assert (lent.guest, lent.cards) == (None, ())


@pytest.mark.parametrize("drawn", ["duke", "captain"])
async def test_a_draw_calls_for_a_new_peek_whether_or_not_it_gave_the_same_card(tmp_path, drawn):
    deal = move("deal", cards=[["duke", "contessa"], ["assassin", "assassin"]])
    moves = [deal, move("tax", "Ana"), move("challenge", "Ben"), move("reveal", "Ana", card="duke")]
    play, lent = played(["Ana", "Ben"], moves, "coup", dealer="app"), opened(tmp_path)
    for name in ("Ana", "Ben"):
        await lent.count_as_shown(play, name)
    play = play.after(move("draw", "Ana", cards=[drawn]))
    assert (lent.has_shown(play, "Ana"), lent.has_shown(play, "Ben")) == (False, True)


async def test_a_restart_gives_no_more_guesses_and_starts_the_alarm_again(lent, tmp_path, monkeypatch):
    monkeypatch.setattr(loan, "ALARM_SECONDS", 0)
    lent.raise_alarm()
    for guess in range(loan.TRIES):
        with pytest.raises(Refusal, match="not the PIN"):
            opened(tmp_path).take_back(f"{guess:04}")
    restarted = opened(tmp_path)
    with pytest.raises(Refusal, match="Wait 30 seconds"):
        restarted.take_back("2468")
    with pytest.raises(Refusal, match="told first"):
        restarted.force(0)


async def test_it_cannot_be_forced_before_the_wait_is_over_and_the_pin_calls_the_alarm_off(lent, tmp_path):
    lent.raise_alarm()
    with pytest.raises(Refusal, match="the wait must run out"):
        lent.force(0)
    lent.take_back("2468")
    assert (lent.alarm_left, lent.forced) == (None, None)
    assert "2468" not in json.dumps(DataFolder(tmp_path).document("loan").read() | {"shown": None})


async def test_a_full_disk_refuses_a_loan_but_never_its_end(lent, monkeypatch):
    def fail(*_):
        raise NotSaved("The disk is full.")

    monkeypatch.setattr(Document, "write", fail)
    lent.take_back("2468")
    with pytest.raises(NotSaved):
        await lent.hand_over(COUP, "Ben", [])
    assert lent.guest is None


def test_a_damaged_lock_is_set_aside_and_the_host_is_told(tmp_path):
    (tmp_path / "loan.json").write_text("{")
    troubles = []
    assert loan.Loan(DataFolder(tmp_path).document("loan"), troubles).guest is None
    assert "lock was damaged" in troubles[0]
