"""A guest's phone, without a browser."""

import re

import httpx

from tests.labels import BACK, phones_waiting
from tests.pairing import cookie_header
from tests.waiting import until
from tests.watching import Watcher


class Phone:
    """Asks for the seat of that name. Its page is open only within a `with`."""

    def __init__(self, app, name):
        self._app = app
        self._client = httpx.Client(base_url=app.url, trust_env=False, headers={"Connection": "close"})
        self._client.get("/join")
        self.ask(name)

    def __enter__(self):
        self.page = Watcher(self._app, "/join/events", cookie_header(dict(self._client.cookies)))
        return self

    def __exit__(self, *error):
        self.page.__exit__(*error)

    def ask(self, name):
        self._client.post("/join/ask", json={"value": name}).raise_for_status()

    def tap(self, kind):
        key = until(lambda: re.search(rf'data-kind="{kind}" value="(\w+)"', self._client.get("/join").text))
        self._client.post("/join/act", json={"value": key[1]}).raise_for_status()

    def sees(self, text):
        self.page.until(lambda: text in self.page.latest("seat"))


def seated_phone(app, tablet, name):
    phone = Phone(app, name)
    tablet.tap(phones_waiting(1), name, "Admit", BACK)
    return phone
