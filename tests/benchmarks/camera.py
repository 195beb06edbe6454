"""From a card's coming into the camera's view to the console's confirming it, in each edition."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from games.cards import PACK
from tests.benchmarks.figures import ratio, timing
from tests.benchmarks.laptop import laptop, settled_voice
from tests.benchmarks.redraw import anas_tile, open_on_laptop, open_on_tablet, tap_times
from tests.benchmarks.stopwatch import STOPWATCH, waits
from tests.browser.driving import chromium, film
from tests.browser.party import open_console
from tests.ordinary import FRAME, PLAIN, back, held
from tests.printed import printed_cards
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published

CARDS = 19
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
    with TemporaryDirectory() as folder, published() as site:
        save_party(data := Path(folder, "data"), TWENTY, [], elapsed=None, camera=True)
        for what, (shown, on_tablet) in PACKS.items():
            camera, seconds = dealing_film(Path(folder, "deal.y4m"), shown)
            with laptop() as app, chromium(camera=camera) as browser:
                save_party(app.data, TWENTY, [], elapsed=None, camera=True)
                settled_voice(app.start())
                console = open_console(browser, app)
                yield timing(f"with a laptop: {what}", confirmations(console, seconds), 0.5)
            with chromium(camera=camera) as browser:
                console = open_seeded(browser.new_context(), site, data)
                yield timing(f"on a tablet alone: {what}", confirmations(console, seconds), on_tablet)
        yield from taps_beside_the_camera(Path(folder), site)


def printed_card(card):
    shown = Image.new("L", FRAME)
    shown.paste(printed_cards()[card].resize((252, 352)), (234, 64))
    return shown


def ordinary_card(card):
    return held(PLAIN.face(card.name), turn=47 * PACK.index(card))


# How each card looks to the camera, and the target on a tablet alone.
PACKS = {"a printed card": (printed_card, 0.5), "an ordinary card": (ordinary_card, 0.8)}


def dealing_film(path, shown):
    """The film, and how many seconds it lasts."""
    room = Image.new("L", FRAME)
    scenes = [(room, 4)]
    for card in PACK[:CARDS]:
        scenes += [(shown(card), 1.3), (room, 0.7)]
    return film(path, scenes, FRAME), sum(seconds for _, seconds in scenes)


def taps_beside_the_camera(folder, site):
    """As `redraw` times them. The camera sees the back of a card, so every frame is searched."""
    camera = film(folder / "back.y4m", [(held(back()), 1)], FRAME)
    with chromium(camera=camera) as browser, laptop() as off, laptop() as on:
        for app in (off, on):
            save_party(app.data, TWENTY, [], camera=app is on)
            settled_voice(app.start())
        points = {app: anas_tile(browser, app) for app in (off, on)}
        editions = {
            "with a laptop": lambda app: partial(open_on_laptop, app),
            "on a tablet alone": lambda app: partial(open_on_tablet, site, app.data),
        }
        for edition, opening in editions.items():
            seconds = tap_times(browser, {app: (opening(app), point) for app, point in points.items()})
            yield ratio(f"{edition}: a tap with the camera on, against off", seconds[on] / seconds[off], 1.1)


def confirmations(console, seconds):
    """The wait for each card of the film."""
    console.sees("Show a card's face")
    console.page.locator("video").evaluate(TIME_ARRIVALS)
    console.page.evaluate(STOPWATCH, ["flt-semantics-host", r"Card \d+ of"])
    console.page.wait_for_timeout(1000 * seconds)
    return waits(*console.page.evaluate("[arrivals, changes]"))
