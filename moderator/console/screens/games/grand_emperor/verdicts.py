"""The buttons for a pair at the table: the result by eye or by their cards, and a declaration meanwhile."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, pressable, tile
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import GAP, TARGET, flow
from moderator.console.screens.games.cells import across
from moderator.console.screens.games.grand_emperor import duelling
from moderator.console.screens.games.grand_emperor.scene import Scene


def pair_at_the_table(scene: Scene) -> tuple[str, list[ft.Control]]:
    """The hint and the buttons."""
    ctx, (first, second) = scene.ctx, scene.picked
    actions = [declaring_button(scene), button(ctx, tr("Cancel"), partial(duelling.cancel, scene))]
    if scene.unknown(scene.picked):
        hint = tr("Look at both cards, and tap the result. To queue another pair, tap their names.")
        cards = button(
            ctx, tr("Enter the cards"), partial(duelling.ask_for_cards, scene), icon=ft.Icons.STYLE
        )
        actions += [cards, _by_eye(scene, first, second)]
    else:
        hint = tr("{player} against {rival}. Do both agree?", player=first, rival=second)
        duel = partial(duelling.settle, scene, {"do": "duel"})
        actions.append(button(ctx, tr("Duel"), duel, "primary", icon=ft.Icons.BOLT, width=220))
        actions[-1].key = f"{actions[-1].key} {scene.picked}"  # Or a late tap could settle the next pair.
    if name := scene.focus.queueing:
        hint = tr("Tap {name}'s opponent, to put them in the queue.", name=name)
    return hint, actions


def _by_eye(scene: Scene, first: str, second: str) -> ft.Control:
    ctx, width = scene.ctx, across(3, scene.ctx.width)
    labels = {
        first: tr("{winner} wins", winner=first),
        None: tr("Both fall"),
        second: tr("{winner} wins", winner=second),
    }
    height = max(TARGET, *(least_height(label, width - 16) + 8 for label in labels.values()))

    def key(winner: str | None, label: str) -> ft.Control:
        words = fitted(label, width - 16, height - 8, 21)
        words.text_align = ft.TextAlign.CENTER
        return pressable(
            ctx,
            words,
            partial(duelling.settle, scene, {"do": "judge", "winner": winner}),
            "primary" if winner else "plain",
            key=f"{label} {scene.picked}",
            width=width,
            height=height,
            padding=8,
            moves=True,
        )

    return ft.Row([key(*each) for each in labels.items()], spacing=GAP, width=ctx.width)


def declaring_button(scene: Scene) -> ft.Control:
    """It takes a declaration in the middle of a duel, which the room hears once that duel is over."""
    ctx, name = scene.ctx, scene.focus.queueing
    if scene.line_up.declarer:
        drop = partial(duelling.declare_afterwards, scene, "")
        return button(ctx, tr("Withdraw the declaration"), drop, icon=ft.Icons.CLOSE)
    too_soon = ctx.objection({"do": "declare", "player": name or scene.picked[0]})
    if name or too_soon:
        take = partial(duelling.declare_afterwards, scene, name or scene.picked[0])
        label = tr("Declares for the throne") if name else tr("Someone declares")
        return button(ctx, label, take, "greyed" if too_soon else "plain")
    return button(ctx, tr("Someone declares"), partial(ctx.open, partial(_who_declares, scene)))


def _who_declares(scene: Scene, ctx: ScreenContext) -> ft.Control:
    def take(name: str) -> None:
        duelling.declare_afterwards(scene, name)
        ctx.close()

    tiles = [tile(ctx, name, partial(take, name)) for name in scene.state.survivors]
    return panel(ctx, tr("Who declares?"), [flow(tiles)], tr("The room hears of it after this duel."))
