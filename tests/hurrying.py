"""For a long series of taps without a browser."""

import time

from PIL import Image

from moderator.cli import main
from moderator.console import session
from tests.forking import ForkedApp
from tests.tablet import Tablet


def _hurried():
    session.DOUBLE_TAP = 0
    main()


class HurriedApp(ForkedApp):
    """Takes no tap for a double one, since waiting that out would be most of a walk's time."""

    main = staticmethod(_hurried)


class Walker(Tablet):
    """Looks at what a tap has done before it makes the next."""

    def __init__(self, app):
        super().__init__(app, seeing=Image.new("L", (64, 48), 110))

    def press(self, button):
        before = self.screen
        super().press(button)
        with self._changed:
            self._changed.wait_for(lambda: self._page["views"] != before, 1)
        time.sleep(0.03)
