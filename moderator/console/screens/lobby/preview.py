"""What a pasted or opened list gave, to look over before anyone is added."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from games.names import folded
from games.refusal import require
from games.text import plural, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button, choice, icon_button, tile
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import cell_width, flow, note, text
from moderator.console.screens.lobby.look_alikes import add_names
from moderator.guests import relisting, roster
from moderator.guests.lists import GuestList, Person, Reading
from moderator.guests.relisting import Place
from moderator.guests.roster import MOST_GUESTS, Guest
from moderator.language import said
from moderator.look import palette
from moderator.saved.settings import Settings

MOST_NOTES = 20
MOST_CHOICES = 30


@component
def Preview(ctx: ScreenContext, found: GuestList, taken: Callable[[], None] = lambda: None) -> ft.Control:
    chosen, set_chosen = ft.use_state(-1 if found.question else 0)
    ways = [
        choice(
            ctx,
            f"{said(each.label)[:40]}: {each.people[0].name[:24]}, …",
            partial(set_chosen, index),
            index == chosen,
        )
        for index, each in enumerate(found.readings[:MOST_CHOICES])
    ]
    if chosen < 0:
        hint = tr("Nobody has been added yet.")
        return panel(ctx, tr("Which are the names?"), [text(found.question), flow(ways)], hint)
    others = [note(tr("Or take the names from:")), flow(ways)] if len(ways) > 1 else []
    return ft.Container(_People(ctx, found.readings[chosen], others, taken), key=str(chosen), expand=True)


@component
def _People(
    ctx: ScreenContext, reading: Reading, others: Sequence[ft.Control], taken: Callable[[], None]
) -> ft.Control:
    moved, set_moved = ft.use_state(dict[int, Place]())
    people, replies = reading.people, ctx.settings.replies
    listed = roster.listed_as(ctx.settings.guests, [person.name for person in people])
    places = [
        moved.get(line, relisting.proposed(each, listed[line], replies)) for line, each in enumerate(people)
    ]
    kept = [line for line, place in enumerate(places) if place is not Place.LEFT_OUT]

    async def add() -> None:
        require(kept, tr("Every name is left out."))
        seen_before = [
            each.name if folded(each.name) in replies and not guest else ""
            for each, guest in zip(people, listed, strict=True)
        ]
        removed = roster.listed_as(ctx.settings.people.humans.removed[::-1], seen_before)
        known = {line: guest for line in kept if (guest := listed[line] or removed[line])}

        def newcomers(place: Place) -> list[str]:
            return [people[line].name for line in kept if places[line] is place and line not in known]

        def settled(settings: Settings) -> Settings:
            for line, guest in known.items():
                settings = settings.bringing_back(guest.id)
                if guest.playing != (places[line] is Place.PLAYS):
                    settings = settings.attending(guest.id, not guest.playing)
            return settings.changed(replies=relisting.remembering(settings.replies, people))

        await add_names(ctx, newcomers(Place.PLAYS), newcomers(Place.SITS_OUT))
        await ctx.table.change(settled)
        taken()

    def move(places: dict[int, Place]) -> None:
        set_moved(lambda latest: latest | places)

    width = cell_width(ctx.width, 480 if any(person.rest for person in people) else 230)
    entries = [
        _entry(ctx, line, person, listed[line], places[line], width, move)
        for line, person in enumerate(people[:MOST_GUESTS])
    ]
    notes = [text(each, 15, palette.GOLD) for each in reading.notes[:MOST_NOTES]]
    if len(reading.notes) > MOST_NOTES:
        more = tr("And {number} more like that.", number=len(reading.notes) - MOST_NOTES)
        notes.append(text(more, 15, palette.GOLD))
    new = sum(not listed[line] for line in kept)
    label = plural("Add {n} name", "Add {n} names", new) if new or not kept else tr("Done")
    back_in = {line: _as_listed(each) for line, each in enumerate(people) if line not in kept}
    actions = [button(ctx, tr("All"), partial(move, back_in), icon=ft.Icons.CHECK_BOX)] if back_in else []
    hint = tr("Nobody has been added yet. Tap a name to leave it out, or the chair to sit that guest out.")
    body = [*notes, flow(entries), *others]
    return panel(ctx, tr("Is this your list?"), body, hint, [*actions, button(ctx, label, add, "primary")])


def _as_listed(person: Person) -> Place:
    return Place.SITS_OUT if person.sits_out else Place.PLAYS


def _entry(
    ctx: ScreenContext,
    line: int,
    person: Person,
    guest: Guest | None,
    place: Place,
    width: float,
    move: Callable[[dict[int, Place]], None],
) -> ft.Control:
    """The name, the chair, and the rest of the name's row."""
    out, sitting, name = place is Place.LEFT_OUT, place is Place.SITS_OUT, person.name[:80]
    narrow = width < 480
    half = width if narrow else width // 2
    shown = tile(
        ctx,
        name,
        partial(move, {line: _as_listed(person) if out else Place.LEFT_OUT}),
        "plain" if place is Place.PLAYS and not guest else "greyed",
        width=half - 48,
        icon=ft.Icons.CHECK_BOX_OUTLINE_BLANK if out else ft.Icons.CHECK_BOX,
        below=_remark(person, guest, place),
    )
    chair = icon_button(
        ctx,
        ft.Icons.CHAIR if sitting else ft.Icons.CHAIR_OUTLINED,
        tr("Let {name} play", name=name) if sitting else tr("Sit {name} out", name=name),
        partial(move, {line: Place.PLAYS if sitting else Place.SITS_OUT}),
    )
    rest = [ft.Container(text(person.beside, 15), width=half)] if person.rest else []
    return ft.Row([shown, chair, *rest], width=width, spacing=0, run_spacing=2, wrap=narrow, key=str(line))


def _remark(person: Person, guest: Guest | None, place: Place) -> str:
    if place is not Place.PLAYS:
        return tr("Left out") if place is Place.LEFT_OUT else tr("Sitting out")
    if guest and guest.name != person.name:
        return tr("Listed as {name}", name=guest.name)
    return tr("Already listed") if guest else ""
