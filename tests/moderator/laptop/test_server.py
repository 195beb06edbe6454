import asyncio
import signal
import socket
import subprocess
import sys
import webbrowser
from contextlib import asynccontextmanager, closing

import httpx
import pytest
import zxingcpp
from fastapi import FastAPI
from PIL import Image

from games.refusal import Refusal
from moderator.laptop.admission import access
from moderator.laptop.server import Server
from tests.moderator.laptop.serving import PATIENCE, Serving
from tests.pairing import cookie_header, pair
from tests.ports import free_ports

pytestmark = pytest.mark.anyio
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")


def scan(lines):
    """Reads the QR code as a camera would see it on a dark terminal."""
    halves = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}
    if drawn := [line for line in lines if line.startswith("█")]:
        rows = [[halves[sign][half] for sign in line] for line in drawn for half in (0, 1)]
    else:
        rows = [[255 * (sign == "#") for sign in line[::2]] for line in lines if line.startswith("#")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(picture.resize((picture.width * 8, picture.height * 8), Image.NEAREST)).text


@posix_only
@pytest.mark.parametrize(("how", "encoding"), [(signal.SIGINT, "utf-8"), (signal.SIGTERM, "ascii")])
def test_it_welcomes_without_a_keyboard_and_stops_cleanly_with_everything_open(tmp_path, how, encoding):
    with Serving(tmp_path, stdin=subprocess.DEVNULL, encoding=encoding) as server:
        link = server.link()
        assert scan(server.printed) == link
        assert server.says("Big screen: ") == f"{server.url}/screen"
        with (
            server.socket(cookie_header(pair(link))),
            server.client.stream("GET", "/screen/events"),
            socket.create_connection(("127.0.0.1", server.port + 1)),
        ):
            assert server.stop(how) == 0
        assert server.printed.count("The app starts") == 1
        assert server.printed[-3].startswith("Paired: ")
        assert server.printed[-2:] == ["The app stops", "Serving is over"]


def test_pairing_and_the_issuer_outlive_a_kill_and_no_secret_is_stored(tmp_path):
    with Serving(tmp_path) as server:
        link = server.link()
        cookie, trust = pair(link), server.trust()
    stored = "".join(path.read_text() for path in tmp_path.glob("*.*"))
    assert not [secret for secret in (*cookie.values(), link.partition("#")[2]) if secret in stored]

    with Serving(tmp_path, port=server.port) as server:
        on_the_projector = server.link()
        url = f"{server.secure_url}/console/devices"
        assert len(httpx.get(url, headers=cookie_header(cookie), verify=trust, trust_env=False).json()) == 1
        with server.socket(cookie_header(cookie)):
            server.says("A paired console is back")
        with pytest.raises(AssertionError, match="has expired"):
            pair(on_the_projector)

        # The tablet dies, and the host goes to the laptop.
        asked_for = server.fresh_link()
        with server.socket(cookie_header(cookie)):
            assert pair(asked_for) != cookie


@pytest.mark.parametrize("step", [0, 1])
async def test_either_port_being_in_use_is_a_sentence(folder, step):
    port = free_ports()
    with (
        socket.create_server(("127.0.0.1", port + step)),
        pytest.raises(Refusal, match=f"Port {port + step} is in use.*--port"),
    ):
        await Server(folder, host="127.0.0.1", port=port).serve(
            FastAPI(), open_browser=False, screen_is_open=lambda: False
        )
    socket.create_server(("127.0.0.1", port)).close()


@pytest.mark.parametrize("port", [-1, 0, 65535])
def test_a_port_must_have_one_above_it(folder, port):
    with pytest.raises(Refusal, match="from 1 to 65534"):
        Server(folder, host="127.0.0.1", port=port)


@asynccontextmanager
async def serving(folder, screen_is_open=lambda: False):
    """A server in this process, with the pairing pages alone. It will open the big screen."""
    server, app = Server(folder, host="127.0.0.1", port=free_ports()), FastAPI()
    app.include_router(server.routes)
    task = asyncio.create_task(server.serve(app, open_browser=True, screen_is_open=screen_is_open))
    try:
        async with asyncio.timeout(PATIENCE):
            yield server
    finally:
        task.cancel()
        await asyncio.wait([task])


@pytest.fixture
async def browser(monkeypatch):
    """The addresses that the laptop's browser is asked to open."""
    loop, urls = asyncio.get_running_loop(), asyncio.Queue()
    monkeypatch.setattr(webbrowser, "open", lambda url: loop.call_soon_threadsafe(urls.put_nowait, url))
    return urls


async def test_a_restart_opens_no_second_big_screen(folder, browser):
    asked = asyncio.Event()
    async with serving(folder, screen_is_open=lambda: asked.set() or True):
        await asked.wait()
        await asyncio.sleep(0.1)
    assert browser.empty()


async def test_the_big_screen_opens_and_plain_http_works_though_no_certificate_can_be_saved(
    folder, browser, capsys
):
    (folder.path / "issuer.pem.draft").mkdir()
    async with serving(folder) as server, httpx.AsyncClient(trust_env=False) as client:
        assert await browser.get() == server.screen_url
        assert await asyncio.to_thread(pair, server.invite(by="").url)
        with pytest.raises(httpx.TransportError):
            await client.get(f"https://127.0.0.1:{httpx.URL(server.screen_url).port + 1}/console/")
    assert "The certificate could not be saved" in capsys.readouterr().out


async def test_a_request_whose_body_never_comes_is_given_up(folder, browser, monkeypatch):
    monkeypatch.setattr(access, "_BODY_SECONDS", 0.01)
    async with serving(folder):
        reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(await browser.get()).port)
        with closing(writer):
            writer.write(b"POST /pair HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nco")
            assert (await reader.read()).endswith(b"The request did not arrive whole.")
