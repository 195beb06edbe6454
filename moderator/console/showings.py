"""The buttons that put an exhibit on the big screen."""

from collections.abc import Callable

import flet as ft

from moderator.console.buttons import button
from moderator.console.desk import Desk
from moderator.exhibits import Exhibit
from moderator.table import evening, saving
from moderator.table.timeline import timeline as timeline_of


def briefing(desk: Desk, width: float | None = None) -> ft.Control:
    def start() -> None:
        desk.table.brief()
        desk.close()

    return button(desk, "Briefing", start, icon=ft.Icons.SLIDESHOW, width=width, spot="primary")


def timeline(desk: Desk, game_id: str, width: float | None = None) -> ft.Control:
    def make() -> Exhibit:
        on_the_table = desk.sitting and desk.sitting.id == game_id
        return timeline_of((desk.seen if on_the_table else saving.load_game(desk.table.folder, game_id)).play)

    return _button(desk, "Timeline", ft.Icons.TIMELINE, make, width)


def standings(desk: Desk, width: float | None = None) -> ft.Control:
    def make() -> Exhibit:
        return evening.standings(desk.table.folder, desk.table.now(), desk.settings.guests)

    return _button(desk, "Standings", ft.Icons.EMOJI_EVENTS, make, width)


def _button(
    desk: Desk, label: str, icon: ft.IconData, make: Callable[[], Exhibit], width: float | None
) -> ft.Control:
    async def put_up() -> None:
        await desk.table.put_up(make)
        desk.close()

    return button(desk, label, put_up, icon=icon, width=width, spot="primary")
