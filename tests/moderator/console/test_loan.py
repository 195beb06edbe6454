import pytest

from games.refusal import Refusal
from moderator.console import loan
from moderator.drawing import Face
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
    play = play.after(move("draw", "Ana", cards=[drawn]))
    assert (lent.has_shown(play, "Ana"), lent.has_shown(play, "Ben")) == (False, True)
