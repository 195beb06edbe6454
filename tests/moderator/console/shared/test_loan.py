import json

import pytest

from games.refusal import Refusal
from moderator.console.shared import loan
from moderator.look.drawing import Face
from storage.document import Document
from storage.errors import NotSaved
from storage.folder import DataFolder
from tests.seeding import move, played


def test_guessing_at_the_pin_is_slowed_and_the_tablet_stays_lent(monkeypatch):
    lent = loan.Loan()
    lent.pin = "2468"
    lent.lend(played(["Ana", "Ben"], game="coup"), "Ana", [Face("<svg/>", "Duke")])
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
def test_a_draw_calls_for_a_new_peek_whether_or_not_it_gave_the_same_card(drawn):
    deal = move("deal", cards=[["duke", "contessa"], ["assassin", "assassin"]])
    moves = [deal, move("tax", "Ana"), move("challenge", "Ben"), move("reveal", "Ana", card="duke")]
    play, lent = played(["Ana", "Ben"], moves, "coup", dealer="app"), loan.Loan()
    for name in ("Ana", "Ben"):
        lent.lend(play, name, [])
        lent.look()
    play = play.after(move("draw", "Ana", cards=[drawn]))
    assert (lent.has_shown(play, "Ana"), lent.has_shown(play, "Ben")) == (False, True)


def lent_to_ana(folder):
    lent = loan.Loan(folder.document("loan"))
    lent.pin = "2468"
    lent.lend(played(["Ana", "Ben"], game="coup"), "Ana", [])
    return lent


def test_a_restart_gives_no_more_guesses_and_starts_the_alarm_again(tmp_path, monkeypatch):
    folder = DataFolder(tmp_path)
    monkeypatch.setattr(loan, "ALARM_SECONDS", 0)
    lent_to_ana(folder).raise_alarm()
    for guess in range(loan.TRIES):
        with pytest.raises(Refusal, match="not the PIN"):
            loan.Loan(folder.document("loan")).take_back(f"{guess:04}")
    restarted = loan.Loan(folder.document("loan"))
    with pytest.raises(Refusal, match="Wait 30 seconds"):
        restarted.take_back("2468")
    with pytest.raises(Refusal, match="told first"):
        restarted.force(0)


def test_it_cannot_be_forced_before_the_wait_is_over_and_the_pin_calls_the_alarm_off(tmp_path):
    lent = lent_to_ana(DataFolder(tmp_path))
    lent.raise_alarm()
    with pytest.raises(Refusal, match="the wait must run out"):
        lent.force(0)
    lent.take_back("2468")
    assert (lent.alarm_left, lent.forced) == (None, None)
    assert "2468" not in json.dumps(DataFolder(tmp_path).document("loan").read() | {"shown": None})


def test_a_full_disk_refuses_a_loan_but_never_its_end(tmp_path, monkeypatch):
    def fail(*_):
        raise NotSaved("The disk is full.")

    lent = lent_to_ana(DataFolder(tmp_path))
    monkeypatch.setattr(Document, "write", fail)
    lent.take_back("2468")
    with pytest.raises(NotSaved):
        lent.lend(played(["Ana", "Ben"], game="coup"), "Ben", [])
    assert lent.guest is None


def test_a_damaged_lock_is_set_aside_and_the_host_is_told(tmp_path):
    (tmp_path / "loan.json").write_text("{")
    troubles = []
    assert loan.Loan(DataFolder(tmp_path).document("loan"), troubles).guest is None
    assert "lock was damaged" in troubles[0]
