"""Who has said that they are not coming."""

import re
from collections.abc import Sequence

from moderator.guests.lists import vocabulary
from moderator.guests.lists.rows import Row

_SIGNS = str.maketrans(dict.fromkeys("❌✗✘✕×👎", ",no,") | dict.fromkeys("✅✓✔○〇◯△👍", ",yes,"))
_BETWEEN_CLAUSES = re.compile(r"[,.!(;、。！（]| [-–—] ")


def coming(words: str) -> bool | None:
    """By the first clause that says, so "Yes, but Bo can't come" is a yes. None if it is not understood."""
    parts = _BETWEEN_CLAUSES.split(words[:300].translate(_SIGNS))
    for clause in (clause for part in parts for clause in vocabulary.BUT.split(part)):
        if vocabulary.NO.include(clause) or vocabulary.DECLINES.occur_in(clause):
            return None if vocabulary.LATE.occur_in(clause) else False
        if vocabulary.YES.include(clause) or vocabulary.ACCEPTS.occur_in(clause):
            return True
    return None


def declines(words: str) -> bool:
    return coming(words) is False


def surely_declines(words: str) -> bool:
    """Whether it declines in so many words. A bare "no" may answer some other question."""
    return vocabulary.DECLINES.occur_in(words) and declines(words)


def reply_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """Those that ask whether a guest is coming, or else those that hold nothing but such replies."""
    asking, answering = [], []
    for column, title in enumerate(header.cells):
        cells = {row.cell(column) for row in rows} - {""}
        if vocabulary.OTHER.occur_in(title) or vocabulary.COMPANION.occur_in(title):
            continue
        if vocabulary.ASKS.occur_in(title) and any(coming(cell) is not None for cell in cells):
            asking.append(column)
        elif all(coming(cell) is not None for cell in cells) and any(map(surely_declines, cells)):
            answering.append(column)
    # "RSVP" asks it more plainly than "Joining for dinner?" does.
    return [each for each in asking if vocabulary.ASKS.include(header.cell(each))] or asking or answering
