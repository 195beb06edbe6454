"""What a host cannot see from the tablet: the big screen, the sound, the wake lock, and what was said."""

import flet as ft

from games.text import joined, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import box, heading, plain_text, text
from moderator.console.peek.locked import forced_warning
from moderator.console.screens.beat_controls import BEAT_CONTROL_WIDTH, beat_controls
from moderator.console.screens.panels.giving_voice import remote_screens, voice_offer
from moderator.console.screens.panels.mirroring import mirroring_notice
from moderator.console.screens.panels.ready import sound_check
from moderator.console.services import Services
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
    findings, heard = _findings(ctx), "" if _ending_untold(ctx) else _said(ctx)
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
    findings = [_finding(well, details.get(words, words), 17, lines=12) for well, words in _findings(ctx)]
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


def _ending_untold(ctx: ScreenContext) -> bool:
    """Whether the voice has yet to name the winner, whom guests round the tablet would read here first."""
    if ctx.edition.voice.status.engine == "none":  # The host reads the strip aloud.
        return False
    return bool(ctx.sitting and ctx.sitting.play.result.over and ctx.table.stage.beat_player.behind)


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


def _sound(services: Services) -> tuple[bool, str]:
    announcer, screens = services.announcer, services.public_state.screens
    if announcer.place == "screen":
        return True, tr("Big screen linked, with sound")
    if "console" in announcer.refused:
        return False, tr("The console's sound was refused: tap here")
    if "screen" in announcer.refused and screens:
        return False, tr("The big screen's sound was refused: click it again")
    if asking := announcer.remote.asking:
        return False, tr("Screen {number} asks for the voice: tap here", number=asking[0].number)
    if services.screen_is_here:
        if announcer.place is None:
            return False, tr("No sound yet: tap any button")
        return True, tr("Big screen linked, with sound") if screens else tr("The voice speaks here")
    if announcer.place is None:
        return False, tr("No sound yet: tap any button here, or click the big screen")
    if not screens:
        return False, tr("No big screen is open: the voice speaks here")
    return False, tr("The big screen's sound is off: click it once")


def _findings(ctx: ScreenContext) -> list[tuple[bool, str]]:
    """Each thing to report and whether it is well, with the warnings first."""
    services = ctx.services
    muted, found = ctx.settings.muted, []
    if forced := forced_warning(ctx):
        found.append((False, forced))
    if mirrored := mirroring_notice(ctx):
        found.append((True, mirrored))
    if ctx.sitting and (doubt := ctx.sitting.play.game.secrets.doubt(ctx.sitting.play.state)):
        found.append((False, doubt))
    found += ((notice.well, notice.words) for notice in notices_of(services.edition.checks))
    if ctx.table.folder.restored:
        found.append((False, tr("Deleted data is saved again, but not older games")))
    if muted:
        found.append((False, tr("Muted")))
        linked = services.public_state.screens > 0
        found.append((linked, tr("Big screen linked") if linked else tr("No big screen is open")))
    else:
        voice = services.edition.voice.status
        if voice.engine != "none":  # With no voice, there is no place where it speaks.
            found.append(_sound(services))
        if voice.warning:
            found.append((False, voice.warning))
    if services.public_state.sleepy_screens:
        found.append((False, tr("The big screen may sleep: turn off its screen saver")))
    if ctx.session.awake is False:
        found.append((False, tr("This screen may sleep: turn off auto-lock")))
    if services.edition.laptop_awake is False:
        found.append((False, tr("The laptop may sleep: change its power settings")))
    found += ((False, check.warning) for check in services.edition.checks if check.warning)
    return sorted(found, key=lambda finding: finding[0])
