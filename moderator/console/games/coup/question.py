"""One question of a turn, and the screen that puts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from games.coup.public import PublicView
from moderator import palette
from moderator.console.buttons import button, icon_button
from moderator.console.desk import Desk
from moderator.console.games.ceremony import banner
from moderator.console.games.coup.rulings import ruling_button
from moderator.console.games.coup.seats import face, seats
from moderator.console.layout import screen
from moderator.console.leaving import who_leaves
from moderator.console.scanner import width_beside_scanner
from moderator.console.widgets import picture, text


@dataclass(frozen=True)
class Question:
    title: str
    hint: str
    offers: Sequence[ft.Control] = ()
    buttons: Sequence[ft.Control] = ()
    cause: str = ""
    """What led to it, where the title does not say."""
    camera: ft.Control | None = None
    secret: bool = False
    """The offers name hidden cards, and the hint is a warning."""


def put(desk: Desk, question: Question, advice: str, *buttons: ft.Control) -> ft.Control:
    view: PublicView = desk.seen.play.public
    width = width_beside_scanner(desk) if question.camera else desk.width
    table, asking = seats(desk, width), [_headline(desk, question, view.claim, width), *question.offers]
    # Where both may not fit, it is the table that can wait to be scrolled to.
    cramped = desk.phone or (question.camera and not desk.landscape)
    return screen(
        desk,
        [*asking, ft.Divider(height=8, color=palette.EDGE), table] if cramped else [table, *asking],
        advice or question.hint,
        [_leaving(desk), ruling_button(desk), *buttons, *question.buttons],
        advice=bool(advice) or question.secret,
        aside=question.camera,
    )


def _headline(desk: Desk, question: Question, claim: str | None, width: float) -> ft.Control:
    """Beside the card that is claimed."""
    height = 52 if desk.phone else 64
    card = [picture(face(claim), height)] if claim else []
    title = banner(
        question.title, width - height * len(card), 20 if desk.phone else 28, lines=1.8, centred=False
    )
    words = ft.Column(
        [*([text(question.cause, 13 if desk.phone else 16, palette.MUTED)] if question.cause else []), title],
        spacing=0,
        expand=True,
    )
    return ft.Row([*card, words], spacing=12)


def _leaving(desk: Desk) -> ft.Control:
    ask = partial(desk.open, who_leaves)
    if desk.width < 800:
        return icon_button(desk, ft.Icons.LOGOUT, "Someone leaves", ask)
    return button(desk, "Someone leaves", ask, "quiet", icon=ft.Icons.LOGOUT)
