"""The list of players."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from games.protocol import Game
from games.refusal import require
from games.registry import GAMES, game_called
from games.text import joined, plural, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import Look, button, icon_button, pressable, tile
from moderator.console.kit.fields import field
from moderator.console.kit.focus import take_focus
from moderator.console.kit.layout import centred_message, screen
from moderator.console.kit.open_file import OpenFile
from moderator.console.kit.widgets import (
    GAP,
    TARGET,
    box,
    cell_width,
    centred_column,
    flow,
    grid,
    heading,
    picture,
    plain_text,
    text,
)
from moderator.console.screens.ending import way_back
from moderator.console.screens.games.computers import computer_buttons
from moderator.console.screens.lobby.guest import GuestDetails
from moderator.console.screens.lobby.look_alikes import Query, add_names, unchecked
from moderator.console.screens.lobby.portrait import round_portrait
from moderator.console.screens.lobby.preview import Preview
from moderator.console.screens.lobby.removed import bring_back_button
from moderator.console.screens.roster_edits import edit_roster
from moderator.edition import blocking
from moderator.guests import lists, roster
from moderator.guests.roster import Guest
from moderator.language import said
from moderator.look import crests, drawing, palette


@component
def Players(ctx: ScreenContext) -> ft.Control:
    draft = ctx.services.unsent_names[ctx.session.address]
    drawn = ft.use_memo(list[ft.TextField], [])
    if queried := [name for name, _ in unchecked(ctx)]:
        return ft.Container(Query(ctx, queried), key=f"query-{len(queried)}", expand=True)
    game, guests = game_called(ctx.settings.game), ctx.settings.guests
    playing = roster.players(guests)

    async def add() -> None:
        require(draft.text.strip(), tr("Type a name first, or paste a list of them."))
        if lists.is_a_list(draft.text):
            found = await blocking.run(lists.read_text, draft.text)
            ctx.open(partial(Preview, found=found, taken=draft.clear))
        else:
            await add_names(ctx, [roster.tidy(draft.text)])
            draft.clear()
            if not unchecked(ctx):
                take_focus(lambda: drawn[-1])

    async def open_list(file: ft.FilePickerFile) -> None:
        found = await blocking.run(lists.read_file, file.name, file.bytes or b"")
        ctx.open(partial(Preview, found=found))

    async def go_on() -> None:
        if draft.text.strip():
            await add()
        if ctx.session.panel or unchecked(ctx):
            return
        game.set_up(roster.players(ctx.table.settings.guests), {})
        ctx.session.dealing = True

    names = field(ctx, tr("Names"), draft, add, lines=3, expand=True, whole=lists.is_a_list)
    drawn[:] = [names]
    entry = ft.Row(
        [names, button(ctx, tr("Add"), add, "plain" if playing else "chosen", icon=ft.Icons.ADD)], spacing=GAP
    )
    width = cell_width(ctx.width, 230 if len(guests) > 12 else 320)
    in_order = sorted(guests, key=lambda guest: roster.alphabetically(guest.name))
    numbers = ctx.table.names.crests
    rows = [_row(ctx, guest, numbers[guest.name], width) for guest in in_order]
    listing = flow(rows) if guests else _welcome(ctx)
    troubles = [
        box(text(trouble, colour=palette.ALARM), edge=palette.ALARM) for trouble in ctx.table.troubles
    ]
    ticks = [
        button(ctx, tr("All"), partial(_tick, ctx, guests, True), icon=ft.Icons.CHECK_BOX),
        button(ctx, tr("None"), partial(_tick, ctx, guests, False), icon=ft.Icons.CHECK_BOX_OUTLINE_BLANK),
    ]
    tools = [
        *(ticks if guests else []),
        *(computer_buttons(ctx) if game.computers else []),
        *bring_back_button(ctx),
    ]
    hint = (
        joined(plural("{n} player.", "{n} players.", len(playing)), tr("Tap a name to sit that guest out."))
        if len(playing) in game.seats
        else tr(
            "{title} takes {least} to {most} players, and you have {number}.",
            title=game.title,
            least=game.seats[0],
            most=game.seats[-1],
            number=len(playing),
        )
    )
    look: Look = "primary" if len(playing) in game.seats else "greyed"
    actions = [
        *way_back(ctx),
        OpenFile(ctx, tr("Open a list"), open_list),
        button(ctx, tr("Next: set up"), go_on, look, icon=ft.Icons.ARROW_FORWARD),
    ]
    return screen(ctx, [_games(ctx), entry, *troubles, flow(tools), listing], hint, actions)


def _games(ctx: ScreenContext) -> ft.Control:
    width = (ctx.width + GAP) // len(GAMES) - GAP

    def banner(game: Game[Any]) -> ft.Control:
        chosen = game.id == ctx.settings.game
        title = heading(game.title, 15 if ctx.phone else 22, centred=True)
        title.color, title.style = palette.INK if chosen else palette.GOLD, ft.TextStyle(height=1.15)
        seats = tr("{least} to {most} players", least=game.seats[0], most=game.seats[-1])
        size = tr("{players} · {length}", players=seats, length=game.length)
        lines = (game.about, seats, game.length) if ctx.phone else (game.about, size)
        small = ft.TextStyle(height=1.2, letter_spacing=0)
        below = [
            plain_text(each, size=11 if ctx.phone else 14, text_align=ft.TextAlign.CENTER, style=small)
            for each in lines
        ]
        below[0].weight = ft.FontWeight.NORMAL
        tick = [ft.Icon(ft.Icons.CHECK, size=18)] if chosen and not ctx.phone else []
        title.expand = title.expand_loose = True
        face = centred_column(ft.Row([*tick, title], tight=True, spacing=4), *below, spacing=2)
        look: Look = "chosen" if chosen else "plain"
        choose = partial(ctx.set, game=game.id)
        return pressable(
            ctx, ft.Container(face, padding=6), choose, look, key=game.id, width=None, height=None, padding=0
        )

    return grid([banner(game) for game in GAMES.values()], ctx.width, width)


async def _tick(ctx: ScreenContext, some: Sequence[Guest], playing: bool) -> None:
    await edit_roster(ctx, partial(roster.ticked, ids={guest.id for guest in some}, playing=playing))


def _row(ctx: ScreenContext, guest: Guest, crest: int, width: float) -> ft.Control:
    name = tile(
        ctx,
        guest.name,
        partial(_tick, ctx, [guest], not guest.playing),
        "plain" if guest.playing else "greyed",
        width=width - 48,
        height=TARGET,
        icon=ft.Icons.CHECK_BOX if guest.playing else ft.Icons.CHECK_BOX_OUTLINE_BLANK,
        below="" if guest.playing else tr("Sitting out"),
    )
    label = tr("Edit {name}", name=guest.name)
    edit = icon_button(ctx, ft.Icons.EDIT, label, lambda: ctx.open(partial(GuestDetails, guest=guest)))
    portrait = ctx.table.portraits.get(guest.id)
    face = round_portrait(portrait, 42) if portrait else picture(crests.drawn(crest), 42)
    icon = ft.Icon(ft.Icons.EDIT, size=14, semantics_label=said(label))
    pencil = ft.Container(icon, bgcolor=palette.GROUND, border_radius=9, padding=2)
    edit.content = ft.Stack([face, pencil], alignment=ft.Alignment.BOTTOM_RIGHT)
    return ft.Row([name, edit], spacing=0, width=width, key=guest.id)


def _welcome(ctx: ScreenContext) -> ft.Control:
    how = tr("Type each guest's name and press Enter, paste a whole list, or open one from a file.")
    return centred_message(ctx, picture(drawing.crown(), 96), tr("The court is empty"), how)
