"""The real app, forked from a process that has done the slow work which is the same at every start."""

import multiprocessing
import os
import sys
from importlib import import_module

from moderator import cli
from tests.running import App
from tests.settling import answer_when_settled


def _run(main, arguments, log, environment):
    import_module("tests.warm")  # Already loaded, unless that failed: the fork server would not say so.
    with log.open("ab") as terminal:
        for stream in (1, 2):
            os.dup2(terminal.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.modules["piper"] = None  # As where it is not installed: looking for its model takes a second.
    sys.argv[1:] = arguments
    answer_when_settled()
    main()


class _Child:
    """As much of a Popen as App uses."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
        context.set_forkserver_preload(["__main__", __name__, "tests.warm"])
        self._process = context.Process(target=_run, args=arguments)
        self._process.start()
        self.kill, self.wait = self._process.kill, self._process.join

    def poll(self):
        return self._process.exitcode


class ForkedApp(App):
    main = staticmethod(cli.main)
    settles = True

    def _spawn(self):
        return _Child(self.main, self.arguments, self._log, self.environment)
