"""Sentences that several moves share, and those of the clock."""

from games import dealing
from games.announcement import Announcement, announce, counted, line, listed
from games.grand_emperor.state import State
from games.protocol import Notice

# An opening is the same whatever the outcome, so having it ready gives nothing away.
DUEL = line("Swords have been drawn at court.")
DECLARATION = line("Silence in the court, if you please.")
COUNT = line("The factions have been counted.")
SESSION = line("The court is now in session.")
ONE_MINUTE = line("One minute until the throne opens.")
THRONE_OPEN = line("The throne is now open.")
DEALT = dealing.DEALT
STOCK = (DUEL, SESSION, DECLARATION, COUNT, ONE_MINUTE, THRONE_OPEN)

CALLED_OFF = announce("call-off", "The election is called off.", "The factions dissolve, and play goes on.")


def duration(seconds: int) -> str:
    parts = zip(divmod(seconds, 60), ("minute", "second"), strict=True)
    return listed([counted(number, unit) for number, unit in parts if number])


def if_deserted(state: State) -> tuple[Announcement, ...]:
    if state.survivors:
        return ()
    return (announce("ending", "Nobody is left at court.", "The throne stays empty, and nobody wins."),)


def notices(state: State) -> tuple[Notice, ...]:
    if state.over:
        return ()
    throne = Notice(state.wait, announce("throne", THRONE_OPEN, "Any survivor may declare for it."))
    if not state.wait:
        return Notice(0, announce("opening", SESSION)), throne
    opening = Notice(0, announce("opening", SESSION, f"The throne opens in {duration(state.wait)}."))
    if state.wait <= 60:
        return opening, throne
    return opening, Notice(state.wait - 60, announce("clock", ONE_MINUTE)), throne
