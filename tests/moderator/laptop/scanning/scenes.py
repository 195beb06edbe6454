"""Small scenes with the printed cards in them."""

import math
import random
from io import BytesIO

import qrcode
from PIL import Image, ImageChops, ImageFilter

from games.cards import card_named
from tests.printed import printed_cards


def face(name):
    return printed_cards()[card_named(name)]


def other_code(text):
    return qrcode.make(text).get_image().convert("L")


def scene(*things, size=(1280, 720), width=200, turn=0, columns=2):
    picture = Image.new("L", size, 90)
    for number, thing in enumerate(things):
        thing = thing.resize((width, width * thing.height // thing.width), Image.Resampling.BOX)
        thing = thing.rotate(turn, Image.Resampling.BILINEAR, expand=True, fillcolor=90)
        row, column = divmod(number, columns)
        picture.paste(thing, (100 + column * (thing.width + 20), 60 + row * (thing.height + 20)))
    return picture.filter(ImageFilter.GaussianBlur(0.6))


def in_the_dark(picture):
    grain = Image.frombytes("L", picture.size, random.Random(1).randbytes(picture.width * picture.height))
    return ImageChops.add(picture.point(lambda level: level // 9), grain.point(lambda level: level // 8))


def under_glare(picture, centre):
    spot = Image.radial_gradient("L").point(lambda far: 245 * math.exp(-((far / 110) ** 2)))
    picture = picture.copy()
    picture.paste(255, (centre[0] - 128, centre[1] - 128), spot)
    return picture


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def names(reading):
    return [card.name for card in reading.cards]
