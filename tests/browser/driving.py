"""Real Chromium, driven as a Moderator would: by what the screen says."""

import os
import re
import shutil
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageOps
from playwright.sync_api import expect, sync_playwright

from tests.programs import NotInstalled
from tests.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

# A name for loopback that Chromium does not trust, as it does not trust a laptop's address on plain HTTP.
INSECURE_HOST = "tablet.test"

_BEYOND_LOOPBACK = re.compile(
    r"^(?:http|ws)s?://(?!(?:127\.0\.0\.1|localhost|\[::1\]|tablet\.test|[a-z0-9-]+\.local)(?:[:/]|$))"
)
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Or the same page, painted in other parts, has other pixels.
    "--disable-partial-raster",
    "--no-first-run",
    "--no-proxy-server",
    "--autoplay-policy=document-user-activation-required",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP *.local 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
# The whole browser spends over a second on the address bar of each window, and the shell has none.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# No test runs Flutter for long enough to repay optimising it, or minds sound that is 40 ms late.
FRUGAL = (
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
    "--audio-buffer-size=2048",
)
# Some taps draw nothing, so the wait for an answer has an end.
_NOTE_ANSWERS = """
  addEventListener("pointerup", ({ target }) => {
    if (target.closest?.("flutter-view")) window.unanswered = performance.now() + 1500;
  }, true);
  addEventListener("screen-sent", () => requestAnimationFrame(() => (window.unanswered = 0)));
"""
_SCRIPTS = Path(__file__).parent
_CRASHED = b"\x00\x92\x06"  # Flet's frame: a zero byte, then msgpack for [6, ...]


def find_chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise NotInstalled(f"No Chromium was found as {', '.join(names)}. Install it, or name it in CHROMIUM.")


@contextmanager
def chromium(**options):
    """A `Chromium` for a script. Tests have the `launch` and `browser` fixtures."""
    with (
        sync_playwright() as playwright,
        closing(Chromium(playwright, find_chromium(), **options)) as browser,
    ):
        yield browser


