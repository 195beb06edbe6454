"""Setting up: what to do at the table, and the game's options."""

from dataclasses import replace
from functools import partial

import flet as ft

from games.dealing import DEALER, app_deals
from games.options import Option
from games.refusal import require
from games.registry import game_called
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.draft import Draft
from moderator.console.kit.buttons import button, choice
from moderator.console.kit.fields import field
from moderator.console.kit.layout import last_across, screen
from moderator.console.kit.widgets import GAP, box, flow, grid, heading, note
from moderator.console.peek.lending import obstacle_to_dealing
from moderator.console.screens import showings
from moderator.console.screens.any_tv import any_tv, must_ask
from moderator.console.screens.ending import way_back
from moderator.console.screens.games import console_for
from moderator.console.screens.lobby.company import company
from moderator.guests import roster
from moderator.language import said
from moderator.saved.settings import Settings


@component
def Deal(ctx: ScreenContext) -> ft.Control:
    game = game_called(ctx.settings.game)
    screens = console_for(game)

    def back() -> None:
        ctx.session.dealing = False

    drafts = ft.use_memo(lambda: {each.key: Draft() for each in game.options}, [game.id])
    if must_ask(ctx):
        return any_tv(ctx)

    async def set_typed() -> None:
        for option in game.options:
            if drafts[option.key].text.strip():
                await _set(ctx, option, _number(option, drafts[option.key].text))

    options = [box(OptionChooser(ctx, each, drafts[each.key])) for each in game.options if each is not DEALER]
    # Who deals comes first, since the preparation depends on it.
    dealer = [_dealer(ctx)] if DEALER in game.options else []
    rulings = box(
        heading(tr("Our rulings"), 18),
        *(note(f"•  {said(ruling)}") for ruling in game.rulings),
        note(game.credit),
    )
    going_on = replace(ctx, unfinished=set_typed)
    players = button(going_on, tr("Players"), back, icon=ft.Icons.ARROW_BACK)
    obstacle = obstacle_to_dealing(ctx, roster.players(ctx.settings.guests)) if app_deals(ctx.options) else ""
    starts = (
        [button(ctx, tr("Use real cards"), partial(_set, ctx, DEALER, DEALER.default), "primary")]
        if obstacle
        else screens.starts(going_on)
    )
    preparation = [*way_back(ctx), *dealer, *screens.preparation(ctx), company(ctx)]
    body = [*preparation, grid(options, ctx.width, 400), rulings]
    actions = last_across(ctx, [players, showings.briefing(going_on), *starts])
    return screen(ctx, body, obstacle, actions, advice=bool(obstacle))


def _dealer(ctx: ScreenContext) -> ft.Control:
    chosen = ctx.options.get(DEALER.key, DEALER.default)
    how = (
        DEALER.ruling
        if ctx.edition.devices
        else tr("With no pack to hand, the app deals, and each guest peeks at this screen.")
    )
    choices = [
        choice(ctx, label, partial(_set, ctx, DEALER, each), each == chosen) for each, label in DEALER.choices
    ]
    if ctx.phone:
        return ft.Column([flow(choices), note(how)], spacing=GAP)
    return ft.Row([*choices, ft.Container(note(how), expand=True, padding=GAP)], spacing=GAP)


async def _set(ctx: ScreenContext, option: Option, wanted: object) -> None:
    game = ctx.settings.game

    def edit(settings: Settings) -> Settings:
        chosen = {**settings.options.get(game, {}), option.key: option.check(wanted)}
        return settings.changed(options={**settings.options, game: chosen})

    await ctx.table.change(edit)


def _number(option: Option, typed: str) -> int:
    bounds, digits = option.bounds, typed.strip()
    assert bounds
    require(
        digits.isdecimal() and len(digits) < 20 and int(digits) in bounds,
        tr(
            "Under “{label}”, type a whole number from {least:,} to {most:,}.",
            label=option.label,
            least=bounds[0],
            most=bounds[-1],
        ),
    )
    return int(digits)


@component
def OptionChooser(ctx: ScreenContext, option: Option, draft: Draft) -> ft.Control:
    value = ctx.settings.next_options[option.key]
    typing, set_typing = ft.use_state(False)

    async def choose(wanted: object) -> None:
        await _set(ctx, option, wanted)
        draft.clear()
        set_typing(False)

    async def choose_typed() -> None:
        await choose(_number(option, draft.text))

    labels = {**dict(option.choices), value: option.label_of(value)}
    choices: list[ft.Control] = [
        choice(ctx, label, partial(choose, each), each == value) for each, label in labels.items()
    ]
    if typing:
        choices += [
            field(ctx, option.unit, draft, choose_typed, width=160, focus=True, numeric=True),
            button(ctx, tr("Set"), choose_typed),
        ]
    elif option.bounds:
        choices.append(button(ctx, tr("Other"), lambda: set_typing(True)))
    return ft.Column([heading(option.label, 18), flow(choices), note(option.ruling)], spacing=8)
