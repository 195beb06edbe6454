"""Consoles that go away, on the real process."""

import json
import time

from websockets.sync.client import connect

from games.registry import GAMES
from moderator.laptop.console_host.flet_link import STATUS
from tests import tablet as tablets
from tests.labels import BACK, UNDO
from tests.seeding import save_party, saved
from tests.tablet import Tablet
from tests.waiting import PATIENCE, until


class Resumable:
    """Stands in for a `Tablet`'s socket. Once closed, it can be opened again where it left off."""

    def __init__(self, url, **options):
        self._url, self._options = url, options
        self._token, self._seen = "", 0

    def __enter__(self):
        self._socket = connect(
            f"{self._url}?link={self._token}&seen={self._seen}", **self._options
        ).__enter__()
        self._token = json.loads(self._socket.recv(PATIENCE)[1:])["token"]
        self.send, self.close = self._socket.send, self._socket.close
        return self

    def __iter__(self):
        for frame in self._socket:
            if not frame.startswith(STATUS):
                self._seen += 1
                yield frame


def test_a_console_that_is_away_does_not_hold_the_computer_and_holds_it_again_when_back(app, monkeypatch):
    def steps():
        return len(saved(app.data).play.history)

    monkeypatch.setattr(tablets, "connect", Resumable)
    save_party(app.data, GAMES["emperor"].computers[:2], [], game="emperor")
    with app, Tablet(app) as tablet:
        tablet.tap(UNDO)
        tablet.find(BACK)
        held = steps()
        tablet.close()
        until(lambda: steps() >= held + 2)

        with Tablet(app) as other:
            tablet._socket.__enter__()
            tablet._start_reading()
            tablet.settle()
            other.tap("Mute")  # It takes its turn behind any move that was being saved.
            held = other.version
            time.sleep(3)
            assert other.version == held
            tablet.close()
            other.until(lambda: other.version != held)
