"""Setting up: the host's choices, and then what to do at the table."""

from dataclasses import replace
from functools import partial

import flet as ft

from games.dealing import COUNTDOWN, DEALER, app_deals
from games.options import Option
from games.registry import game_called
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.draft import Draft
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import last_across, panel, screen
from moderator.console.kit.widgets import box, flow, heading, text
from moderator.console.peek.lending import how_the_app_deals, obstacle_to_dealing
from moderator.console.screens import showings
from moderator.console.screens.any_tv import any_tv, must_ask
from moderator.console.screens.ending import way_back
from moderator.console.screens.games import console_for
from moderator.console.screens.lobby.company import company
from moderator.console.screens.lobby.options import OptionChooser, set_option, typed_number
from moderator.guests import roster
from moderator.language import said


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
                await set_option(ctx, option, typed_number(option, drafts[option.key].text))

    options = [
        OptionChooser(ctx, each, drafts[each.key], how_the_app_deals(ctx) if each is DEALER else "")
        for each in _offered(ctx)
    ]
    going_on = replace(ctx, unfinished=set_typed)
    house_rules = button(going_on, tr("House rules"), partial(ctx.open, _house_rules))
    players = button(going_on, tr("Players"), back, icon=ft.Icons.ARROW_BACK)
    obstacle = obstacle_to_dealing(ctx, roster.players(ctx.settings.guests)) if app_deals(ctx.options) else ""
    starts = (
        [button(ctx, tr("Use real cards"), partial(set_option, ctx, DEALER, DEALER.default), "primary")]
        if obstacle
        else screens.starts(going_on)
    )
    reopening = [flow([each]) for each in way_back(ctx)]
    body = [*options, *screens.choices(ctx), *reopening, *screens.preparation(ctx), company(ctx)]
    actions = last_across(ctx, [players, house_rules, showings.briefing(going_on), *starts])
    return screen(ctx, body, obstacle, actions, advice=bool(obstacle))


def _offered(ctx: ScreenContext) -> list[Option]:
    """The countdown is offered wherever phones can answer, and wherever it is already set."""
    timing = app_deals(ctx.options) and (ctx.edition.devices or ctx.options.get(COUNTDOWN.key))
    options = game_called(ctx.settings.game).options
    return [each for each in options if not each.house_rule and (each is not COUNTDOWN or timing)]


def _house_rules(ctx: ScreenContext) -> ft.Control:
    game = game_called(ctx.settings.game)
    options = [OptionChooser(ctx, each, Draft()) for each in game.options if each.house_rule]
    rulings = box(heading(tr("Our rulings"), 18), *(text(f"•  {said(ruling)}") for ruling in game.rulings))
    return panel(ctx, tr("House rules"), [*options, rulings], game.credit)
