"""The ways that some rows can be read as names, the likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from games.text import tr
from moderator.guests.lists import columns, headings, people, replies, vocabulary
from moderator.guests.lists.gathering import GuestList, Reading, gathered
from moderator.guests.lists.headings import Heading, heading, is_section, says_name
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import Row, could_be_a_name


def of(rows: list[Row], tabular: bool) -> GuestList:
    header = headings.header_in(rows)
    start = rows.index(header) if header else _titles(rows)
    found = columns.under(header, rows[start + 1 :]) if header else _without_header(rows[start:], tabular)
    found = replace(found, readings=tuple(each for each in found.readings if each.people))
    if start and heading(rows[start - 1].filled[0]) is Heading.FULL:
        found = replace(found, headed=True)
    above = [*rows[:start], *([header] if header and not any(map(says_name, header.filled)) else [])]
    found = found.noting([_title(row) for row in above if not vocabulary.NAME.include(" ".join(row.filled))])
    cells = [Person(row.number, cell) for row in rows for cell in row.filled if could_be_a_name(cell)]
    if found.readings and (header or start or len(cells) > len(found.readings[0].people)):
        # Whatever was taken for a title or a header, the host can have it back.
        everything = Reading(tr("Every cell, headings too"), tuple(cells))
        found = replace(found, readings=(*found.readings, everything))
    return found


def _title(row: Row) -> str:
    return tr("Line {line} was taken for a title: {words}.", line=row.number, words=row.shown)


def _is_bulleted(rows: Sequence[Row]) -> bool:
    return sum(row.bulleted for row in rows) >= max(2, len(rows) / 3)


def _titles(rows: Sequence[Row]) -> int:
    """How many of the first rows stand above the list."""
    if _is_bulleted(rows):
        count = next(index for index, row in enumerate(rows) if row.bulleted)
    else:
        top = [row.filled[0] for row in takewhile(lambda row: len(row.filled) == 1, rows[:-1][:4])]
        titles = (
            n + 1 for n, cell in enumerate(top) if says_name(cell) or (not n and headings.is_title(cell))
        )
        count = max(titles, default=0)
    return count - bool(count and replies.declines(rows[count - 1].filled[0]))


def _without_header(rows: list[Row], tabular: bool) -> GuestList:
    named = columns.of_names(rows)[: columns.MOST_COLUMNS]
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    every_cell = gathered(tr("Every entry"), _entries(rows))
    if len(rows) > 1 and len(every_cell.people) == 1 and heading(every_cell.people[0].name) is Heading.OTHER:
        return GuestList(())
    if len(rows) == 1 and people.is_surname_first(whole := ", ".join(rows[0].filled)):
        return GuestList((every_cell, Reading(tr("One person"), (Person(rows[0].number, whole),))))
    if len(rows) < 2 or len(used) < 2 or (_is_bulleted(rows) and any(len(row.filled) == 1 for row in rows)):
        return GuestList((every_cell,))
    # Words above a column of numbers or addresses are a header, in whatever language.
    if any(could_be_a_name(rows[0].cell(column)) for column in used - set(columns.of_names(rows))):
        return columns.under(rows[0], rows[1:]).noting([_title(rows[0])])
    answers = replies.reply_columns(Row(0, ("",) * (max(used) + 1)), rows)
    used = {
        each
        for each in used
        if any(row.cell(each) and replies.coming(row.cell(each)) is None for row in rows)
    }
    named = [column for column in named if column in used]

    def reading(*seat: int) -> Reading:
        found = columns.reading(rows, [seat], answers=answers)
        if len(seat) == 1:
            return found
        label = tr("Column {column} then Column {next_column}", column=seat[0] + 1, next_column=seat[1] + 1)
        return replace(found, label=label)

    apart = [reading(column) for column in named]
    others = (row.cell(column) for row in rows for column in used - {*named})
    if len(named) == 1 and not any(map(could_be_a_name, others)):
        return GuestList(tuple(apart))
    lines = [row for row in rows if not is_section(row.filled[0])]
    widths = {len(row.filled) for row in lines}
    running = widths != {2} or len(lines) < len(rows) or any(not row.cells[-1] for row in rows)
    if widths == {1} or (
        not tabular and running and all(could_be_a_name(c) for r in lines for c in r.filled)
    ):
        return GuestList((every_cell,))
    joined = [reading(*named[:2]), reading(*named[1::-1])] if len(named) > 1 else []
    ways = (*joined, every_cell, *apart) if tabular else (every_cell, *apart, *joined)
    return GuestList(ways, tr("With no header, it is not clear which cells are names."))


def _entries(rows: Sequence[Row]) -> Iterator[PersonOrNote]:
    """Every cell, but for the headings of a list's parts and the chatter around a bulleted one."""
    bulleted, section = _is_bulleted(rows), ""
    lone = [row.filled[0] for row in rows if len(row.filled) == 1]
    ayes, noes = ({*filter(each.include, lone)} for each in (vocabulary.YES, vocabulary.NO))
    for index, row in enumerate(rows):
        words = ", ".join(row.filled)
        parted = index and rows[index - 1].number < row.number - 1
        heads = any(following.numbered_first for following in rows[index + 1 : index + 2])
        aside = bulleted and (parted or heads or not people.looks_like_a_name(words) or words.endswith("!"))
        if not row.bulleted and (aside or is_section(words) or (ayes and noes and words in ayes | noes)):
            section = words
            yield people.left_out(row.number, words)
            continue
        replied = bulleted and len(row.filled) == 2 and people.is_only_a_reply(row.filled[1])
        rest = tuple(filter(None, (row.filled[1] if replied else "", section)))
        sits_out = any(replies.declines(each.rstrip("0123456789 ")) for each in rest)
        for cell in row.filled[: 1 if replied else None]:
            yield from people.named_in(Person(row.number, cell, rest, sits_out))
