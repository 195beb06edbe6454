import pytest

from games.refusal import Refusal
from moderator.console import loan
from moderator.drawing import Face


def test_guessing_at_the_pin_is_slowed_and_the_tablet_stays_lent(monkeypatch):
    lent = loan.Loan()
    lent.pin = "2468"
    lent.lend("tonight", "Ana", [Face("<svg/>", "Duke")])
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
