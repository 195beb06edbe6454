"""Downloading what there is to print."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import choice, icon_button
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import GAP, box, flow, grid, heading, note
from moderator.edition.printer import file_name
from moderator.printing import SHEETS, Paper, Sheet


@component
def Prints(ctx: ScreenContext) -> ft.Control:
    paper, set_paper = ft.use_state(Paper.A4)
    backs, set_backs = ft.use_state(False)

    def offer(name: str, sheet: Sheet) -> ft.Control:
        backed = backs and sheet.has_backs

        async def download() -> None:
            pdf = await ctx.edition.printer(name, paper, backed)
            await ctx.download(file_name(name, paper, backed), pdf)

        about = [
            heading(tr("{sheet}, with backs", sheet=sheet.title) if backed else sheet.title, 18),
            note(sheet.description),
        ]
        get = icon_button(
            ctx, ft.Icons.DOWNLOAD, tr("Download {name}", name=sheet.title), download, "primary"
        )
        words = ft.Column(list(about), spacing=0, tight=True, expand=True)
        return box(ft.Row([words, get], vertical_alignment=ft.CrossAxisAlignment.START))

    choices = [
        *(choice(ctx, each.title(), partial(set_paper, each), each is paper) for each in Paper),
        ft.Container(width=GAP),
        choice(ctx, tr("Card backs"), partial(set_backs, not backs), backs),
    ]
    offers = grid([offer(name, sheet) for name, sheet in SHEETS.items()], ctx.width, 440)
    return panel(ctx, tr("Print"), [flow(choices), offers], tr("Print at 100%, not “fit to page”."))
