"""Takes the README's pictures of the real app: `uv run python -m tests.pictures`."""

import base64
import io
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from games.emperor.board import NAMES as SPACES
from tests.browser.driving import chromium
from tests.browser.party import open_console, open_screen
from tests.games.coup.script import moves
from tests.games.emperor.positions import choose_turn, step
from tests.hosting import make
from tests.labels import SCREEN_WITH_SOUND
from tests.moderator.public.scenes import SHORT
from tests.running import ROOT, App
from tests.seeding import backs, cards, duel, move, played, save_party
from tests.tablet import Tablet

GUESTS = (*SHORT, "Mateo", "Nadia", "Omar", "Pia", "Quinn", "Rosa", "Sanjay", "Tove")
DUELS = [
    *cards(Ana="KH", Ben="4C", Finn="7S", Grace="JD"),
    duel("Ana", "Ben"),
    duel("Finn", "Grace"),
]
FOLDER = ROOT / "docs" / "pictures"
FILM_WIDTH = 640
FRAME_SECONDS = 0.25
SPEED = 2
"""With no voice to listen to, the pauses would seem long."""


@contextmanager
def party(browser, players, so_far, pace=0, **settings):
    """The app and its big screen, with the sound on."""
    with TemporaryDirectory() as folder:
        app = App(Path(folder), piper=True).set_pace(pace)
        app.environment["WAKEPY_FAKE_SUCCESS"] = "yes"  # Or a machine with no desktop adds a warning.
        save_party(app.data, players, so_far, **settings)
        with app:
            screen = open_screen(browser, app)
            with closing(screen.page):
                screen.page.get_by_role("button", name="Click anywhere for sound").click()
                # On the night the big screen is full, and so has no button for that.
                screen.page.evaluate("document.getElementById('full-screen').style.display = 'none'")
                yield app, screen


def take(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)  # Until the ceremony is over.
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(FOLDER / f"{name}.png", optimize=True)


def film(app, page, step, place, words):
    """The big screen, from this step on the console until just after those words appear in that place."""
    painted = []
    session = page.context.new_cdp_session(page)

    def keep(frame):
        painted.append((frame["metadata"]["timestamp"], frame["data"]))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    with Tablet(app) as tablet:
        tablet.sees(SCREEN_WITH_SOUND)
        session.send("Page.startScreencast", {"format": "png", "maxWidth": FILM_WIDTH})
        page.wait_for_timeout(1000)
        make(tablet, step)
        expect(page.locator(place)).to_contain_text(words, timeout=60_000)
        page.wait_for_timeout(2500)
        ended = time.time()
    session.remove_listener("Page.screencastFrame", keep)
    session.send("Page.stopScreencast")
    # Chromium sends a frame only when something moves, so each moment takes the latest before it.
    began = painted[0][0]
    moments = (began + n * FRAME_SECONDS for n in range(int((ended - began) / FRAME_SECONDS)))
    shots = (next(data for at, data in reversed(painted) if at <= moment) for moment in moments)
    return [Image.open(io.BytesIO(base64.b64decode(shot))).convert("RGB") for shot in shots]


def evening(browser):
    players = GUESTS[:10]
    so_far = [
        *cards(Ana="KH", Ben="4C", Cleo="9D", Dev="QC", Eszter="8H"),
        *cards(Finn="7S", Grace="JD", Hiro="5C", Imogen="3S", Jo="6D"),
        duel("Finn", "Grace"),
    ]
    with party(browser, players, so_far, pace=1, elapsed=130) as (app, screen):
        frames = film(app, screen.page, duel("Ana", "Ben"), "#stage", "beat Ben")
    so_far += [
        duel("Ana", "Ben"),
        move("declare", "Ana", at=340),
        move("stand", "Dev"),
        *backs("Ana", "Cleo", "Eszter", "Grace", "Jo"),
        *backs("Dev", "Hiro", "Imogen"),
    ]
    with party(browser, players, so_far, pace=1, elapsed=400) as (app, screen):
        frames += film(app, screen.page, move("count", aloud=True), "#stage", "The winners")
    frames[0].save(
        FOLDER / "evening.webp",
        save_all=True,
        append_images=frames[1:],
        duration=int(FRAME_SECONDS * 1000 / SPEED),
        quality=70,
        minimize_size=True,
    )


def console(browser):
    with party(browser, GUESTS, DUELS, elapsed=130) as (app, _):
        host = open_console(browser, app)
        host.tap("Imogen", "Omar", "Kwame", "Rosa")
        host.sees("Queue: 1")
        host.sees(SCREEN_WITH_SOUND)
        host.page.evaluate("document.activeElement.blur()")
        take(host.page, "console")
        host.page.close()


def coup(browser):
    so_far = moves(
        "Ana tax, allow, Ben tax, Cleo challenge, Ben reveal captain, Cleo foreign-aid, allow, "
        "Dev steal Ana, Ana block ambassador, allow, Eszter exchange, Dev challenge, Eszter reveal duke, "
        "Ana assassinate Cleo, Cleo block contessa"
    )
    with party(browser, GUESTS[:5], so_far, game="coup") as (_, screen):
        take(screen.page, "coup")


def emperor(browser):
    players, so_far, chance = GUESTS[:4], [], Random(3)
    for _ in range(11):
        turn = choose_turn(played(players, so_far, "emperor").state.position, chance)
        so_far += [step(f"{SPACES[start]} {SPACES[end]}") for start, end in turn]
    with party(browser, players, so_far, game="emperor") as (app, screen), Tablet(app) as tablet:
        tablet.tap(SPACES[choose_turn(played(players, so_far, "emperor").state.position, chance)[0][0]])
        take(screen.page, "emperor")


if __name__ == "__main__":
    with chromium() as launched:
        for scene in (evening, console, coup, emperor):
            scene(launched)
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")
