"""What one drawing of a screen sees, and the commands that it may give."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, Self, TypeVar

import flet as ft

from games.options import Options
from games.protocol import Move
from games.text import tr
from moderator.common import faults
from moderator.console.services import Services
from moderator.console.session import UNEXPECTED, Action, Session
from moderator.console.taps import Target
from moderator.edition.edition import Edition
from moderator.language import said
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting
from moderator.sitting.stale import Stale
from moderator.table.table import Table

P = ParamSpec("P")
Kept = TypeVar("Kept")
Panel = Callable[["ScreenContext"], ft.Control]

MARGIN = 16
WIDEST = 1280


@dataclass(frozen=True)
class ScreenContext:
    session: Session
    settings: Settings
    sitting: Sitting | None
    """The game, as far as this console may know it: while a TV shows the console, every card is blank."""
    width: float
    """The width between the margins."""
    height: float
    unfinished: Callable[[], Awaitable[None]] | None = None
    """What a tap must first see to, such as a number that is typed and not yet set."""

    @classmethod
    def of(cls, session: Session) -> Self:
        table, page = session.services.table, session.page
        width = min(page.width or 1024, WIDEST) - 2 * MARGIN
        return cls(session, table.settings, session.mirror.sitting(), width, page.height or 768)

    @property
    def services(self) -> Services:
        return self.session.services

    @property
    def edition(self) -> Edition:
        return self.services.edition

    @property
    def table(self) -> Table:
        return self.services.table

    @property
    def seen(self) -> Sitting:
        """The game as this screen shows it."""
        if self.sitting is None:
            raise Stale
        return self.sitting

    @property
    def options(self) -> Options:
        """Those chosen for the game that the lobby is setting up."""
        return self.settings.options.get(self.settings.game, {})

    @property
    def phone(self) -> bool:
        return self.width < 600

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    def on_tap(self, action: Action, *, target: Target | None = None) -> Callable[[], Awaitable[None]]:
        if target:
            self.session.taps.drawn(target)

        async def finish_and_act() -> None:
            if self.unfinished:
                await self.unfinished()
            if inspect.isawaitable(outcome := action()):
                await outcome

        async def handler() -> None:
            await self.session.tap(finish_and_act, target=target)

        return handler

    def objection(self, move: Move) -> str | None:
        """Why the rules would refuse the move now, or None."""
        play = self.seen.play
        return play.game.objection(play.state, {**move, "at": self.seen.at(self.table.now())})

    async def move(self, *moves: Move) -> Sitting:
        sitting = self.seen
        for move in moves:
            sitting = await self.table.move(sitting.version, move)
        return sitting

    async def move_in_turn(self, move: Move) -> None:
        """Makes the move after this console's last few, which the screen may not show yet."""
        session, version = self.session, self.seen.version
        async with session.turn:
            while version in session.own_steps:
                version = session.own_steps[version]
            session.own_steps[version] = (await self.table.move(version, move)).version

    async def set(self, **fields: Any) -> None:
        await self.table.change(lambda settings: settings.changed(**fields))

    def open(self, panel: Panel, *, holding: bool = False) -> None:
        """Shows the panel in place of the screen. While it is `holding`, no phone or computer moves."""
        self.session.panel = panel
        self.table.holds.hold(self.session, holding)

    def close(self) -> None:
        self.session.panel = None
        self.table.holds.hold(self.session, False)

    def return_to(self, panel: Panel | None) -> None:
        if panel:
            self.open(panel)
        else:
            self.close()

    async def download(self, file_name: str, content: bytes) -> None:
        self.session.mirror.require_privacy(tr("Stop mirroring first: the device may show a saved file."))
        await self.session.files.save_file(file_name=file_name, src_bytes=content)


def use_kept(ctx: ScreenContext, initial: Kept) -> tuple[Kept, Callable[[Kept], None]]:
    """`ft.use_state` for a game's screen, except that the value is still there after a panel has closed."""
    session, game_id = ctx.session, ctx.seen.version.game_id

    def keep(value: Kept) -> None:
        session.kept = {game_id: value}
        session.redraw()

    return session.kept.get(game_id, initial), keep


def use_task(work: Callable[[], Awaitable[None]], watched: list[object]) -> None:
    """Runs `work` afresh whenever `watched` changes, and cancels it when the component goes."""
    # Flet cancels an effect's task only if the effect has a cleanup.
    ft.use_effect(work, watched, cleanup=lambda: None)


def component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """`ft.component`, except that an error in drawing shows a message and freezes nothing."""

    @wraps(draw)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Exception as error:
            faults.report(error)
            return ft.Text(said(UNEXPECTED))

    return ft.component(guarded)
