"""`python -m tests.random_taps.runs EDITION SEEDS TAPS` lets a random finger loose on all three games.

EDITION is `socket` for the laptop's with no browser, or `laptop` or `tablet` in Chromium.
"""

import json
import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from games.registry import GAMES
from moderator.tablet.publishing.site import publish
from tests.browser.driving import chromium
from tests.browser.party import open_console
from tests.forking import ForkedApp
from tests.games.random_play import positions
from tests.hurrying import Walker
from tests.labels import MENU
from tests.random_taps.consoles import BySocket, InBrowser
from tests.random_taps.finger import Finger
from tests.seeding import TWENTY, played, save_party
from tests.tablet import Tablet
from tests.tablet_alone.driving import TabletHost
from tests.tablet_alone.seeded import seed as seed_browser
from tests.tablet_alone.site import served

_PLAYERS = {"grand-emperor": 6, "coup": 3, "emperor": 2}


def set_table(data, game, seed):
    """One seed in three starts in the lobby, and the others in the middle or near the end of a game."""
    players = Random(seed).sample(TWENTY, _PLAYERS[game])
    options = {"wait": 0} if game == "grand-emperor" else {}
    if game != "emperor" and seed % 2:
        options["dealer"] = "app"
    *_, (last, _) = islice(positions(GAMES[game], seed, 0, played(players, game=game, **options)), 300)
    moves = [{**each.move, "at": 0} for each in last.history]
    kept = (None, moves[: len(moves) // 2], moves[:-2])[seed % 3]
    save_party(data, players, kept, game=game, options=options)


def on_the_socket(app, finger, taps):
    with app, Walker(app) as tablet:
        finger.roam(BySocket(tablet, app, finger.pick_file), taps)


def on_the_laptop(app, finger, taps, browser):
    with app:
        finger.roam(InBrowser(open_console(browser, app, kind=TabletHost), app, finger.pick_file), taps)


def on_the_tablet(app, finger, taps, browser, site):
    host = TabletHost(browser.new_page())
    seed_browser(host.page, site, app.data)
    finger.roam(InBrowser(host.open(site.url), None, finger.pick_file), taps)


def restore_each(backups, folder):
    """Into a new laptop, one after another. The first must bring all of its games."""
    with ForkedApp(folder) as app, Tablet(app) as tablet:
        for number, backup in enumerate(reversed(backups)):
            tablet.tap(MENU, "Back up and restore")
            tablet.choose("Restore", "backup.json", backup)
            tablet.until(lambda: "Restored" in tablet.text or "here already" in tablet.text)
            if not number:
                kept = {file.stem for file in (app.data / "games").glob("*.json")}
                assert kept == {game["id"] for game in json.loads(backup)["games"]}
            tablet.tap("Back")


def run(edition, folder, game, seed, taps, *devices):
    app, finger = ForkedApp(folder / "played"), Finger(f"{game} {seed}")
    set_table(app.data, game, seed)
    edition(app, finger, taps, *devices)
    restore_each(finger.backups, folder / "restored")
    return finger


if __name__ == "__main__":
    name, seeds, taps = sys.argv[1], *map(int, sys.argv[2:])
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        browser = None if name == "socket" else stack.enter_context(chromium(frugal=True))
        if name == "tablet":
            publish(scratch / "site")
        for seed, game in ((seed, game) for seed in range(seeds) for game in GAMES):
            with ExitStack() as devices:
                site = [devices.enter_context(served(scratch / "site"))] if name == "tablet" else []
                edition = {"socket": on_the_socket, "laptop": on_the_laptop, "tablet": on_the_tablet}[name]
                using = [browser, *site] if browser else []
                finger = run(edition, scratch / f"{game}-{seed}", game, seed, taps, *using)
                print(game, seed, f"{len(finger.tapped)} buttons, {len(finger.backups)} backups", flush=True)
                if browser:
                    browser.clear()
