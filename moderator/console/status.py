"""A line on the things that a host cannot see from the tablet: the big screen, the sound, the wake lock."""

import flet as ft

from moderator import palette
from moderator.console.desk import Desk
from moderator.console.widgets import text


def status_line(desk: Desk) -> ft.Control:
    items: list[ft.Control] = [
        ft.Row(
            [
                ft.Icon(
                    ft.Icons.CHECK if well else ft.Icons.WARNING_AMBER,
                    size=15,
                    color=palette.MUTED if well else palette.GOLD,
                ),
                text(words, 13, palette.MUTED if well else palette.GOLD),
            ],
            spacing=4,
            tight=True,
        )
        for well, words in sorted(_findings(desk), key=lambda finding: finding[0])
    ]
    # One line of fixed height: if it grew, every target would shift under the host's finger.
    return ft.Row(items, spacing=16, height=20, scroll=ft.ScrollMode.HIDDEN)


def _findings(desk: Desk) -> list[tuple[bool, str]]:
    services = desk.session.services
    found = []
    if desk.settings.muted:
        found.append((False, "Muted"))
    if services.announcer.place is None:
        found.append((False, "No sound yet: tap any button here, or click the big screen"))
    elif not services.room.screens:
        found.append((False, "No big screen is open: the voice speaks here"))
    elif services.announcer.place == "screen":
        found.append((True, "Big screen linked, with sound"))
    else:
        found.append((False, "The big screen's sound is off: click it once"))
    if desk.session.awake is False:
        found.append((False, "This screen may sleep: turn off auto-lock"))
    voice = services.voice.status
    if voice.engine != "piper":
        loading = f"Natural voice: {voice.progress:.0%} downloaded" if voice.progress is not None else None
        found.append((False, loading or "Plain voice: the menu says why"))
    return found
