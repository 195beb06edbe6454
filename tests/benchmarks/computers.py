"""How long a tablet alone goes without answering a tap, while computers play Emperor on its one thread."""

from pathlib import Path
from tempfile import TemporaryDirectory

from games.emperor import COMPUTERS
from tests.benchmarks.figures import timing
from tests.browser.driving import chromium
from tests.seeding import save_party
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published

SECONDS = 20
# A timer in Python's worker runs only when Python lets go, as a tap or the clock's tick would.
LONGEST_PAUSE = """(seconds) => new Promise((done) => {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 4);
  setTimeout(() => done(clearInterval(timer) ?? longest / 1000), 1000 * seconds);
})"""


def run():
    with published() as site, chromium(painted=False) as browser:
        for houses in (2, 4):
            with TemporaryDirectory() as folder, browser.new_context() as context:
                save_party(Path(folder), COMPUTERS[:houses], [], game="emperor")
                host = open_seeded(context, site, Path(folder))
                host.sees("is playing")
                pause = host.page.workers[0].evaluate(LONGEST_PAUSE, SECONDS)
            yield timing(f"the longest pause with {houses} computers", [pause], 0.2)
