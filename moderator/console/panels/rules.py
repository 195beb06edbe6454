"""The rules and our rulings, to settle an argument."""

from functools import partial

import flet as ft

from games.options import settle
from games.registry import GAMES
from moderator.console.buttons import choice
from moderator.console.desk import Desk, component
from moderator.console.layout import panel
from moderator.console.widgets import box, flow, heading, note, text


@component
def Rules(desk: Desk) -> ft.Control:
    play = desk.sitting.play if desk.sitting else None
    chosen, choose = ft.use_state(play.game.id if play else desk.settings.game)
    game = GAMES[chosen]
    given = play.options if play and play.game is game else desk.settings.options.get(chosen, {})
    games = [choice(desk, each.title, partial(choose, each.id), each is game) for each in GAMES.values()]
    chapters = [
        box(heading(chapter.title, 20), text(" ".join(chapter.sentences)), *map(note, chapter.small_print))
        for chapter in game.briefing(settle(game.options, given))
    ]
    rulings = box(heading("Our rulings", 20), *(text(f"•  {ruling}") for ruling in game.rulings))
    return panel(desk, "Rules", [flow(games), *chapters, rulings], game.credit)
