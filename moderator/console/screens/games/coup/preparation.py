"""The fifteen cards, the deal and the seats."""

import flet as ft

from games.coup.characters import CHARACTERS
from games.dealing import app_deals
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import play_button
from moderator.console.kit.widgets import box, heading, picture, text
from moderator.console.screens.games.coup.seats import face
from moderator.console.screens.games.steps import numbered
from moderator.console.screens.phones import phones_note
from moderator.look import palette
from moderator.look.text_width import small_ems

STEPS = (
    tr(
        "Pull three Kings, three Aces, three Queens, three Tens and three Jacks from a pack. "
        "Any suits will do."
    ),
    tr("Shuffle them and deal two each, face down. The rest are the deck."),
    tr("Give everyone two coins. The other chips are the treasury."),
)
THREE_OF = {10: tr("3 Tens"), 11: tr("3 Jacks"), 12: tr("3 Queens"), 13: tr("3 Kings"), 14: tr("3 Aces")}
APP_STEPS = (
    tr("The app deals two cards each, and keeps the deck and the coins."),
    tr("Players make their moves on their phones. You can make anyone's for them here."),
)


def preparation(ctx: ScreenContext) -> list[ft.Control]:
    by_app = app_deals(ctx.options)

    def label(words: str, size: int, colour: str = palette.IVORY) -> ft.Control:
        return text(words, min(size, (ctx.width - 30) / len(CHARACTERS) // small_ems(words)), colour)

    cards: list[ft.Control] = [
        ft.Column(
            [
                picture(face(character.name), 72),
                label(character.title, 11 if ctx.phone else 18, palette.GOLD),
                label(tr("3 cards") if by_app else THREE_OF[character.rank], 13 if ctx.phone else 16),
            ],
            spacing=2,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        for character in CHARACTERS
    ]
    row = ft.Row(cards, alignment=ft.MainAxisAlignment.SPACE_EVENLY, spacing=2)
    app_steps = numbered(APP_STEPS) if ctx.edition.devices else [text(APP_STEPS[0])]
    steps = [*app_steps, phones_note(ctx)] if by_app else numbered(STEPS)
    return [box(heading(tr("The fifteen cards")), row, *steps, edge=palette.GOLD)]


def starts(ctx: ScreenContext) -> list[ft.Control]:
    label = tr("Deal the cards") if app_deals(ctx.options) else tr("Start the game")
    return [play_button(ctx, label, ctx.table.begin)]
