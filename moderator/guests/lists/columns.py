"""Reading a sheet's columns as names, by what its header calls them."""

from collections.abc import Iterator, Sequence

from games.names import folded
from games.text import listed, tr
from moderator.guests.lists import people, replies, vocabulary
from moderator.guests.lists.gathering import NOT_PEOPLE, GuestList, Reading, gathered
from moderator.guests.lists.headings import NUMBER, Heading, heading
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import Row, could_be_a_name, mostly_names

NameColumns = tuple[int, ...]
"""The columns that together hold one name."""

MOST_COLUMNS = 30
NO_HEADER = Row(0, ())


def under(header: Row, rows: list[Row]) -> GuestList:
    rows = [row for row in rows if row.filled != header.filled]
    answers = replies.reply_columns(header, rows)
    kinds = {column: heading(NUMBER.sub("", cell)) for column, cell in enumerate(header.cells)}
    said_to_be = (
        column
        for column, kind in kinds.items()
        if (kind not in (None, Heading.OTHER) or _is_companion(header.cell(column)))
        and any(could_be_a_name(row.cell(column)) for row in rows)
    )
    named = sorted({*of_names(rows), *said_to_be} - {*answers})[:MOST_COLUMNS]
    companions = [column for column in named if _is_companion(header.cell(column))]

    def headed(*wanted: Heading | None) -> list[int]:
        return [column for column in named if kinds.get(column) in wanted and column not in companions]

    first, last, full = headed(Heading.FIRST), headed(Heading.LAST), headed(Heading.FULL)
    # "Name" is the first name beside "Surname", and the last beside "Vorname".
    halved = len(full) == 1 and bool(first) != bool(last)
    if halved and sum(row.cell((first or last)[0]) in row.cell(full[0]) for row in rows) <= len(rows) / 2:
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
    clear = len(likely) == 1 or all(NUMBER.search(header.cell(seat[0])) for seat in likely)
    clear = clear or len({tuple(row.cell(seat[0]) for row in rows) for seat in likely}) == 1
    apart = [(seat,) for seat in [*likely, *((column,) for column in named)]]
    ways = dict.fromkeys([tuple(together), *apart] if clear else [*apart, tuple(together)])
    found = tuple(reading(rows, seats, header, answers) for seats in ways if seats)
    if not clear or not likely:
        return GuestList(found, tr("It is not clear which column holds the names."), True)
    of_people = full or first or last or answers or any(map(vocabulary.PERSON.occur_in, header.cells))
    addressed = any("@" in cell for row in rows for cell in row.cells)
    return GuestList(found, "" if of_people or addressed else NOT_PEOPLE, bool(of_people))


def _is_companion(title: str) -> bool:
    return "+1" in title.replace(" ", "") or vocabulary.COMPANION.occur_in(title)


def _companions(header: Row, columns: Sequence[int]) -> list[NameColumns]:
    """A plus-one's last name goes with the first name before it. "Partner's diet" holds no names."""
    seats: list[NameColumns] = []
    for column in columns:
        rest = vocabulary.COMPANION.taken_from(header.cell(column)).strip("1 ")
        if seats and heading(rest) is Heading.LAST:
            seats[-1] += (column,)
        elif not rest or heading(rest) not in (None, Heading.OTHER):
            seats.append((column,))
    return seats


def of_names(rows: Sequence[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    return [column for column in range(width) if mostly_names(rows, column)]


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
    several = {seat for seat in seats if vocabulary.PEOPLE.occur_in(header.cell(seat[0]).replace("(s)", "s"))}
    companions = {seat for seat in seats if _is_companion(header.cell(seat[0]))}
    answer_of = {seat: _answer_of(seat, seats, answers) for seat in seats}
    for row in rows:
        seen = set()
        for seat in seats:
            parts = [cell for cell in map(row.cell, seat) if cell]
            if seat in companions and replies.coming(" ".join(parts)) is not None:
                continue
            if not any(map(could_be_a_name, parts)) or folded(name := " ".join(parts)) in seen:
                continue
            seen.add(folded(name))
            reply = "".join(map(row.cell, answer_of[seat]))
            others = filter(row.cell, dict.fromkeys((*answer_of[seat], *range(len(row.cells)))))
            rest = tuple(_captioned(header, row, each) for each in others if each not in seat)
            cell = Person(row.number, name, rest, replies.declines(reply))
            yield from [cell] if len(parts) > 1 else people.named_in(cell, seat in several, surnames_first)
        if not seen:
            yield people.left_out(row.number, ", ".join(row.filled))


def _captioned(header: Row, row: Row, column: int) -> str:
    return ": ".join(filter(None, (header.cell(column).rstrip(":?？ ")[:40], row.cell(column))))


def _answer_of(seat: NameColumns, seats: Sequence[NameColumns], answers: Sequence[int]) -> Sequence[int]:
    """The column of replies that follows this name and no other, or else the row's first."""
    end = min((other[0] for other in seats if other[0] > seat[0]), default=max(answers, default=0) + 1)
    return ([column for column in answers if seat[0] < column < end] or answers)[:1]
