"""The saved games, a page at a time, and importing a record."""

from functools import partial
from typing import cast

import flet as ft

from games.text import joined, tr
from moderator.archive import archive, records
from moderator.archive.archive import PastGame, PastGamesPage, Unreadable
from moderator.console.context import ScreenContext, component, use_task
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.layout import panel, warning
from moderator.console.kit.open_file import OpenFile
from moderator.console.kit.widgets import TARGET, cell_width, flow, plain_text, text
from moderator.console.peek.card import reveal_button
from moderator.console.screens.panels.past_game import details, outcome, title
from moderator.edition import blocking


@component
def PastGames(ctx: ScreenContext, first: int = 0) -> ft.Control:
    number, turn_to = ft.use_state(first)
    page, set_page = ft.use_state(cast(PastGamesPage | None, None))
    folder = ctx.table.folder

    async def read() -> None:
        set_page(await blocking.run(archive.page, folder, number, ctx.table.settings.people))

    use_task(read, [number, ctx.settings.current])

    pick = OpenFile(ctx, tr("Import a record"), lambda file: _import(ctx, file.bytes or b""))
    if page is None:
        return panel(ctx, tr("Past games"), [], tr("Reading the saved games…"), [pick])
    if not page.games:
        return panel(ctx, tr("Past games"), [text(tr("No game has been saved yet."))], actions=[pick])

    def turn(label: str, icon: ft.IconData, to: int) -> ft.Control:
        there = to in range(page.pages)
        action = partial(turn_to, to if there else page.number)
        return button(ctx, label, action, "plain" if there else "greyed", icon=icon)

    turns = [
        turn(tr("Newer"), ft.Icons.CHEVRON_LEFT, page.number - 1),
        turn(tr("Older"), ft.Icons.CHEVRON_RIGHT, page.number + 1),
    ]
    rows = flow([_row(ctx, game, page.number) for game in page.games])
    hint = tr(
        "Page {number} of {pages}, newest first. {total:,} kept.",
        number=page.number + 1,
        pages=page.pages,
        total=page.kept,
    )
    return panel(ctx, tr("Past games"), [rows], hint, [pick, *(turns if page.pages > 1 else [])])


def _row(ctx: ScreenContext, game: PastGame | Unreadable, page: int) -> ft.Control:
    lines: list[ft.Control] = [
        plain_text(words, size=size, weight=weight, max_lines=most, overflow=ft.TextOverflow.ELLIPSIS)
        for words, size, weight, most in (
            (title(game), 15 if ctx.phone else 17, ft.FontWeight.W_600, 1),
            (outcome(ctx, game), 14 if ctx.phone else 15, ft.FontWeight.W_400, 3 if ctx.phone else 2),
        )
    ]
    icon = ft.Icons.CHEVRON_RIGHT if isinstance(game, PastGame) else ft.Icons.WARNING_AMBER
    return pressable(
        ctx,
        ft.Row([ft.Column(lines, spacing=2, tight=True, expand=True), ft.Icon(icon)]),
        lambda: _open(ctx, game, page),
        key=game.id,
        width=cell_width(ctx.width, 440),
        height=TARGET + (48 if ctx.phone else 32),
    )


def _open(ctx: ScreenContext, game: PastGame | Unreadable, page: int = 0) -> None:
    ctx.open(partial(details, game=game, listing=partial(PastGames, first=page)))


async def _import(ctx: ScreenContext, content: bytes) -> None:
    try:
        game_id = await ctx.table.import_record(content)
    except records.RefusedMove as refusal:
        ctx.open(partial(_Refused, number=refusal.number, reason=str(refusal)))
    else:
        _open(ctx, await blocking.run(archive.look_up, ctx.table.folder, game_id, ctx.table.settings.people))


@component
def _Refused(ctx: ScreenContext, number: int, reason: str) -> ft.Control:
    asked, ask = ft.use_state(False)
    words = joined(
        tr("Move {number} is refused.", number=number), reason if asked else tr("The reason may name a card.")
    )
    why = [] if asked else reveal_button(ctx, tr("Show why"), lambda: ask(True))
    return warning(ctx, tr("The record was not imported"), words, why, back=PastGames)
