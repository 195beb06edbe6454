"""What a host cannot see from the tablet: the big screen, the sound, the wake lock, and what was said."""

from functools import partial

import flet as ft

from games.text import joined, tr
from moderator.console.context import ScreenContext
from moderator.console.findings import Report, dismiss, is_dismissed, reports
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import box, heading, plain_text, text
from moderator.console.screens.beat_controls import BEAT_CONTROL_WIDTH, beat_controls
from moderator.console.screens.panels.giving_voice import remote_screens, voice_offer
from moderator.console.screens.panels.ready import sound_check
from moderator.edition.checks import notices_of
from moderator.language import said
from moderator.look import palette, text_width
from moderator.party import readiness

_HEIGHT = 48
"""Fixed: if the strip grew, every target would shift under the host's finger."""
_FINDINGS_WIDTH = 360
_LETTER = 6.5
"""About how wide a letter of a finding is."""


def status_strip(ctx: ScreenContext) -> ft.Control:
    """The strip under the top bar. A tap on it opens whatever it has no room for."""
    findings = [(each.well, each.words) for each in reports(ctx) if not is_dismissed(ctx, each)]
    findings = findings or [(True, tr("Warnings dismissed for tonight"))]
    heard = "…" if _untold(ctx) else _said(ctx)
    beside = beat_controls(ctx) if ctx.sitting else []
    whole = ctx.width - len(beside) * (BEAT_CONTROL_WIDTH + 2)
    room = 1 if ctx.phone and heard else 3
    shown = findings[:room]
    if len(findings) > room:
        shown[-1] = shown[-1][0], f"{said(shown[-1][1])} (+{len(findings) - room})"
    roomy = not ctx.phone and not heard and len(shown) < 3
    lines = [_finding(well, words, 15 if roomy else 12, lines=1) for well, words in shown]
    width = min(_FINDINGS_WIDTH, 24 + _LETTER * max(text_width.width(words) for _, words in shown))
    size, depth = (13, 2) if ctx.phone else _lettering(whole - width)
    caption = (
        [_words(tr("“{announcement}”", announcement=heard), size, palette.IVORY, depth)] if heard else []
    )
    content: ft.Control
    if ctx.phone:
        content = ft.Column([*lines, ft.Row(list(caption))], spacing=0, tight=True)
    else:
        column = ft.Column(lines, spacing=0, tight=True, width=width if heard else whole - 16)
        content = ft.Row([column, *caption], spacing=12)
    strip = pressable(
        ctx,
        content,
        lambda: ctx.open(_in_full),
        "quiet",
        key="status",
        width=whole,
        height=_HEIGHT,
        padding=4,
    )
    rule = ft.Border.only(bottom=ft.BorderSide(1, palette.RAISED))
    return ft.Container(
        ft.Row([strip, *beside], spacing=2), foreground_decoration=ft.BoxDecoration(border=rule)
    )


def _lettering(width: float) -> tuple[int, int]:
    """The size and the number of lines for a caption of that width."""
    if width > 600:
        return 17, 2
    return (15, 2) if width > 500 else (12, 3)


def _in_full(ctx: ScreenContext) -> ft.Control:
    heard = text(_said(ctx) or tr("Nothing has been announced yet."), 19 if ctx.phone else 26)
    announcer = ctx.services.announcer
    voice, alone = announcer.voice.status, not ctx.edition.devices
    details = {check.warning: check.finding.detail for check in ctx.edition.checks}
    notices = notices_of(ctx.edition.checks)
    details |= {notice.words: notice.detail for notice in notices}
    details[voice.warning] = voice.sentence
    findings = [_with_dismissal(ctx, each, details.get(each.words, each.words)) for each in reports(ctx)]
    if not ctx.settings.muted:
        findings += voice_offer(ctx)
    if (
        announcer.refused
        and voice.engine != "none"
        and not (sound := readiness.sound(announcer, alone)).ready
    ):
        findings += [text(sound.detail), ft.Row([sound_check(ctx)])]
    findings += remote_screens(ctx)
    findings += (ft.Row([button(ctx, *notice.button, "primary")]) for notice in notices if notice.button)
    return panel(ctx, tr("Last said"), [box(heard), heading(tr("Screens and sound")), box(*findings)])


def _with_dismissal(ctx: ScreenContext, report: Report, detail: str) -> ft.Control:
    line = _finding(report.well, detail, 17, lines=12)
    if report.well or not report.dismissible:
        return line
    dismissed = is_dismissed(ctx, report)
    label = tr("Show it again") if dismissed else tr("Dismiss for tonight")
    switch = button(ctx, label, partial(dismiss, ctx, report, not dismissed), width=130 if ctx.phone else 220)
    return ft.Row([ft.Container(line, expand=True), switch], key=report.words)


def _untold(ctx: ScreenContext) -> bool:
    """Whether the voice has yet to reach a result, which guests round the tablet would read here first."""
    if ctx.edition.voice.status.engine == "none":  # The host reads the strip aloud.
        return False
    return ctx.table.stage.beat_player.behind


def _said(ctx: ScreenContext) -> str:
    return joined(*(announcement.text for announcement in ctx.table.stage.last_said))


def _finding(well: bool, words: str, size: int, lines: int) -> ft.Control:
    icon, colour = (ft.Icons.CHECK, palette.MUTED) if well else (ft.Icons.WARNING_AMBER, palette.GOLD)
    return ft.Row([ft.Icon(icon, size=size + 2, color=colour), _words(words, size, colour, lines)], spacing=4)


def _words(words: str, size: int, colour: str, lines: int) -> ft.Control:
    return plain_text(
        words,
        size=size,
        color=colour,
        weight=ft.FontWeight.NORMAL,
        style=ft.TextStyle(height=1.2),
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=True,
    )
