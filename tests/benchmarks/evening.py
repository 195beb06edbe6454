"""How long each briefing takes in the natural voice, and what a thousand saved games cost."""

import asyncio
import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from games.registry import GAMES
from moderator.archive import archive, evening
from moderator.guests.people import People
from moderator.laptop.speech.voice import Voice
from moderator.stage.publisher import Publisher
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer
from storage.folder import DataFolder
from tests.benchmarks.figures import Figure, Unavailable
from tests.moderator.archive.nights import save_game
from tests.moderator.public.exhibits import fought
from tests.moderator.table.harness import TableHarness
from tests.seeding import TWENTY, save_party

KEPT, TONIGHT = 1000, 8


class Loudspeaker:
    """Takes as long over a clip as a real one."""

    async def play(self, clip):
        await asyncio.sleep(clip.seconds)
        return True


async def briefing_seconds(data, game):
    voice = Voice()
    voice.start()
    await voice.settled()
    if voice.status.engine != "piper":
        raise Unavailable(voice.status.sentence)
    announcer = Announcer(voice, str)
    announcer.attach(Loudspeaker(), "screen")
    speaking = asyncio.create_task(announcer.run())
    save_party(data, TWENTY[:4], game=game)
    table, start = Table(DataFolder(data), Publisher(PublicState(), announcer)), time.monotonic()
    table.exhibits.brief()
    with table.changes.watch() as changed:
        while table.exhibits.player.exhibit:
            await changed.wait()
            changed.clear()
    speaking.cancel()
    voice.close()
    return time.monotonic() - start


def milliseconds(work):
    def once():
        start = time.process_time()
        work()
        return 1000 * (time.process_time() - start)

    return median(once() for _ in range(9))


def costs(data, kept):
    now, moves = time.time(), [played.move for played in fought(TWENTY).history]
    with DataFolder(data) as folder:
        ids = [save_game(folder, now - 1200 * game, moves, TWENTY) for game in range(TONIGHT)]
        long_ago = now - 30 * 86_400
        old = folder.journal(save_game(folder, long_ago, moves, TWENTY)).path
        for copy in range(kept - len(ids) - 1):
            os.utime(shutil.copy(old, old.with_stem(f"{old.stem}{copy}")), (long_ago, long_ago))
        return {
            "Opening the table": milliseconds(lambda: TableHarness(data)),
            "A page of past games": milliseconds(lambda: archive.page(folder, 0, People())),
            f"The standings of {TONIGHT} games": milliseconds(
                lambda: evening.standings(folder, now, People())
            ),
        }


def run():
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (costs(Path(scratch, str(kept)), kept) for kept in (10, KEPT))
        for what, ms in many.items():
            yield Figure(
                f"{what}, 10 and {KEPT:,} kept", f"{few[what]:.1f} and {ms:.1f} ms", "under 250 ms", ms < 250
            )
        for game in GAMES.values():
            seconds = asyncio.run(briefing_seconds(Path(scratch, game.id), game.id))
            yield Figure(
                f"The briefing for {game.title}", f"{seconds:.0f} s", "45 to 75 s", 45 <= seconds <= 75
            )
