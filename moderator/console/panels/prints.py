"""Downloading what there is to print."""

import asyncio
from functools import partial

import flet as ft

from moderator.console.buttons import button, choice
from moderator.console.desk import Desk, component
from moderator.console.layout import panel
from moderator.console.widgets import box, cell_width, flow, heading, note
from moderator.printing import SHEETS, Paper


@component
def Prints(desk: Desk) -> ft.Control:
    paper, set_paper = ft.use_state(Paper.A4)

    async def download(name: str, backs: bool) -> None:
        pdf = await asyncio.to_thread(SHEETS[name].pdf, paper, backs)
        await desk.download(f"{name}{'-with-backs' * backs}-{paper}.pdf", pdf)

    def offer(name: str) -> ft.Control:
        sheet = SHEETS[name]
        buttons = [button(desk, f"Download {name}", partial(download, name, False), icon=ft.Icons.DOWNLOAD)]
        if sheet.has_backs:
            buttons.append(
                button(
                    desk, f"Download {name} with backs", partial(download, name, True), icon=ft.Icons.DOWNLOAD
                )
            )
        return box(
            heading(sheet.title, 20),
            note(sheet.description),
            flow(buttons),
            width=cell_width(desk.width, 440),
        )

    papers = [choice(desk, each.title(), partial(set_paper, each), each is paper) for each in Paper]
    return panel(
        desk,
        "Print",
        [flow(papers), flow([offer(name) for name in SHEETS])],
        "Print at 100%, not “fit to page”.",
    )
