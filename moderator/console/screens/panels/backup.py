"""Back up and restore: the guests and every game, in one file."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.text import joined, plural, tr
from moderator.archive import backups
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import panel
from moderator.console.kit.open_file import OpenFile
from moderator.console.kit.widgets import box, grid, heading, note, text
from moderator.console.screens.ending import put_away
from moderator.edition import blocking
from moderator.guests.people import People
from moderator.language.dates import iso_day
from moderator.look import palette


async def save_backup(ctx: ScreenContext, report: Callable[[str], None]) -> None:
    try:
        report(tr("Making the backup…"))
        made = await ctx.table.back_up()
        await ctx.download(f"grand-emperor-backup-{iso_day(ctx.table.now())}.json", made.content)
    finally:
        report("")
    holds = tr(
        "The backup holds {guests_and_games}.", guests_and_games=_guests_and_games(made.guests, made.games)
    )
    report(joined(holds, _left_out(made.unreadable)))


@component
def BackupPanel(ctx: ScreenContext) -> ft.Control:
    outcome, set_outcome = ft.use_state("")
    table = ctx.table

    async def restore(file: ft.FilePickerFile) -> None:
        try:
            set_outcome(tr("Checking the backup…"))
            backup = await blocking.in_steps(backups.read(file.bytes or b""))
            before = table.settings.people
            added = await table.restore(backup)
        finally:
            set_outcome("")
        if added.guests or added.games:
            words = tr(
                "Restored {guests_and_games}.", guests_and_games=_guests_and_games(added.guests, added.games)
            )
        elif added.portraits:
            words = plural("Restored {n} portrait.", "Restored {n} portraits.", len(added.portraits))
        elif added.files or _details(before) != _details(added.settings.people):
            words = tr("That backup has no new guest or game. Those that are here are now up to date.")
        else:
            words = "" if backup.unreadable else tr("Everything in that backup is here already.")
        set_outcome(joined(words, _left_out(backup.unreadable)))

    saving = box(
        heading(tr("Back up"), 20),
        text(tr("Saves the guests and every game in one file, to keep or to take to another device.")),
        note(tr("The file holds every card, shown or not, and the guests' portraits.")),
        ft.Row(
            [
                button(
                    ctx,
                    tr("Back up"),
                    partial(save_backup, ctx, set_outcome),
                    "primary",
                    icon=ft.Icons.DOWNLOAD,
                )
            ]
        ),
    )
    restoring = box(
        heading(tr("Restore"), 20),
        text(tr("Adds a backup's guests and games to those that are here. Nothing here is lost.")),
        note(tr("An unfinished game can then be reopened from “Past games”.")),
        *(_game_in_the_way(ctx) if ctx.sitting else [ft.Row([OpenFile(ctx, tr("Restore"), restore)])]),
    )
    body = [grid([saving, restoring], ctx.width, 400), text(outcome, 19, palette.GOLD)]
    return panel(ctx, tr("Back up and restore"), body)


def _game_in_the_way(ctx: ScreenContext) -> list[ft.Control]:
    async def come_back() -> None:
        ctx.session.dealing = False
        ctx.open(BackupPanel)

    return [
        text(tr("Put the game on the table away first."), colour=palette.GOLD),
        ft.Row([button(ctx, tr("Put it away"), lambda: put_away(ctx, come_back))]),
    ]


def _details(people: People) -> list[tuple[str, str]]:
    return [(guest.name, guest.say_as) for guest in people.listed]


def _left_out(games: int) -> str:
    words = plural(
        "It leaves out {n} game that would not open.", "It leaves out {n} games that would not open.", games
    )
    return words if games else ""


def _guests_and_games(guests: int, games: int) -> list[str]:
    return [plural("{n} guest", "{n} guests", guests), plural("{n} game", "{n} games", games)]
