"""The peer of `redraw`: twenty tiles and a line of text, with Flet's defaults."""

import flet as ft

NAMES = ["Ana", *(f"Guest {number:02}" for number in range(1, 20))]
ANAS_TILE = {"x": 200, "y": 58}


@ft.component
def Tiles():
    picked, pick = ft.use_state(None)

    def tile(name):
        return ft.Button(
            name,
            on_click=lambda: pick(None if name == picked else name),
            bgcolor=ft.Colors.AMBER if name == picked else None,
            width=236,
            height=96,
        )

    words = ft.Text(f"Tap {picked}'s opponent." if picked else "Menu")
    return ft.Column([ft.Row([tile(name) for name in NAMES], wrap=True), words])


def main(page):
    page.render(Tiles)


if __name__ == "__main__":
    ft.run(main, no_cdn=True)
