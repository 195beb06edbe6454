"""SVG drawings, made once for the console and the public pages alike."""

from typing import NamedTuple

import qrcode
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from games.cards import Card, Suit
from moderator import palette, shapes
from moderator.arms import ARMS
from moderator.paths import ASSETS

_drawings = Environment(
    loader=FileSystemLoader(ASSETS / "drawings"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_drawings.globals.update(palette=palette, shapes=shapes)


class Face(NamedTuple):
    """A card's face, and what it is called."""

    svg: str
    title: str


def draw(name: str, **values: object) -> Markup:
    """Fills in assets/drawings/NAME.svg."""
    return Markup(_drawings.get_template(f"{name}.svg").render(values))


def suit_sign(suit: Suit, colour: str) -> Markup:
    return draw("shape", path=shapes.SUITS[suit], colour=colour)


def crown(colour: str = palette.GOLD) -> Markup:
    return draw("shape", path=shapes.CROWN, colour=colour)


def card_face(card: Card) -> Markup:
    """63 wide to 88 high, as is the back. Flutter draws both too, so they use no CSS and no font."""
    return draw("card-face", card=card)


def character_face(character: str, index: str) -> Markup:
    """A character's arms, under the rank of the playing card that stands for it."""
    return draw("character-face", title=character.title(), index=index, arms=ARMS[character])


def card_back() -> Markup:
    return draw("card-back")


def qr_code(text: str) -> Markup:
    code = qrcode.QRCode(border=3)
    code.add_data(text)
    return draw("qr-code", modules=code.get_matrix())
