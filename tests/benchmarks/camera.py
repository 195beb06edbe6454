"""From a card's coming into the camera's view to the console's confirming it, in each edition."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from games.cards import PACK
from tests.benchmarks.figures import timing
from tests.benchmarks.laptop import laptop, settled_voice
from tests.benchmarks.stopwatch import STOPWATCH, waits
from tests.browser.driving import chromium, film
from tests.browser.party import open_console
from tests.printed import printed_cards
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published

CARDS = 19
FRAME = (720, 480)
# The room is black and a card is pale, so the frame's brightness says when one arrives.
TIME_ARRIVALS = """(video) => {
  window.arrivals = [];
  const canvas = new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true });
  let lit = true;
  const look = () => {
    canvas.drawImage(video, 0, 0, 8, 8);
    const now = canvas.getImageData(0, 0, 8, 8).data.some((level, at) => at % 4 === 0 && level > 60);
    if (now && !lit) arrivals.push(Date.now() / 1000);
    lit = now;
    video.requestVideoFrameCallback(look);
  };
  look();
}"""


def run():
    with TemporaryDirectory() as folder:
        camera, seconds = dealing_film(Path(folder, "deal.y4m"))
        with laptop() as app, chromium(camera=camera) as browser:
            save_party(app.data, TWENTY, [], elapsed=None, camera=True)
            settled_voice(app.start())
            console = open_console(browser, app)
            yield timing("with a laptop: a card in view to confirmed", confirmations(console, seconds), 0.5)
        with published() as site, chromium(camera=camera) as browser:
            save_party(data := Path(folder, "data"), TWENTY, [], elapsed=None, camera=True)
            console = open_seeded(browser.new_context(), site, data)
            site.online = False
            yield timing(
                "on a tablet alone: a card in view to confirmed", confirmations(console, seconds), 0.5
            )


def dealing_film(path):
    """The film, and how many seconds it lasts."""
    room = Image.new("L", FRAME)
    scenes = [(room, 4)]
    for card in PACK[:CARDS]:
        shown = room.copy()
        shown.paste(printed_cards()[card].resize((252, 352)), (234, 64))
        scenes += [(shown, 1.3), (room, 0.7)]
    return film(path, scenes, FRAME), sum(seconds for _, seconds in scenes)


def confirmations(console, seconds):
    """The wait for each card of the film."""
    console.sees("Show a card's face")
    console.page.locator("video").evaluate(TIME_ARRIVALS)
    console.page.evaluate(STOPWATCH, ["flt-semantics-host", r"Card \d+ of"])
    console.page.wait_for_timeout(1000 * seconds)
    return waits(*console.page.evaluate("[arrivals, changes]"))
