"""What the status strip has to report, and which of its warnings the host has dismissed for the night."""

from typing import NamedTuple

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.peek.locked import forced_warning
from moderator.console.screens.panels.mirroring import mirroring_notice
from moderator.console.services import Services
from moderator.edition.checks import notices_of
from moderator.saved.settings import Settings

NIGHT = 12 * 3600
"""Seconds for which a warning stays dismissed."""


class Report(NamedTuple):
    well: bool
    words: str
    dismissible: bool = True
    """A warning about the game itself is not, and goes only with its cause."""


def is_dismissed(ctx: ScreenContext, report: Report) -> bool:
    since = ctx.settings.dismissed.get(report.words)
    return (
        report.dismissible and not report.well and since is not None and abs(ctx.table.now() - since) < NIGHT
    )


async def dismiss(ctx: ScreenContext, report: Report, dismissing: bool) -> None:
    def edit(settings: Settings) -> Settings:
        now, words = ctx.table.now(), str.__str__(report.words)
        kept = {
            each: at for each, at in settings.dismissed.items() if each != words and abs(now - at) < NIGHT
        }
        return settings.changed(dismissed=kept | ({words: now} if dismissing else {}))

    await ctx.table.change(edit)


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


def reports(ctx: ScreenContext) -> list[Report]:
    """With the warnings first."""
    services = ctx.services
    muted = ctx.settings.muted
    found: list[Report] = []
    if forced := forced_warning(ctx):
        found.append(Report(False, forced, dismissible=False))
    if mirrored := mirroring_notice(ctx):
        found.append(Report(True, mirrored))
    if ctx.sitting and (doubt := ctx.sitting.play.game.secrets.doubt(ctx.sitting.play.state)):
        found.append(Report(False, doubt, dismissible=False))
    found += (Report(notice.well, notice.words) for notice in notices_of(services.edition.checks))
    if ctx.table.folder.restored:
        found.append(Report(False, tr("Deleted data is saved again, but not older games")))
    if muted:
        found.append(Report(False, tr("Muted")))
        linked = services.public_state.screens > 0
        found.append(Report(linked, tr("Big screen linked") if linked else tr("No big screen is open")))
    else:
        voice = services.edition.voice.status
        if voice.engine != "none":  # With no voice, there is no place where it speaks.
            found.append(Report(*_sound(services)))
        if voice.warning:
            found.append(Report(False, voice.warning))
    if services.public_state.sleepy_screens:
        found.append(Report(False, tr("The big screen may sleep: turn off its screen saver")))
    if ctx.session.awake is False:
        found.append(Report(False, tr("This screen may sleep: turn off auto-lock")))
    if services.edition.laptop_awake is False:
        found.append(Report(False, tr("The laptop may sleep: change its power settings")))
    found += (Report(False, check.warning) for check in services.edition.checks if check.warning)
    return sorted(found, key=lambda report: report.well)
