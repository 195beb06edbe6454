"""The real app, as a process of its own on loopback."""

import os
import re
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path

import httpx

from tests.pairing import pair
from tests.ports import free_ports
from tests.waiting import PATIENCE

ROOT = Path(__file__).parent.parent

# Where Python is told to keep no bytecode, every process would compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


class App:
    """Speaks with eSpeak, so that nothing is downloaded, unless `piper` is set.

    It makes no pauses between beats, unless `set_pace` is called before it starts.
    `launcher` is the command that stands for `grand-emperor`.
    """

    settles = False
    """Whether it tells a `Tablet` when a tap has been dealt with. See tests/settling.py."""

    def __init__(self, folder, piper=False, command=()):
        self.data = folder / "data"
        self.port = free_ports()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.launcher = [sys.executable, ROOT / "main.py"]
        self._log = folder / "terminal.txt"
        self._command = command
        offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(folder / "no-models")}
        self.environment = os.environ | {"PYTHONUTF8": "1"} | ({} if piper else offline)
        folder.mkdir(parents=True, exist_ok=True)
        self._log.touch()
        self.set_pace(0)

    def set_pace(self, pace):
        self.environment["GRAND_EMPEROR_PACE"] = str(pace)
        return self

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def terminal(self):
        return self._log.read_text("utf-8")

    @property
    def pairing_url(self):
        return re.findall(r"Pair the console: (\S+)", self.terminal)[-1]

    @cached_property
    def cookie(self):
        """A paired device's. The first use spends the code in the terminal."""
        return pair(self.pairing_url)

    @property
    def arguments(self):
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        return [*(self._command or ["--data", str(self.data)]), *place]

    def get(self, path, **options):
        return httpx.get(self.url + path, trust_env=False, timeout=PATIENCE, **options)

    def start(self):
        welcomes = self.terminal.count("Big screen: ")
        self.process = self._spawn()
        deadline = time.monotonic() + 2 * PATIENCE
        while self.terminal.count("Big screen: ") == welcomes:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The app did not start:\n{self.terminal}")
            time.sleep(0.02)
        return self

    def _spawn(self):
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [*self.launcher, *self.arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.environment,
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()
