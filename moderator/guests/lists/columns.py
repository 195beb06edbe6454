"""Reading a sheet's columns as names, by what its header calls them."""

import re
from collections.abc import Iterator, Sequence

from games.names import folded
from games.text import listed, tr
from moderator.guests.lists import people, replies
from moderator.guests.lists.gathering import NOT_PEOPLE, GuestList, Reading, gathered
from moderator.guests.lists.headings import Heading, heading
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import Row, could_be_a_name, mostly_names

NameColumns = tuple[int, ...]
"""The columns that together hold one name."""

MOST_COLUMNS = 30
NO_HEADER = Row(0, ())

_NUMBER = re.compile(r"#? ?(?<!\d)\d\d?(?!\d)")
_COMPANION = re.compile(
    r"plus.?(?:one|1)(?! of)|\+ ?1|partner|spouse|companion|(?:addition\w+|other|second) guest", re.I
)
_SEVERAL = re.compile(r"\b(?:names|guests|players|attendees|people)\b|\(s\)", re.IGNORECASE)
_OF_PEOPLE = re.compile(r"mail|phone|mobile|rsvp|\byour?\b|guest|player|attend|people|nick", re.IGNORECASE)


def under(header: Row, rows: list[Row]) -> GuestList:
    rows = [row for row in rows if row.filled != header.filled]
    answers = replies.reply_columns(header, rows)
    kinds = {column: heading(_NUMBER.sub("", cell)) for column, cell in enumerate(header.cells)}
    said_to_be = (
        column
        for column, kind in kinds.items()
        if kind not in (None, Heading.OTHER) and any(could_be_a_name(row.cell(column)) for row in rows)
    )
    named = sorted({*of_names(rows), *said_to_be} - {*answers})[:MOST_COLUMNS]
    companions = [column for column in named if _COMPANION.search(header.cell(column))]

    def headed(*wanted: Heading | None) -> list[int]:
        return [column for column in named if kinds.get(column) in wanted and column not in companions]

    first, last, full = headed(Heading.FIRST), headed(Heading.LAST), headed(Heading.FULL)
    # "Name" is the first name beside "Surname", and the last beside "Vorname".
    if len(full) == 1 and bool(first) != bool(last) and not _holds_both(rows, full[0], (first or last)[0]):
        first, last, full = first or full, last or full, []
    if first and header.cell(first[0]).startswith("名"):  # Japanese puts the surname first.
        first, last = last, first
    likely: list[NameColumns] = (
        [(column,) for column in full]
        or list(zip(first, last, strict=False))
        or [(column,) for column in first or last or headed(Heading.LOOSE) or headed(None)]
    )
    together = [*likely, *_companions(header, companions)]
    # "Guest 1" and "Guest 2" are two people, where "Name" and "Name2" may be one person twice.
    clear = len(likely) == 1 or all(_NUMBER.search(header.cell(seat[0])) for seat in likely)
    clear = clear or all(_holds_both(rows, seat[0], likely[0][0], wholly=True) for seat in likely)
    apart = [(seat,) for seat in [*likely, *((column,) for column in named)]]
    ways = dict.fromkeys([tuple(together), *apart] if clear else [*apart, tuple(together)])
    found = tuple(reading(rows, seats, header, answers) for seats in ways if seats)
    if not clear or not likely:
        return GuestList(found, tr("It is not clear which column holds the names."), True)
    of_people = full or first or last or answers or any(map(_OF_PEOPLE.search, header.cells))
    return GuestList(found, "" if of_people or _has_addresses(rows) else NOT_PEOPLE, bool(of_people))


def _companions(header: Row, columns: Sequence[int]) -> list[NameColumns]:
    """A plus-one's last name goes with the first name before it."""
    seats: list[NameColumns] = []
    for column in columns:
        kind = heading(_COMPANION.sub("name", header.cell(column), count=1).removeprefix("name") or "name")
        if seats and kind is Heading.LAST:
            seats[-1] += (column,)
        elif kind in (Heading.FULL, Heading.FIRST, Heading.LOOSE) or _COMPANION.search(
            header.cell(column)[-10:]
        ):
            seats.append((column,))
    return seats


def _has_addresses(rows: Sequence[Row]) -> bool:
    return any("@" in cell for row in rows for cell in row.cells)


def _holds_both(rows: Sequence[Row], whole: int, part: int, wholly: bool = False) -> bool:
    if wholly:
        return all(folded(row.cell(part)) == folded(row.cell(whole)) for row in rows)
    return sum(row.cell(part) in row.cell(whole) for row in rows) > len(rows) / 2


def of_names(rows: Sequence[Row]) -> list[int]:
    return [
        column
        for column in range(max((len(row.cells) for row in rows), default=0))
        if mostly_names(rows, column)
    ]


def reading(
    rows: Sequence[Row], seats: Sequence[NameColumns], header: Row = NO_HEADER, answers: Sequence[int] = ()
) -> Reading:
    label = listed(
        [header.cell(column) or tr("Column {column}", column=column + 1) for seat in seats for column in seat]
    )
    return gathered(label, _people(rows, seats, header, answers))


def _people(
    rows: Sequence[Row], seats: Sequence[NameColumns], header: Row, answers: Sequence[int]
) -> Iterator[PersonOrNote]:
    surnames_first = any(people.is_surname_first(row.cell(seats[0][0])) for row in rows)
    several = {seat for seat in seats if _SEVERAL.search(header.cell(seat[0]))}
    answer_of = {seat: _answer_of(seat, seats, answers) for seat in seats}
    for row in rows:
        seen = set()
        for seat in seats:
            parts = [cell for cell in map(row.cell, seat) if cell]
            if not any(map(could_be_a_name, parts)) or folded(name := " ".join(parts)) in seen:
                continue
            seen.add(folded(name))
            reply = "".join(map(row.cell, answer_of[seat]))
            declined = reply if replies.declines(reply) else ""
            if len(parts) > 1:
                yield Person(row.number, name, declined)
            else:
                yield from people.named_in(row.number, name, declined, seat in several, surnames_first)
        if not seen:
            yield tr(
                "Line {line} was left out, as it has no name there: {words}.",
                line=row.number,
                words=row.shown,
            )


def _answer_of(seat: NameColumns, seats: Sequence[NameColumns], answers: Sequence[int]) -> Sequence[int]:
    """The column of replies that follows this name and no other, or else the row's first."""
    end = min((other[0] for other in seats if other[0] > seat[0]), default=max(answers, default=0) + 1)
    return ([column for column in answers if seat[0] < column < end] or answers)[:1]
