"""Whether the browser will leave the saved games alone."""

from typing import Any

from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.checks import Finding
from moderator.tablet.channel import Channel

_WHAT = tr("Games kept for good")
_KEPT = Finding(_WHAT, True, tr("The browser keeps the guests and the games until you delete them."))
_AFTER_A_WEEK = Finding(
    _WHAT,
    False,
    tr(
        "Safari deletes the guests and the games after a week unused. Tap Share, then “Add to Home Screen”. "
        "That copy starts empty: carry them over with “Back up and restore” in the menu."
    ),
)
_WHEN_FULL = Finding(
    _WHAT,
    False,
    tr(
        "The browser may delete the guests and the games if the device runs short of room, or if this is a "
        "private window. Add the app to the Home Screen, and back up from the menu."
    ),
)
_WHEN_FULL_THOUGH_INSTALLED = Finding(
    _WHAT,
    False,
    tr(
        "The browser may delete the guests and the games if the device runs short of room. "
        "Keep some room free, and back up from the menu after each party."
    ),
)


class Persistence:
    """A `moderator.edition.checks.Check`. Making one asks the browser for persistent storage."""

    def __init__(self, channel: Channel) -> None:
        self.changes = Changes()
        self.finding = _WHEN_FULL
        self.warning = ""
        channel.on("store-safety", self._note)
        channel.tell("store-persist")

    def _note(self, safety: dict[str, Any]) -> None:
        # Safari's week holds for every site that is not on the Home Screen, and for none that is.
        if safety["safari"] and not safety["installed"]:
            self.finding = _AFTER_A_WEEK
        elif safety["persistent"]:
            self.finding = _KEPT
        else:
            self.finding = _WHEN_FULL_THOUGH_INSTALLED if safety["installed"] else _WHEN_FULL
        self.warning = tr("Safari may delete your games: tap here") if self.finding is _AFTER_A_WEEK else ""
        self.changes.notify()
