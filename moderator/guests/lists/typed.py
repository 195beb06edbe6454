"""Text into rows: lines from a chat, a run of commas, or a CSV."""

import csv
import io
import re
from dataclasses import replace
from itertools import pairwise

from games.names import LONGEST_NAME
from games.refusal import Refusal
from games.text import tr
from moderator.guests.lists import headings, people, vocabulary
from moderator.guests.lists.rows import Row, cells_of, could_be_a_name, filled

SEPARATOR = re.compile(r"[\n\r\t,;，、،；؛\u2028\u2029]|^1[.)] .* 2[.)] ")
_COMMAS = str.maketrans("，、،；؛", ",,,;;")
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}\s*(?:[.):]|[-–—]\s|\ufe0f?\u20e3)|#\d{1,3}\s|\[[ xX]?\]|\*(?!.*\*)"
    r"|[-–—+>•·◦▪●○‣☐☑✓✔✅]\ufe0f?)"
    r"(?!\d)[\s\u2060]*"
)
_BARE_NUMBER = re.compile(r"^\d{1,3} (?=\D)")
_NEXT_NUMBER = re.compile(r"[ ,;]+(?=\d{1,3}[.)] )")


def rows(text: str) -> list[Row]:
    lines = text.translate(_COMMAS).splitlines()
    delimiters = "\t;,|"
    if lines and (hint := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)):
        lines[0], delimiters = "", hint[1]
    lines = [part for index, line in enumerate(lines) for part in _split_off_heading(line, first=not index)]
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
    if ";" in text and "\n" not in text.strip() and len(people.parted_at_and(text[-200:])) == 1:
        found = _split(text, ";")
        if all(
            cell.count(",") == 1 or (" " in cell and "," not in cell) for row in found for cell in row.filled
        ):
            return found
    found = _without_bullets(_split(re.sub(r"[;\t]", ",", text), ","))
    return [_split_last_two(row) for row in _surnames_rejoined(found)]


def without_bullet(line: str) -> str:
    return _BULLET.sub("", _BULLET.sub("", line))


def _split_off_heading(line: str, first: bool) -> tuple[str, ...]:
    """Puts the heading of "Guests: Ana, Ben" on a line of its own."""
    lead = re.match(r"([^,;\t:]+): (.+)", line)
    if lead and (headings.is_section(lead[1]) or (first and headings.is_title(lead[1]))):
        return lead.groups()
    return (line,)


def _surnames_rejoined(found: list[Row]) -> list[Row]:
    """Among lines that each hold one whole name, "Roca, Inés" is one more."""
    lines = [row.filled for row in found if not headings.is_title(row.filled[0])]
    if 2 * sum(len(cells) == 1 and " " in cells[0] for cells in lines) < len(lines):
        return found

    def rejoined(row: Row) -> Row:
        whole = ", ".join(row.filled)
        one = people.is_surname_first(whole) and all(map(could_be_a_name, row.filled))
        return replace(row, cells=(whole,)) if one else row

    return list(map(rejoined, found))


def _split(text: str, delimiter: str) -> list[Row]:
    # A quote that is never closed would swallow every name after it.
    quote = None if text.count('"') % 2 else '"'
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, quotechar=quote)
    try:
        return filled(Row(reader.line_num, cells_of(cells)) for cells in reader if cells)
    except csv.Error as error:
        raise Refusal(
            tr("Line {line} is too long to be part of a guest list.", line=reader.line_num)
        ) from error


def _without_bullets(found: list[Row]) -> list[Row]:
    """A bare number is a bullet only if most lines have one, counting up: 50 Cent is a name."""
    numbers = [int(number[0]) for row in found if (number := _BARE_NUMBER.match(row.cell(0)))]
    numbered = 1 + sum(after == before + 1 for before, after in pairwise(numbers)) > max(1, len(found) / 2)

    def strip(row: Row) -> Row:
        first = without_bullet(row.cell(0))
        first = _BARE_NUMBER.sub("", first) if numbered else first
        bullet = row.cell(0).removesuffix(first)
        return Row(
            row.number, cells_of((first, *row.cells[1:])), bool(bullet), re.sub(r"\D", "", bullet) == "1"
        )

    return filled(map(strip, found))


def _split_last_two(row: Row) -> Row:
    """Splits the last cell of "Ana, Ben and Cleo" in two."""
    *others, last = row.cells
    if not others or len(last) > 2 * LONGEST_NAME:
        return row
    first_word, _, rest = last.partition(" ")
    after_a_comma = first_word == "&" or (first_word.islower() and vocabulary.AND.include(first_word))
    return replace(row, cells=(*others, *([rest] if after_a_comma else people.parted_at_and(last))))
