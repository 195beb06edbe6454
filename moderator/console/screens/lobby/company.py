"""Who plays and who sits out, for a last look before the deal."""

import flet as ft

from games.text import plural
from moderator.console.context import ScreenContext
from moderator.console.kit.widgets import note, text
from moderator.guests.roster import alphabetically
from moderator.look import palette


def company(ctx: ScreenContext) -> ft.Control:
    guests = sorted(ctx.settings.guests, key=lambda guest: alphabetically(guest.name))
    playing, out = ([guest.name for guest in guests if guest.playing is tick] for tick in (True, False))
    who_plays = plural("Playing: {guests}.", "Playing: {guests}.", len(playing), guests=playing)
    lines = [note(who_plays)] if playing else []
    if out:
        who_sits_out = plural("Sitting out: {guests}.", "Sitting out: {guests}.", len(out), guests=out)
        lines.append(text(who_sits_out, 15, palette.GOLD))
    return ft.Column(list(lines), spacing=2)
