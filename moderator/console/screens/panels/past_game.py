"""One saved game, and what can be done with it."""

from functools import reduce

import flet as ft

from games.text import plural, tr
from moderator.archive import records
from moderator.archive.archive import PastGame, Unreadable
from moderator.console.context import Panel, ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import confirm, last_across, panel, warning
from moderator.console.kit.widgets import box, grid, picture, text
from moderator.console.screens import showings
from moderator.console.screens.ending import put_away
from moderator.edition import blocking
from moderator.language.dates import date_and_time
from moderator.look import drawing, palette
from moderator.saved import saving
from moderator.sitting.sitting import Sitting


def title(game: PastGame | Unreadable) -> str:
    if isinstance(game, Unreadable):
        return tr("Saved by a newer version") if game.newer else tr("Damaged")
    return tr("{game} · {date}", game=game.title, date=date_and_time(game.began))


def outcome(ctx: ScreenContext, game: PastGame | Unreadable) -> str:
    if isinstance(game, Unreadable):
        return f"{game.id}.json"
    version = plural(
        "Version {version}, of {n} move", "Version {version}, of {n} moves", game.moves, version=game.version
    )
    no_crown = tr("Nobody won") if game.over else tr("Unfinished")
    facts = [
        version if game.version else "",
        tr("On the table") if _on_the_table(ctx, game) else "",
        tr("Imported") if game.imported else "",
        plural("{n} player", "{n} players", len(game.players)),
        tr("Crowned: {winner}", winner=game.crowned) if game.crowned else no_crown,
    ]
    return reduce(
        lambda one, other: tr("{fact} · {next_fact}", fact=one, next_fact=other), filter(None, facts)
    )


def details(ctx: ScreenContext, game: PastGame | Unreadable, listing: Panel) -> ft.Control:
    async def delete() -> None:
        await ctx.table.delete(game.id)
        ctx.open(listing)

    def ask_to_delete() -> None:
        consequence = tr(
            "{game}\n{outcome}\n\nIt goes for good, from the standings too.",
            game=title(game),
            outcome=outcome(ctx, game),
        )
        confirm(ctx, tr("Delete this game?"), consequence, tr("Delete it"), delete, back=ctx.session.panel)

    async def export_it() -> None:
        await export(
            ctx, await blocking.run(saving.load_game, ctx.table.folder, game.id, ctx.table.settings.people)
        )

    bin_it = button(ctx, tr("Delete"), ask_to_delete, icon=ft.Icons.DELETE_OUTLINE)
    if isinstance(game, Unreadable):
        return warning(ctx, title(game), game.reason, [bin_it], back=listing)

    def guest(name: str) -> ft.Control:
        won = name in game.winners
        mark = [picture(drawing.crown(), 22, tr("Crowned"))] if name == game.crowned else []
        row = ft.Row([*mark, text(name, expand=True), *[text(tr("Won"), 15, palette.GOLD)] * won])
        return box(row, edge=palette.GOLD if won else palette.RAISED)

    winners_first = sorted(game.players, key=lambda name: (name != game.crowned, name not in game.winners))
    body = [text(outcome(ctx, game), 19), grid([guest(name) for name in winners_first], ctx.width, 320)]
    actions = [button(ctx, tr("Export"), export_it, icon=ft.Icons.DOWNLOAD), showings.timeline(ctx, game.id)]
    if not _on_the_table(ctx, game):
        actions = [bin_it, *actions, button(ctx, tr("Reopen"), lambda: _reopen(ctx, game), "primary")]
    hint = tr("An exported record holds every card, shown or not.")
    return panel(ctx, title(game), body, hint, last_across(ctx, actions), back=listing)


async def export(ctx: ScreenContext, sitting: Sitting) -> None:
    # A record knows a computer player only by the name that it came with.
    play = (await blocking.run(sitting.with_current_names, sitting.cast.people.humans)).play
    await ctx.download(f"{play.game.id}-{sitting.id}.json", records.export(play))


def _on_the_table(ctx: ScreenContext, game: PastGame) -> bool:
    return ctx.sitting is not None and ctx.sitting.id == game.id


async def _reopen(ctx: ScreenContext, game: PastGame) -> None:
    async def reopen() -> None:
        await ctx.table.reopen(game.id)
        ctx.close()

    await put_away(ctx, reopen)