def film(path, scenes, size=(640, 480), rate=10):
    """Writes (picture, seconds) pairs as a .y4m file, which Chromium's fake camera plays in a loop."""
    half = (size[0] // 2, size[1] // 2)
    with path.open("wb") as file:
        file.write(f"YUV4MPEG2 W{size[0]} H{size[1]} F{rate}:1 Ip A1:1 C420jpeg\n".encode())
        for picture, seconds in scenes:
            light, blue, red = (
                ImageOps.pad(picture.convert("RGB"), size, color="grey").convert("YCbCr").split()
            )
            frame = b"FRAME\n" + light.tobytes() + blue.resize(half).tobytes() + red.resize(half).tobytes()
            file.writelines([frame] * round(seconds * rate))
    return path


def until(page, condition, seconds=PATIENCE):
    """Waits for a Python condition while the page's events keep arriving, and returns its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s."
        page.wait_for_timeout(60)
    return value


def literally(text):
    """Playwright would end a pattern at a slash."""
    return re.escape(text).replace("/", r"\/")


def untouched(page, expression):
    """Evaluates JavaScript without allowing sound. `page.evaluate` and locators count as a tap."""
    session = page.context.new_cdp_session(page)
    answer = session.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
    session.detach()
    return answer["result"].get("value")


class Chromium:
    """`camera` is a `film`; without one there is no camera.

    A `frugal` one asks for reduced motion, as it draws in software. It is not for timing. Unless it is
    `painted`, Flutter lays out and describes each frame as ever, but its canvas stays blank. It has no
    voices, unless `speech` is the address of a speech-dispatcher.
    """

    def __init__(self, playwright, path, camera=None, frugal=False, painted=True, speech=None):
        flags = [*FLAGS, "--use-fake-ui-for-media-stream"]
        if camera:
            flags += ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={camera}"]
        else:
            flags += ["--use-fake-device-for-media-stream=device-count=0"]
        if frugal:
            flags += FRUGAL
        if not painted:
            flags += ["--disable-gl-drawing-for-tests"]
        if speech:
            flags += ["--enable-speech-dispatcher"]
        environment = os.environ | ({"SPEECHD_ADDRESS": speech} if speech else {})
        self._browser = playwright.chromium.launch(executable_path=path, args=flags, env=environment)
        self._motion = "reduce" if frugal else "no-preference"
        self.strays = []

    def new_context(self, **options):
        """A device of its own, with an empty cache and no cookies."""
        defaults = {
            "viewport": {"width": 1024, "height": 768},
            "ignore_https_errors": True,
            "locale": "en-GB",
            "reduced_motion": self._motion,
            "permissions": ["screen-wake-lock"],  # The whole browser grants it unasked; the shell does not.
        }
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE * 1000)
        # The resolver rules fail these requests. Routing them would turn off the browser's cache.
        context.on("request", self._note)
        context.on("requestfailed", self._excuse)
        context.on("page", lambda page: page.on("websocket", self._note))
        return context

    def new_page(self, **options):
        return self.new_context(**options).new_page()

    def clear(self):
        """Closes every device, and hands over the strays."""
        for context in self._browser.contexts:
            context.close()
        strays, self.strays = self.strays, []
        return strays

    def close(self):
        self._browser.close()

    def _note(self, request):
        if _BEYOND_LOOPBACK.match(request.url):
            self.strays.append(request.url)

    def _excuse(self, request):
        """Chromium also reports a request that the page's own policy kept it from making."""
        if request.failure == "csp" and request.url in self.strays:
            self.strays.remove(request.url)


@dataclass
class Clip:
    source: str
    started: float
    """Seconds since the epoch at which the page heard of its start, which on a busy machine is late."""
    seconds: float = 0
    peak: float = 0  # 1 is full scale
    ended: bool = False
    whole: bool = False
    """It played to its end."""
    alone: bool = True
    """Nothing else was playing on the page when it began."""


class Sound:
    """What a page really played, in order, by media elements or Web Audio. Make it before the page loads."""

    def __init__(self, page):
        self._page = page
        self._clips = {}
        page.expose_function("reportClip", lambda key, clip: self._clips.update({key: Clip(**clip)}))
        page.add_init_script(path=_SCRIPTS / "listening.js")

    @property
    def clips(self):
        return sorted(self._clips.values(), key=lambda clip: clip.started)

    def heard(self, count, seconds=PATIENCE):
        """Waits until that many clips have been audible and have ended, and returns all such."""

        def audible():
            return [clip for clip in self.clips if clip.ended and clip.peak > 0.01]

        until(self._page, lambda: len(audible()) >= count, seconds)
        return audible()


class Console:
    """A Flet page. A name is matched whole and a text in part; either may be a compiled pattern."""

    fingers = False
    """Whether the console hears of them. A script aims faster than a person, and would be taken to slip."""

    def __init__(self, page):
        self.page = page
        if not self.fingers:
            page.add_init_script(
                "for (const type of ['keydown', 'keyup']) addEventListener("
                "type, (event) => event.isTrusted || event.stopImmediatePropagation(), true)"
            )
        self._crashes = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        page.add_init_script(_NOTE_ANSWERS)
        # Flutter draws on a canvas, and describes it only once asked to, after every load.
        page.add_init_script(
            "setInterval(() => document.querySelector('flt-semantics-placeholder')?.click(), 50)"
        )

    def open(self, url):
        self.page.goto(url)
        with self._alive():
            self.page.locator("flt-semantics").first.wait_for(state="attached")
        return self

    def control(self, name):
        """By its text: `get_by_role` works out every element's name, which costs more than the tap."""
        if isinstance(name, str):
            words = map(literally, name.split())
            name = re.compile(r"^\s*" + r"\s+".join(words) + r"\s*$")
        return self.page.locator("[role=button], button:visible, a:visible", has_text=name)

    def box(self, name):
        """Flutter may replace a control between its being found and measured, and it then has no box."""
        return until(self.page, self.control(name).bounding_box)

    def tap(self, *names):
        """As a person does, it first lets the last tap show."""
        for name in names:
            with self._alive():
                self.page.wait_for_function("!(performance.now() < window.unanswered)")
                self.control(name).click()

    def chooser(self, button):
        """Taps a button that opens a file. The result's `set_files` answers it."""
        with self.page.expect_file_chooser() as opening:
            self.tap(button)
        return opening.value

    def choose(self, button, name, content):
        """Returns the input's `capture`, without which Android 14 offers no camera."""
        chooser = self.chooser(button)
        chooser.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
        return chooser.element.get_attribute("capture")

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path().read_bytes()

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label)
        with self._alive():
            field.click()
            expect(field).to_be_focused()
            # Flutter attaches its listeners a frame after the focus, and loses what is typed before.
            self.settle()
            field.fill(text)

    def settle(self, frames=2):
        """Waits for that many to be drawn, however busy the machine is."""
        self.page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame) }", frames)

    @contextmanager
    def hold(self, name):
        with self._alive():
            self.control(name).hover()
        self.page.mouse.down()
        try:
            yield
        finally:
            self.page.mouse.up()

    def sees(self, text, seconds=PATIENCE):
        with self._alive():
            expect(self._saying(text).first).to_be_attached(timeout=seconds * 1000)

    def lacks(self, text, seconds=PATIENCE):
        with self._alive():
            # A page that is still loading lacks everything.
            self.page.locator("flt-semantics").first.wait_for(state="attached")
            expect(self._saying(text)).to_have_count(0, timeout=seconds * 1000)

    def _saying(self, text):
        pattern = re.compile(re.escape(text)) if isinstance(text, str) else text
        return self.page.get_by_text(pattern).or_(self.page.get_by_label(pattern)).filter(visible=True)

    def _note(self, frame):
        if isinstance(frame, bytes) and frame.startswith(_CRASHED):
            self._crashes.append(frame[len(_CRASHED) :].decode(errors="replace"))

    @contextmanager
    def _alive(self):
        """A crashed session keeps its old description, so that any check of its text would pass."""
        try:
            yield
        finally:
            assert not self._crashes, f"The Flet session crashed: {self._crashes[0]}"
