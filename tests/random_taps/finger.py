"""A seeded finger that taps and types at random, and makes a backup now and then."""

import io
import re
import time
from collections import Counter
from random import Random

from PIL import Image

from tests.labels import ABANDON, BACK, MENU, MORE, UNDO

TEXTS = (
    *("", "", " ", "\t\n", "\u200b", "x" * 61, "W" * 60, "long " * 2000, "9" * 5000, "-1", "0", "90"),
    *("Ana", "ANA ", "Zed", "Uma, Vic\nWyn", "{0} {name}", "<b>Bo</b>", "Computer Livia", "李雷", "محمد 🦊"),
)
ERROR_SCREENS = ("Something went wrong", "Error displaying", "Unknown control", "Traceback")
NEVER = ("Language", "Drop", "Watch the demo", "Second window")
"""Each would end this console, or change the words that the finger goes by."""
SELDOM = (MENU, UNDO, ABANDON, BACK, "Abandon it", "Cancel", "Leaves", "Someone leaves", "Call off", "Remove")
TO_A_BACKUP = (
    "The TV is disconnected",
    "Stop mirroring",
    "Back up",
    "Back up and restore",
    MORE,
    MENU,
    "No TV",
)
BACKUP_EVERY = 150


class Finger:
    def __init__(self, seed):
        self.trail = []
        self.tapped = Counter()
        self.console = None
        self._chance = Random(seed)

    @property
    def backups(self):
        return [content for name, content in self.console.downloads if "backup" in name]

    def pick_file(self):
        picture = io.BytesIO()
        Image.new("RGB", (300, 200), "teal").save(picture, "JPEG")
        files = [
            ("empty.csv", b""),
            ("list.txt", b"Kay\n\nLou\n" + b"y" * 99),
            ("me.jpg", picture.getvalue()),
        ]
        saved = [each for each in self.console.downloads if each[0].endswith(".json")]
        return self._chance.choice([*files, *saved[-3:]])

    def roam(self, console, taps):
        self.console = console
        for made in range(1, taps + 1):
            self._step()
            if made % BACKUP_EVERY == 0 or made == taps:
                self._back_up()

    def _back_up(self):
        before = len(self.backups)
        for _ in range(400):
            if len(self.backups) > before:
                return
            self._step(TO_A_BACKUP)
        raise AssertionError(self._report("No backup could be made"))

    def _step(self, wanted=()):
        console, chance = self.console, self._chance
        if not wanted and (fields := console.fields()) and chance.random() < 0.35:
            label, text = chance.choice(fields), chance.choice(TEXTS)
            self.trail.append(f"{label}={text[:20]!r}")
            console.type(label, text)
        elif any(weights := self._weights(names := console.buttons())):
            (number,) = chance.choices(range(len(names)), weights)
            if chance.random() < 0.9:
                number = next((names.index(name) for name in wanted if name in names), number)
            self.trail.append(names[number])
            self.tapped[names[number]] += 1
            console.press(number)
        else:
            time.sleep(0.2)
        text = console.text
        assert not any(words in text for words in ERROR_SCREENS), self._report(console.errors)
        assert not console.errors, self._report(console.errors)

    def _weights(self, names):
        """A crowd of like buttons, such as the steps to undo, gets little more than one."""
        if {*"0123456789"} <= {*names}:  # Its PIN is all ones, so that it gets a lent tablet back.
            return [10 if name == "1" else 0 if name.isdigit() else self._weight(name) for name in names]
        kinds = [re.sub(r"\d", "", name)[:6] for name in names]
        return [
            self._weight(name) / kinds.count(kind) ** 0.7 for name, kind in zip(names, kinds, strict=True)
        ]

    def _weight(self, name):
        """It prefers what it has seldom tapped."""
        if name.startswith(NEVER):
            return 0
        return (0.3 if name in SELDOM else 1) / (1 + self.tapped[name]) ** 0.5

    def _report(self, fault):
        return f"{fault}, after {self.trail[-25:]}. It says:\n{self.console.text[:1500]}"
