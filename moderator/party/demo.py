"""A cast that plays a short game of each kind by itself, through the real table."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from games import coup, emperor, grand_emperor
from games.dealing import call_up
from games.options import Options
from games.refusal import Refusal
from moderator.archive.finale import finale
from moderator.archive.timeline import timeline
from moderator.guests import roster
from moderator.guests.roster import Guest
from moderator.sitting.sitting import Sitting
from moderator.sitting.stale import as_seen
from moderator.stage.goader import Goader
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer

CAST = {
    "Augusta": "KH",
    "Brutus": "AC",
    "Cassia": "9D",
    "Felix": "9S",
    "Livia": "QC",
    "Marcus": "7H",
    "Octavia": "4D",
    "Titus": "JS",
    "Valeria": "AD",
    "Nero": "5C",
}
WAIT = 120
"""The throne is opened early, just after the bell for the last minute."""
CALLED_UP = 2
DUELS = (("Augusta", "Brutus"), ("Cassia", "Felix"), ("Augusta", "Octavia"))
FACTIONS = {"Augusta": ("Marcus", "Titus", "Nero"), "Livia": ("Valeria",)}
GUESSES = {"Brutus": ("Livia", "Nero"), "Cassia": ("Augusta", "Nero")}
RIVALS = ("Augusta", "Brutus")
COUP: tuple[tuple[str, str, dict[str, Any]], ...] = (
    ("tax", "Augusta", {}),
    ("challenge", "Brutus", {}),
    ("reveal", "Augusta", {"card": "duke"}),
    ("reveal", "Brutus", {"card": "contessa"}),
    ("steal", "Brutus", {"target": "Augusta"}),
    ("challenge", "Augusta", {}),
    ("reveal", "Brutus", {"card": "assassin"}),
)
RUMOURS = (
    "E3-E8 E7-C6",
    "E34-E31 E30-C13 E32-C15",
    "E5-E7 E8-D9 C6-C12 C13-D24 E31-C14 C15-B11 A4-A1",
    "D24-C13 C14-B5 C12-B10 B11-A3",
)

PATIENCE_FOR_A_CLICK = 10
LOOK, LONG_LOOK = 1.5, 8.0
"""Seconds for which a picture is left in silence. The longer one lets the crib appear."""


async def perform(table: Table, public_state: PublicState, announcer: Announcer, alone: bool = False) -> None:
    """Stops for good as soon as anybody else touches the game: that is how a host takes over.

    With `alone` it waits for no big screen, since the console is audience enough.
    """
    cast = tuple(Guest(name=name) for name in CAST)
    options = {grand_emperor.GAME.id: {"wait": WAIT}}
    await table.change(lambda settings: settings.changed(guests=cast, options=options))
    await _audience(public_state, announcer, alone)
    with suppress(Refusal):
        show = _Show(table, await table.begin())
        await _deal(show)
        await _open_play(show, Goader(public_state, table.stage, lambda: True))
        await _election(show)
        await _afterwards(show)
        await _coup(show)
        await _emperor(show)
        await _end_the_night(show)


@dataclass
class _Show:
    table: Table
    sitting: Sitting

    async def wait(self, rest: float = 0, until: float = 0) -> None:
        """`rest` is in seconds after the voice has finished, and `until` is on the game's clock."""
        await self.table.stage.beat_player.finished()
        await asyncio.sleep(max(0.3, rest, until + 0.1 - self.sitting.clock.elapsed(self.table.now())))
        as_seen(self.table.sitting, self.sitting.version)

    async def move(self, do: str, **fields: object) -> None:
        self.sitting = await self.table.move(self.sitting.version, {"do": do, **fields})

    async def then(self, do: str, rest: float = 0, **fields: object) -> None:
        await self.wait(rest)
        await self.move(do, **fields)

    async def next_game(self, game: str, options: Options) -> None:
        """For the two rivals alone."""
        await self.wait(LONG_LOOK)
        await self.table.clear(self.sitting.version)
        listed = roster.seated(self.table.settings.guests, RIVALS)
        guests = tuple(guest.model_copy(update={"playing": guest.name in RIVALS}) for guest in listed)
        await self.table.change(lambda settings: settings.changed(game=game, options={game: options}))
        await self.table.change(lambda settings: settings.changed(guests=guests))
        self.sitting = await self.table.begin()


async def _deal(show: _Show) -> None:
    for seat, (name, card) in enumerate(CAST.items()):
        if seat < CALLED_UP:
            show.table.stage.call_up(call_up(name))
            await show.wait()
        await show.move("card", player=name, card=card)
    await show.table.run_clock(show.sitting.version, True)
    assert show.table.sitting
    show.sitting = show.table.sitting


async def _open_play(show: _Show, goader: Goader) -> None:
    for pair in DUELS:
        await show.then("challenge", players=list(pair))
        await show.then("duel", players=list(pair))
    for player, (crowned, barbarian) in GUESSES.items():
        await show.move("guess", player=player, emperor=crowned, barbarian=barbarian)
    await show.wait(rest=LONG_LOOK)
    goader.goad()
    await show.wait(until=WAIT - 60)
    await show.then("open", LOOK)


async def _election(show: _Show) -> None:
    declarer, *rivals = FACTIONS
    await show.then("declare", player=declarer)
    choices = [(name, None) for name in rivals] + [(n, c) for c, names in FACTIONS.items() for n in names]
    for name, candidate in choices:
        await show.wait()
        show.table.stage.spotlight(name)
        try:
            if candidate:
                await show.then("support", LOOK, player=name, candidate=candidate)
            else:
                await show.then("stand", LOOK, player=name)
        finally:
            show.table.stage.spotlight()
    await show.then("count", LOOK, aloud=True)


async def _afterwards(show: _Show) -> None:
    await show.then("tell", LOOK)
    await show.then("recall", LOOK, players=list(DUELS[0]))
    await show.then("explain", LOOK)
    await show.wait(rest=LONG_LOOK)
    await show.table.put_up(lambda: timeline(show.sitting.play))


async def _coup(show: _Show) -> None:
    await show.next_game(coup.GAME.id, {})
    for do, player, fields in COUP:
        await show.then(do, LOOK, player=player, **fields)


async def _emperor(show: _Show) -> None:
    await show.next_game(emperor.GAME.id, {"favor-lead": 2, "start": "facing"})
    for way in " ".join(RUMOURS).split():
        start, end = way.split("-")
        await show.wait(LOOK)
        await show.move("move", **{"from": start, "to": end})


async def _end_the_night(show: _Show) -> None:
    table = show.table
    await show.wait(LONG_LOOK)
    await table.clear(show.sitting.version)
    await table.put_up(lambda: finale(table.folder, table.now(), table.settings.people))


async def _audience(public_state: PublicState, announcer: Announcer, alone: bool) -> None:
    """Waits for a big screen, and a little while for its sound."""
    with public_state.screen_changes.watch() as changed:
        while not (alone or public_state.screens):
            await changed.wait()
            changed.clear()
    with announcer.changes.watch() as changed, suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_FOR_A_CLICK):
            while announcer.place != "screen" and not (alone and announcer.place):
                await changed.wait()
                changed.clear()
