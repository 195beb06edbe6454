"""Ending the night: the prizes, a picture for the group's chat, and a backup."""

from functools import partial

import flet as ft

from games.text import listed, plural, tr
from moderator.archive.finale import finale as finale_of
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import last_across, screen
from moderator.console.kit.widgets import centred_column, heading, picture, plain_text, text
from moderator.console.screens.ending import put_away
from moderator.console.screens.games.ceremony import banner, emblem
from moderator.console.screens.panels.backup import save_backup
from moderator.language.dates import iso_day
from moderator.look import crests, drawing, palette
from moderator.views.exhibits import Finale, Prize

_WIDEST, _PIXELS = 760, 1440


async def end_the_night(ctx: ScreenContext) -> None:
    table = ctx.table

    async def begin() -> None:
        ctx.session.dealing = False
        await table.put_up(lambda: finale_of(table.folder, table.now(), table.settings.people))
        ctx.close()

    await put_away(ctx, begin)


@component
def NightsEnd(ctx: ScreenContext, finale: Finale) -> ft.Control:
    outcome, set_outcome = ft.use_state("")
    player, width = ctx.table.stage.exhibit_player, min(ctx.width, _WIDEST)
    if finale.at != "farewell":  # The console may be on the TV, and must not run ahead of the voice.
        sign = centred_column(
            picture(drawing.crown(), 120),
            heading(tr("The room is hearing the prizes"), centred=True),
            text(finale.sentence, 18 if ctx.phone else 24, centred=True),
        )
        skip = button(ctx, tr("Skip to the farewell"), player.skip_to_farewell, icon=ft.Icons.SKIP_NEXT)
        return screen(ctx, [sign], actions=[button(ctx, tr("Back"), player.take_down), skip])
    keepsake = ft.Screenshot(_keepsake(ctx, finale, width))

    async def save_picture() -> None:
        png = await keepsake.capture(pixel_ratio=_PIXELS / width)
        await ctx.download(f"grand-emperor-{iso_day(finale.time)}.png", png)

    actions = [
        button(ctx, tr("Back"), player.take_down, icon=ft.Icons.ARROW_BACK),
        button(ctx, tr("Back up"), partial(save_backup, ctx, set_outcome), icon=ft.Icons.SAVE_ALT),
        button(ctx, tr("Save the picture"), save_picture, "primary", icon=ft.Icons.IMAGE),
    ]
    hint = outcome or tr("Save the picture for the group's chat. The farewell stays on the big screen.")
    return screen(
        ctx, [ft.Row([keepsake], alignment=ft.MainAxisAlignment.CENTER)], hint, last_across(ctx, actions)
    )


def _keepsake(ctx: ScreenContext, finale: Finale, width: float) -> ft.Control:
    """It has crests and no portraits, as the guests gave those for the room alone."""
    numbers, size = ctx.table.names.crests, 13 if ctx.phone else 17

    def crest(name: str, side: float) -> ft.Control:
        return picture(crests.drawn(numbers[name]), side)

    def guest(name: str) -> ft.Control:
        return ft.Row(
            [crest(name, 1.6 * size), plain_text(name, size=size, expand=True, expand_loose=True)],
            tight=True,
            spacing=5,
        )

    def row(controls: list[ft.Control]) -> ft.Control:
        return ft.Row(controls, wrap=True, spacing=size, run_spacing=6, alignment=ft.MainAxisAlignment.CENTER)

    def prize(each: Prize) -> ft.Control:
        words = tr("{prize}: {holders}", prize=each.award.title, holders=listed(each.holders))
        line = plain_text(words, size=size + 1, expand=True, expand_loose=True)
        return ft.Row([picture(emblem(each.award.emblem), 1.6 * size), line], tight=True)

    champions = [each.player for each in finale.champions]
    crowning = [
        row([crest(name, 5 * size if len(champions) < 4 else 2 * size) for name in champions]),
        banner(listed(champions) or " ", width - 60, 2.4 * size, lines=3),
        *(text(finale.record, size, palette.GOLD, centred=True) for _ in champions[:1]),
    ]
    games = plural("{n} game played", "{n} games played", finale.games)
    column = centred_column(
        picture(drawing.crown(), 2.6 * size),
        text(
            tr("{fact} · {next_fact}", fact=iso_day(finale.time), next_fact=games),
            size,
            palette.MUTED,
            centred=True,
        ),
        *(crowning if champions else []),
        *map(prize, finale.prizes),
        ft.Divider(color=palette.EDGE),
        row([guest(name) for name in finale.guests]),
        heading(tr("Grand Emperor"), size, centred=True),
    )
    framed = ft.Container(column, padding=size, border=ft.Border.all(2, palette.GOLD), border_radius=14)
    return ft.Container(framed, width=width, padding=10, bgcolor=palette.GROUND)
