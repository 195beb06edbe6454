"""Coming onto the list and going off it, on the real process."""

from tests.labels import BACK, MENU
from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import saved


def test_a_latecomer_needs_a_name(console, app):
    tablet = console(FOUR, [])
    tablet.tap("Latecomer", "Joins the game")
    tablet.sees("A name cannot be blank")
    assert saved(app.data).play.result.players == FOUR


def test_a_removal_is_taken_back(console):
    tablet = console(FOUR)
    assert "Bring back" not in tablet.text
    tablet.tap("Edit Ana", "Remove")
    tablet.sees("you have 3")
    tablet.tap("Bring back", "Ana")
    tablet.sees("4 players.")


def test_a_defeated_guest_is_marked_as_gone_from_his_tile_and_can_come_back(console, app):
    tablet = console(FOUR, crowning()[:5])
    steps = saved(app.data).length
    ways = ((("Leaves", "Yes, leaving"), "Left", False), (("Is back", "Yes, back"), "Out", True))
    for taps, fate, playing in ways:
        tablet.tap("Dev", *taps)
        tablet.sees(f"Dev\n{fate}")
        assert "is out of the game" not in tablet.text
        assert (saved(app.data).cast.people.listed[-1].playing, saved(app.data).length) == (playing, steps)
    tablet.tap("Ana", "Dev")
    tablet.sees("Dev is out of the game")


def test_a_defeated_guest_who_leaves_during_an_election_sits_out_the_next_game(console, app):
    tablet = console(FOUR, crowning()[:6])
    tablet.tap("Someone leaves", "Dev", "Yes, leaving", "Someone leaves")
    tablet.sees("Dev\nLeft")
    assert [guest.playing for guest in saved(app.data).cast.people.listed] == [True, True, True, False]


def test_a_backup_from_the_console_restores_there_and_two_versions_are_told_apart(console):
    tablet = console(FOUR, crowning())
    tablet.tap(MENU, "Back up and restore", "Back up")
    tablet.sees("The backup holds 4 guests and 1 game.")
    backup = tablet.downloads()[0]["src_bytes"]
    tablet.tap("Put it away")
    tablet.choose("Restore", "backup.json", backup)
    tablet.sees("Everything in that backup is here already.")
    tablet.choose("Restore", "backup.json", backup.replace(b'"KH"', b'"QH"'))
    tablet.sees("Restored 0 guests and 1 game.")
    tablet.tap(BACK, MENU, "Past games")
    for version in (1, 2):
        tablet.sees(f"Version {version}, of 9 moves")
