"""The pictures that every card reader refuses, and in what words."""

from games.refusal import require
from games.text import tr

MAX_BYTES = 50_000_000
MAX_PIXELS = 80_000_000
MAX_SIDE = 30_000
MAX_PIXELS_UNLESS_A_PHOTO = 16_000_000
"""For the kinds that no camera makes, in which a few kilobytes can unpack to gigabytes."""

TOO_LARGE = tr(
    "That picture is over {megapixels} megapixels, or {most_pixels:,} pixels on a side. Take it "
    "at the camera's ordinary size.",
    megapixels=MAX_PIXELS // 10**6,
    most_pixels=MAX_SIDE,
)
NO_PICTURE = tr("That is not a picture, or it is damaged. Use a JPEG, PNG or HEIC photo.")


def check_file(data: bytes) -> None:
    require(
        len(data) <= MAX_BYTES,
        tr("That file is over {megabytes} MB. Use a smaller picture.", megabytes=MAX_BYTES // 10**6),
    )


def check_size(width: int, height: int, kind: str | None) -> None:
    """`kind` is Pillow's name for the format."""
    require(width * height <= MAX_PIXELS and max(width, height) <= MAX_SIDE, TOO_LARGE)
    require(
        width * height <= MAX_PIXELS_UNLESS_A_PHOTO or kind in ("JPEG", "MPO", "HEIF"),
        tr(
            "A {file_type} picture has {most} megapixels at most. Make it smaller, or save it as a JPEG.",
            file_type=kind,
            most=MAX_PIXELS_UNLESS_A_PHOTO // 10**6,
        ),
    )
