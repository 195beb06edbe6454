"""From a card coming into view to its being confirmed: the published site, beside the laptop's edition."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure, timing
from tests.benchmarks.in_chromium import confirmations, dealing_film, scanning
from tests.browser.driving import chromium
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published


def on_the_tablet(folder):
    camera, seconds = dealing_film(folder / "deal.y4m")
    save_party(folder / "data", TWENTY, [], elapsed=None, camera=True)
    with published() as site, chromium(camera=camera) as browser:
        console = open_seeded(browser.new_context(), site, folder / "data")
        site.online = False
        return timing(
            "card in view → confirmed, on a tablet alone", confirmations(console, seconds), 0.5, 0.5
        )


def run():
    with TemporaryDirectory() as folder:
        yield on_the_tablet(Path(folder))
        yield Figure("  with a laptop", scanning(Path(folder, "deal.y4m")).measured)
