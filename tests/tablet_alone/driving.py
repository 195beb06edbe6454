"""The tablet's edition in Chromium."""

from tests.browser.party import Host
from tests.labels import MENU

STARTING = 120  # seconds, on a machine that is busy with other tests
SAFARI_TAB = "navigator.standalone = false"


class TabletHost(Host):
    """Also keeps the errors that Python or the page has logged."""

    def __init__(self, page):
        super().__init__(page)
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Unexpected" in line.text and self.errors.append(line.text))

    def open(self, url):
        self.page.goto(url)
        return self.opened()

    def opened(self, menu=MENU):
        self.page.locator("[role=button]", has_text=menu).wait_for(timeout=STARTING * 1000)
        self.page.locator("#opening").wait_for(state="detached")
        return self
