"""How long the room is given to take things in, in seconds."""

GLANCE = 0.7
"""For the eye to find a new sentence."""
BREATH = 0.2
"""Between two spoken sentences."""
LINGER = 3.0
"""For the last picture of an announcement to stay up."""
LONGEST_WAIT = 4.0
"""For the voice, in a brisk game. It leaves a second to make the sentence, so no news is five seconds old."""
WORDS_A_SECOND = 3.2
LONGEST_BRIEF = 1.8
"""For a brief line that is not spoken. Nobody reads a long name to its end."""


def reading_time(english: str) -> float:
    """It goes by the English, since each phone may be showing another language."""
    return GLANCE + len(english.split()) / WORDS_A_SECOND
