"""Turning a file's bytes into a picture, within limits."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image

from games.refusal import Refusal
from games.text import tr
from moderator.edition.picture_limits import NO_PICTURE, TOO_LARGE, check_file, check_size

# Listed, because Pillow would also hand PostScript to whatever Ghostscript is installed.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")

# Pillow warns above MAX_PIXELS only, where the refusal says it better.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """The picture, not yet unpacked. Damage that shows while it is open is refused too."""
    check_file(data)
    try:
        picture = _open(data)
        check_size(*picture.size, picture.format)
        yield picture
    except Image.DecompressionBombError as error:
        raise Refusal(TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Refusal(NO_PICTURE) from error


def grey_picture(data: bytes, enough: int) -> Image.Image:
    return _unpacked(data, enough, "L")


def colour_picture(data: bytes, enough: int) -> Image.Image:
    return _unpacked(data, enough, "RGB")


def _unpacked(data: bytes, enough: int, mode: str) -> Image.Image:
    """Shrunk by a whole factor, as far as leaves its longer side `enough` pixels."""
    with opened(data) as picture:
        width, height = picture.size
        factor = max(1, max(width, height) // enough)
        # A JPEG can skip its colour and its finest detail while it is unpacked, which halves the time.
        picture.draft(mode, (max(1, width // factor), max(1, height // factor)))
        flat = flattened(picture, mode)
    return flat.reduce(max(1, max(flat.size) // enough))


def longer_side(data: bytes) -> int:
    """From the header alone, of a file that grey_picture has accepted."""
    return max(_open(data).size)


def _open(data: bytes) -> Image.Image:
    if data[4:8] != b"ftyp":
        return Image.open(BytesIO(data), formats=_FORMATS)
    try:
        from pillow_heif import register_heif_opener

        register_heif_opener()
    except ImportError as error:
        raise Refusal(tr("This laptop cannot read HEIC photos. Use a JPEG or a PNG.")) from error
    return Image.open(BytesIO(data), formats=["HEIF"])


def flattened(picture: Image.Image, mode: str) -> Image.Image:
    """In 8 bits. Pillow alone would turn a 16-bit scan all white, and a clear background black."""
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda level: level / 256)
    elif picture.has_transparency_data:
        ink, picture = picture.convert("RGBA"), Image.new(mode, picture.size, "white")
        picture.paste(ink.convert(mode), mask=ink)
    return picture.convert(mode)
