"""The tablet's demo. The page loads again for it, so that it never touches the host's own games."""

from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.checks import Finding
from moderator.tablet.channel import Channel


class TabletDemo:
    """A `moderator.edition.demo.Demo`, and while it runs a `Check` too."""

    warning = tr("This is the demo: leave it from the menu")
    finding = Finding(
        tr("Games saved"), False, tr("This is the demo, which saves nothing. Leave it from the menu.")
    )

    def __init__(self, channel: Channel, running: bool) -> None:
        self.changes = Changes()
        self.running = running
        self._channel = channel

    def switch(self, mirrored: bool) -> None:
        self._channel.tell("demo-switch", {"demo": not self.running, "mirrored": mirrored})
