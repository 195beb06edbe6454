"""What the voice calls a guest with a long name, where many are named in a row."""

from collections.abc import Sequence

from games.names import folded

_SHORT_ENOUGH = 13
"""Letters. With no more than these to a name, twenty players are counted within 45 seconds."""


def shortened(name: str, others: Sequence[str]) -> str:
    """As many of its first words as are short enough, and more if another guest's name begins with them."""
    words = name.split()
    # A name never ends on "Dr.", or on a word such as "of" or "van".
    ends = [at for at, word in enumerate(words[:-1], 1) if not (word.islower() or word.endswith("."))]
    beginnings = (" ".join(words[:end]) for end in ends)
    own = [each for each in beginnings if not any(_begins(other, each) for other in others)] + [name]
    return max((each for each in own if len(each) <= _SHORT_ENOUGH), key=len, default=own[0])


def _begins(name: str, words: str) -> bool:
    return f"{folded(name)} ".startswith(f"{folded(words)} ")
