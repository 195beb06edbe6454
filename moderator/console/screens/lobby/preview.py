"""What a pasted or opened list gave, to look over before anyone is added."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.refusal import require
from games.text import plural, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import Look, button, choice, tile
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import cell_width, flow, note, text
from moderator.console.screens.lobby.look_alikes import add_names
from moderator.guests import roster
from moderator.guests.lists import GuestList
from moderator.guests.roster import MOST_GUESTS
from moderator.language import said
from moderator.look import palette

MOST_NOTES = 20
MOST_CHOICES = 30


@component
def Preview(ctx: ScreenContext, found: GuestList, taken: Callable[[], None] = lambda: None) -> ft.Control:
    chosen, set_chosen = ft.use_state(-1 if found.question else 0)
    left_out, set_left_out = ft.use_state(frozenset[int]())

    def choose(index: int) -> None:
        set_chosen(index)
        set_left_out(frozenset())

    ways = [
        choice(
            ctx,
            f"{said(each.label)[:40]}: {each.everyone[0][:24]}, …",
            partial(choose, index),
            index == chosen,
        )
        for index, each in enumerate(found.readings[:MOST_CHOICES])
    ]
    if chosen < 0:
        hint = tr("Nobody has been added yet.")
        return panel(ctx, tr("Which are the names?"), [text(found.question), flow(ways)], hint)

    reading = found.readings[chosen]
    everyone, coming = reading.everyone, len(reading.names)
    listed = roster.listed_as(ctx.settings.guests, everyone)
    lines = [line for line in range(len(everyone)) if line not in left_out]
    new = [line for line in lines if not listed[line]]
    excused = {guest.id for line in lines if line >= coming and (guest := listed[line]) and guest.playing}

    async def add() -> None:
        require(lines, tr("Every name is left out."))
        names = [everyone[line] for line in new if line < coming]
        await add_names(ctx, names, [everyone[line] for line in new if line >= coming], excused)
        taken()

    def remark(line: int) -> str:
        guest = listed[line]
        if line in left_out:
            return tr("Left out")
        if line >= coming:
            return tr("Sitting out")
        if guest and guest.name != everyone[line]:
            return tr("Listed as {name}", name=guest.name)
        return "" if not guest else tr("Already listed") if guest.playing else tr("Listed, sitting out")

    def entry(index: int, name: str) -> ft.Control:
        out = index in left_out
        toggle = partial(set_left_out, lambda latest: latest ^ {index})
        icon = ft.Icons.CHECK_BOX_OUTLINE_BLANK if out else ft.Icons.CHECK_BOX
        look: Look = "greyed" if out or listed[index] else "plain"
        width = cell_width(ctx.width, 170 if ctx.phone else 230)
        shown = tile(ctx, name[:80], toggle, look, width=width, icon=icon, below=remark(index))
        return ft.Container(shown, key=str(index))

    notes = [text(each, 15, palette.GOLD) for each in reading.notes[:MOST_NOTES]]
    if len(reading.notes) > MOST_NOTES:
        more = tr("And {number} more like that.", number=len(reading.notes) - MOST_NOTES)
        notes.append(text(more, 15, palette.GOLD))
    body = [*notes, flow([entry(index, name) for index, name in enumerate(everyone[:MOST_GUESTS])])]
    if len(ways) > 1:
        body += [note(tr("Or take the names from:")), flow(ways)]
    hint = tr("Nobody has been added yet. Tap a name to leave it out.")
    label = plural("Add {n} name", "Add {n} names", len(new)) if new or not lines else tr("Done")
    return panel(ctx, tr("Is this your list?"), body, hint, [button(ctx, label, add, "primary")])
