"""The public pages' routes on real uvicorn, in a thread."""

from contextlib import nullcontext

from moderator.common.changes import Changes
from moderator.laptop.routes import lettering, phone, portraits, screen
from moderator.views.clock import Clock
from moderator.views.phone import Stranger
from moderator.views.public_state import PublicState
from tests.threaded import ThreadedServer


def _ignore(token, value):
    pass


class OneSeat:
    """Every phone has the standing that was last given."""

    def __init__(self, given):
        self.changes = Changes()
        self.given = given

    def standing(self, token):
        return self.given


class Laptop(ThreadedServer):
    """Each start has a new room."""

    @property
    def url(self):
        return f"{self.origin}/screen"

    def add_routes(self, app):
        self.public_state, self.seats = PublicState(), OneSeat(Stranger(()))
        app.include_router(screen.routes(self.public_state))
        app.include_router(phone.routes(self.public_state, self.seats, nullcontext, _ignore, _ignore))
        app.include_router(portraits.routes(self.public_state))
        app.include_router(lettering.routes())

    def post(self, bulletin, clock=None):
        self.call(self.public_state.post, bulletin, clock or Clock())

    def show(self, exhibit):
        self.call(self.public_state.show, exhibit)
