"""For a long series of taps without a browser."""

from PIL import Image

from moderator.cli import main
from moderator.console import taps
from tests.forking import ForkedApp
from tests.tablet import Tablet

BLANK_WALL = Image.new("L", (64, 48), 110)


def _jittery():
    taps.DOUBLE_TAP, taps.REACTION = 1000, 0
    main()


class JitteryApp(ForkedApp):
    """Takes every second touch in one place for the tail of a double tap, however slow the machine."""

    main = staticmethod(_jittery)


class Walker(Tablet):
    """Has a camera, which sees a blank wall."""

    def __init__(self, app):
        super().__init__(app, seeing=BLANK_WALL)
