"""HTML from assets/templates."""

import re
from functools import cache, lru_cache

from markupsafe import Markup

from games.cards import card_named
from games.coup.characters import character_named
from moderator.common.paths import ASSETS
from moderator.look import drawing, fonts, palette
from moderator.look.art import art
from moderator.look.templates import templates_in
from moderator.look.text_width import width
from moderator.public import portraits
from moderator.public.typesetting import isolated, jointed, paged


@cache
def _asset(name: str) -> Markup:
    text = (ASSETS / name).read_text("utf-8")
    # Every page carries its styles and scripts, and has no use for their lines of comment.
    return Markup(re.sub(r"(?m)^ *(//.*|/\*[^*\n]*\*/)\n", "", text))


_templates = templates_in("templates")
_templates.filters.update(
    isolated=isolated, jointed=jointed, paged=paged, width=width, character=character_named, card=card_named
)
_templates.globals.update(
    asset=_asset,
    drawing=drawing,
    art=art,
    portraits=portraits.addresses,
    crest=portraits.crest,
    tincture=portraits.tincture,
    fonts=fonts,
    qr_code=lru_cache(maxsize=1)(drawing.qr_code),
    colours={name.lower(): colour for name, colour in vars(palette).items() if name.isupper()},
    # A page goes from game to game without a reload, so it loads every game's styles at the start.
    game_styles=sorted(f"games/{path.name}" for path in (ASSETS / "styles" / "games").glob("*.css")),
)


def render(name: str, **values: object) -> Markup:
    """Fills in assets/templates/NAME.html."""
    return Markup(_templates.get_template(f"{name}.html").render(values))


def compile_all() -> None:
    """Blocks. Otherwise each template's first use would hold up every page, in mid-game."""
    for name in _templates.list_templates(["html"]):
        _templates.get_template(name)
