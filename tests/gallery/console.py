"""Photographs the console at three sizes: `uv run python -m tests.gallery.console FOLDER [WALK...]`."""

import argparse
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import msgpack
from PIL import Image

from moderator.console.context import MARGIN
from tests.browser.driving import chromium, film, until
from tests.browser.party import open_console
from tests.gallery.guided import Guided
from tests.gallery.languages import SwitchableApp, add_language, folders
from tests.gallery.tour import CASTS, Visitor, every_walk

SIZES = ((1024, 768), (768, 1024), (390, 844))
# Waits until Flutter stops handing over frames. A clock never lets it rest for a whole second.
PAINTED = """() => new Promise((done) => {
  const canvas = ImageBitmapRenderingContext.prototype, paint = canvas.transferFromImageBitmap;
  function finish() {
    [rest, patience].forEach(clearTimeout);
    canvas.transferFromImageBitmap = paint;
    done();
  }
  let rest = setTimeout(finish, 1500);
  const patience = setTimeout(finish, 4000);
  canvas.transferFromImageBitmap = function (frame) {
    paint.call(this, frame);
    clearTimeout(rest);
    rest = setTimeout(finish, 600);
  };
})"""


class Photographer(Visitor):
    def __init__(self, app, cast, browser, title, by_language, pattern):
        super().__init__(app, cast)
        self._browser, self._title, self._folders, self._pattern = browser, title, by_language, pattern
        self._language = "en"

    def open(self):
        return open_console(self._browser, self.app, kind=Guided, reduced_motion="reduce")

    def look(self, name):
        page = self.console.page
        page.mouse.move(0, 0)
        for width, height in (*SIZES[1:], SIZES[0]):
            if re.search(self._pattern, stem := f"{self._title} {name} {width}"):
                self._resize(width, height)
                for code, folder in self._folders.items():
                    self._speak(code)
                    self.console.settle(3)
                    page.evaluate(PAINTED)
                    page.screenshot(path=folder / f"{stem}.png")
        self._speak("en")
        self._resize(*SIZES[0])

    def glance(self, name):
        if re.search(self._pattern, stem := f"{self._title} {name} {SIZES[0][0]}") and "en" in self._folders:
            self.console.page.evaluate(PAINTED)
            self.console.page.screenshot(path=self._folders["en"] / f"{stem}.png")

    def _speak(self, code):
        if code != self._language:
            self._language = code
            self.app.speak(code)
            self.console.page.wait_for_function("code => document.documentElement.lang === code", arg=code)

    def _resize(self, width, height):
        """Returns once the laptop has sent a layout of that width."""
        console, room = self.console, width - 2 * MARGIN
        if console.page.viewport_size["width"] == width:
            return
        marks = [b"width" + msgpack.packb(number) for number in (room, float(room))]
        console.received.clear()
        console.page.set_viewport_size({"width": width, "height": height})
        until(console.page, lambda: any(mark in frame for frame in console.received for mark in marks))


def take(walk, visitor):
    try:
        walk(visitor)
        visitor.console.page.context.close()
    finally:
        if visitor.app.process:
            visitor.app.kill()


def main():
    walks = every_walk()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("walks", nargs="*", help=f"the start of any of: {', '.join(walks)}")
    parser.add_argument("--cast", choices=CASTS)
    parser.add_argument("--only", default="", metavar="PATTERN", help="only the files whose names match it")
    add_language(parser)
    asked = parser.parse_args()
    by_language = folders(asked.folder, asked.language)
    with TemporaryDirectory() as scratch:
        empty_room = film(Path(scratch) / "camera.y4m", [(Image.new("RGB", (640, 480), "grey"), 1)])
        with chromium(camera=empty_room) as browser:
            for name in (name for name in walks if name.startswith(tuple(asked.walks) or "")):
                for cast in [asked.cast] if asked.cast else CASTS:
                    title = f"{name} {cast}"
                    app = SwitchableApp(Path(scratch) / title)
                    take(walks[name], Photographer(app, CASTS[cast], browser, title, by_language, asked.only))


if __name__ == "__main__":
    main()
