"""What starting and moving cost with one game kept and with many, and what a backup costs."""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import httpx
from PIL import Image

from games.refusal import Refusal
from moderator.archive import backups, records
from moderator.guests.roster import MOST_GUESTS, Guest
from moderator.laptop.scanning.portraits import portrait_of
from storage.folder import DataFolder
from tests.benchmarks.figures import Figure, ratio, timing
from tests.benchmarks.setting import OPTIONS, laptop, settled_voice, whole_game
from tests.hosting import finish, lead_up_to
from tests.moderator.laptop.scanning.likenesses import saved
from tests.moderator.table.harness import TableHarness
from tests.pairing import cookie_header
from tests.running import ROOT
from tests.seeding import TWENTY, move, save_party
from tests.tablet import Tablet

KEPT = 1000
STARTS = 9
GAMES = 3
BACKED_UP = 300
# In a process of its own, so that its memory is its own.
REFUSING = """
import sys, time
from games.refusal import Refusal
from games.steps import finished
from moderator.archive import backups
content, began = sys.stdin.buffer.read(), time.process_time()
try:
    finished(backups.read(content))
except Refusal:
    print(time.process_time() - began, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def run():
    with laptop(piper=True) as one, laptop(piper=True) as many:
        deal, moves = whole_game(TWENTY, Random(0))
        save_party(many.data, TWENTY, [*deal, *moves], options=OPTIONS)
        (finished,) = (many.data / "games").iterdir()
        for number in range(KEPT - 2):
            shutil.copy(finished, finished.with_stem(f"{finished.stem}{number}"))

        few, lots = in_turn(one, many)
        yield ratio(f"a move, {KEPT:,} games kept against 1", median(lots) / median(few), 1.2)
        yield timing("a move, from the tap to the console's redraw", few)

        few, lots = zip(*((start(one), start(many)) for _ in range(STARTS)), strict=True)
        yield ratio(f"starting, {KEPT:,} games kept against 1", median(lots) / median(few), 1.5)
        yield timing("command → pages answer (warm)", few, 0.5, 3)
    yield longest_record()
    yield from backing_up()
    yield from refusing()


def in_turn(*apps):
    """The apps take turns at each move, so that the machine's moods fall on both."""
    times = [[] for _ in apps]
    for seed in range(GAMES):
        deal, moves = whole_game(TWENTY, Random(seed))
        if seed:
            shutil.rmtree(apps[0].data / "games")
        for app in apps:
            save_party(app.data, TWENTY, deal, options=OPTIONS, muted=True)
            settled_voice(app.start())
        with Tablet(apps[0]) as first, Tablet(apps[1]) as second:
            for step in moves:
                for tablet, taken in zip((first, second), times, strict=True):
                    last_tap = lead_up_to(tablet, step)
                    began = time.perf_counter()
                    finish(tablet, last_tap)
                    taken.append(time.perf_counter() - began)
        for app in apps:
            app.kill()
    return times


def start(app):
    with httpx.Client(base_url=app.url, headers=cookie_header(app.cookie), trust_env=False) as client:
        began = time.perf_counter()
        with app:
            for page in ("/screen", "/console/"):
                client.get(page).raise_for_status()
            taken = time.perf_counter() - began
            settled_voice(app)
    return taken


def longest_record():
    moves = [move("declare", "Ana", at=300), move("call-off")] * (records.MOST_MOVES // 2)
    content = json.dumps({"format": 1, "game": "grand-emperor", "players": TWENTY, "moves": moves}).encode()
    began = time.perf_counter()
    records.replay(records.parse(content)).summary()
    return Figure(f"replaying a record of {len(moves):,} moves", f"{time.perf_counter() - began:.2f} s")


def backing_up():
    with tempfile.TemporaryDirectory() as data:
        deal, moves = whole_game(TWENTY, Random(0))
        save_party(Path(data), TWENTY, [*deal, *moves], options=OPTIONS)
        (finished,) = Path(data, "games").iterdir()
        table = TableHarness(Path(data)).table
        others = [Guest(name=f"Guest {number}") for number in range(MOST_GUESTS - len(TWENTY))]
        asyncio.run(table.change(lambda settings: settings.changed(guests=(*settings.guests, *others))))
        portrait = portrait_of(saved(Image.effect_noise((320, 320), 25)))
        portraits = {guest.id: portrait.text for guest in table.settings.guests}
        DataFolder(Path(data)).document("portraits").write(portraits)

        def back_up(games):
            for number in range(games - 1):
                shutil.copy(finished, finished.with_stem(f"{finished.stem}{number}"))
            table, began = TableHarness(Path(data)).table, time.process_time()
            try:
                made = asyncio.run(table.back_up())
            except Refusal:
                made = None
            return made, time.process_time() - began

        made, taken = back_up(BACKED_UP)
        measured = f"{taken:.2f} s of CPU time, {len(made.content) / 10**6:.1f} MB"
        yield Figure(
            f"backing up {made.games} games and {len(portraits)} portraits", measured, "3 s", taken <= 3
        )
        made, taken = back_up(10 * BACKED_UP)
        what = f"refusing to back up {10 * BACKED_UP:,}"
        yield Figure(what, f"{taken:.2f} s of CPU time", "1 s", made is None and taken <= 1)


def vast_backups():
    """The first is past the limit on values. The others are as costly as can be within the limits."""

    def backup(players=b"", entries=b"", guests=b"", portraits=b""):
        head = b'{"time":1,"game":"coup","options":{},"players":[%s]}' % players
        game = b'{"id":"a","head":%s,"entries":[%s]}' % (head, entries)
        return b'{"backup":1,"guests":[%s],"removed":[],"games":[%s],"portraits":{%s}}' % (
            guests,
            game,
            portraits,
        )

    def many(item, times):
        return b",".join([item] * times)

    values, containers = backups.MOST_VALUES - 100, backups.MOST_CONTAINERS - 100
    yield "ten million numbers as players", backup(players=many(b"0", 9_999_900))
    yield "two million", backup(players=many(b"0", values))
    yield "as many former names", backup(guests=b'{"name":"A","formerly":[%s]}' % many(b"0", values))
    yield (
        "a vast table of portraits",
        backup(portraits=b",".join(b'"%x":0' % n for n in range(values * 9 // 10))),
    )
    game = b'{"id":"a","head":{"time":1,"game":"coup","options":{},"players":[]},"entries":[%s]}'
    games = many(game % many(b'{"time":1,"kind":"redo"}', 20_000), containers // 20_010)
    yield "games of redoing alone", b'{"backup":1,"guests":[],"removed":[],"games":[%s]}' % games


def refusing():
    for what, content in vast_backups():
        assert len(content) <= backups.LARGEST_FILE
        command = [sys.executable, "-c", REFUSING]
        seconds, kilobytes = subprocess.run(
            command, input=content, stdout=subprocess.PIPE, cwd=ROOT, check=True
        ).stdout.split()
        taken, size = float(seconds), int(kilobytes) * 1024 / 10**6
        measured = f"{taken:.2f} s of CPU time, {size:.0f} MB"
        yield Figure(f"refusing a backup: {what}", measured, "5 s, 500 MB", taken <= 5 and size <= 500)
