"""A page in a browser that Playwright cannot drive, used by what it says. It needs no laptop."""

import base64
import io
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from PIL import Image

from tests import waiting

PATIENCE = waiting.PATIENCE
ENTER = "\ue007"

_FINDING = (Path(__file__).parent / "finding.js").read_text("utf-8")


@contextmanager
def process(*command, **options):
    """Ends the program afterwards, with all that it has started."""
    quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as started:
        try:
            yield started
        finally:
            with suppress(ProcessLookupError):
                os.killpg(started.pid, signal.SIGTERM)
                with suppress(subprocess.TimeoutExpired):
                    started.wait(3)
                os.killpg(started.pid, signal.SIGKILL)


until = partial(waiting.until, every=0.1)  # Each look costs the browser some work.


class Window:
    """Works on plain pages and on Flutter's. A control's name is matched by its start, a text in part.

    An engine supplies `goto`, `evaluate` (which awaits a promise), `_perform` and `_screenshot`.
    """

    @property
    def text(self):
        return self._find("text()")

    def sees(self, text):
        until(lambda: text in self.text, lambda: f"No {text!r} in:\n{self.text}")

    def lacks(self, text):
        until(lambda: text not in self.text, lambda: f"Still {text!r} in:\n{self.text}")

    def box(self, name):
        """The control's left, top, width and height, once it can be used and has stopped moving."""
        return until(lambda: self._find(f"box({name!r})"), lambda: f"No control {name!r} in:\n{self.text}")

    def tap(self, *names):
        for name in names:
            with self.hold(name):
                pass

    @contextmanager
    def hold(self, name):
        left, top, width, height = self.box(name)
        move = {"type": "pointerMove", "x": round(left + width / 2), "y": round(top + height / 2)}
        self._point(move, {"type": "pointerDown", "button": 0})
        yield
        self._point({"type": "pointerUp", "button": 0})

    def type(self, label, text):
        self.tap(label)
        until(lambda: self.evaluate("document.activeElement.matches('input, textarea')"))
        # Flutter attaches its listeners a frame after the focus, and loses what is typed before.
        self._find("frames(3)")
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": keys})

    def picture(self):
        self._find("frames(3)")
        return Image.open(io.BytesIO(base64.b64decode(self._screenshot()))).convert("RGB")

    def _point(self, *actions):
        self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    def _find(self, call):
        return self.evaluate(f"(() => {{ {_FINDING}; return {call}; }})()")
