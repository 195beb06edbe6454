"""How long the tablet's one thread goes without answering, while computers play Emperor."""

import tempfile
from pathlib import Path

from games.emperor import COMPUTERS
from tests.benchmarks.figures import Figure, percentile
from tests.browser.driving import chromium
from tests.seeding import save_party
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published

SECONDS = 30
MOST_MS = 200
# A timer in Python's worker runs only when Python lets go, as a tap or the clock's tick would.
_WATCH = """(seconds) => new Promise((done) => {
  const gaps = [];
  let last = performance.now();
  const timer = setInterval(() => gaps.push(-last + (last = performance.now())), 4);
  setTimeout(() => done(clearInterval(timer) ?? gaps), 1000 * seconds);
})"""


def run():
    with published() as site, chromium(painted=False) as browser:
        for houses in (2, 4):
            with tempfile.TemporaryDirectory() as folder, browser.new_context() as context:
                save_party(Path(folder), COMPUTERS[:houses], [], game="emperor")
                host = open_seeded(context, site, Path(folder))
                host.sees("is playing")
                gaps = host.page.workers[0].evaluate(_WATCH, SECONDS)
            pauses = [gap for gap in gaps if gap > 12]
            measured = (
                f"{max(pauses):.0f} ms; median {percentile(pauses, 0.5):.0f} ms, of {len(pauses)} pauses"
            )
            yield Figure(
                f"Longest pause, {houses} computers", measured, f"{MOST_MS} ms", max(pauses) <= MOST_MS
            )
