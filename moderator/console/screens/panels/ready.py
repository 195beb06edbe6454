"""Ready for tonight?"""

from dataclasses import replace

import flet as ft

from games.announcement import announce
from games.cards import Card
from games.refusal import require
from games.text import fill, joined, plural, tr
from moderator.console.camera import live, loop
from moderator.console.camera.scanner import viewfinder, width_beside_viewfinder
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import back_button, screen
from moderator.console.kit.widgets import box, grid, heading, note, text
from moderator.console.screens.panels.giving_voice import voice_offer
from moderator.edition.checks import Finding, Remediable
from moderator.look import palette
from moderator.party.readiness import DEVICES_VOICE, UNTRIED, Tablet

SOUND_CHECK = announce("sound-check", tr("If you can hear this at the back of the room, the court is ready."))


@component
def Ready(ctx: ScreenContext) -> ft.Control:
    session, services = ctx.session, ctx.services
    trying, set_trying = ft.use_state(False)
    camera = services.cameras.get(session.device, Tablet.camera)
    found = services.findings(replace(services.tablet, camera=camera, awake=session.awake))

    def remedy() -> None:
        for check in services.edition.checks:
            if isinstance(check, Remediable):
                check.remedy()

    ft.use_effect(remedy, [])

    def noted(status: live.Status) -> None:
        works = status in (loop.READY, loop.SEEN, loop.FOREIGN)
        if works or status in (live.INSECURE, live.REFUSED, live.MISSING, live.LOST):
            detail = (
                tr("The live camera works.")
                if works
                else tr("{about_camera} Cards can also be entered by hand.", about_camera=status.text)
            )
            finding = replace(camera, ready=works, detail=detail)
            services.tablet.camera = services.cameras[session.device] = finding
            session.redraw()

    async def chime(cards: tuple[Card, ...]) -> None:
        session.speaker.chime()

    width = width_beside_viewfinder(ctx) if trying else ctx.width
    to_do = sum(not finding.ready for finding in found)
    rows = [_row(each, voice_offer(ctx) if each.what == DEVICES_VOICE else []) for each in found]
    label = tr("Camera off") if trying else tr("Try the camera")
    switch = button(ctx, label, lambda: set_trying(not trying), icon=ft.Icons.QR_CODE_SCANNER)
    switch.action = None if trying else live.asking()
    return screen(
        ctx,
        [heading(tr("Ready for tonight?")), grid(rows, width, 340)],
        joined(
            plural("{n} thing to see to.", "{n} things to see to.", to_do),
            tr("A game can start all the same."),
        )
        if to_do
        else tr("All is ready."),
        [back_button(ctx), sound_check(ctx), switch],
        aside=viewfinder(ctx, chime, None, noted) if trying else None,
    )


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
