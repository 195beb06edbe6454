"""A list as rows of cells, wherever it came from, and what a cell looks like."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from games.names import folded
from games.refusal import quoted, require
from games.text import tr
from moderator.guests.roster import tidy

MOST_ROWS = 2_000
MOST_CELLS = 500
MOST_CELLS_IN_ALL = 50_000

_NOT_A_NAME = re.compile(
    r"[-+\d\s().,:/€£$%]+(?:[ap]m)?"  # a number, date, time or telephone
    r"|[\d-]+T[\d:.+Z-]+|\S+@\S+\.\S+|https?://\S+"
    r"|#[A-Z/0]+[!?]?"  # a spreadsheet's error
    r"|yes|no|maybe|true|false|n/a|none|an[oóô]n[iy]m(?:ous|e|o|owy)?|匿名"
    r"|tb[cd]|(?:sub|grand )?totals?\b.*|[=_*~—–.]+|```\w*|.*:",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    bulleted: bool = False
    numbered_first: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def shown(self) -> str:
        return quoted(", ".join(self.filled))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def cells_of(values: Iterable[object]) -> tuple[str, ...]:
    """The lines within a cell are parted by semicolons."""
    rest = iter(values)
    texts = ["" if value is None else _in_one_line(str(value)) for value in islice(rest, MOST_CELLS)]
    require(not any(rest), tr("A row holds {most} cells at most.", most=MOST_CELLS))
    return tuple(texts)


def _in_one_line(cell: str) -> str:
    return "; ".join(line for line in map(tidy, cell.splitlines()) if folded(line))


def filled(rows: Iterable[Row]) -> list[Row]:
    found = list(islice((row for row in rows if row.filled), MOST_ROWS + 1))
    require(len(found) <= MOST_ROWS, tr("A guest list holds {most:,} rows at most.", most=MOST_ROWS))
    require(
        sum(len(row.filled) for row in found) <= MOST_CELLS_IN_ALL,
        tr("A guest list holds {most:,} cells at most.", most=MOST_CELLS_IN_ALL),
    )
    return found


def mostly_names(rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return sum(map(could_be_a_name, cells)) > len(cells) / 2


def could_be_a_name(cell: str) -> bool:
    return bool(cell) and not (len(cell) < 200 and _NOT_A_NAME.fullmatch(cell))
