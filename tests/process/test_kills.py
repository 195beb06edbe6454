from tests.hosting import make
from tests.process.kills import kill_repeatedly
from tests.seeding import TWENTY, backs, move, save_party
from tests.tablet import Tablet
from tests.watching import Loudspeaker, Watcher


def test_seeded_kills_lose_nothing_that_a_screen_confirmed(app):
    assert kill_repeatedly(app, 4)["saved and confirmed"] >= 2


def test_half_a_roll_call_outlives_a_reload_and_a_kill_and_is_not_announced_again(app):
    save_party(app.data, TWENTY[:12], [move("declare", "Ana"), move("stand", "Ben")], options={"wait": 0})
    with app, Tablet(app) as tablet, Watcher(app) as screen:
        make(tablet, *backs("Ana", "Cleo", "Dev"), *backs("Ben", "Řehoř"), {"do": "pause"})
        screen.until(lambda: not screen.clock["running"])
        with Tablet(app) as reloaded:
            reloaded.sees("Undecided: 7")
            court = reloaded.text.partition("Skip")[2]
        assert "Cleo\nBacks Ana\nDev\nBacks Ana" in court
    with app, Tablet(app) as restarted, Watcher(app) as again, Loudspeaker(app) as speaker:
        assert restarted.text.partition("Skip")[2] == court
        assert (again.latest("stage"), again.clock) == (screen.latest("stage"), screen.clock)
        make(restarted, move("stand", "李雷"))
        speaker.until(lambda: speaker.heard)
        restarted.tap("Repeat")
        # Speech is in order, so anything old would have come before these two.
        speaker.until(lambda: len(speaker.heard) == 2)
        assert speaker.heard[0] == speaker.heard[1]
