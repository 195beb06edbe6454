"""HTML from assets/templates."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from games.announcement import counted
from games.cards import card_named
from moderator import drawing, palette
from moderator.art import art
from moderator.paths import ASSETS
from moderator.templates import templates_in

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_WORDS = re.compile(f"[{_RIGHT_TO_LEFT}]+(?:[ \u200c-]+[{_RIGHT_TO_LEFT}]+)*")


def _isolated(sentence: str) -> Markup:
    """Two Arabic or Hebrew names with only a comma between them would otherwise change places."""
    return Markup(_RIGHT_TO_LEFT_WORDS.sub(r"<bdi>\g<0></bdi>", str(escape(sentence))))


_templates = templates_in("templates")
_templates.filters.update(isolated=_isolated, counted=counted, card=card_named)
_templates.globals.update(
    drawing=drawing,
    art=art,
    qr_code=lru_cache(maxsize=1)(drawing.qr_code),
    colours={name.lower(): colour for name, colour in vars(palette).items() if name.isupper()},
    # A page goes from game to game without a reload, so it loads every game's styles at the start.
    game_styles=sorted(path.name for path in (ASSETS / "styles" / "games").glob("*.css")),
)


def render(name: str, **values: object) -> Markup:
    """Fills in assets/templates/NAME.html."""
    return Markup(_templates.get_template(f"{name}.html").render(values))


def compile_all() -> None:
    """Blocks. Otherwise each template's first use would hold up every page, in mid-game."""
    for name in _templates.list_templates(["html"]):
        _templates.get_template(name)
