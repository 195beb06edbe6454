"""Everything that is not needed every minute."""

import flet as ft

from games.text import tr
from moderator.console.context import Panel, ScreenContext
from moderator.console.kit.buttons import entry
from moderator.console.kit.layout import back_button, confirm, screen
from moderator.console.kit.widgets import GAP, cell_width, flow, heading, note
from moderator.console.screens import showings
from moderator.console.screens.games import card_check
from moderator.console.screens.lobby.names import names
from moderator.console.screens.panels.backup import BackupPanel
from moderator.console.screens.panels.devices import DevicesPanel
from moderator.console.screens.panels.languages import languages
from moderator.console.screens.panels.mirroring import mirroring_entry
from moderator.console.screens.panels.past_game import export
from moderator.console.screens.panels.past_games import PastGames
from moderator.console.screens.panels.prints import Prints
from moderator.console.screens.panels.ready import Ready
from moderator.console.screens.panels.rules import Rules
from moderator.console.screens.phones import phones
from moderator.console.session import Action


def menu(ctx: ScreenContext) -> ft.Control:
    services, muted, stings = ctx.services, ctx.settings.muted, ctx.settings.stings
    width = cell_width(ctx.width, 170 if ctx.phone else ctx.width // 3 - GAP)
    story = ctx.sitting.id if ctx.sitting else ctx.settings.previous

    def item(label: str, icon: ft.IconData, action: Action) -> ft.Control:
        return entry(ctx, label, icon, action, width=width)

    def link(label: str, icon: ft.IconData, to: Panel) -> ft.Control:
        return item(label, icon, lambda: ctx.open(to))

    rules = item(tr("Rules"), ft.Icons.MENU_BOOK, lambda: ctx.open(Rules, holding=True))
    game = [rules, showings.briefing(ctx, width)]
    evening = [
        *([showings.timeline(ctx, story, width)] if story else []),
        showings.standings(ctx, width),
        link(tr("Past games"), ft.Icons.HISTORY_EDU, PastGames),
        link(tr("Language"), ft.Icons.TRANSLATE, languages),
    ]
    reached = [
        link(tr("Screens and devices"), ft.Icons.DEVICES, DevicesPanel),
        link(tr("Phones"), ft.Icons.SMARTPHONE, phones),
    ]
    room = [
        item(
            tr("Unmute the voice") if muted else tr("Mute the voice"),
            ft.Icons.VOLUME_OFF if muted else ft.Icons.VOLUME_UP,
            lambda: ctx.set(muted=not muted),
        ),
        item(
            tr("Turn sound effects off") if stings else tr("Turn sound effects on"),
            ft.Icons.MUSIC_NOTE if stings else ft.Icons.MUSIC_OFF,
            lambda: ctx.set(stings=not stings),
        ),
        item(
            tr("Leave a quiet room alone") if ctx.settings.goading else tr("Goad a quiet room"),
            ft.Icons.CAMPAIGN if ctx.settings.goading else ft.Icons.CAMPAIGN_OUTLINED,
            lambda: ctx.set(goading=not ctx.settings.goading),
        ),
        link(tr("Ready for tonight?"), ft.Icons.CHECKLIST, Ready),
        mirroring_entry(ctx, width),
        *(reached if services.edition.devices else []),
        link(tr("Print"), ft.Icons.PRINT, Prints),
    ]
    demo = services.edition.demo
    if demo and demo.running:
        evening.append(item(tr("Leave the demo"), ft.Icons.LOGOUT, services.switch_demo))
    else:
        evening.append(link(tr("Back up and restore"), ft.Icons.SAVE_ALT, BackupPanel))
        if demo and not ctx.sitting:
            game.append(item(tr("Watch the demo"), ft.Icons.THEATER_COMEDY, services.switch_demo))
    if cards := card_check(ctx):
        game.append(link(tr("Check a card"), ft.Icons.STYLE, cards))
    if sitting := ctx.sitting:
        game.append(link(tr("Names"), ft.Icons.EDIT, names))
        evening.append(item(tr("Export the record"), ft.Icons.DOWNLOAD, lambda: export(ctx, sitting)))
        if not sitting.play.result.over:
            game.append(item(tr("Abandon the game"), ft.Icons.CLOSE, lambda: _abandon(ctx)))
    groups = [
        ft.Column([heading(title, 20), flow(items)], width=ctx.width if ctx.phone else width)
        for title, items in ((tr("The game"), game), (tr("The evening"), evening), (tr("The room"), room))
    ]
    voice = note(services.edition.voice.status.sentence)
    return screen(ctx, [flow(groups), voice], actions=[back_button(ctx)])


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
