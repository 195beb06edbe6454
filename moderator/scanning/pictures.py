"""Turning a file's bytes into a grey picture, within limits."""

from io import BytesIO

from PIL import Image

from games.refusal import Refusal, require

MAX_BYTES = 50_000_000


def grey_picture(data: bytes) -> Image.Image:
    require(len(data) <= MAX_BYTES, "That file is over 50 MB. Take an ordinary photo.")
    try:
        return Image.open(BytesIO(data)).convert("L")
    except OSError as error:
        raise Refusal("That is not a picture that can be read.") from error
