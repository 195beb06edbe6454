"""The rules and our rulings, to settle an argument."""

from functools import partial

import flet as ft

from games.options import settle
from games.registry import GAMES
from games.text import joined, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import choice
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import box, flow, heading, note, text
from moderator.language import said


@component
def Rules(ctx: ScreenContext) -> ft.Control:
    play = ctx.sitting.play if ctx.sitting else None
    chosen, choose = ft.use_state(play.game.id if play else ctx.settings.game)
    game = GAMES[chosen]
    given = play.options if play and play.game is game else ctx.settings.options.get(chosen, {})
    games = [choice(ctx, each.title, partial(choose, each.id), each is game) for each in GAMES.values()]
    chapters = [
        box(heading(chapter.title, 20), text(joined(*chapter.sentences)), *map(note, chapter.small_print))
        for chapter in game.rules(settle(game.options, given))
    ]
    rulings = box(heading(tr("Our rulings"), 20), *(text(f"•  {said(ruling)}") for ruling in game.rulings))
    return panel(ctx, tr("Rules"), [flow(games), *chapters, rulings], game.credit)
