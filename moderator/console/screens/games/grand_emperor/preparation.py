"""The deck recipe, and how to draw it."""

import flet as ft

from games.dealing import app_deals
from games.grand_emperor.deal import BEST_WITH, recipe
from games.text import fill, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, play_button
from moderator.console.kit.widgets import box, heading, note, picture, plain_text
from moderator.console.screens.games.steps import numbered
from moderator.console.screens.phones import phones_note
from moderator.guests import roster
from moderator.look import drawing, palette

ROLES = tr("Tell the room: Clubs are barbarians, the rest are courtiers, and Aces are high.")
PROPS = tr(
    "Props, if you have them: a robe (a bin bag with a hole for the head) and a sceptre (a cardboard tube), "
    "to crown the Emperor with."
)
APP_STEPS = (tr("The app shuffles this deck and deals one each. You enter nothing."), ROLES)
STEPS = (
    tr("Sort the pack into its four suits, and shuffle each face down."),
    tr("Without looking, draw that many from each suit. Keep the rest for latecomers."),
    tr("Shuffle the drawn cards together and deal one each. Players look, but never show."),
    ROLES,
)


def recipe_card(ctx: ScreenContext) -> list[ft.Control]:
    players = len(roster.players(ctx.settings.guests))
    size = 30 if ctx.phone else 46
    suits: list[ft.Control] = [
        ft.Row(
            [
                plain_text(str(number), size=size, color=palette.IVORY, weight=ft.FontWeight.BOLD),
                picture(drawing.suit_sign(suit, palette.ALARM if suit.red else palette.IVORY), size * 0.85),
            ],
            spacing=4,
        )
        for suit, number in recipe(players).items()
    ]
    deck = ft.Semantics(
        label=" ".join(f"{number}{suit.sign}" for suit, number in recipe(players).items()),
        content=ft.Row(suits, alignment=ft.MainAxisAlignment.SPACE_EVENLY),
        exclude_semantics=True,
        container=True,
    )
    steps = [*numbered(APP_STEPS), phones_note(ctx)] if app_deals(ctx.options) else numbered(STEPS)
    notes = [PROPS]
    if players not in BEST_WITH:
        caveat = tr("The game is made for {least} to {most}, but {number} can play.")
        notes.append(fill(caveat, least=BEST_WITH[0], most=BEST_WITH[-1], number=players))
    title = heading(tr("The deck for {number} players", number=players))
    return [box(title, deck, *steps, *map(note, notes), edge=palette.GOLD)]


def starts(ctx: ScreenContext) -> list[ft.Control]:
    if app_deals(ctx.options):
        return [button(ctx, tr("Deal the cards"), ctx.table.begin, "primary", icon=ft.Icons.STYLE)]
    return [
        button(ctx, tr("Enter the cards now"), ctx.table.begin, icon=ft.Icons.STYLE),
        play_button(ctx, tr("Start the clock"), lambda: ctx.table.begin(start_clock=True)),
    ]
