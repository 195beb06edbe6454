"""The one writer. Each command is checked, applied, saved, and only then published."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from games.announcement import Announcement, announce
from games.protocol import Move
from games.refusal import require
from games.registry import game_called
from games.text import tr
from moderator.archive import archive, backups, restoring
from moderator.archive.records import MOST_MOVES
from moderator.common.wall_time import WallTime
from moderator.edition import blocking
from moderator.guests.roster import Guest, in_order
from moderator.saved import attendance, saving
from moderator.saved.mirroring import Mirroring
from moderator.saved.names import Names
from moderator.saved.portraits import SavedPortraits
from moderator.saved.saved_settings import SavedSettings
from moderator.saved.settings import Settings
from moderator.sitting import corrections
from moderator.sitting.entries import Clocked, Entry, Head, Redone, Undone
from moderator.sitting.sitting import GameVersion, Sitting
from moderator.sitting.stale import Stale, as_seen
from moderator.stage.stage import Stage
from moderator.table.holds import Holds
from moderator.table.timekeeper import Timekeeper
from moderator.views.exhibits import Exhibit
from moderator.views.portrait import Portrait
from storage.errors import StorageError
from storage.folder import DataFolder

P = ParamSpec("P")
R = TypeVar("R")

ABANDONED = announce("abandoned", tr("The Moderator has ended this game."))


def _command(
    method: Callable[Concatenate["Table", P], Awaitable[R]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, R]]:
    """One at a time, and to its end even if its console is gone, so that disk and screens agree."""

    @wraps(method)
    async def run(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> R:
        async def in_turn() -> R:
            async with table._turn:
                return await method(table, *args, **kwargs)

        return await asyncio.shield(in_turn())

    return run


class Table:
    def __init__(self, folder: DataFolder, stage: Stage, now: Callable[[], float]) -> None:
        self.folder = folder
        self.now = now
        self.stage = stage
        self.changes = stage.changes
        """Told after each command, and as the room catches up with it."""
        self.mirroring = Mirroring(folder.document("mirroring"), self.changes)
        self.troubles: list[str] = []
        """Saved files that would not open at the start, as sentences for the host."""
        self.sitting: Sitting | None = None
        self.holds = Holds(lambda: self.sitting, stage)
        self._settings = SavedSettings(folder, self.troubles)
        self._portraits = SavedPortraits(folder, self.troubles)
        self._turn = asyncio.Lock()
        self._timekeeper = Timekeeper(folder.document("notices"))
        self._seat(self._settings.resume())

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def names(self) -> Names:
        return Names(self.settings, self.sitting)

    @property
    def portraits(self) -> dict[str, Portrait]:
        """By the guest's id."""
        return self._portraits.of(self.settings.guests)

    def recover(self, guests: Iterable[Guest]) -> None:
        """At the start: lists guests whom another saved file knows, and a damaged list has lost."""
        self._settings.value = self.settings.including(guests)
        self._publish()

    async def put_up(self, make: Callable[[], Exhibit]) -> None:
        """Makes an exhibit off the event loop. No move waits for it, and one that comes first wins."""
        before = self.sitting
        exhibit = await blocking.run(make)
        if self.sitting is not before:
            raise Stale
        self.stage.put_up(exhibit)

    @_command
    async def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Edits the settings as they are by then, so that two consoles do not overwrite each other."""
        await self._save(edit(self.settings))
        self._publish()

    @_command
    async def portray(self, guest_id: str, portrait: Portrait | None) -> None:
        listed = any(guest.id == guest_id for guest in self.settings.guests)
        require(listed, tr("That guest is no longer on the list."))
        await self._portraits.change({guest_id: portrait})
        self._publish()

    @_command
    async def begin(self, start_clock: bool = False) -> Sitting:
        """Starts the game that the lobby has set up."""
        if self.sitting:
            raise Stale
        # The host is told of deleted data until the next game begins.
        self.folder.restored = False
        settings, now = self.settings, self.now()
        guests = {guest.computer or guest.name: guest.id for guest in settings.guests if guest.playing}
        takes_turns = game_called(settings.game).takes_turns
        options = dict(settings.next_options)
        head = Head(
            time=now,
            game=settings.game,
            players=tuple(guests) if takes_turns else in_order(guests),
            options=options,
            guests=guests,
            wording=settings.wordings.get(settings.game, 0),
        )
        entries = [Clocked(time=now, running=True)] if start_clock else []
        sitting, self._settings.value = await blocking.save(
            saving.begin_game, self.folder, settings, head, entries
        )
        self._seat(sitting, opening=True)
        return sitting

    @_command
    async def reopen(self, game_id: str) -> None:
        if self.sitting:
            raise Stale
        sitting = await blocking.run(saving.load_game, self.folder, game_id, self.settings.people)
        # Nobody can start the clock of a game that does not show one.
        if not (sitting.play.game.timed or sitting.clock.running or sitting.play.result.over):
            sitting = await self._saved(sitting, Clocked(time=self.now(), running=True))
        await self._save(
            attendance.register_missing_players(self.settings, sitting, invite=False).changed(current=game_id)
        )
        self._seat(sitting)

    @_command
    async def import_record(self, content: bytes) -> str:
        """Keeps it among the past games, and returns its id. The game on the table stays."""
        return await blocking.save(
            archive.import_record, self.folder, content, self.now(), self.settings.people
        )

    async def back_up(self) -> backups.Made:
        return await blocking.in_steps(
            backups.make(self.folder, self.settings.people, self.portraits, self.sitting, self.now())
        )

    @_command
    async def restore(self, backup: backups.Backup) -> restoring.Restoration:
        require(not self.sitting, tr("Put the game on the table away first."))
        restoration = await blocking.in_steps(
            restoring.plan(self.folder, self.settings, backup, self.portraits)
        )
        async with self._portraits.adding(restoration.portraits):
            await blocking.save(restoring.write, self.folder, restoration)
        self._settings.value = restoration.settings
        await self._portraits.keep_only(self.settings.guests)
        self._publish()
        return restoration

    @_command
    async def delete(self, game_id: str) -> None:
        require(
            not self.sitting or self.sitting.id != game_id,
            tr("That game is on the table. Put it away first."),
        )
        await blocking.save(self.folder.journal(game_id).delete)
        self.stage.exhibit_player.take_down()
        if mentions := [key for key in ("current", "previous") if getattr(self.settings, key) == game_id]:
            await self._save(self.settings.changed(**dict.fromkeys(mentions)))
        self._publish()

    @_command
    async def clear(self, seen: GameVersion) -> None:
        """Puts the game away, finished or not. Its file is kept, with the clock stopped."""
        sitting = as_seen(self.sitting, seen)
        result = sitting.play.result
        await self._save(
            attendance.next_to_start(self.settings, sitting).changed(current=None, previous=sitting.id)
        )
        if sitting.clock.running:
            # A game whose file has been lost must still be able to leave the table.
            with suppress(StorageError):
                await self._saved(sitting, Clocked(time=self.now(), running=False))
        self._seat(None)
        if not result.over and sitting.clock.started:
            self._publish([ABANDONED])

    @_command
    async def move(self, seen: GameVersion, move: Move) -> Sitting:
        before, now = as_seen(self.sitting, seen), self.now()
        move = {**move, "at": before.at(now)}
        if self.mirroring.on:
            move = before.play.game.secrets.unchecked(move)
        if before.cast.rename_suffix or before.play.game.vocabulary.latecomer(move) is not None:
            # By today's names first: a name that is nobody's now may still be somebody's key.
            before.play.after(move)
        settings = attendance.with_latecomer(self.settings, before, move)
        before = before if settings is self.settings else before.with_current_names(settings.people)
        after = await self._enter(before, before.cast.entry(now, move), settings)
        self._publish([*self._notices_due(), *after.play.history[-1].step.announcements])
        return after

    @_command
    async def undo(self, seen: GameVersion, steps: int = 1) -> None:
        before, revealed = as_seen(self.sitting, seen), self.stage.queue.revealed_steps
        if before.asides != seen.asides:  # The steps were counted without it.
            raise Stale
        after = await self._enter(before, Undone(time=self.now(), steps=steps, known=revealed))
        self._publish(corrections.correction(before.play, after.play, revealed))

    @_command
    async def redo(self, seen: GameVersion) -> None:
        after = await self._enter(as_seen(self.sitting, seen), Redone(time=self.now()))
        self._publish(corrections.restoration(after.play))

    @_command
    async def run_clock(self, seen: GameVersion, running: bool) -> None:
        await self._enter(as_seen(self.sitting, seen), Clocked(time=self.now(), running=running))
        self._publish(self._notices_due())

    @_command
    async def apply_clock_jump(self, wall_time: WallTime) -> None:
        """Takes up a jump in the device's clock, as a stop at the old time and a start at the new."""
        sitting, now, jump = self.sitting, wall_time(), wall_time.jump
        if jump and sitting and sitting.clock.running:
            stop, start = Clocked(time=now, running=False), Clocked(time=now + jump, running=True)
            await blocking.save(saving.save_entry, self.folder, sitting.id, stop, start)
            self.sitting = sitting.after(stop).after(start)
        wall_time.shift(jump)
        self._publish()

    async def keep_time(self) -> None:
        """Gives the clock's notices. Runs until cancelled."""
        with self.changes.watch() as changed:
            while True:
                if isinstance(self.now, WallTime) and self.now.jump:
                    # Until it can be saved, the old time holds.
                    with suppress(StorageError):
                        await self.apply_clock_jump(self.now)
                if due := self._notices_due():
                    self._publish(due)
                changed.clear()
                await self._timekeeper.save(self.sitting)
                # Waking each second, not at the next notice, also copes with a laptop that has slept.
                played = self.sitting.clock.elapsed(self.now()) if self.sitting else 0
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), 1 - played % 1)

    def _notices_due(self) -> list[Announcement]:
        return self._timekeeper.due(self.sitting, self.now())

    async def _enter(self, before: Sitting, entry: Entry, settings: Settings | None = None) -> Sitting:
        require(
            before.length < MOST_MOVES,
            tr("A game holds {most_moves:,} steps at most. Start a new one.", most_moves=MOST_MOVES),
        )
        after = await self._saved(before, entry)
        await self._settings.follow_step(attendance.following(settings or self.settings, before, after))
        self.sitting, self.holds.hitch = after, ""
        return after

    async def _saved(self, before: Sitting, entry: Entry) -> Sitting:
        after = before.after(entry)
        await blocking.save(saving.save_entry, self.folder, before.id, entry)
        return after

    async def _save(self, settings: Settings) -> None:
        """The game on the table takes the new names in the same instant as the list."""
        sitting, names = self.sitting, self.names
        if sitting and settings.people != self.settings.people:
            sitting = await blocking.run(sitting.with_current_names, settings.people)
        await self._settings.save(settings)
        self.sitting = sitting
        if renamed := self.names.changed_since(names):
            self.stage.rename(renamed)
        await self._portraits.keep_only(settings.guests)

    def _seat(self, sitting: Sitting | None, opening: bool = False) -> None:
        self.sitting, self.holds.hitch = sitting, ""
        if sitting:
            self.folder.keep_game(sitting.id)
            if isinstance(self.now, WallTime):
                # The device's clock may have been set back while the app was down.
                self.now.shift(max(0, sitting.clock.time_at(sitting.play.at) - self.now()))
        self._timekeeper.take_up(None if opening else sitting, self.now())
        self.stage.start_afresh(sitting)
        self._publish(due := self._notices_due())
        if sitting and sitting.retraction:
            # Nobody may have heard the correction before the app went down.
            self.stage.last_said = (*sitting.last_told, *due)

    def _publish(self, news: Sequence[Announcement] = ()) -> None:
        self.stage.publish(self.settings, self.portraits, self.sitting, news)
