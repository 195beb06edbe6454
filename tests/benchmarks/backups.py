"""How long the console takes to make a large backup, to restore it, and to refuse the costliest files."""

import re
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from moderator.archive.backups import LARGEST_FILE, MOST_CONTAINERS, MOST_VALUES
from moderator.guests.roster import MOST_GUESTS
from moderator.laptop.scanning.portraits import portrait_of
from moderator.saved import saving
from storage.folder import DataFolder
from tests.benchmarks.figures import megabytes, timing
from tests.benchmarks.laptop import laptop, save_past_games, settled_voice
from tests.labels import MENU
from tests.moderator.laptop.scanning.likenesses import saved
from tests.seeding import save_party
from tests.tablet import Tablet

GAMES = 300


def run():
    with laptop() as app:
        save_past_games(app.data, GAMES)
        save_guests(app.data)
        with backup_panel(app) as tablet:
            began = time.perf_counter()
            tablet.tap("Back up")
            seconds = until(tablet, "holds 200", began)
            (download,) = tablet.downloads()
    yield timing(f"backing up {GAMES} games and 200 portraits", [seconds], 3)
    seconds, _ = restoring(download["src_bytes"], "Restored 200")
    yield timing("restoring that backup", [seconds])
    seconds, sizes = zip(*(restoring(each, "Nothing has changed") for each in vast_files()), strict=True)
    yield timing("refusing the costliest of five vast files", [max(seconds)], 5)
    yield megabytes("the app's most memory while it refuses one", max(sizes), 500)


def save_guests(data):
    """A full list, with a portrait for each guest."""
    save_party(data, [f"Guest {number}" for number in range(MOST_GUESTS)])
    folder, portrait = DataFolder(data), portrait_of(saved(Image.effect_noise((320, 320), 25)))
    guests = saving.load_settings(folder, []).guests
    folder.document("portraits").write({guest.id: portrait.text for guest in guests})


@contextmanager
def backup_panel(app):
    settled_voice(app.start())
    with Tablet(app) as tablet:
        tablet.tap(MENU, "Back up and restore")
        yield tablet


def until(tablet, words, began):
    """The seconds from `began` until the console says these words."""
    tablet.until(lambda: words in tablet.text, 120)
    return time.perf_counter() - began


def restoring(content, answer):
    """How long a new app takes to give that answer to the file, and the most memory that it has held."""
    with laptop() as app, backup_panel(app) as tablet:
        began = time.perf_counter()
        tablet.choose("Restore", "backup.json", content)
        seconds = until(tablet, answer, began)
        status = Path(f"/proc/{app.process.pid}/status").read_text()
        return seconds, 1024 * int(re.search(r"VmHWM:\s+(\d+)", status)[1])


def vast_files():
    """The first is past the limit on values. The others are as costly as can be within the limits."""

    def game(players="", entries=""):
        head = f'{{"time":1,"game":"coup","options":{{}},"players":[{players}]}}'
        return f'{{"id":"a","head":{head},"entries":[{entries}]}}'

    def backup(games="", guests="", portraits=""):
        text = (
            f'{{"backup":1,"guests":[{guests}],"removed":[],"games":[{games}],"portraits":{{{portraits}}}}}'
        )
        assert len(text) <= LARGEST_FILE
        return text.encode()

    def many(item, times):
        return ",".join([item] * times)

    values = MOST_VALUES - 100
    yield backup(game(players=many("0", 9_999_900)))
    yield backup(game(players=many("0", values)))
    yield backup(guests=f'{{"name":"A","formerly":[{many("0", values)}]}}')
    yield backup(portraits=",".join(f'"{number:x}":0' for number in range(values * 9 // 10)))
    redoing = game(entries=many('{"time":1,"kind":"redo"}', 20_000))
    yield backup(many(redoing, (MOST_CONTAINERS - 100) // 20_010))
