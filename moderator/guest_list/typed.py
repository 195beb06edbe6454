"""Text into rows: lines from a chat, a run of commas, or a CSV."""

import csv
import io
import re
from dataclasses import replace

from games.refusal import Refusal
from moderator.guest_list import headings
from moderator.guest_list.rows import Row, cells_of, filled

SEPARATOR = re.compile(r"[\n\r\t,;，、،；؛\u2028\u2029]|^1[.)] .* 2[.)] ")
_COMMAS = str.maketrans("，、،；؛", ",,,;;")
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}\s*(?:[.):]|[-–—]\s|\ufe0f?\u20e3)|#\d{1,3}\s|\[[ xX]?\]|[-–—*+>•·◦▪●○‣☐☑✓✔✅]\ufe0f?)"
    r"(?!\d)[\s\u2060]*"
)
_BARE_NUMBER = re.compile(r"^\d{1,3} (?=\D)")
_NEXT_NUMBER = re.compile(r"[ ,;]+(?=\d{1,3}[.)] )")
_AND = re.compile(r"(?:^| )(?:and|&) ")


def rows(text: str) -> list[Row]:
    lines = text.lstrip("\ufeff").translate(_COMMAS).splitlines()
    delimiters = "\t;,"
    if lines and (hint := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)):
        lines[0], delimiters = "", hint[1]
    if lines and (lead := re.match(r"([^,;\t:]+): (.+)", lines[0])) and headings.is_title(lead[1]):
        lines[:1] = lead.groups()
    if len(lines) == 1 and _BULLET.match(lines[0]):
        lines = _NEXT_NUMBER.split(lines[0])
    text = "\n".join(lines)
    present = sorted((each for each in delimiters if each in text), key=lambda each: -text.count(each))

    # A header says best which sign parts the columns: a cell may hold any number of the others.
    for delimiter in present:
        found = _split(text, delimiter)
        if headings.header_in(found):
            return found
    if "\t" in text.strip() and not any(line.startswith("\t") or line.endswith("\t") for line in lines):
        return _without_bullets(_split(text, "\t"))
    return [_last_two_parted(row) for row in _without_bullets(_split(re.sub(r"[;\t]", ",", text), ","))]


def _split(text: str, delimiter: str) -> list[Row]:
    # A quote that is never closed would swallow every name after it.
    quote = None if text.count('"') % 2 else '"'
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, quotechar=quote)
    try:
        return filled(Row(reader.line_num, cells_of(cells)) for cells in reader if cells)
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num} is too long to be part of a guest list.") from error


def _without_bullets(found: list[Row]) -> list[Row]:
    """A bare number is a bullet only if most lines have one: 50 Cent is a name."""
    numbered = sum(bool(_BARE_NUMBER.match(row.cell(0))) for row in found) > max(1, len(found) / 2)

    def strip(row: Row) -> Row:
        first = _BULLET.sub("", _BULLET.sub("", row.cell(0)))
        first = _BARE_NUMBER.sub("", first) if numbered else first
        return replace(row, cells=cells_of((first, *row.cells[1:])), bulleted=first != row.cell(0))

    return filled(map(strip, found))


def _last_two_parted(row: Row) -> Row:
    """Ana, Ben and Cleo."""
    *others, last = row.cells
    return replace(row, cells=cells_of((*others, *_AND.split(last, maxsplit=1)))) if others else row
