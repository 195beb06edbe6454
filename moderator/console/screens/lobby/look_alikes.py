"""Adding names, and asking about those that the room could mix up."""

from collections.abc import Sequence

import flet as ft

from games.names import LONGEST_NAME, folded
from games.text import joined, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.fields import field, use_draft
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import heading, text
from moderator.console.screens.roster_edits import edit_roster
from moderator.guests import roster
from moderator.guests.roster import Roster


async def add_names(ctx: ScreenContext, names: Sequence[str], sitting_out: Sequence[str] = ()) -> None:
    """Those `sitting_out` are listed but not ticked."""
    queried: list[tuple[str, bool]] = []

    def add(guests: Roster) -> Roster:
        guests, doubtful = roster.with_guests(guests, names)
        longer, doubtful_too = roster.with_guests(guests, sitting_out)
        queried[:] = [*((name, True) for name in doubtful), *((name, False) for name in doubtful_too)]
        out = {guest.id for guest in longer if guest not in guests}
        return roster.ticked(longer, out, playing=False)

    await edit_roster(ctx, add)
    unchecked(ctx).extend(queried)
    ctx.close()


def unchecked(ctx: ScreenContext) -> list[tuple[str, bool]]:
    return ctx.services.unchecked_names[ctx.session.address]


@component
def Query(ctx: ScreenContext, queried: Sequence[str]) -> ft.Control:
    name, *rest = queried
    draft = use_draft(name)
    twin = roster.look_alike(name, roster.names(ctx.settings.guests))

    waiting = unchecked(ctx)
    entry = next((each for each in waiting if each[0] == name), (name, True))

    def settled() -> None:
        if entry in waiting:
            waiting.remove(entry)
        ctx.close()

    def with_them(guests: Roster) -> Roster:
        longer = roster.with_guest(guests, roster.tidy(draft.text))
        if len(longer) == len(guests):
            return longer
        # With the name that the sheet gave, so that the sheet can be opened again without a question.
        added = longer[-1].model_copy(update={"playing": entry[1], "formerly": (name,)})
        return (*guests, added)

    async def add() -> None:
        await edit_roster(ctx, with_them)
        settled()

    if twin is None:
        title = tr("That name is too long")
        advice = tr("Shorten it to {most_letters} letters or fewer.", most_letters=LONGEST_NAME)
    else:
        title, same = tr("Tell them apart"), folded(twin) == folded(name)
        advice = joined(
            tr("“{name}” looks like “{similar_name}”, who is on the list.", name=name, similar_name=twin),
            tr("Add an initial.") if same else tr("Add an initial, or add it as it is."),
        )
    return screen(
        ctx,
        [heading(title), text(advice, 19), field(ctx, tr("Name"), draft, add, focus=True)],
        tr("{number} more to check after this one.", number=len(rest)) if rest else "",
        [
            button(ctx, tr("Same person: skip") if twin else tr("Skip"), settled),
            button(ctx, tr("Add this name"), add, "primary"),
        ],
    )
