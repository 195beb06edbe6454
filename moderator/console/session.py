"""One browser tab's console: what it has open, and its share of the device."""

import asyncio
import contextvars
import inspect
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import flet as ft

from games.refusal import Refusal
from games.text import tr
from moderator.common import faults
from moderator.console.mirror import Mirror
from moderator.console.page_language import PageLanguage
from moderator.console.page_orders import PageOrders
from moderator.console.services import Services
from moderator.console.taps import Taps, Target, Verdict
from moderator.edition.devices import SERVED
from moderator.sitting.sitting import GameVersion
from storage.errors import StorageError

Action = Callable[[], Awaitable[object] | object]

OVERTAKEN = tr("The screen had just changed, so that tap did nothing.")
DOUBLED = tr("That was a double tap, so it counted once.")
LAPSES_AFTER = 2.0
"""Seconds for which a passing message stays, before it makes way for what to do next."""
UNEXPECTED = tr("Something went wrong in the console. The game is safe; try that again.")


class Session:
    def __init__(self, page: ft.Page, services: Services) -> None:
        self.page = page
        self.services = services
        self.address = page.client_ip or "127.0.0.1"
        self.device = SERVED.get()
        self.speaker = services.edition.speaker(page, services.announcer)
        self.files = ft.FilePicker()
        self.taps = Taps()
        self.orders = PageOrders()
        self.mirror = Mirror(services, self.taps, self.orders)
        self._language = PageLanguage(page, self.orders)
        self.panel: Callable[[Any], ft.Control] | None = None
        """Set by `ScreenContext.open`, and drawn from such a context."""
        self.message = ""
        """Why the last tap did nothing."""
        self.dealing = False
        """The lobby is past the list of players."""
        self.kept: dict[str, Any] = {}
        """What a game's screen is in the middle of, by the game's id."""
        self.turn = asyncio.Lock()
        self.own_steps: dict[GameVersion, GameVersion] = {}
        """Where each move of `ScreenContext.move_in_turn` took the game."""
        self.left_up = 0
        """The number of the exhibit that this console has left on the big screen, to do other things."""
        self.tabbed = False
        """A keypad, or Emperor's buttons, have been reached by keyboard."""
        self.awake: bool | None = None
        """Whether the device lets us keep its screen on; None until it has answered."""
        self.absences = 0
        """How often the page has been cut off."""
        self.draw: Callable[[], None] = lambda: None
        self._wakelock = ft.Wakelock()
        # Flet keeps the page in a context variable. A redraw in another's context goes down their socket.
        self._context = contextvars.copy_context()
        self._stops: list[Callable[[], None]] = []
        self._version: GameVersion | None = None
        self._used = self._was_holding = False
        self._waking: asyncio.Task[None] | None = None
        page.session.error = self._caught_by_flet  # type: ignore[method-assign]

    def connect(self) -> None:
        self._stops = [changes.listen(self.redraw) for changes in self.services.changes]
        self._stops += [
            self.services.table.changes.listen(self._follow_mirroring),
            self.services.public_state.changes.listen(self.mirror.follow_the_room),
            self.services.table.changes.listen(self.mirror.follow_the_room),
            self.services.table.changes.listen(self._language.follow),
            self.services.table.changes.listen(self._follow_game),
            self.mirror.stop,
        ]
        self._follow_game()
        self._language.follow()
        self._follow_mirroring()
        self.mirror.start()
        self.services.table.holds.hold(self, self._was_holding)
        if self._used:
            self.speaker.touched()
        self.keep_awake()
        self.redraw()

    def disconnect(self) -> None:
        """Lets go of the game and the voice while the page is away. `connect` takes both up again."""
        self.absences += 1
        self._was_holding = self in self.services.table.holds.holders
        while self._stops:
            self._stops.pop()()
        self.services.table.holds.hold(self, False)
        self.speaker.close()

    def close(self) -> None:
        self.disconnect()
        self.draw = lambda: None

    def _follow_mirroring(self) -> None:
        """Closes whatever is open when mirroring starts or stops, as it may hold a card."""
        if self.mirror.switched():
            self.panel, self.kept, self.message, self._was_holding = None, {}, "", False
            self.services.table.holds.hold(self, False)

    def key_pressed(self, key: str) -> None:
        """Takes note of a key or a touch: fingers.js reports each touch as the key F23 or F24."""
        self.taps.key_pressed(key)
        self.mirror.touched()

    def redraw(self) -> None:
        asyncio.get_running_loop().call_soon(self.draw, context=self._context)

    async def tap(self, action: Action, *, target: Target | None) -> None:
        """Does the action, unless the finger cannot have meant `target`."""
        verdict = self.taps.judge(target) if target else "meant"
        if verdict != "meant":
            self._drop_tap(verdict)
            return
        self._used = True
        self.speaker.touched()
        if not self.awake:
            self.keep_awake()
        with self.taps.answering():
            await self.attempt(action)

    def tap_lost(self) -> None:
        """Tells the host of a tap whose control had already left the screen."""
        self._drop_tap("double" if self.taps.judge(Target("")) == "double" else "overtaken")

    def tap_too_long(self) -> None:
        """Asks for a short tap: a browser opens a file, a window or the camera only within a click."""
        self.message = tr("That button needs a short tap.")
        self.redraw()

    def _follow_game(self) -> None:
        """Lets the message lapse when a phone or the app has moved the game on."""
        sitting = self.mirror.sitting()
        before, self._version = self._version, sitting.version if sitting else None
        if self.message and before != self._version:
            asyncio.get_running_loop().call_later(LAPSES_AFTER, self._lapse, self.message)

    def _lapse(self, message: str) -> None:
        if self.message is message:
            self.message = ""
            self.redraw()

    def _drop_tap(self, verdict: Verdict) -> None:
        if verdict == "overtaken":
            self.message = OVERTAKEN
        elif not self.message:  # Why the first tap was refused matters more.
            self.message = DOUBLED
            asyncio.get_running_loop().call_later(LAPSES_AFTER, self._lapse, DOUBLED)
        self.redraw()

    async def attempt(self, action: Action) -> None:
        """Does the action. A refusal or an error becomes a message, and never costs the screen."""
        self.mirror.in_use()
        self.message = ""
        try:
            if inspect.isawaitable(outcome := action()):
                await outcome
        except (Refusal, StorageError) as refusal:
            self.message = str(refusal)
        except Exception as error:
            faults.report(error)
            self.message = UNEXPECTED
        self.redraw()

    def _caught_by_flet(self, message: str) -> None:
        """Reports an error in an effect or in a handler that is no tap. Flet would show its traceback."""
        if error := sys.exception():
            faults.report(error)
        if self.message != UNEXPECTED:  # An effect that fails at each drawing must not cause another.
            self.message = UNEXPECTED
            self.redraw()

    def keep_awake(self) -> None:
        """Asks for a wake lock. Some browsers want a tap first, and all drop it when the tab is hidden."""
        if self._waking is None or self._waking.done():
            self._waking = asyncio.create_task(self._hold_wakelock())

    async def _hold_wakelock(self) -> None:
        awake = False
        with suppress(RuntimeError, TimeoutError):
            async with asyncio.timeout(10):
                await self._wakelock.enable()  # type: ignore[no-untyped-call]
                # On plain HTTP, enable() does nothing and says nothing.
                awake = await self._wakelock.is_enabled()
        # A device that refuses is asked again at every tap, which must not cost a second drawing.
        if (self.awake, self.services.tablet.awake) != (awake, awake):
            self.awake = self.services.tablet.awake = awake
            self.redraw()
