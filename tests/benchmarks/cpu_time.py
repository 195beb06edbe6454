"""Where the cores' time goes, among the app and the browser that a benchmark has started."""

from collections import Counter
from contextlib import contextmanager, suppress

import psutil

from tests.benchmarks.figures import Figure
from tests.processes import RENDERER, cpu_seconds, started_with

# A process goes by the last of these that its command holds.
_PARTS = {
    "chrom": "rest of the browser",
    RENDERER: "pages",
    "--type=gpu-process": "painting",
    "speaking.py": "Piper",
}


class CpuTime:
    def __init__(self, app):
        """Make it once the pages are open, as it knows only the processes that run by then."""
        self._app = psutil.Process(app.process.pid)
        self._parts = {each.pid: part for sign, part in _PARTS.items() for each in started_with(sign)}
        self._spent = Counter()
        self._times = 0

    @contextmanager
    def counting(self):
        before = self._so_far()
        yield
        self._spent += self._so_far() - before
        self._times += 1

    def figure(self, what):
        parts = (f"{part} {1000 * spent / self._times:.0f}" for part, spent in self._spent.most_common())
        return Figure(what, f"{', '.join(parts)} ms of CPU time")

    def _so_far(self):
        spent = Counter()
        for pid, part in self._parts.items():
            with suppress(psutil.Error):
                spent[part] += cpu_seconds(pid)
        first = self._app.threads()[0]
        spent["the app's event loop"] = first.user_time + first.system_time
        spent["the app's other threads"] = cpu_seconds(self._app.pid) - spent["the app's event loop"]
        return spent
