"""The devices that have come without tonight's code, and wait to be let in by their numbers."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.widgets import box, flow, grid, heading, note, text
from moderator.edition.devices import Devices, Knock, device_title
from moderator.look import palette


def at_the_door(ctx: ScreenContext) -> list[ft.Control]:
    devices = ctx.edition.devices
    if not devices or not devices.knocking:
        return []
    return [
        text(tr("Let in only a number that you can see on a guest's phone or your TV. It will show names.")),
        grid([_caller(ctx, devices, knock) for knock in devices.knocking], ctx.width, 320),
    ]


def _caller(ctx: ScreenContext, devices: Devices, knock: Knock) -> ft.Control:
    let_in = tr("Let in {number}", number=knock.number)
    answers = [
        button(ctx, tr("Turn away"), partial(devices.answer, knock, let_in=False)),
        button(ctx, let_in, partial(devices.answer, knock, let_in=True), "primary"),
    ]
    for each in answers:
        each.key = f"{knock.id} {each.key}"  # Or a late tap could answer the next in line.
    number = heading(tr("Number {number}", number=knock.number), 20)
    return box(number, note(device_title(knock.name)), flow(answers), edge=palette.GOLD)
