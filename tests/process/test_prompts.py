"""What the console has the voice say, beside the game's own announcements."""

from tests.labels import ENTER_CARDS, MENU, SET_UP
from tests.seeding import save_party
from tests.tablet import Tablet
from tests.watching import Watcher

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def test_the_briefing_pauses_goading_has_a_switch_and_guests_are_called_up_at_the_deal(app):
    # Muted, the briefing takes a minute. A tablet that plays it in no time might finish it first.
    save_party(app.data, FOUR, muted=True)
    app.start()
    with Watcher(app) as screen, Tablet(app) as console:
        console.tap(MENU, "Tease a quiet room")
        console.sees("Stop teasing a quiet room")
        console.tap("Briefing", "Questions")
        screen.until(lambda: "Any questions?" in screen.latest("stage"))
        console.tap("Carry on")
        console.sees("The briefing moves on by itself.")
        console.tap("Stop the briefing", SET_UP)
        console.sees("a cardboard tube")
        console.tap(ENTER_CARDS)
        screen.announces("please come up to the Moderator.")
        assert "Ana" in screen.latest("captions")
        assert "Ben" not in screen.latest("captions")
        console.tap("Skip this card")
        screen.announces("The court now calls on")
        assert "Ben" in screen.latest("captions")
