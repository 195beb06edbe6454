"""One question of a turn, and the screen that puts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from games.coup.public import PublicView
from games.text import tr
from moderator.console.camera.scanner import width_beside_scanner
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, icon_button
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import picture, text
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.coup.rulings import ruling_button
from moderator.console.screens.games.coup.seats import face, seats
from moderator.console.screens.leaving import who_leaves
from moderator.look import palette


@dataclass(frozen=True)
class Question:
    title: str
    hint: str
    offers: Sequence[ft.Control] = ()
    buttons: Sequence[ft.Control] = ()
    cause: str = ""
    """What led to it, where the title does not say."""
    camera: ft.Control | None = None


def put(ctx: ScreenContext, question: Question, advice: str, *buttons: ft.Control) -> ft.Control:
    view = ctx.seen.play.public_as(PublicView)
    width = width_beside_scanner(ctx) if question.camera else ctx.width
    table, asking = seats(ctx, width), [_headline(ctx, question, view.claim, width), *question.offers]
    # Where both may not fit, it is the table that can wait to be scrolled to.
    cramped = ctx.phone or (question.camera and not ctx.landscape)
    return screen(
        ctx,
        [*asking, ft.Divider(height=8, color=palette.EDGE), table] if cramped else [table, *asking],
        advice or question.hint,
        [_leaving(ctx), ruling_button(ctx), *buttons, *question.buttons],
        advice=bool(advice),
        aside=question.camera,
    )


def _headline(ctx: ScreenContext, question: Question, claim: str | None, width: float) -> ft.Control:
    """Beside the card that is claimed."""
    height = 52 if ctx.phone else 64
    card = [picture(face(claim), height)] if claim else []
    title = banner(
        question.title, width - height * len(card), 20 if ctx.phone else 28, lines=1.8, centred=False
    )
    words = ft.Column(
        [*([text(question.cause, 13 if ctx.phone else 16, palette.MUTED)] if question.cause else []), title],
        spacing=0,
        expand=True,
    )
    return ft.Row([*card, words], spacing=12)


def _leaving(ctx: ScreenContext) -> ft.Control:
    ask = partial(ctx.open, who_leaves)
    if ctx.width < 800:
        return icon_button(ctx, ft.Icons.LOGOUT, tr("Someone leaves"), ask)
    return button(ctx, tr("Someone leaves"), ask, "quiet", icon=ft.Icons.LOGOUT)
