"""Pictures to make portraits of."""

import struct
from io import BytesIO

from PIL import ExifTags, Image, ImageCms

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


ORANGE = (255, 90, 0)


def orange_in_display_p3():
    """sRGB's profile with the primaries of Display P3, and the same colour in that space's numbers."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"r": (0.5151, 0.2412, -0.0011),
        b"g": (0.292, 0.6922, 0.0419),
        b"b": (0.1571, 0.0666, 0.7841),
    }
    for letter, xyz in primaries.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(letter + b"XYZ") + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in xyz))
    return saved(Image.new("RGB", (64, 64), (236, 102, 44)), quality=100, icc_profile=bytes(profile))


def colour_of(jpeg):
    return Image.open(BytesIO(jpeg)).getpixel((9, 9))
