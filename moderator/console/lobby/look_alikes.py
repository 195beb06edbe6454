"""Adding names, and asking about those that the room could mix up."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from games.names import LONGEST_NAME, folded
from moderator import roster
from moderator.console.buttons import button
from moderator.console.desk import Desk, component
from moderator.console.fields import field, use_draft
from moderator.console.layout import screen
from moderator.console.lobby.guest import edit_roster
from moderator.console.widgets import heading, text
from moderator.roster import Roster


async def add_names(desk: Desk, names: Sequence[str]) -> None:
    queried: list[str] = []

    def add(guests: Roster) -> Roster:
        guests, queried[:] = roster.with_guests(guests, names)
        return guests

    await edit_roster(desk, add)
    _ask(desk, queried)


def _ask(desk: Desk, queried: Sequence[str]) -> None:
    if queried:
        desk.open(partial(Query, queried=queried))
    else:
        desk.close()


@component
def Query(desk: Desk, queried: Sequence[str]) -> ft.Control:
    name, *rest = queried
    draft = use_draft(name)
    twin = roster.look_alike(name, roster.names(desk.settings.guests))

    async def add() -> None:
        await edit_roster(desk, lambda guests: roster.with_guest(guests, roster.tidy(draft.text)))
        _ask(desk, rest)

    if twin is None:
        title, advice = "That name is too long", f"Shorten it to {LONGEST_NAME} letters or fewer."
    else:
        keep = "" if folded(twin) == folded(name) else ", or add it as it is"
        title, advice = (
            "Tell them apart",
            f"“{name}” looks like “{twin}”, who is on the list. Add an initial{keep}.",
        )
    return screen(
        desk,
        [heading(title), text(advice, 19), field(desk, "Name", draft, add, focus=True)],
        f"{len(rest)} more to check after this one." if rest else "",
        [
            button(desk, "Same person: skip" if twin else "Skip", lambda: _ask(desk, rest), spot="skip"),
            button(desk, "Add this name", add, "primary"),
        ],
    )
