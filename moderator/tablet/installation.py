"""The app as the tablet keeps it: its fonts, its PDFs and its updates. The page's installation.js does it."""

from games.refusal import Refusal
from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.checks import Finding, Notice
from moderator.edition.printer import file_name
from moderator.language import current
from moderator.printing import Paper
from moderator.table.table import Table
from moderator.tablet.channel import Channel, PageError

_FONT_STATES = {
    "kept": tr("The app is kept on this device, with fonts for names in any script."),
    "fetching": tr("Fetching the fonts for names in other scripts. Stay online for a minute."),
    "missing": tr(
        "The games work offline, but names in Chinese, Arabic and other scripts would be boxes. "
        "Go online, and open this page again."
    ),
    "full": tr(
        "There is no room for the fonts of Chinese, Arabic and other scripts. Free 30 MB on this device."
    ),
}
_NEWS = {
    "installed": Notice(
        True,
        tr("Ready for offline use"),
        tr("Ready for offline use. For names in other scripts, open “Ready for tonight?” while online."),
    ),
    "reopened": Notice(
        False,
        tr("The app has reopened: check your last tap"),
        tr(
            "The app had to open again. All that it had shown is saved, but your last tap may need repeating."
        ),
    ),
}


def pdf_address(name: str, paper: Paper, backs: bool) -> str:
    """In the language that is being spoken."""
    return f"print/{current().code}/{file_name(name, paper, backs)}"


class Installation:
    warning = ""

    def __init__(self, channel: Channel) -> None:
        self.changes = Changes()
        self._channel = channel
        self._fonts = "missing"
        self._playing: bool | None = None
        self._update = False
        self._news: list[Notice] = []
        channel.on("fonts", self._note_fonts)
        channel.on("update", self._note_update)
        channel.on("news", self._note_news)

    @property
    def finding(self) -> Finding:
        """Python starts only once the page has kept the app itself, so only later files can be lacking."""
        return Finding(tr("All kept for offline use"), self._fonts == "kept", _FONT_STATES[self._fonts])

    def notices(self) -> list[Notice]:
        if not self._update or self._playing is not False:
            return self._news
        button = tr("Update now"), lambda: self._channel.tell("update-now")
        detail = tr("A new version is here. Your guests and games are kept.")
        return [*self._news, Notice(False, tr("A new version is here: tap to update"), detail, button)]

    def remedy(self) -> None:
        self._channel.tell("fetch-fonts")

    async def pdf(self, name: str, paper: Paper, backs: bool) -> bytes:
        try:
            return bytes(await self._channel.call("read-file", pdf_address(name, paper, backs)))
        except PageError as error:
            raise Refusal(tr("That sheet is no longer on this device. Go online, and try again.")) from error

    def follow(self, table: Table) -> None:
        """Keeps the page told of whether a game is under way, since an update waits until its end is told.

        News stays until the host has changed something.
        """
        seen = table.settings, table.sitting

        def tell() -> None:
            nonlocal seen
            if table.settings is not seen[0] or table.sitting is not seen[1]:
                seen, self._news = (table.settings, table.sitting), []
            playing = bool(
                table.sitting and (not table.sitting.play.result.over or table.stage.beat_player.busy)
            )
            if playing != self._playing:
                self._playing = playing
                self._channel.tell("playing", playing)

        table.changes.listen(tell)
        tell()

    def _note_update(self, waiting: bool) -> None:
        self._update = waiting
        self.changes.notify()

    def _note_news(self, news: str) -> None:
        self._news.append(_NEWS[news])
        self.changes.notify()

    def _note_fonts(self, state: str) -> None:
        self._fonts = state
        self.changes.notify()
