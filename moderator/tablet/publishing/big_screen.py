"""The big screen's page, as a file. It opens on an empty court, until the console sends it the game."""

from moderator.common.paths import ASSETS
from moderator.public.pages import render
from moderator.public.screen_parts import Screens
from moderator.public.updates import reading
from moderator.tablet.publishing.gathering import Files, files_in
from moderator.tablet.windows import Windows
from moderator.views.public_state import Bulletin, PublicState


def big_screen() -> Files:
    empty = PublicState(Bulletin(title="Grand Emperor"))
    html = render("screen", on_tablet=True, clock=reading(empty), **Screens(empty).parts())
    # The laptop serves from the root, and a site may lie under any path.
    page = str(html).replace('url("/', 'url("')
    drawings = {f"assets/drawings/{name}": each for name, each in files_in(ASSETS / "drawings").items()}
    return {Windows.page: page.encode(), **drawings}
