"""One guest: rename, say it as, portrait, remove."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import Panel, ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.fields import field, use_draft
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import GAP
from moderator.console.screens.lobby.portrait import PortraitChooser
from moderator.console.screens.roster_edits import edit_roster
from moderator.guests import roster
from moderator.guests.roster import Guest
from moderator.language import current
from moderator.saved.settings import Settings
from moderator.voice import speakable


def _editing(guest_id: str, edited: Mapping[str, str], settings: Settings) -> Settings:
    """The settings with that guest edited, who may be a reopened game's player and off the list."""
    if settings.current and (gone := tuple(guest for guest in settings.removed if guest.id == guest_id)):
        (changed,) = roster.with_edit(gone, guest_id, **edited)
        return settings.changed(removed=[changed if each in gone else each for each in settings.removed])
    return settings.changed(guests=roster.with_edit(settings.guests, guest_id, **edited))


@component
def GuestDetails(ctx: ScreenContext, guest: Guest, back: Panel | None = None) -> ft.Control:
    name, say_as = use_draft(guest.name), use_draft(guest.say_as)

    async def save() -> None:
        typed = {"name": roster.tidy(name.text), "say_as": roster.tidy(say_as.text)}
        edited = {key: value for key, value in typed.items() if value != getattr(guest, key)}
        await ctx.table.change(partial(_editing, guest.id, edited))
        ctx.return_to(back)

    async def remove() -> None:
        await edit_roster(ctx, lambda guests: tuple(each for each in guests if each.id != guest.id))
        ctx.close()

    async def listen() -> None:
        # A whole sentence, since the voice garbles a word on its own.
        await ctx.session.speaker.listen(
            tr("{winner} wins the duel.", winner=speakable(say_as.text.strip() or name.text, current()))
        )

    hearing = button(ctx, tr("Listen"), listen, icon=ft.Icons.HEARING)
    saying = ft.Row([field(ctx, tr("Say it as"), say_as, save, expand=True), hearing], spacing=GAP)
    hint = tr("If the voice gets the name wrong, spell it as it sounds: Shivawn for Siobhán.")
    done = button(ctx, tr("Save"), save, "primary")
    removal = [] if ctx.sitting else [button(ctx, tr("Remove"), remove, icon=ft.Icons.DELETE_OUTLINE)]
    listed = any(each.id == guest.id for each in ctx.settings.guests)
    body = [field(ctx, tr("Name"), name, save), saying, *([PortraitChooser(ctx, guest)] if listed else [])]
    return panel(ctx, guest.name, body, hint, [*removal, done], back=back)
