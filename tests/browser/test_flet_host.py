import io

import flet as ft
import pytest
from PIL import Image

from tests.browser.driving import Console, until
from tests.browser.link import Link
from tests.browser.small_console import SmallConsole

# Each pair has one length and one script, so the two look the same exactly if they are drawn as boxes.
PAIRS = [
    "Řř Łł",
    "Дми три",
    "李雷 王芳",
    "김민 준서",
    "さく らん",
    "محم دين",
    "שר הל",
    "कम लन",
    "🎉 👑",
    "♠♥ ♦♣",
    "♛ ♞",
]


@ft.component
def Counter(session):
    taps, set_taps = ft.use_state(0)
    return ft.Column(
        [ft.Text(f"Session {session}, {taps} taps"), ft.Button("Tap", on_click=lambda: set_taps(taps + 1))]
    )


@pytest.fixture
def ended():
    return []


@pytest.fixture
def server(ended):
    pages = []

    async def main(page):
        pages.append(page)
        session = len(pages)
        page.on_disconnect = lambda: ended.append(session)
        page.render(Counter, session)

    with SmallConsole(main) as server:
        yield server


def is_live(console, session):
    console.sees(f"Session {session}, 0 taps")
    console.lacks("Cut off")
    console.tap("Tap")
    console.sees(f"Session {session}, 1 taps")


def test_the_console_comes_back_after_silence_or_a_restart_and_leaves_when_unpaired(browser, server, ended):
    with Link(server.port) as link:
        page = browser.new_page()
        page.add_init_script("delete AbortSignal.timeout")  # As on iPadOS 15.
        console = Console(page).open(f"{link.url}/console/")
        is_live(console, 1)
        assert console.page.title() == "Grand Emperor"
        assert not console.page.evaluate("crossOriginIsolated"), "Flutter would draw on a second thread."

        link.silence()
        console.sees("Cut off")
        link.mend()
        console.lacks("Cut off")
        console.tap("Tap")
        console.sees("Session 1, 2 taps")

        server.stop()
        console.sees("Cut off")
        server.start()
        is_live(console, 2)
        assert set(ended) == {1}

        server.stop()
        server.paired = False
        server.start()
        console.sees("Not paired")


def test_a_refused_socket_is_explained_and_back_keeps_the_console(browser, server):
    server.allows_sockets = False
    console = Console(browser.new_page())
    console.page.goto(server.url + "version.json")
    console.page.goto(server.url)
    console.sees("this browser will not stay connected")
    server.allows_sockets = True
    is_live(console, 1)

    for taps in (2, 3):
        console.page.evaluate("history.back()")
        console.page.wait_for_timeout(500)
        console.tap("Tap")
        console.sees(f"Session 1, {taps} taps")


def test_names_in_any_script_are_drawn_and_each_font_is_fetched_once(launch):
    async def main(page):
        page.padding = page.spacing = 0
        for pair in PAIRS:
            cells = [ft.Container(ft.Text(word, size=30), width=200, height=60) for word in pair.split()]
            page.add(ft.Row(cells, spacing=0))

    def boxes():
        shot = Image.open(io.BytesIO(page.screenshot()))

        def cell(row, column):
            return shot.crop((column * 200, row * 60, column * 200 + 200, row * 60 + 60)).tobytes()

        return [pair for row, pair in enumerate(PAIRS) if cell(row, 0) == cell(row, 1)]

    with SmallConsole(main) as server:
        page = launch(painted=True).new_page()
        answers = []
        page.on("response", lambda response: answers.append(response))
        Console(page).open(server.url).sees("李雷")
        until(page, lambda: not boxes())
    assert [answer.url for answer in answers if not answer.ok] == []
    assert sum("notosanssc" in answer.url for answer in answers) == 1
