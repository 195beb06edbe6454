"""The ways that some rows can be read as names, the likeliest first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.announcement import listed
from games.refusal import quoted
from moderator.guest_list.headings import ROWS_ABOVE, Heading, header_in, heading, is_title, says_name
from moderator.guest_list.rows import Row, could_be_a_name


@dataclass(frozen=True)
class Reading:
    label: str
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class GuestList:
    readings: tuple[Reading, ...]
    question: str = ""
    """Why the host must choose among the readings. If it is empty, the first is right."""
    headed: bool = False

    def noting(self, notes: Sequence[str]) -> "GuestList":
        return replace(
            self, readings=tuple(replace(each, notes=(*notes, *each.notes)) for each in self.readings)
        )


def of(rows: list[Row], tabular: bool) -> GuestList:
    header = header_in(rows)
    start = rows.index(header) if header else _titles(rows)
    found = _under(header, rows[start + 1 :]) if header else _without_header(rows[start:], tabular)
    found = replace(found, readings=tuple(each for each in found.readings if each.names))
    if start and heading(rows[start - 1].filled[0]) is Heading.FULL:
        found = replace(found, headed=True)
    titles = (row for row in rows[:start] if " ".join(row.filled).casefold() not in ("name", "names"))
    found = found.noting([f"Line {row.number} was taken for a title: {_shown(row)}." for row in titles])
    if found.readings and (header or start):
        # Whatever was taken for a title or a header, the host can have it back.
        everything = replace(_every_cell(rows), label="Every cell, headings too")
        found = replace(found, readings=(*found.readings, everything))
    return found


def _titles(rows: Sequence[Row]) -> int:
    """How many of the first rows stand above the list."""
    if sum(row.bulleted for row in rows) >= max(2, len(rows) / 2):
        return next(index for index, row in enumerate(rows) if row.bulleted)
    lone = next((index for index, row in enumerate(rows[:ROWS_ABOVE]) if len(row.filled) > 1), ROWS_ABOVE)
    top = [row.filled[0] for row in rows[: min(lone, 4, len(rows) - 1)]]
    titles = [
        index + 1 for index, cell in enumerate(top) if says_name(cell) or (not index and is_title(cell))
    ]
    return max(titles, default=0)


def _under(header: Row, rows: list[Row]) -> GuestList:
    rows = [row for row in rows if row.filled != header.filled]
    kinds = {column: heading(cell) for column, cell in enumerate(header.cells)}
    said_to_be = (column for column, kind in kinds.items() if kind not in (None, Heading.OTHER))
    named = sorted({*_columns_of_names(rows), *(c for c in said_to_be if _reading("", rows, (c,)).names)})

    def headed(*wanted: Heading | None) -> list[int]:
        return [column for column in named if kinds.get(column) in wanted]

    first, last, full = headed(Heading.FIRST), headed(Heading.LAST), headed(Heading.FULL)
    # "Name" is the first name beside "Surname", and the last beside "Vorname".
    if len(full) == 1 and bool(first) != bool(last) and not _holds_both(rows, full[0], (first or last)[0]):
        first, last, full = first or full, last or full, []
    likely: list[tuple[int, ...]] = (
        [(column,) for column in full]
        or list(zip(first, last, strict=False))
        or [(column,) for column in first or last or headed(Heading.LOOSE) or headed(None)]
    )
    choices = dict.fromkeys([*likely, *((column,) for column in named)])
    found = (
        _reading(listed([header.cell(c) or _unheaded(c) for c in columns]), rows, columns)
        for columns in choices
    )
    return GuestList(
        tuple(found), "" if len(likely) == 1 else "It is not clear which column holds the names.", True
    )


def _holds_both(rows: Sequence[Row], whole: int, part: int) -> bool:
    return sum(row.cell(part) in row.cell(whole) for row in rows) > len(rows) / 2


def _without_header(rows: list[Row], tabular: bool) -> GuestList:
    named = _columns_of_names(rows)
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    every_cell = _every_cell(rows)
    if len(rows) > 1 and len(every_cell.names) == 1 and heading(every_cell.names[0]) is Heading.OTHER:
        return GuestList(())
    if len(rows) < 2 or len(used) < 2:
        return GuestList((every_cell,))

    if len(named) < len(used) and _heads_others(rows, used - set(named)):
        return _under(rows[0], rows[1:])
    columns = [_reading(_unheaded(column), rows, (column,)) for column in named]
    if len(named) == 1 and sum(map(bool, (row.cell(named[0]) for row in rows))) == len(every_cell.names):
        return GuestList(tuple(columns))
    widths = {len(row.filled) for row in rows}
    running = len(widths) > 1 or widths != {2} or any(not row.cells[-1] for row in rows)
    if widths == {1} or (
        not tabular and running and len(every_cell.names) == sum(len(row.filled) for row in rows)
    ):
        return GuestList((every_cell,))
    pairs = [tuple(named[:2]), tuple(named[1::-1])] if len(named) > 1 else []
    joined = [_reading(" then ".join(map(_unheaded, pair)), rows, pair) for pair in pairs]
    return GuestList(
        (every_cell, *columns, *joined), "With no header, it is not clear which cells are names."
    )


def _heads_others(rows: Sequence[Row], others: Iterable[int]) -> bool:
    """Words above a column of numbers or addresses are a header, in whatever language."""
    return any(could_be_a_name(rows[0].cell(column)) for column in others)


def _columns_of_names(rows: Sequence[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    columns = ([row.cell(column) for row in rows if row.cell(column)] for column in range(width))
    return [
        column for column, cells in enumerate(columns) if sum(map(could_be_a_name, cells)) > len(cells) / 2
    ]


def _every_cell(rows: Sequence[Row]) -> Reading:
    cells = [(row, cell) for row in rows for cell in row.filled]
    notes = (
        f"Line {row.number}: {quoted(cell)} was left out, as it is not a name."
        for row, cell in cells
        if not could_be_a_name(cell)
    )
    return Reading("Every entry", tuple(cell for _, cell in cells if could_be_a_name(cell)), tuple(notes))


def _reading(label: str, rows: Sequence[Row], columns: Sequence[int]) -> Reading:
    names, notes = [], []
    for row in rows:
        parts = [cell for cell in map(row.cell, columns) if cell]
        if any(map(could_be_a_name, parts)):
            names.append(" ".join(parts))
        else:
            notes.append(f"Line {row.number} was left out, as it has no name there: {_shown(row)}.")
    return Reading(label, tuple(names), tuple(notes))


def _unheaded(column: int) -> str:
    return f"Column {column + 1}"


def _shown(row: Row) -> str:
    return quoted(", ".join(row.filled))
