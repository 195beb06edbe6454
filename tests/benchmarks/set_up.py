"""From an empty data folder and an empty browser to a running clock with twenty pasted names.

Installing and publishing are not counted. The seconds are the machine's: a script taps as soon as it can.
"""

import time
from collections import Counter

from tests.benchmarks.figures import Figure
from tests.benchmarks.setting import laptop
from tests.browser.driving import INSECURE_HOST, chromium
from tests.browser.party import open_screen
from tests.labels import NAMES, SCREEN_WITH_SOUND, SET_UP, START_CLOCK, add_names
from tests.seeding import TWENTY
from tests.tablet_alone.driving import TabletHost
from tests.tablet_alone.site import published


class CountingHost(TabletHost):
    """Its stopwatch starts when it is made."""

    def __init__(self, page):
        super().__init__(page)
        self.steps = Counter()
        self._began = time.monotonic()

    def tap(self, *names):
        self.steps["tap"] += len(names)
        super().tap(*names)

    def type(self, label, text):
        self.steps.update(("tap", "paste"))
        super().type(label, text)

    def start_a_game(self, *answers):
        self.type(NAMES, "\n".join(TWENTY))
        self.tap(add_names(len(TWENTY)), SET_UP, *answers, START_CLOCK)
        self.sees("until the throne opens")  # A clock that is not running says so in that place.

    def figures(self, edition):
        seconds = time.monotonic() - self._began
        kinds = ", ".join(f"{count} {kind}{'s' * (count > 1)}" for kind, count in self.steps.items())
        return [
            Figure(f"{edition}: steps", f"{self.steps.total()} ({kinds})"),
            Figure(f"{edition}: time", f"{seconds:.1f} s"),
        ]


def with_a_laptop(browser):
    """The app would open the big screen itself, so that is no step. An iPad's certificate is not counted."""
    with laptop() as app:
        host = CountingHost(browser.new_page())
        host.steps["command"] += 1
        app.start()
        screen = open_screen(browser, app)
        host.steps["click"] += 1
        screen.page.get_by_role("button", name="Click anywhere for sound").click()
        host.steps["QR code"] += 1
        host.page.goto(app.pairing_url.replace("127.0.0.1", INSECURE_HOST))
        host.tap("Open the full console")
        host.steps["tap"] += 2  # Advanced and Proceed, at a warning that this browser is told to overlook.
        host.opened().start_a_game()
        host.sees(SCREEN_WITH_SOUND)
        return host.figures("with a laptop")


def on_a_tablet_alone(browser):
    with published() as site:
        host = CountingHost(browser.new_page())
        host.steps["link"] += 1
        host.open(site.url).start_a_game("No TV")
        return host.figures("on a tablet alone")


def run():
    for edition in (with_a_laptop, on_a_tablet_alone):
        with chromium() as browser:
            yield from edition(browser)
