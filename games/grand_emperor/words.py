"""Sentences that several moves share, and when the clock speaks."""

from games.announcement import Announcement, Beat, announce, line
from games.grand_emperor import guessing
from games.grand_emperor.speech import clock, crown, elections
from games.grand_emperor.state import State
from games.protocol import Notice
from games.text import listed, plural, tr

# What is said first, and is the same whatever follows, so that having it ready gives nothing away.
STOCK = (*clock.SESSION.lines, *crown.COUNTED.lines)


def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    parts = {
        plural("{n} minute", "{n} minutes", minutes): minutes,
        plural("{n} second", "{n} seconds", rest): rest,
    }
    return listed([words for words, number in parts.items() if number])


def if_deserted(state: State) -> tuple[Announcement, ...]:
    if state.survivors:
        return ()
    empty = Beat(line("The throne stays empty, and nobody wins."), reveals=True)
    return (announce("ending", tr("Nobody is left at court."), empty, *guessing.honours(state)),)


def if_all_chosen(state: State) -> tuple[Announcement, ...]:
    """Which cards are still needed is no part of the game's news: the console calls for each of them."""
    return (announce("all-chosen", elections.ALL_CHOSEN()),) if state.electing and not state.undecided else ()


def notices(state: State) -> tuple[Notice, ...]:
    if state.over:
        return ()
    if state.opened:
        return (Notice(0, clock.opening()),)
    opening, throne = Notice(0, clock.opening(state.wait)), Notice(state.wait, clock.throne_open())
    if state.wait <= 60:
        return opening, throne
    return opening, Notice(state.wait - 60, clock.last_minute()), throne
