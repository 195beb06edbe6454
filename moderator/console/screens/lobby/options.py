"""Choosing a game's options."""

from functools import partial

import flet as ft

from games.options import Option
from games.refusal import require
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.draft import Draft
from moderator.console.kit.buttons import button, choice
from moderator.console.kit.fields import field
from moderator.console.kit.widgets import GAP, flow, heading, note
from moderator.saved.settings import Settings

_LABEL = 170


async def set_option(ctx: ScreenContext, option: Option, wanted: object) -> None:
    game = ctx.settings.game

    def edit(settings: Settings) -> Settings:
        chosen = {**settings.options.get(game, {}), option.key: option.check(wanted)}
        return settings.changed(options={**settings.options, game: chosen})

    await ctx.table.change(edit)


def typed_number(option: Option, typed: str) -> int:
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
def OptionChooser(ctx: ScreenContext, option: Option, draft: Draft, about: str = "") -> ft.Control:
    value = ctx.settings.next_options[option.key]
    about = about or option.about(value)
    typing, set_typing = ft.use_state(False)

    async def choose(wanted: object) -> None:
        await set_option(ctx, option, wanted)
        draft.clear()
        set_typing(False)

    async def choose_typed() -> None:
        await choose(typed_number(option, draft.text))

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
    label = heading(option.label, 18)
    if not ctx.landscape or ctx.width < 900 or len(choices) > 4:
        return ft.Column([label, flow(choices), note(about)], spacing=GAP)
    # On one line, so that every choice of a set-up is in view.
    beside = ft.Container(note(about), expand=True, padding=ft.Padding.only(left=GAP))
    return ft.Row([ft.Container(label, width=_LABEL), *choices, beside], spacing=GAP)
