"""The fifteen cards, the deal and the seats."""

import flet as ft

from games.coup.characters import CHARACTERS
from games.dealing import app_deals
from moderator import palette
from moderator.console.buttons import button
from moderator.console.desk import Desk
from moderator.console.games.coup.seats import face
from moderator.console.games.steps import numbered
from moderator.console.lobby.seating import Seating
from moderator.console.panels.phones import phones_note
from moderator.console.widgets import box, heading, picture, text

STEPS = (
    "Pull three Kings, three Aces, three Queens, three Tens and three Jacks from a pack. Any suits will do.",
    "Shuffle them and deal two each, face down. The rest are the deck.",
    "Give everyone two coins. The other chips are the treasury.",
)
APP_STEPS = (
    "The app deals two cards each, and keeps the deck and the coins.",
    "Players make their moves on their phones. You can make anyone's for them here.",
)


def preparation(desk: Desk) -> list[ft.Control]:
    by_app = app_deals(desk.options)
    cards: list[ft.Control] = [
        ft.Column(
            [
                picture(face(character.name), 72 if desk.phone else 104),
                text(character.title, 11 if desk.phone else 18, palette.GOLD),
                text("3 cards" if by_app else f"3 {character.rank_title}s", 13 if desk.phone else 16),
            ],
            spacing=2,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        for character in CHARACTERS
    ]
    row = ft.Row(cards, alignment=ft.MainAxisAlignment.SPACE_EVENLY, spacing=2)
    steps = [*numbered(APP_STEPS), phones_note(desk)] if by_app else numbered(STEPS)
    return [box(heading("The fifteen cards"), row, *steps, edge=palette.GOLD), Seating(desk)]


def starts(desk: Desk) -> list[ft.Control]:
    label = "Deal the cards" if app_deals(desk.options) else "Start the game"
    return [button(desk, label, desk.table.begin, "primary", icon=ft.Icons.PLAY_ARROW)]
