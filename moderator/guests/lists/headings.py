"""Telling a header from the rows under it, and what each of its cells says of its column."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from moderator.guests.lists import vocabulary
from moderator.guests.lists.rows import Row, could_be_a_name, mostly_names

ROWS_ABOVE = 20
NUMBER = re.compile(r"#? ?(?<!\d)\d\d?(?!\d)")


class Heading(Enum):
    FULL = auto()
    FIRST = auto()
    LAST = auto()
    LOOSE = auto()
    """It speaks of a name, but perhaps not the guest's: "Team name"."""
    OTHER = auto()


_KINDS = {
    Heading.FULL: vocabulary.NAME,
    Heading.FIRST: vocabulary.FIRST_NAME,
    Heading.LAST: vocabulary.LAST_NAME,
}
_ALSO_SURNAMES = ("first", "last", "given")


def heading(cell: str) -> Heading | None:
    if not could_be_a_name(cell.rstrip(":")):
        return None
    words = vocabulary.FILLER.taken_from(re.sub(r"[(（].*?[)）]", "", cell[:100]))
    impersonal = vocabulary.PEOPLE.taken_from(vocabulary.PERSON.taken_from(words))
    for kind, phrases in _KINDS.items():
        if phrases.include(words) or phrases.include(impersonal) or (words and not impersonal):
            return kind
    if vocabulary.NAME.occur_in(words):
        return Heading.LOOSE
    return Heading.OTHER if vocabulary.ASKS.include(cell) or vocabulary.OTHER.include(words) else None


def says_name(cell: str) -> bool:
    """Whether it is surely a heading, where "Player" or "Last" may be somebody's name."""
    rest = vocabulary.PERSON.taken_from(cell)
    return heading(cell) not in (None, Heading.OTHER) and rest not in ("", *_ALSO_SURNAMES)


def header_in(rows: Sequence[Row]) -> Row | None:
    """The first row of several cells that names a column, in words that no guest is called."""
    for index, row in enumerate(rows[:ROWS_ABOVE]):
        cells = [cell.rstrip(":.") for cell in row.filled]
        wordy = all(could_be_a_name(cell) or cell in ("No", "#", "+1", "Total") for cell in cells)
        if len(cells) > 1 and wordy and _heads(row, rows[index + 1 :]):
            return row
    return None


def _heads(row: Row, below: Sequence[Row]) -> bool:
    kinds = [heading(NUMBER.sub("", cell)) for cell in row.filled]
    if kinds.count(None) * 2 < len(kinds) or any(map(says_name, row.filled)):
        return True
    # "Gary, Player" is no header: with so little to go on, some word must stand over what is no name.
    return any(kinds) and any(
        any(each.cell(column) for each in below) and not mostly_names(below, column)
        for column, cell in enumerate(row.cells)
        if cell
    )


def is_section(line: str) -> bool:
    """Whether it heads a part of a list, as "Waiting list (2)" does. A short word may be a name."""
    words = vocabulary.plain(line).rstrip("0123456789 ")
    parts = (vocabulary.ACCEPTS, vocabulary.DECLINES, vocabulary.NO)
    return line.endswith((":", "：")) or (
        len(words.encode()) > 4 and any(each.include(words) for each in parts)
    )


def is_title(cell: str) -> bool:
    """Whether a list's first line is its title."""
    listing = vocabulary.TITLE.occur_in(cell) and not re.search("[+&]", cell)
    return (
        listing or cell.endswith(":") or cell.startswith("# ") or heading(cell) not in (None, Heading.OTHER)
    )
