"""The console in Chromium, as a walk expects it."""

import re

from tests.browser.party import Host


class Guided(Host):
    """Knows a button by its first words, as a `Tablet` does."""

    def open(self, url):
        super().open(url)
        self.page.locator("#opening").wait_for(state="detached")
        return self

    def control(self, name):
        start = re.escape(name).replace("/", r"\/")  # Playwright would end the pattern there.
        return super().control(re.compile(rf"^\s*{start}(\s|$)")).first

    def choose(self, name, file_name, content):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files({"name": file_name, "mimeType": "text/plain", "buffer": content})

    def frames(self, count):
        """Waits for that many to be drawn, however busy the machine is."""
        self.page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame) }", count)
