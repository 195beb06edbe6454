from contextlib import ExitStack

import pytest

from tests.hurrying import BLANK_WALL
from tests.seeding import save_party
from tests.tablet import Tablet


@pytest.fixture
def another(app):
    """Opens a console on the running app, until the test ends."""
    with ExitStack() as opened:
        yield lambda **options: opened.enter_context(Tablet(app, **options))


@pytest.fixture
def console(app, another):
    """Starts the app on a party, which is muted unless it says otherwise, and returns a console."""

    def start(players, moves=None, seeing=BLANK_WALL, **settings):
        save_party(app.data, players, moves, **{"muted": True} | settings)
        app.start()
        return another(seeing=seeing)

    return start
