"""Ready for tonight?"""

from dataclasses import replace

import flet as ft

from games.announcement import announce
from games.cards import Card
from games.refusal import require
from games.text import fill, joined, plural, tr
from moderator.console.camera import live, loop
from moderator.console.camera.scanner import picture_is_safe, viewfinder, width_beside_viewfinder
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import back_button, screen
from moderator.console.kit.widgets import box, centred_column, flow, grid, heading, note, picture, text
from moderator.console.screens.panels.giving_voice import voice_offer
from moderator.edition.checks import Finding, Remediable
from moderator.look import drawing, palette
from moderator.party.readiness import DEVICES_VOICE, UNTRIED, Tablet

SOUND_CHECK = announce("sound-check", tr("If you can hear this at the back of the room, the court is ready."))

_CARDS_TO_TRY = 5


@component
def Ready(ctx: ScreenContext) -> ft.Control:
    session, services = ctx.session, ctx.services
    trying, set_trying = ft.use_state(False)
    tried, set_tried = ft.use_state(tuple[Card, ...]())
    camera = services.cameras.get(session.device, Tablet.camera)
    found = services.findings(replace(services.tablet, camera=camera, awake=session.awake))

    def remedy() -> None:
        for check in services.edition.checks:
            if isinstance(check, Remediable):
                check.remedy()

    ft.use_effect(remedy, [])

    def noted(status: live.Status) -> None:
        if finding := _camera_finding(camera, status):
            services.tablet.camera = services.cameras[session.device] = finding
            session.redraw()

    async def read(cards: tuple[Card, ...]) -> None:
        session.speaker.chime()
        if picture_is_safe(ctx):
            set_tried(lambda before: tuple(dict.fromkeys((*before, *cards)))[-_CARDS_TO_TRY:])

    def switch_camera() -> None:
        set_tried(())
        set_trying(not trying)

    width = width_beside_viewfinder(ctx) if trying else ctx.width
    to_do = sum(not finding.ready for finding in found)
    rows = [_row(each, voice_offer(ctx) if each.what == DEVICES_VOICE else []) for each in found]
    label = tr("Camera off") if trying else tr("Try the camera")
    switch = button(ctx, label, switch_camera, icon=ft.Icons.PHOTO_CAMERA)
    switch.action = None if trying else live.asking()
    trial = [_cards_tried(tried)] if trying and picture_is_safe(ctx) else []
    return screen(
        ctx,
        [heading(tr("Ready for tonight?")), *trial, grid(rows, width, 340)],
        joined(
            plural("{n} thing to see to.", "{n} things to see to.", to_do),
            tr("A game can start all the same."),
        )
        if to_do
        else tr("All is ready."),
        [back_button(ctx), sound_check(ctx), switch],
        aside=viewfinder(ctx, read, None, noted) if trying else None,
    )


def _camera_finding(camera: Finding, status: live.Status) -> Finding | None:
    if isinstance(status, loop.CodesOnly):
        return replace(camera, ready=True, detail=status.text)
    if status in (loop.READY, loop.FOREIGN) or (status == loop.SEEN and not camera.ready):
        return replace(camera, ready=True, detail=tr("The live camera works."))
    if status in (live.INSECURE, live.REFUSED, live.MISSING, live.LOST):
        detail = tr("{about_camera} Cards can also be entered by hand.", about_camera=status.text)
        return replace(camera, ready=False, detail=detail)
    return None


def _cards_tried(cards: tuple[Card, ...]) -> ft.Control:
    def place(card: Card | None) -> ft.Control:
        face = picture(drawing.card_face(card) if card else drawing.card_back(), 110)
        face.opacity = 1 if card else 0.25
        column = centred_column(face, text(card.title if card else "", 15, centred=True), spacing=4)
        column.width = 104
        return column

    places = [*cards, *[None] * (_CARDS_TO_TRY - len(cards))]
    how = tr("Show five cards of your own pack, one at a time, with a queen and a spade among them.")
    return box(note(how), flow([place(card) for card in places]))


def sound_check(ctx: ScreenContext) -> ft.Control:
    def say() -> None:
        require(not ctx.settings.muted, tr("The voice is muted."))
        ctx.table.stage.say(SOUND_CHECK)

    return button(ctx, tr("Try the sound"), say, icon=ft.Icons.CAMPAIGN)


def _row(finding: Finding, offered: list[ft.Control]) -> ft.Control:
    icon, colour = (
        (ft.Icons.CHECK_CIRCLE, palette.IVORY) if finding.ready else (ft.Icons.WARNING_AMBER, palette.GOLD)
    )
    title = text(
        fill(tr("{check}: yes") if finding.ready else tr("{check}: no"), check=finding.what), 18, colour
    )
    # The terminal's remedy is to come here.
    detail = tr("Not tried yet.") if finding.detail == UNTRIED else finding.detail
    words = ft.Column([title, note(detail)], spacing=0, expand=True)
    sign = ft.Icon(icon, color=colour, size=30)
    return box(ft.Row([sign, words], vertical_alignment=ft.CrossAxisAlignment.START), *offered)
