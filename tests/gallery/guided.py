"""The console in Chromium, as a walk expects it."""

import re

from tests.browser.driving import literally
from tests.browser.party import Host


class Guided(Host):
    """Knows a button by the first words of its accessible name, as a `Tablet` does."""

    def open(self, url):
        super().open(url)
        self.page.locator("#opening").wait_for(state="detached")
        return self

    def control(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^\s*{literally(name)}(\s|$)")).first
