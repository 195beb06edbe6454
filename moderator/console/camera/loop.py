"""The loop behind the viewfinder: take a picture, read it, report what is new."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from games.cards import Card
from games.refusal import Refusal
from games.text import tr
from moderator.console.camera.live import Lens, LiveCamera, Status
from moderator.console.camera.sightings import Sightings
from moderator.edition.card_reader import CardReader, Scan

OnCards = Callable[[tuple[Card, ...]], Awaitable[None]]

READY = Status(tr("Show a card's face to the camera."))
SEEN = Status(tr("A card is in view."))
READING = Status(tr("Reading the photo…"))
FOREIGN = Status(tr("That code is not one of this game's cards."), alarming=True)
NO_CARD = Status(tr("No card can be read in that photo. Try closer, in more light."), alarming=True)
# The same whatever the doubt, since a mirrored console shows it to the room.
DOUBT = Status(tr("Hold the card closer and still, with its corners clear. Or tap it in."), alarming=True)

_STATUS_SECONDS = 0.8
_DOUBT_SECONDS = 2.0


class CodesOnly(Status):
    """The camera works, on a device that cannot read an ordinary pack."""


class CameraLoop:
    """Lasts as long as its viewfinder, which hands it the latest callback at each render."""

    on_cards: OnCards

    def __init__(self, page: ft.Page, show: Callable[[Status], None], reader: CardReader) -> None:
        self._reader = reader
        self.live = LiveCamera(page)
        self._show = show
        self._sightings = Sightings()
        self._epoch: object = None
        self._status_until = 0.0
        self._doubt_since = math.inf
        self.photo_wanted = False
        """The next frame is to be read as a photo, with every try that there is."""
        self.complaining = False
        """What was wrong with a photo stays in view until this is cleared, or a card is seen."""

    def enter(self, epoch: object) -> None:
        """In a new epoch, a card that is still in view counts again."""
        if epoch != self._epoch:
            self._epoch, self._sightings = epoch, Sightings()

    async def watch(self, lens: Lens) -> Status:
        """Reads frames until it is cancelled, or else says why it cannot."""
        try:
            return await self.live.watch(lens, partial(self._look, self._reader.live()))
        finally:
            self.photo_wanted = False

    async def read(self, photo: bytes) -> None:
        self.complaining = True  # A tablet takes seconds over a large one, and the words must stay that long.
        self._show(READING)
        outcome = await self._outcome(photo)
        self.complaining = outcome.alarming
        self._show(outcome)

    async def _outcome(self, photo: bytes) -> Status:
        try:
            reading = await self._reader.photo(photo)
        except Refusal as refusal:
            return Status(str(refusal), alarming=True)
        if reading.codes_only and not reading.foreign:
            return Status(reading.codes_only, alarming=True)
        if not reading.cards:
            return FOREIGN if reading.foreign else NO_CARD
        self._sightings.new_in(reading.cards, time.monotonic())  # Or the next frame would count them again.
        await self._report(reading.cards)
        return Status(tr("Photo read."))

    async def _look(self, read: Callable[[bytes], Awaitable[Scan]], frame: bytes) -> None:
        if self.photo_wanted:
            self.photo_wanted = False
            await self.read(frame)
            return
        now = time.monotonic()
        reading = await read(frame)
        self._show_frame(reading, now)
        if new := self._sightings.new_in(reading.cards, now):
            await self._report(new)

    def _show_frame(self, reading: Scan, now: float) -> None:
        """A status outlasts its frame, so that it does not flicker."""
        if reading.doubtful:
            self._doubt_since = min(self._doubt_since, now)
        elif reading.cards or now > self._status_until:
            self._doubt_since = math.inf
        if reading.cards or reading.foreign or reading.doubtful:
            self._status_until = now + _STATUS_SECONDS
        if now - self._doubt_since >= _DOUBT_SECONDS:
            self._show(DOUBT)
        elif reading.cards or reading.foreign:
            self._show(SEEN if reading.cards else FOREIGN)
            self.complaining = False
        elif (reading.doubtful or now > self._status_until) and not self.complaining:
            self._show(CodesOnly(reading.codes_only) if reading.codes_only else READY)

    async def _report(self, cards: tuple[Card, ...]) -> None:
        # A task of its own: the last card of a deal unmounts the viewfinder, which cancels this loop.
        await asyncio.wait([asyncio.ensure_future(self.on_cards(cards))])
