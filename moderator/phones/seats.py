"""Between the phones and the table. To the phones' pages, this is `moderator.views.phone.Seats`."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from games.names import check_name, folded, known_as
from games.refusal import Refusal, require
from games.text import tr
from moderator.common.changes import Changes
from moderator.guests import roster
from moderator.phones import offers, register
from moderator.phones.presence import Presence
from moderator.phones.queue import Queue, Request
from moderator.phones.register import Admission, Seating, phone_with
from moderator.saved.settings import Settings
from moderator.sitting.stale import Stale
from moderator.table.table import Table
from moderator.views.phone import PhoneStatus, Reason, Seated, Stranger, Waiting
from storage.errors import StorageError

SEAT_HOURS = 24
"""At a start with no game on, an older seat is last party's, and would only be in its owner's way."""
_TRIES = 10
_BATCH_SECONDS = 0.5
_RETRY_SECONDS = 3


class PhoneSeats:
    def __init__(self, table: Table) -> None:
        self.changes = Changes()
        self.phone_changes = Changes()
        """Notifies the console of who waits or is seated, in batches, as each redraw is costly."""
        self._notifying: asyncio.TimerHandle | None = None
        self._table = table
        self._queue = Queue()
        self._document = table.folder.document("phones")
        self._turn = asyncio.Lock()
        self.presence = Presence(lambda phone: self._notify_console() if phone in self._seating else None)
        self._reasons: dict[str, Reason] = {}
        self._wanted: dict[str, str] = {}
        """The name that each phone was last refused."""
        self._saved = register.with_ids(register.load(self._document, table.troubles), table.settings.people)
        playing = table.sitting and not table.sitting.play.result.over
        recent = {
            phone: seat
            for phone, seat in self._saved.items()
            if (playing or table.now() - seat.since < SEAT_HOURS * 3600)
            and seat.guest not in roster.COMPUTER_IDS
        }
        table.recover(roster.Guest(id=seat.guest, name=seat.name) for seat in recent.values())
        self._names = table.names.by_id
        self._seating = register.with_current_names(recent, self._names)
        table.changes.listen(self._follow_table)

    # What the phones may do.

    def standing(self, token: str) -> PhoneStatus:
        phone, sitting = phone_with(token), self._table.stage.beat_player.shown
        if seat := self._seating.get(phone):
            if sitting:
                seated = offers.seated(sitting, seat.name, self._held or self._table.holds.own_move_waits)
                # The old choices no longer hold, and the new ones would tell how the move has gone.
                beats = self._table.stage.beat_player
                return replace(seated, choices=(), held=seated.held or beats.held) if beats.behind else seated
            return Seated(seat.name, playing=bool(known_as(seat.name, self._players)))
        if request := self._queue.of(phone):
            return Waiting(request.name, request.number, taken=self.phone_of(request.name) is not None)
        reason = self._reasons.get(phone)
        freed = reason == "taken" and not self.phone_of(self._wanted[phone])
        return Stranger(self._people(self._players), None if freed else reason)

    @property
    def _held(self) -> bool:
        """No phone may move, as a console has a question open. An exhibit only gives way to a move."""
        return bool(self._table.holds.holders)

    def ask(self, token: str, name: str, ip: str) -> None:
        phone = phone_with(token)
        require(phone not in self._seating, tr("This phone has a seat. Only the Moderator can change it."))
        name = check_name(roster.tidy(name), ())
        require(not self._is_computers(name), roster.computers_name(name))
        self._queue.add(phone, known_as(name, self.names) or name, ip)
        self._reasons.pop(phone, None)
        self._notify()

    def withdraw(self, token: str) -> None:
        if self._queue.remove(phone_with(token)):
            self._notify()

    async def act(self, token: str, key: str) -> None:
        table = self._table
        # Several phones may answer one claim at once. Whoever loses the race is checked afresh.
        for _ in range(_TRIES):
            seat, sitting = self._seating.get(phone_with(token)), table.sitting
            move = offers.chosen(sitting, seat.name, key) if seat and sitting else None
            if not (sitting and move):
                break
            require(not self._held, tr("The Moderator is holding the game. Try again in a moment."))
            try:
                await table.move(sitting.version, move)
            except Stale:
                continue
            except StorageError:
                raise Refusal(tr("The laptop could not save that move. Tell the Moderator.")) from None
            return
        raise Stale

    # What the Moderator may do.

    @property
    def names(self) -> tuple[str, ...]:
        """Everyone who can have a seat: the players, then the other guests."""
        playing = set(map(folded, self._players))
        others = (name for name in roster.names(self._table.settings.guests) if folded(name) not in playing)
        return self._people((*self._players, *roster.in_order(others)))

    @property
    def waiting(self) -> tuple[Request, ...]:
        return self._queue.requests

    @property
    def seated(self) -> frozenset[str]:
        return frozenset(self._seating)

    def phone_of(self, name: str) -> str | None:
        return register.phone_of(self._seating, name)

    def is_there(self, name: str) -> bool:
        """Whether that seat's phone has its page open."""
        return self.phone_of(name) in self.presence

    def doubt(self, request: Request) -> str | None:
        """Why this request needs a decision of its own."""
        name = request.name
        rivals = [other.name for other in self.waiting if other != request]
        if self._is_computers(name):
            return roster.computers_name(name)
        if self.phone_of(name):
            return tr("{name} already has a phone, which would lose the seat.", name=name)
        if known_as(name, rivals):
            return tr("Another phone also asks to be {name}.", name=name)
        sitting = self._table.sitting
        under_way = sitting and not sitting.play.result.over
        if sitting and under_way and offers.seated(sitting, name, holding=False).private is not None:
            return tr(
                "This phone would see {name}'s cards. Check that its number is on {name}'s own.", name=name
            )
        if not known_as(name, self.names) and (twin := roster.look_alike(name, (*self.names, *rivals))):
            return tr("This new name looks like {similar_name}.", similar_name=twin)
        return None

    async def admit(self, requests: Sequence[Request]) -> None:
        """Admits those that still wait just as the Moderator saw them. Whoever is admitted is to play."""
        requests = [request for request in requests if request in self.waiting]

        def enrol(settings: Settings) -> Settings:
            guests = settings.guests
            for request in requests:
                require(not self._is_computers(request.name), roster.computers_name(request.name))
                if not known_as(request.name, (*self.names, *roster.names(guests))):
                    guests = roster.with_guest(guests, request.name)
            return settings.changed(guests=guests)

        await self._table.change(enrol)
        await self.seat({request.phone: request.name for request in requests})

    async def seat(self, names: dict[str, str]) -> None:
        """Gives each phone the seat of that name. A guest who was sitting out is down to play again."""
        guests = {}
        for phone, name in names.items():
            if not (guest := self._table.names.guest_called(name)):
                raise Refusal(tr("{name} is no longer on the list.", name=name))
            require(not guest.computer, roster.computers_name(name))
            guests[phone] = guest

        def edit(seating: Seating) -> Seating:
            for phone, guest in guests.items():
                others = {key: seat for key, seat in seating.items() if seat.guest != guest.id}
                seating = {
                    **others,
                    phone: Admission(name=guest.name, since=self._table.now(), guest=guest.id),
                }
            return seating

        await self._change(edit, "replaced")
        for phone in names:
            self._queue.remove(phone)
        self._notify()
        if back := {g.id for g in guests.values() if not g.playing and g.name not in self._players}:
            await self._table.change(lambda s: s.changed(guests=roster.ticked(s.guests, back, playing=True)))

    async def remove(self, phone: str) -> None:
        await self._change(
            lambda seating: {key: seat for key, seat in seating.items() if key != phone}, "removed"
        )

    def turn_away(self, requests: Sequence[Request]) -> None:
        for request in requests:
            if self._queue.remove(request.phone):
                self._reasons[request.phone] = "taken" if self.phone_of(request.name) else "refused"
                self._wanted[request.phone] = request.name
        self._notify()

    async def keep_saved(self) -> None:
        """Saves what the roster's edits have done to the seats. Runs until cancelled."""
        with self.changes.watch() as changed:
            while True:
                changed.clear()
                try:
                    if self._seating != self._saved:
                        await self._change(lambda seating: seating)
                except StorageError:
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    await changed.wait()

    @property
    def _players(self) -> tuple[str, ...]:
        table = self._table
        if table.sitting:
            return table.sitting.play.result.players
        return roster.in_order(roster.players(table.settings.guests))

    @property
    def _computers(self) -> list[str]:
        return [self._names[each] for each in roster.COMPUTER_IDS if each in self._names]

    def _people(self, names: Sequence[str]) -> tuple[str, ...]:
        computers = self._computers
        return tuple(name for name in names if name not in computers)

    def _is_computers(self, name: str) -> bool:
        return known_as(name, (*self._computers, *roster.COMPUTERS)) is not None

    async def _change(self, edit: Callable[[Seating], Seating], reason: Reason = "unlisted") -> None:
        async with self._turn:
            before = None
            # The roster may change the seats while they are being written.
            while before != self._seating:
                before = self._seating
                after = edit(before)
                await register.save(self._document, after)
                self._saved = after
            self._take(self._saved, reason)
        self._notify()

    def _take(self, seating: Seating, reason: Reason) -> None:
        """Any phone that loses its seat by this is told the `reason`."""
        seating = register.with_current_names(seating, self._names)
        self._reasons |= dict.fromkeys(self._seating.keys() - seating.keys(), reason)
        self._seating = seating

    def _notify(self) -> None:
        self.changes.notify()
        self._notify_console()

    def _notify_console(self) -> None:
        def notify() -> None:
            self._notifying = None
            self.phone_changes.notify()

        self._notifying = self._notifying or asyncio.get_running_loop().call_later(_BATCH_SECONDS, notify)

    def _follow_table(self) -> None:
        """Takes up renames and removals. A seat stays with its guest, and not with their name.

        So does a request, unless that guest has a phone already: then the rename frees the name for it.
        """
        before, self._names = self._names, self._table.names.by_id
        if before != self._names:
            free = before.keys() - {seat.guest for seat in self._seating.values()}
            self._queue.rename({before[key]: name for key, name in self._names.items() if key in free})
            self._take(self._seating, "unlisted")
        self.changes.notify()
