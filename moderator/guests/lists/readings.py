"""The ways that some rows can be read as names, the likeliest first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from games.text import tr
from moderator.guests.lists import columns, people, replies
from moderator.guests.lists.gathering import GuestList, Reading, gathered
from moderator.guests.lists.headings import (
    ROWS_ABOVE,
    Heading,
    header_in,
    heading,
    is_section,
    is_title,
    says_name,
)
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import Row, could_be_a_name


def of(rows: list[Row], tabular: bool) -> GuestList:
    header = header_in(rows)
    start = rows.index(header) if header else _titles(rows)
    found = _under(header, rows[start + 1 :]) if header else _without_header(rows[start:], tabular)
    found = replace(found, readings=tuple(each for each in found.readings if each.everyone))
    if start and heading(rows[start - 1].filled[0]) is Heading.FULL:
        found = replace(found, headed=True)
    titles = (row for row in rows[:start] if " ".join(row.filled).casefold() not in ("name", "names"))
    found = found.noting(
        [
            tr("Line {line} was taken for a title: {words}.", line=row.number, words=row.shown)
            for row in titles
        ]
    )
    cells = [Person(row.number, cell) for row in rows for cell in row.filled if could_be_a_name(cell)]
    if found.readings and (header or start or len(cells) > len(found.readings[0].everyone)):
        # Whatever was taken for a title or a header, the host can have it back.
        everything = Reading(tr("Every cell, headings too"), tuple(cell.name for cell in cells))
        found = replace(found, readings=(*found.readings, everything))
    return found


def _under(header: Row, rows: list[Row]) -> GuestList:
    found, line = columns.under(header, rows), header.number
    note = tr("Line {line} was taken for the columns' headings: {words}.", line=line, words=header.shown)
    return found if any(map(says_name, header.filled)) else found.noting([note])


def _is_bulleted(rows: Sequence[Row]) -> bool:
    return sum(row.bulleted for row in rows) >= max(2, len(rows) / 3)


def _titles(rows: Sequence[Row]) -> int:
    """How many of the first rows stand above the list."""
    if _is_bulleted(rows):
        count = next(index for index, row in enumerate(rows) if row.bulleted)
    else:
        lone = next((index for index, row in enumerate(rows[:ROWS_ABOVE]) if len(row.filled) > 1), ROWS_ABOVE)
        top = [row.filled[0] for row in rows[: min(lone, 4, len(rows) - 1)]]
        titles = (n + 1 for n, cell in enumerate(top) if says_name(cell) or (not n and is_title(cell)))
        count = max(titles, default=0)
    return count - bool(count and replies.declines(rows[count - 1].filled[0]))


def _without_header(rows: list[Row], tabular: bool) -> GuestList:
    named = columns.of_names(rows)[: columns.MOST_COLUMNS]
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    every_cell = gathered(tr("Every entry"), _entries(rows))
    if len(rows) > 1 and len(every_cell.everyone) == 1 and heading(every_cell.everyone[0]) is Heading.OTHER:
        return GuestList(())
    if len(rows) == 1 and people.is_surname_first(whole := ", ".join(rows[0].filled)):
        return GuestList((every_cell, Reading(tr("One person"), (whole,))))
    if len(rows) < 2 or len(used) < 2 or (_is_bulleted(rows) and any(len(row.filled) == 1 for row in rows)):
        return GuestList((every_cell,))

    if _heads_others(rows, used - set(columns.of_names(rows))):
        return _under(rows[0], rows[1:])
    answers = replies.reply_columns(Row(0, ("",) * (max(used) + 1)), rows)
    named = [column for column in named if column not in answers]

    def reading(*seat: int) -> Reading:
        found = columns.reading(rows, [seat], answers=answers)
        if len(seat) == 1:
            return found
        label = tr("Column {column} then Column {next_column}", column=seat[0] + 1, next_column=seat[1] + 1)
        return replace(found, label=label)

    apart = [reading(column) for column in named]
    others = (row.cell(column) for row in rows for column in used - {*named, *answers})
    nothing_else = not any(map(could_be_a_name, others))
    if len(named) == 1 and nothing_else:
        return GuestList(tuple(apart))
    lines = [row for row in rows if not is_section(row.filled[0])]
    widths = {len(row.filled) for row in lines}
    running = widths != {2} or len(lines) < len(rows) or any(not row.cells[-1] for row in rows)
    if widths == {1} or (
        not tabular and running and all(could_be_a_name(c) for r in lines for c in r.filled)
    ):
        return GuestList((every_cell,))
    joined = [reading(*named[:2]), reading(*named[1::-1])] if len(named) > 1 else []
    if tabular and len(named) == 2 and nothing_else and _are_first_and_last(rows, *named):
        note = tr("With no header, the two columns were taken for first and last names.")
        return GuestList((*GuestList((joined[0],)).noting([note]).readings, joined[1], every_cell, *apart))
    return GuestList(
        (every_cell, *apart, *joined), tr("With no header, it is not clear which cells are names.")
    )


def _are_first_and_last(rows: Sequence[Row], first: int, last: int) -> bool:
    """Side by side, mostly of one word each, and not the same few words of a team or a diet."""
    pairs = [(row.cell(first), row.cell(last)) for row in rows]
    short = sum(" " not in one and bool(other) and not other.islower() for one, other in pairs)
    return last == first + 1 and min(short, len({other for _, other in pairs})) > len(rows) * 0.6


def _heads_others(rows: Sequence[Row], others: Iterable[int]) -> bool:
    """Words above a column of numbers or addresses are a header, in whatever language."""
    return any(could_be_a_name(rows[0].cell(column)) for column in others)


def _entries(rows: Sequence[Row]) -> Iterator[PersonOrNote]:
    """Every cell, but for the headings of a list's parts and the chatter around a bulleted one."""
    bulleted, declined = _is_bulleted(rows), ""
    for index, row in enumerate(rows):
        words = ", ".join(row.filled)
        parted = index and rows[index - 1].number < row.number - 1
        heads = any(following.numbered_first for following in rows[index + 1 : index + 2])
        aside = bulleted and (parted or heads or not people.looks_like_a_name(words) or words.endswith("!"))
        if not row.bulleted and (aside or is_section(words)):
            declined = words if replies.declines(words) else ""
            yield tr(
                "Line {line} was left out, as it is not a name: {words}.", line=row.number, words=row.shown
            )
        elif len(row.filled) == 2 and people.is_only_a_reply(reply := row.filled[1]) and bulleted:
            yield from people.named_in(
                row.number, row.filled[0], reply if replies.declines(reply) else declined
            )
        else:
            for cell in row.filled:
                yield from people.named_in(row.number, cell, declined)
