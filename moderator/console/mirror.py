"""One console's part while a TV shows whatever it shows: what it may know, and who has its display."""

import asyncio
import math
import time
from typing import Literal

from games.cards import Card
from games.refusal import require
from moderator.console.page_orders import PageOrders, order
from moderator.console.services import Services
from moderator.console.taps import Taps
from moderator.sitting.blanking import blanked
from moderator.sitting.sitting import Sitting

IDLE = 15.0
"""Seconds without a touch, a key or a scan, after which the big screen takes the display."""
REACHING = 3.0
"""Seconds that it leaves a host who has touched and not yet tapped, so that a computer can be stopped."""

Showing = Literal["scene", "controls", "off", "window"]


def order_to_show(services: Services, showing: Showing) -> str:
    link = services.edition.public_link
    return order("mirror", f"{showing}?{link.page if link else ''}")


class Mirror:
    def __init__(self, services: Services, taps: Taps, orders: PageOrders) -> None:
        self._services = services
        self._taps = taps
        self._orders = orders
        self._blanked: tuple[Sitting, Sitting] | None = None
        self._read: tuple[float, set[Card]] = (-math.inf, set())
        self._news = self._latest_news()
        self._touched_at = -math.inf
        self._timer: asyncio.TimerHandle | None = None
        self._was_on = self._ever_on = self.on

    @property
    def on(self) -> bool:
        return self._services.table.mirroring.on

    def sitting(self) -> Sitting | None:
        """All that a screen is given of the game. What it lacks, no screen can draw."""
        sitting = self._services.table.sitting
        if sitting is None or not self.on:
            return sitting
        if self._blanked is None or self._blanked[0] is not sitting:
            self._blanked = sitting, blanked(sitting)
        return self._blanked[1]

    def require_privacy(self, refusal: str) -> None:
        """Refuses a tap that would put a secret on the TV."""
        require(not self.on, refusal)

    @property
    def would_spoil_result(self) -> bool:
        """The console's screens would show the room a result that the voice has yet to announce."""
        return self.on and self._services.table.stage.beat_player.behind

    def unread(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Leaves out the cards that were read since the last tap, while the console is mirrored.

        No duplicate is refused then, so a card that strays back into view would pass for the next one.
        """
        if not self.on:
            return cards
        if self._read[0] != self._taps.tapped_at:
            self._read = self._taps.tapped_at, set()
        new = tuple(card for card in cards if card not in self._read[1])
        if len(new) == 1:
            self._read[1].update(new)
        return new

    def start(self) -> None:
        self._news = self._latest_news()
        if self._ever_on or self.on:  # The page may have missed the last word.
            self._show("controls" if self.on else "off")
        self.in_use()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def switched(self) -> bool:
        """Takes up a change of mode, and says whether there was one."""
        if self._was_on == self.on:
            return False
        self._was_on, self._ever_on = self.on, True
        self.start()
        return True

    def touched(self) -> None:
        """The page has brought the controls back by itself."""
        self._touched_at = time.monotonic()
        self.in_use()

    def in_use(self) -> None:
        self._services.table.mirroring.in_use()
        self._show_scene_after(IDLE)

    def follow_the_room(self) -> None:
        before, self._news = self._news, self._latest_news()
        if self._news - before:
            reaching = self._touched_at > self._taps.tapped_at
            self._show_scene_after(self._touched_at + REACHING - time.monotonic() if reaching else 0)

    def _latest_news(self) -> set[object]:
        table = self._services.table
        captions = self._services.public_state.bulletin.captions
        # A call-up is left out: the console names that guest itself, and its keys are about to be needed.
        news: set[object] = {caption.number for caption in captions if caption.kind != "summons"}
        if table.stage.exhibit_player.exhibit:
            news.add(("exhibit", table.stage.exhibit_player.number))
        if table.stage.beat_player.behind:  # Its first caption may wait for the voice.
            news.add("a result")
        return news

    def _show_scene_after(self, seconds: float) -> None:
        self.stop()
        if self.on:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._show_scene)

    def _show_scene(self) -> None:
        self._show("scene")
        self._show_scene_after(IDLE)  # Again, as the page does not give way while a name is being typed.

    def _show(self, showing: Showing) -> None:
        self._orders.send(order_to_show(self._services, showing))
