"""Photographs the console at three sizes: `uv run python -m tests.gallery.console FOLDER [WALK...]`."""

import argparse
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.driving import chromium, film
from tests.browser.party import Host, open_console
from tests.gallery.tour import CASTS, Visitor, every_walk
from tests.running import App

SIZES = ((1024, 768), (768, 1024), (390, 844))


class Guided(Host):
    """Knows a button by its first words, as a `Tablet` does."""

    def control(self, name):
        return super().control(re.compile(rf"^\s*{re.escape(name)}(\s|$)")).first

    def choose(self, name, file_name, content):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files({"name": file_name, "mimeType": "text/plain", "buffer": content})


class Photographer(Visitor):
    def __init__(self, app, cast, browser, stem):
        super().__init__(app, cast)
        self._browser, self._stem = browser, stem

    def open(self):
        return open_console(self._browser, self.app, kind=Guided, reduced_motion="reduce")

    def look(self, name):
        page = self.console.page
        page.mouse.move(0, 0)
        for width, height in (*SIZES[1:], SIZES[0]):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(900)  # The laptop lays the screen out again.
            page.screenshot(path=f"{self._stem} {name} {width}.png")


if __name__ == "__main__":
    walks = every_walk()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("walks", nargs="*", default=[""], help=f"the start of any of: {', '.join(walks)}")
    parser.add_argument("--cast", choices=CASTS)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        empty_room = film(Path(scratch) / "camera.y4m", [(Image.new("RGB", (640, 480), "grey"), 1)])
        with chromium(camera=empty_room) as browser:
            for name in (name for name in walks if name.startswith(tuple(asked.walks))):
                for cast in [asked.cast] if asked.cast else CASTS:
                    app = App(Path(scratch) / f"{name} {cast}")
                    visitor = Photographer(app, CASTS[cast], browser, asked.folder / f"{name} {cast}")
                    try:
                        walks[name](visitor)
                        visitor.console.page.context.close()
                    finally:
                        if app.process:
                            app.kill()
