"""What a big screen is sent, whatever carries it there."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from markupsafe import Markup

from games.text import Language
from moderator.language import language_or_english, speaking
from moderator.public import portraits
from moderator.public.fixed_words import fixed_words
from moderator.public.pages import render
from moderator.views.exhibits import Exhibit
from moderator.views.public_state import Bulletin, PublicState


def _render_parts(bulletin: Bulletin, exhibit: Exhibit | None, join_url: str) -> dict[str, Markup]:
    stage = f"games/{bulletin.game}" if bulletin.game else "lobby"
    if exhibit:
        stage = f"exhibits/{exhibit.name}"
    return {
        "stage": render(stage, bulletin=bulletin, view=exhibit or bulletin.view, join_url=join_url),
        "captions": render("captions", captions=bulletin.captions),
    }


@cache
def _fixed_words(language: Language, served: bool) -> Markup:
    edition = {} if served else {"on_tablet": True}
    with speaking(language):
        return Markup(fixed_words(render("screen", stage="", captions="", **edition)))


class Screens:
    """Every big screen shows the same, so a bulletin is rendered once for them all."""

    def __init__(self, public_state: PublicState, served: bool = False) -> None:
        """`served` screens fetch the portraits from the laptop."""
        self._served = served
        self._public_state = public_state
        self._shown: tuple[Bulletin, Exhibit | None, str] | None = None
        self._parts: dict[str, Markup] = {}

    def parts(self) -> dict[str, Markup]:
        state = self._public_state
        if (latest := (state.bulletin, state.exhibit, state.join_url)) != self._shown:
            language = language_or_english(state.bulletin.language)
            with (
                speaking(language),
                portraits.showing(state.bulletin.portraits, state.bulletin.crests, self._served),
            ):
                parts = {"words": _fixed_words(language, self._served), **_render_parts(*latest)}
            self._shown, self._parts = latest, parts
        return self._parts

    @contextmanager
    def counted(self, sleepy: bool = False) -> Iterator[None]:
        """For as long as one screen is linked. A `sleepy` one cannot keep itself awake."""
        self._count(+1, sleepy)
        try:
            yield
        finally:
            self._count(-1, sleepy)

    def _count(self, change: int, sleepy: bool) -> None:
        self._public_state.screens += change
        self._public_state.sleepy_screens += change * sleepy
        self._public_state.screen_changes.notify()
