"""Words to look for, which hold whatever the catalogues say."""

from games.text import tr
from moderator.language import language_called


def in_language(code, english, **slots):
    words = language_called(code).say(tr(english, **slots))
    assert words != tr(english, **slots), f"{english!r} reads the same in {code}, so it would prove nothing."
    return words
