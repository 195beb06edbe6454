"""Ready for tonight?"""

from dataclasses import replace

import flet as ft

from games.announcement import announce, counted
from games.cards import Card
from games.refusal import require
from moderator import palette
from moderator.console import camera_loop
from moderator.console.buttons import button
from moderator.console.camera import Viewfinder
from moderator.console.desk import Desk, component
from moderator.console.layout import screen
from moderator.console.scanner import WIDTH
from moderator.console.widgets import box, cell_width, flow, heading, note, text
from moderator.readiness import Finding

SOUND_CHECK = announce("sound-check", "If you can hear this at the back of the room, the court is ready.")


@component
def Ready(desk: Desk) -> ft.Control:
    session, services = desk.session, desk.session.services
    trying, set_trying = ft.use_state(False)
    found = services.findings()

    def noted(status: camera_loop.Status) -> None:
        if status != camera_loop.STARTING:
            works = status in (camera_loop.READY, camera_loop.SEEN, camera_loop.FOREIGN)
            detail = (
                "The live camera works." if works else f"{status.text} Cards can also be entered by hand."
            )
            services.tablet.camera = replace(services.tablet.camera, ready=works, detail=detail)
            session.redraw()

    async def chime(cards: tuple[Card, ...]) -> None:
        session.speaker.chime()

    async def turn(lens: camera_loop.Lens) -> None:
        await session.tap(lambda: desk.set(lens=lens))

    def sound_check() -> None:
        require(not desk.settings.muted, "The voice is muted.")
        desk.table.say(SOUND_CHECK)

    width = cell_width(desk.width - (WIDTH + 16 if trying and desk.landscape else 0), 400)
    to_do = sum(not finding.ready for finding in found)
    actions = [
        button(desk, "Back", desk.close, icon=ft.Icons.ARROW_BACK),
        button(desk, "Try the sound", sound_check, icon=ft.Icons.CAMPAIGN),
        button(
            desk,
            "Camera off" if trying else "Try the camera",
            lambda: set_trying(not trying),
            icon=ft.Icons.QR_CODE_SCANNER,
        ),
    ]
    return screen(
        desk,
        [heading("Ready for tonight?"), flow([_row(finding, width) for finding in found])],
        f"{counted(to_do, 'thing')} to see to. A game can start all the same." if to_do else "All is ready.",
        actions,
        aside=Viewfinder(chime, desk.settings.lens, turn, None, noted) if trying else None,
    )


def _row(finding: Finding, width: float) -> ft.Control:
    icon, colour = (
        (ft.Icons.CHECK_CIRCLE, palette.IVORY) if finding.ready else (ft.Icons.WARNING_AMBER, palette.GOLD)
    )
    title = text(f"{finding.what}: {'yes' if finding.ready else 'no'}", 18, colour)
    words = ft.Column([title, note(finding.detail)], spacing=0, expand=True)
    return box(ft.Row([ft.Icon(icon, color=colour, size=30), words]), width=width)
