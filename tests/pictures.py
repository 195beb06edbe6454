"""Takes the README's pictures of the real app: `uv run python -m tests.pictures`."""

import io
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from games.emperor.board import NAMES as SPACES
from games.emperor.computer import choose_turn
from tests.browser.driving import chromium
from tests.browser.party import open_console, open_screen
from tests.games.coup.script import moves
from tests.games.emperor.positions import step
from tests.moderator.public.scenes import SHORT
from tests.running import ROOT, App
from tests.seeding import backs, cards, duel, move, played, save_party

GUESTS = (*SHORT, "Mateo", "Nadia", "Omar", "Pia", "Quinn", "Rosa", "Sanjay", "Tove")
DUELS = [
    *cards(Ana="KH", Ben="4C", Finn="7S", Grace="JD"),
    duel("Ana", "Ben"),
    duel("Finn", "Grace"),
]


@contextmanager
def party(browser, players, so_far, **settings):
    """The app and its big screen, with the sound on."""
    with TemporaryDirectory() as folder:
        app = App(Path(folder), piper=True)
        save_party(app.data, players, so_far, **settings)
        with app:
            screen = open_screen(browser, app)
            with closing(screen.page):
                screen.page.get_by_role("button", name="Click anywhere for sound").click()
                yield app, screen


def take(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)  # Until the ceremony is over.
    # On the night the big screen is full, and so has no button for that.
    shot = page.screenshot(style="#full-screen { display: none }")
    picture = Image.open(io.BytesIO(shot)).convert("RGB")
    path = ROOT / "docs" / "pictures" / f"{name}.png"
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def election(browser):
    so_far = [
        *DUELS,
        move("declare", "Ana", at=340),
        move("stand", "Kwame"),
        *backs("Ana", "Cleo", "Hiro", "Jo"),
        *backs("Kwame", "Dev", "Imogen"),
        move("stand", "Grace"),
        *backs("Grace", "Eszter"),
    ]
    with party(browser, GUESTS[:14], so_far, elapsed=400) as (_, screen):
        take(screen.page, "election")


def console(browser):
    with party(browser, GUESTS, DUELS, elapsed=130) as (app, _):
        host = open_console(browser, app)
        host.tap("Imogen", "Omar")
        host.sees("Do both agree?")
        host.sees("Big screen linked, with sound")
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
    with party(browser, players, so_far, game="emperor") as (_, screen):
        take(screen.page, "emperor")


if __name__ == "__main__":
    with chromium() as launched:
        for scene in (election, console, coup, emperor):
            scene(launched)
