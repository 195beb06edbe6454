"""Reading a camera's frames, one after another."""

from moderator.scanning.codes import Reading, reading_of, texts_in
from moderator.scanning.pictures import grey_picture


class LiveReader:
    """One for each camera loop."""

    def read(self, frame: bytes) -> Reading:
        """The cards in this frame alone. Raises Refusal for what is not a picture."""
        return reading_of(texts_in(grey_picture(frame)))
