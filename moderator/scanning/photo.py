"""Reading every card in one photo."""

from moderator.scanning.codes import Reading, reading_of, texts_in
from moderator.scanning.pictures import grey_picture


def read_photo(data: bytes) -> Reading:
    """Raises Refusal for what is not a picture, or is too large."""
    return reading_of(texts_in(grey_picture(data)))
