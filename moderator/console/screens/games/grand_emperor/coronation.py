"""The end: who won, and the way to the cards."""

from functools import partial

import flet as ft

from games.grand_emperor.public import Ending, PublicView
from games.text import listed, plural, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import text
from moderator.console.screens.ending import rematch
from moderator.console.screens.games.cells import body_height
from moderator.console.screens.games.ceremony import centred_result, emblem
from moderator.console.screens.games.grand_emperor.afterwards import afterwards
from moderator.console.screens.games.grand_emperor.focus import Focus
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.look import drawing, palette

_FATES = {
    "courtier": tr("The empire is safe."),
    "barbarian": tr("The barbarians have seized the throne."),
    "both": tr("The empire and the barbarians share the victory."),
}


def coronation(scene: Scene) -> ft.Control:
    ctx = scene.ctx
    ending = ctx.seen.play.public_as(PublicView).ending
    assert ending
    if scene.focus.revealing:
        return afterwards(scene, ending)
    if ctx.table.stage.beat_player.behind and not ending.feature:
        return hearing_the_result(ctx)

    to_cards = partial(button, ctx, tr("Show the cards"), partial(scene.set_focus, Focus(revealing=True)))
    story = partial(button, ctx, tr("Tell the story"), partial(ctx.move, {"do": "tell"}), moves=True)
    if not (scene.state.cards or scene.state.duels):
        actions = rematch(ctx)
    elif ending.feature:
        actions = rematch(ctx, story(), to_cards())
    else:
        actions = rematch(ctx, to_cards(), first=story("primary", icon=ft.Icons.AUTO_STORIES))

    body = _throne(ending, ctx.width, body_height(ctx) - 80)
    if not ending.rulers or ending.feature:
        return screen(ctx, [body], "", [actions])
    hint = tr(
        "Hand over the robe (a bin bag) and the sceptre (a cardboard tube). Winners stand, and losers bow."
    )
    return screen(ctx, [body], hint, [actions], advice=True)


def hearing_the_result(ctx: ScreenContext) -> ft.Control:
    """The same before a deadlock as before a coronation, since guests are still standing round the tablet."""
    title, height = tr("The court is hearing the result"), body_height(ctx) - 80
    body = centred_result(emblem("scales"), title, width=ctx.width, height=height)
    return screen(ctx, [body], tr("It shows here once the room has heard it."))


def _throne(ending: Ending, width: float, height: float) -> ft.Control:
    size = 20 if height > 200 and width > 600 else 15
    if not ending.rulers:
        nobody = text(tr("Nobody survived, so nobody wins."), size, centred=True)
        return centred_result(
            drawing.crown(palette.EDGE), tr("The throne stays empty"), nobody, width=width, height=height
        )
    winners = plural("Winner: {winners}", "Winners: {winners}", len(ending.winners), winners=ending.winners)
    return centred_result(
        drawing.crown(),
        tr("All hail {rulers}", rulers=listed(ending.rulers)),
        text(_FATES[ending.side], size, palette.GOLD, centred=True),
        text(winners, size, centred=True),
        width=width,
        height=height,
    )
