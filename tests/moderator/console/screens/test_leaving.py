"""A player who is out goes home, on the real process."""

from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import saved


def test_a_defeated_guest_is_marked_as_gone_from_his_tile_and_can_come_back(console, app):
    tablet = console(FOUR, crowning()[:5])
    steps = saved(app.data).length
    for answer, fate, playing in (("Yes, leaving", "Left", False), ("Yes, back", "Out", True)):
        tablet.tap("Dev", answer)
        tablet.sees(f"Dev\n{fate}")
        assert "is out of the game" not in tablet.text
        assert (saved(app.data).cast.people.listed[-1].playing, saved(app.data).length) == (playing, steps)
    tablet.tap("Ana", "Dev")
    tablet.sees("Dev is out of the game")
