"""Pictures to make portraits of."""

from io import BytesIO

from PIL import ExifTags, Image

from moderator.edition.picture_limits import MAX_BYTES
from tests.moderator.laptop.scanning.scenes import saved

SECRET = b"taken at home"
_TURN = Image.Transpose
_AS_STORED = {
    2: _TURN.FLIP_LEFT_RIGHT,
    3: _TURN.ROTATE_180,
    4: _TURN.FLIP_TOP_BOTTOM,
    5: _TURN.TRANSPOSE,
    6: _TURN.ROTATE_90,
    7: _TURN.TRANSVERSE,
    8: _TURN.ROTATE_270,
}


def photo(orientation=6):
    """Upright, it is black with a white top left quarter."""
    picture = Image.new("RGB", (900, 1200))
    picture.paste("white", (0, 0, 450, 600))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = orientation, SECRET.decode()
    stored = picture.transpose(_AS_STORED[orientation]) if orientation > 1 else picture
    return saved(stored, exif=exif, comment=SECRET)


def is_upright(jpeg):
    quarters = Image.open(BytesIO(jpeg)).convert("L").resize((2, 2), Image.Resampling.NEAREST)
    return [level > 128 for level in quarters.tobytes()] == [True, False, False, False]


BAD = {
    "empty": lambda: b"",
    "a drawing with a script": lambda: b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>',
    "cut short": lambda: photo()[:300],
    "too heavy": lambda: bytes(MAX_BYTES + 1),
    "too many pixels": lambda: saved(Image.new("1", (5000, 5000)), "PNG"),
}
