"""Ordinary packs, drawn in typefaces and with pips that training never saw, and held up to a camera."""

import random
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from games.cards import card_named
from moderator.look import fonts

FRAME = (720, 480)
_PX_PER_MM = 8
_SIZE = (63 * _PX_PER_MM, 88 * _PX_PER_MM)
_PAPER, _RED, _BLACK, _SKIN = (244, 241, 232), (196, 28, 40), (28, 26, 30), (214, 160, 130)
_VERA, _VERA_BOLD = (str(files("reportlab") / "fonts" / name) for name in ("Vera.ttf", "VeraBd.ttf"))


@dataclass(frozen=True)
class Design:
    typeface: str = _VERA
    letters: str = "JQKA"
    index_mm: float = 7.5
    corners: int = 2

    def face(self, name):
        card = card_named(name)
        rank = self.letters[card.rank - 11] if card.rank > 10 else str(card.rank)
        return self.printed(rank, card.suit.sign, _RED if card.suit.red else _BLACK, card.rank)

    def printed(self, rank, sign, ink=_BLACK, worth=5):
        """Any rank over any sign. Its upper half is drawn, and turned to make the lower."""
        half, high = Image.new("RGB", _SIZE, _PAPER), self.index_mm
        margin = 2.5 + 0.4 * high
        for x in (margin, 63 - margin)[: self.corners // 2]:
            _stamp(half, _lettered(rank, self.typeface), (x, 4 + high / 2), (0.75 * high, high), ink)
            _stamp(half, _pip(sign), (x, 4 + 1.6 * high), (0.7 * high, 0.75 * high), ink)
        inside = 2 * margin + 1
        if 10 < worth < 14:
            _court(half, inside, random.Random(worth))
        for row in range(min(2, (worth + 2) // 4) if worth <= 10 else 1):
            for x in (inside + 6, 57 - inside)[: 1 if worth > 10 else 2]:
                _stamp(half, _pip(sign), (x, 19 + 17 * row), (10, 11), ink)
        half.paste(half.crop((0, 0, _SIZE[0], _SIZE[1] // 2)).rotate(180), (0, _SIZE[1] // 2))
        return half


PLAIN = Design()
DESIGNS = {
    "plain": PLAIN,
    "jumbo": Design(_VERA_BOLD, index_mm=14),
    "French": Design(str(fonts.body()), "VDR1", corners=4),
    "German": Design(_VERA_BOLD, "BDKA", index_mm=6.5, corners=4),
    "Polish": Design(str(fonts.body()), "WDKA"),
}
DUTCH = Design(letters="BVHA")


def joker():
    card = Image.new("RGB", _SIZE, _PAPER)
    _court(card, 14, random.Random(0))
    for row, letter in enumerate("JOKER"):
        _stamp(card, _lettered(letter, _VERA_BOLD), (6, 7 + 6.5 * row), (4.5, 5.5), _RED)
    return ImageChops.darker(card, card.rotate(180))


def back():
    card = Image.new("RGB", _SIZE, _RED)
    for place in range(7 * 10):
        _stamp(card, _pip("♦♣"[place % 2]), (4.5 + 9 * (place % 7), 4.4 + 8.8 * (place // 7)), (6, 7), _PAPER)
    return card


def thumbed(face):
    """With a thumb on half of one index's rank, and another on half of the other's pip."""
    face = face.copy()
    for box in ((5.5, -4, 30, 12), (50, 56, 75, 72.3)):
        ImageDraw.Draw(face).rounded_rectangle([mm * _PX_PER_MM for mm in box], 16, _SKIN)
    return face


def held(*faces, turn=8, height=300, mirrored=False, dim=False, size=FRAME):
    """A frame with these cards side by side, each with a thumb on its edge."""
    frame = Image.new("RGB", size, (52, 44, 40))
    for place, face in enumerate(faces):
        card = face.convert("RGBA")
        ImageDraw.Draw(card).ellipse([mm * _PX_PER_MM for mm in (12, 72, 32, 100)], _SKIN)
        card = ImageOps.contain(card, (height, height)).rotate(turn, Image.Resampling.BICUBIC, expand=True)
        middle = size[0] * (2 * place + 1) // (2 * len(faces))
        frame.paste(card, (middle - card.width // 2, (size[1] - card.height) // 2), card)
    frame = frame.filter(ImageFilter.GaussianBlur(0.7))
    if dim:
        lamp = ImageChops.multiply(frame, Image.new("RGB", size, (96, 74, 52)))
        grain = Image.frombytes("RGB", size, random.Random(turn).randbytes(3 * size[0] * size[1]))
        frame = ImageChops.add(lamp, grain.point(lambda level: level // 20))
    return ImageOps.mirror(frame) if mirrored else frame


def showing(*names):
    return held(*map(PLAIN.face, names))


@cache
def _lettered(text, typeface):
    mask = Image.new("L", (400, 300))
    ImageDraw.Draw(mask).text((40, 20), text, 255, ImageFont.truetype(typeface, 160))
    return mask.crop(mask.getbbox())


def _pip(sign):
    return _lettered(sign, str(fonts._cjk()))


def _stamp(card, mask, middle, most, ink):
    """As tall as `most` allows, and narrowed if it must be."""
    height = round(most[1] * _PX_PER_MM)
    mask = mask.resize((min(round(most[0] * _PX_PER_MM), mask.width * height // mask.height), height))
    x, y = (round(mm * _PX_PER_MM) for mm in middle)
    card.paste(ink, (x - mask.width // 2, y - height // 2), mask)


def _court(card, margin, chance):
    pen = ImageDraw.Draw(card)
    left, right = margin * _PX_PER_MM, (63 - margin) * _PX_PER_MM
    pen.rectangle((left, 10 * _PX_PER_MM, right, 78 * _PX_PER_MM), outline="navy", width=2)
    for _ in range(25):
        points = [(chance.uniform(left, right), chance.uniform(26, 50) * _PX_PER_MM) for _ in range(3)]
        pen.polygon(points, chance.choice(("gold", "navy", _RED, _PAPER)), _BLACK)
