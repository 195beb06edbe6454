"""Taking a fallen player's guess, which they whisper. The keys show no tap, so a TV may show them."""

from functools import partial

import flet as ft

from games.grand_emperor.guessing import WHO_IS_A_BARBARIAN, WHO_IS_CROWNED
from games.grand_emperor.state import State
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.fitting import fitted
from moderator.console.kit.keypad import use_keypad
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import flow, heading
from moderator.console.screens.games.cells import body_height, share_out
from moderator.console.screens.leaving import confirm_going, has_gone


@component
def Whisper(ctx: ScreenContext, player: str) -> ft.Control:
    # Not state: on a slow link the second name is tapped before the drawing that would know of the first.
    emperor = ft.use_memo(list[str], [])
    second, set_second = ft.use_state(False)
    pad, title = use_keypad(ctx), tr("{player}'s guess", player=player)
    state = ctx.sitting and ctx.sitting.play.state
    if not isinstance(state, State) or player not in state.defeated:
        return panel(ctx, title, [], tr("Only a player who has lost a duel may guess."))

    async def name(named: str | None) -> None:
        if not emperor:
            emperor.extend([named] if named else [])
            set_second(bool(named))
            return
        set_second(False)
        await ctx.move({"do": "guess", "player": player, "emperor": emperor.pop(), "barbarian": named})
        ctx.session.speaker.chime()
        ctx.close()

    cells = share_out(
        len(state.survivors) + 1, ctx.width, body_height(ctx) - 90, 110 if ctx.phone else 200, 80, 64
    )

    def key(named: str | None) -> ft.Control:
        label = named or tr("No guess")
        face = ft.Container(
            fitted(label, cells.width - 24, cells.height - 8), padding=ft.Padding(10, 0, 10, 0)
        )
        return pad.key(label, face, partial(name, named), cells.width, cells.height, steady=False)

    keys = pad.around(flow([key(each) for each in (*state.survivors, *[None] * second)]))
    question = heading(WHO_IS_A_BARBARIAN if second else WHO_IS_CROWNED, 20)
    going = tr("Is back") if has_gone(ctx, player) else tr("Leaves")
    actions = [button(ctx, going, partial(confirm_going, ctx, player), icon=ft.Icons.LOGOUT)]
    hint = tr("Tap the name that {player} whispers. Remind them to keep silent afterwards.", player=player)
    return panel(ctx, title, [question, keys], hint, actions)
