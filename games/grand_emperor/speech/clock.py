"""The opening, the last minute and the open throne."""

from games.announcement import Announcement, Beat, Line, announce, line
from games.text import by_number, tr
from games.wordings import Wordings

SESSION = Wordings(
    "session",
    tr("The court is now in session."),
    tr("Welcome to the imperial court, where nobody can be trusted."),
    tr("The old Emperor is dead, and the court must find another."),
    tr("The palace doors are shut, and there are barbarians among us."),
    tr("The throne stands empty, and everybody here would like it."),
)
WAIT = Wordings(
    "wait",
    by_number("The throne opens in {n} minute.", "The throne opens in {n} minutes."),
    by_number(
        "You have {n} minute before the throne opens.", "You have {n} minutes before the throne opens."
    ),
    by_number(
        "For the next {n} minute, nobody may claim the throne.",
        "For the next {n} minutes, nobody may claim the throne.",
    ),
    by_number(
        "Make your friends quickly, for the throne opens in {n} minute.",
        "Make your friends quickly, for the throne opens in {n} minutes.",
    ),
    by_number(
        "In {n} minute, the race for the crown will begin.",
        "In {n} minutes, the race for the crown will begin.",
    ),
)
LAST_MINUTE = Wordings(
    "last minute",
    tr("One minute until the throne opens."),
    tr("The throne will open in one minute."),
    tr("You have one more minute to find your friends."),
    tr("One minute from now, anyone may claim the crown."),
    tr("Finish your bargains, for the throne opens in one minute."),
)
THRONE_OPEN = Wordings(
    "throne open",
    tr("The throne is now open."),
    tr("The waiting is over, and the throne is open."),
    tr("From this moment, the throne is open to all."),
    tr("The hour has come, and the throne stands open."),
    tr("Let it be known that the throne is open."),
)
INVITATION = Wordings(
    "invitation",
    tr("Anyone who is still in may claim it."),
    tr("If you want the crown, tell the Moderator."),
    tr("Who will be the first to claim it?"),
    tr("If you would rule us, step forward and say so."),
    tr("Anyone who is still in the game may now run for Emperor."),
)


def opening(wait: int = 0) -> Announcement:
    return announce("opening", SESSION(), *([_wait(wait)] if wait > 1 else []))


def _wait(seconds: int) -> Line:
    if seconds % 60:
        return line(
            by_number("The throne opens in {n} second.", "The throne opens in {n} seconds."), n=seconds
        )
    return LAST_MINUTE() if seconds == 60 else WAIT(n=seconds // 60)


def last_minute() -> Announcement:
    return announce("clock", Beat(LAST_MINUTE(), sting="bell"))


def throne_open() -> Announcement:
    return announce(
        "throne", Beat(THRONE_OPEN(), sting="gong", reveals=True), Beat(INVITATION(), flourish=True)
    )
