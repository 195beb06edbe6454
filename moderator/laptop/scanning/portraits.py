"""Making a portrait with Pillow. assets/scripts/portrait.js does the same in a browser."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from moderator.edition import blocking
from moderator.laptop.scanning.pictures import flattened, opened
from moderator.views.portrait import MOST_BYTES, SIDE, Portrait

_QUALITIES = (80, 50, 20)
_CENTRE = (0.5, 0.3)
"""In a tall picture, the face is above the middle."""


async def made_by_pillow(picture: bytes) -> Portrait:
    return await blocking.run(portrait_of, picture)


def portrait_of(data: bytes) -> Portrait:
    with opened(data) as picture:
        picture.draft("RGB", (2 * SIDE, 2 * SIDE))
        ImageOps.exif_transpose(picture, in_place=True)
        square = ImageOps.fit(flattened(picture, "RGB"), (SIDE, SIDE), centering=_CENTRE)
        if profile := picture.info.get("icc_profile"):
            _into_srgb(square, profile)
    for quality in _QUALITIES:
        square.save(file := BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= MOST_BYTES:
            break
    return Portrait.of(file.getvalue())


def _into_srgb(picture: Image.Image, profile: bytes) -> None:
    """A portrait carries no profile, so an iPhone's Display P3 would be shown washed out."""
    with suppress(ImageCms.PyCMSError):  # It is damaged, or is for grey or for print.
        ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
