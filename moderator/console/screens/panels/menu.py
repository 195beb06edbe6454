"""Everything that is not needed every minute."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import flet as ft

from games.text import tr
from moderator.console.context import Panel, ScreenContext
from moderator.console.kit.buttons import entry
from moderator.console.kit.layout import back_button, confirm, panel, screen
from moderator.console.kit.widgets import GAP, cell_width, flow, heading, note
from moderator.console.screens import showings
from moderator.console.screens.games import card_check
from moderator.console.screens.lobby.names import names
from moderator.console.screens.panels.backup import BackupPanel
from moderator.console.screens.panels.devices import DevicesPanel
from moderator.console.screens.panels.languages import languages
from moderator.console.screens.panels.mirroring import mirroring_entry
from moderator.console.screens.panels.night import end_the_night
from moderator.console.screens.panels.past_game import export
from moderator.console.screens.panels.past_games import PastGames
from moderator.console.screens.panels.prints import Prints
from moderator.console.screens.panels.ready import Ready
from moderator.console.screens.panels.rules import Rules
from moderator.console.screens.phones import phones

_Offered = Iterator[tuple[ft.Control, bool]]
"""Each entry, and whether it is in the short menu during play."""


class _Entry(NamedTuple):
    group: str
    control: ft.Control
    in_play: bool


def menu(ctx: ScreenContext) -> ft.Control:
    """During play it has at most ten entries, the last of which leads to the others."""
    if not ctx.sitting or ctx.sitting.play.result.over:
        return _grouped(ctx, _entries(ctx, _column(ctx)), back=None)
    width = cell_width(ctx.width, 170 if ctx.phone else ctx.width // 2 - GAP)
    needed = [each.control for each in _entries(ctx, width) if each.in_play]
    more = entry(ctx, tr("More"), ft.Icons.MORE_HORIZ, lambda: ctx.open(_more), width=width)
    return panel(ctx, tr("Menu"), [flow([*needed, more]), note(ctx.edition.voice.status.sentence)])


def _more(ctx: ScreenContext) -> ft.Control:
    return _grouped(ctx, [each for each in _entries(ctx, _column(ctx)) if not each.in_play], back=menu)


def _column(ctx: ScreenContext) -> float:
    return cell_width(ctx.width, 170 if ctx.phone else ctx.width // 3 - GAP)


def _grouped(ctx: ScreenContext, entries: list[_Entry], back: Panel | None) -> ft.Control:
    groups = [
        ft.Column(
            [heading(title, 20), flow([each.control for each in same])],
            width=ctx.width if ctx.phone else _column(ctx),
        )
        for title, same in groupby(entries, lambda each: each.group)
    ]
    voice = note(ctx.edition.voice.status.sentence)
    return screen(ctx, [flow(groups), voice], actions=[back_button(ctx, back)])


def _entries(ctx: ScreenContext, width: float) -> list[_Entry]:
    return [
        _Entry(group, control, in_play)
        for group, entries in (
            (tr("The game"), _game),
            (tr("The evening"), _evening),
            (tr("The room"), _room),
        )
        for control, in_play in entries(ctx, width)
    ]


def _link(ctx: ScreenContext, width: float, label: str, icon: ft.IconData, to: Panel) -> ft.Control:
    return entry(ctx, label, icon, lambda: ctx.open(to), width=width)


def _game(ctx: ScreenContext, width: float) -> _Offered:
    item, link, demo = partial(entry, ctx, width=width), partial(_link, ctx, width), ctx.edition.demo
    yield item(tr("Rules"), ft.Icons.MENU_BOOK, lambda: ctx.open(Rules, holding=True)), True
    yield showings.briefing(ctx, width), True
    if demo and not demo.running and not ctx.sitting:
        yield item(tr("Watch the demo"), ft.Icons.THEATER_COMEDY, ctx.services.switch_demo), False
    if cards := card_check(ctx):
        yield link(tr("Check a card"), ft.Icons.STYLE, cards), True
    if ctx.sitting:
        yield link(tr("Names"), ft.Icons.EDIT, names), True
    if ctx.sitting and not ctx.sitting.play.result.over:
        yield item(tr("Abandon the game"), ft.Icons.CLOSE, lambda: _abandon(ctx)), True


def _evening(ctx: ScreenContext, width: float) -> _Offered:
    item, link, demo = partial(entry, ctx, width=width), partial(_link, ctx, width), ctx.edition.demo
    if story := ctx.sitting.id if ctx.sitting else ctx.settings.previous:
        yield showings.timeline(ctx, story, width), False
    yield showings.standings(ctx, width), False
    yield showings.hall_of_fame(ctx, width), False
    yield item(tr("End the night"), ft.Icons.NIGHTLIGHT, lambda: end_the_night(ctx)), False
    yield link(tr("Past games"), ft.Icons.HISTORY_EDU, PastGames), False
    yield link(tr("Language"), ft.Icons.TRANSLATE, languages), False
    if demo and demo.running:  # It takes the place of Phones, as only a tablet alone has the demo here.
        yield item(tr("Leave the demo"), ft.Icons.LOGOUT, ctx.services.switch_demo), True
    else:
        yield link(tr("Back up and restore"), ft.Icons.SAVE_ALT, BackupPanel), False
    if sitting := ctx.sitting:
        yield item(tr("Export the record"), ft.Icons.DOWNLOAD, lambda: export(ctx, sitting)), False


def _room(ctx: ScreenContext, width: float) -> _Offered:
    item, link, settings = partial(entry, ctx, width=width), partial(_link, ctx, width), ctx.settings
    label, icon = (
        (tr("Unmute the voice"), ft.Icons.VOLUME_OFF)
        if settings.muted
        else (tr("Mute the voice"), ft.Icons.VOLUME_UP)
    )
    yield item(label, icon, lambda: ctx.set(muted=not settings.muted)), True
    label, icon = (
        (tr("Turn sound effects off"), ft.Icons.MUSIC_NOTE)
        if settings.stings
        else (tr("Turn sound effects on"), ft.Icons.MUSIC_OFF)
    )
    yield item(label, icon, lambda: ctx.set(stings=not settings.stings)), False
    label, icon = (
        (tr("Stop teasing a quiet room"), ft.Icons.CAMPAIGN)
        if settings.goading
        else (tr("Tease a quiet room"), ft.Icons.CAMPAIGN_OUTLINED)
    )
    yield item(label, icon, lambda: ctx.set(goading=not settings.goading)), False
    yield link(tr("Ready for tonight?"), ft.Icons.CHECKLIST, Ready), True
    yield mirroring_entry(ctx, width), True
    if ctx.edition.devices:
        yield link(tr("Screens and devices"), ft.Icons.DEVICES, DevicesPanel), False
        yield link(tr("Phones"), ft.Icons.SMARTPHONE, phones), True
    yield link(tr("Print"), ft.Icons.PRINT, Prints), False


def _abandon(ctx: ScreenContext) -> None:
    async def abandon() -> None:
        await ctx.table.clear(ctx.seen.version)
        ctx.session.dealing = False

    confirm(
        ctx,
        tr("Abandon this game?"),
        tr("Nobody wins. The names are kept, and the game can be reopened."),
        tr("Abandon it"),
        abandon,
    )
