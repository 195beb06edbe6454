"""Stands in for the tablet's `main` in a benchmark: the same party, which the page can ask to play games."""

import asyncio
import random
from contextlib import AsyncExitStack
from pathlib import Path

from games.cards import PACK
from games.registry import GAMES
from moderator.guests.roster import Guest
from moderator.tablet.main import run_console, tablet_party

_open = AsyncExitStack()


async def start(channel):
    services = await _open.enter_async_context(tablet_party(channel, Path("/data")))
    table, chance = services.table, random.Random(1)
    await table.mirroring.answer(False)

    async def set_up(game, names, options):
        if table.sitting:
            await table.clear(table.sitting.version)
        guests = tuple(Guest(name=name) for name in names)
        await table.change(lambda old: old.changed(game=game, guests=guests, options={game: options}))
        await table.begin(start_clock=game == "grand-emperor")

    async def move(do, **fields):
        await table.move(table.sitting.version, {"do": do, **fields})

    async def play(names):
        await set_up("grand-emperor", names, {"wait": 0})
        for name, card in zip(names, chance.sample(PACK, len(names)), strict=True):
            await move("card", player=name, card=card.name)
        await move("duel", players=names[:2])
        first, *others = table.sitting.play.state.survivors
        await move("declare", player=first)
        for name in others:
            await move("support", player=name, candidate=first)
        await move("count")
        table.beat_player.catch_up()  # At reading pace, each coronation would take over twenty seconds.
        return table.sitting.play.result.over

    async def longest_stall(seconds):
        """While four computers play: how late the event loop was at worst, and how many moves were made."""
        await set_up("emperor", GAMES["emperor"].computers, {})
        await asyncio.sleep(2)  # The board's first drawing is no computer's turn.
        loop, worst = asyncio.get_running_loop(), 0
        end = loop.time() + seconds
        while (before := loop.time()) < end:
            await asyncio.sleep(0.01)
            worst = max(worst, loop.time() - before - 0.01)
        return worst, len(table.sitting.play.history)

    channel.on("play", play)
    channel.on("longest-stall", longest_stall)
    run_console(channel, services)
