"""Makes the frozen sample of today's format, once: `python -m tests.process.sampling`.

It plays on from the sample of format 1, so it also holds what a migration leaves behind.
"""

import shutil
import sys
from functools import reduce
from pathlib import Path

from moderator.archive import records
from moderator.guests import roster
from moderator.party.loan import Loan
from moderator.table.timekeeper import Timekeeper
from storage.document import FORMAT
from tests.games.random_play import legal_moves, position
from tests.moderator.archive.nights import crowning
from tests.moderator.table.harness import TableHarness
from tests.seeding import cards, dealt, duel, move
from tests.virtual_time import on_virtual_time

EVENING = 1_800_000_000.0


async def play_on(data):
    harness = TableHarness(data, EVENING)
    table = harness.table

    async def edit(old, **fields):
        guest = table.names.guest_called(old)
        await harness.edit_roster(lambda guests: roster.with_edit(guests, guest.id, **fields))

    async def begin(game, players, **options):
        harness.now += 600
        await table.change(lambda s: s.changed(game=game, options={**s.options, game: options}))
        await harness.edit_roster(lambda guests: roster.ticked(guests, [g.id for g in guests], playing=False))
        await harness.edit_roster(
            lambda guests: roster.seated(reduce(roster.with_guest, players, guests), players)
        )
        await table.begin(start_clock=game == "grand-emperor")

    await table.clear(harness.version)
    await edit("Ana", name="Ana R")
    await harness.edit_roster(lambda guests: roster.with_guest(guests, "Ana"))
    await table.import_record(records.export(position("coup", 0)))

    await begin("emperor", ["Ben", "Computer Livia"])
    await edit("Computer Livia", name="HAL")
    await harness.play(legal_moves(table.sitting.play.game, table.sitting.play.state)[0])
    await table.clear(harness.version)

    await begin("grand-emperor", ["Ana", "Ben", "Cleo", "Kit"], wait=300)
    harness.now += 400
    await harness.play(*crowning("Kit", "Ben", "Cleo", "Ana"))
    await table.clear(harness.version)
    await edit("Kit", name="Kit M")
    await harness.edit_roster(lambda guests: roster.without(guests, "Kit M"))

    await begin("coup", ["Ana R", "Ana", "Cleo"], dealer="app")
    await harness.play(*(played.move for played in dealt(table.sitting.play).history))
    loan = Loan(table.folder.document("loan"), table.troubles)
    loan.pin = "1234"
    await loan.hand_over(table.sitting.play, "Cleo", ())
    loan.take_back("1234")
    await table.clear(harness.version)

    await begin("grand-emperor", ["Ana R", "Ben", "Cleo", "Ana"], wait=300)
    await harness.seat("Ana R", "Ana")
    await edit("Ben", name="Benedict", say_as="Ben-a-dict")
    await harness.play(move("join", "Ben"), *cards(Benedict="2C", Ben="KH", Cleo="5D"))
    await harness.play(move("correct", "Ben", card="KD"), duel("Ben", "Benedict"), move("leave", "Cleo"))
    await table.undo(harness.version)
    harness.now += 255
    await table.run_clock(harness.version, running=False)

    timekeeper = Timekeeper(table.folder.document("notices"))
    timekeeper.take_up(table.sitting, harness.now)
    await timekeeper.save(table.sitting)
    table.folder.document("voice").write({"screen": "sample"})


if __name__ == "__main__":
    sample = Path(__file__).with_name(f"format-{FORMAT}")
    if sample.exists():
        sys.exit(f"{sample} exists, and a released format's sample is never made again.")
    shutil.copytree(sample.with_name("format-1"), sample)
    on_virtual_time(play_on(sample))
