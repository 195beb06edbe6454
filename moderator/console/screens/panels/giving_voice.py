"""The host's say over the voice: which big screen has it, and whether it may use the internet."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.widgets import flow, note, text
from moderator.edition.devices import device_title


def voice_offer(ctx: ScreenContext) -> list[ft.Control]:
    """Goes under the voice's `sentence`, which says what the host would be agreeing to."""
    offer = ctx.edition.voice.status.offer
    return [flow([button(ctx, offer.label, offer.take)])] if offer else []


def remote_screens(ctx: ScreenContext) -> list[ft.Control]:
    screens = ctx.services.announcer.remote
    rows: list[ft.Control] = []
    for screen in screens.ready:
        given = screen.key == screens.given
        label = tr("Take the voice back") if given else tr("Give it the voice")
        act = button(ctx, label, partial(screens.give, None if given else screen.key))
        number = text(tr("Screen {number}", number=screen.number))
        about = ft.Column([number, note(device_title(screen.name))], spacing=0, expand=True)
        rows.append(ft.Row([about, act], key=screen.key))
    if screens.asking:
        rows.append(note(tr("Look for the same number on the TV: a guest's phone can ask too.")))
    return rows
