"""A seated guest's own portrait, from their phone."""

from games.refusal import Refusal, require
from games.text import tr
from moderator.common.rate_limit import RateLimit
from moderator.edition.portrait_maker import MakePortrait
from moderator.guests.roster import MOST_GUESTS, Guest
from moderator.phones.seats import PhoneSeats
from moderator.table.table import Table
from moderator.views.phone import Seated
from moderator.views.portrait import Portrait
from storage.errors import StorageError

A_MINUTE = 6


class PhonePortraits:
    def __init__(self, table: Table, seats: PhoneSeats, make: MakePortrait) -> None:
        self._table, self._seats, self._make = table, seats, make
        self._sent = RateLimit(A_MINUTE, A_MINUTE * MOST_GUESTS)

    async def send(self, token: str, text: str) -> None:
        """`text` is the square that the phone has made, in base64. An empty one removes the portrait."""
        guest, portrait = self._guest_at(token), None
        if text:
            require(self._sent.allows(guest.id), tr("That is a lot of pictures. Try again in a minute."))
            self._sent.count(guest.id)
            # Only its pixels are kept: other browsers are never sent a phone's own bytes.
            portrait = await self._make(Portrait.from_text(text).jpeg)
        try:
            await self._table.portray(guest.id, portrait)
        except StorageError:
            raise Refusal(tr("The laptop could not save that. Tell the Moderator.")) from None

    def _guest_at(self, token: str) -> Guest:
        status = self._seats.standing(token)
        if isinstance(status, Seated) and (guest := self._table.names.guest_called(status.name)):
            return guest
        raise Refusal(tr("Only a phone that the Moderator has admitted can send a portrait."))
