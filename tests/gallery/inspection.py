"""Takes a walk without a browser. Notes each control that somebody could not work, and any plain English."""

import re
from contextlib import suppress

from moderator.console import session
from moderator.language import known
from tests.gallery.tour import FEW, Visitor
from tests.hurrying import Walker
from tests.languages.slips import plain_english
from tests.tablet import controls, words

FINGER = 48
TAKE_FOCUS = {"Button", "OutlinedButton", "TextField"}
WORKED_BY = ("on_click", "on_change", "on_submit", "on_tap", "on_long_press", "on_pan", "action")
# Every piece and space that it offers is also a button beside it.
HAS_BUTTONS_TOO = {"The board"}
_LONG_NAME_OR_CODE = re.compile(r"Her Most Serene[^…]*|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b")
NOT_TRANSLATED = (
    *FEW,
    # What the walks type, and the lists that they open.
    "A Newcomer, Party Guest Friend Sam Bo Kit Jo Item Crisps Name Yes No ANA",
    "Coming Email guest example org",
    # Languages, paper and devices go by their own names.
    *known().values(),
    "Letter Android Chrome",
)


def faults(node, around=()):
    """`around` is the controls that hold the node, the nearest first."""
    if isinstance(node, dict) and "_c" in node:
        if any(key.startswith(WORKED_BY) and value for key, value in node.items()):
            yield from _faults_of(node, around)
        if node.get("value") == session.UNEXPECTED:
            yield session.UNEXPECTED
        around = (node, *around)
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            yield from faults(child, around)


def _faults_of(control, around):
    kind = control["_c"]
    given = [each.get("label", "") for each in around[:1] if each["_c"] == "Semantics"]
    own = [control.get("label", "")] if kind == "TextField" else words(control)
    name = " ".join(given + own).strip()
    if not name:
        yield f"A {kind} has no name."
    listened_for = around and around[0]["_c"] == "KeyboardListener" and around[0].get("on_key_down")
    if kind not in TAKE_FOCUS and not listened_for and name not in HAS_BUTTONS_TOO:
        yield f"No key works the {kind} “{name}”."
    if min(control.get("width", FINGER), control.get("height", FINGER)) < FINGER:
        yield f"“{name}” is smaller than a finger."


class Inspector(Visitor):
    """Of a `SwitchableApp`."""

    def __init__(self, app):
        super().__init__(app, FEW)
        self.found = {}

    def open(self):
        return Walker(self.app)

    def look(self, name):
        screen = self.console.screen
        assert any(each.get("on_click") for each in controls(screen))
        self.found[name] = list(faults(screen))
        # Its parts are drawn one by one, so each change of language is waited for.
        self.app.speak("en-XA")
        with suppress(AssertionError):
            self.console.until(lambda: not self._english())
        self.found[name] += [f"“{each}” is not all translated." for each in self._english()]
        self.app.speak("en")
        self.console.until(lambda: "éé" not in "".join(words(self.console.screen)))

    def _english(self):
        every = words(self.console.screen)
        return [each for each in every if plain_english(_LONG_NAME_OR_CODE.sub("", each), NOT_TRANSLATED)]
