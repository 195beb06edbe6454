"""Reading a guest list as hosts really have it. Whatever is left out is named in a note."""

from dataclasses import replace
from pathlib import PurePath

from games.refusal import Refusal, require
from games.text import tr
from moderator.guests.lists import chat, contacts, files, headings, mail, readings, typed
from moderator.guests.lists.files import LARGEST_FILE
from moderator.guests.lists.gathering import NOT_PEOPLE, TOO_LONG, GuestList, Reading
from moderator.guests.lists.people import Person
from moderator.guests.lists.rows import MOST_ROWS

__all__ = ["LARGEST_FILE", "GuestList", "Person", "Reading", "is_a_list", "read_file", "read_text"]


def is_a_list(text: str) -> bool:
    """Whether it is more than one name typed."""
    return bool(typed.SEPARATOR.search(text.strip().lstrip(",;"))) or mail.has_recipients(text)


def read_text(text: str, tabular: bool = False) -> GuestList:
    """In a `tabular` text a comma parts columns. In any other it more likely parts two names."""
    require(len(text) <= LARGEST_FILE, TOO_LONG)
    text = "\n".join(text.lstrip("\ufeff").splitlines())
    if contacts.BEGIN.search(text):
        return _with_names(GuestList((contacts.read(text),)))
    require(text.count("\n") <= 10 * MOST_ROWS, TOO_LONG)
    rows = typed.rows(text)
    writers = chat.read(text)
    if writers and sum(row.bulleted for row in rows) > 1:
        listed = readings.of([row for row in rows if row.bulleted], False)
        listed = listed.noting([tr("Only the chat's numbered or bulleted lines were read.")])
        return _with_names(GuestList((*listed.readings, writers), tr("This chat holds a list as well.")))
    if writers:
        return _with_names(GuestList((writers,)))
    if mail.has_recipients(text) and not headings.header_in(rows):
        return _with_names(GuestList((mail.read(text),)))
    return _with_names(readings.of(rows, tabular or "\t" in text.strip()))


def read_file(name: str, content: bytes) -> GuestList:
    """Blocks for a moment on a workbook."""
    if len(content) <= LARGEST_FILE and files.is_zip(content):
        if not (inner := files.only_text_in(content)):
            sheets = {title: readings.of(rows, True) for title, rows in files.sheets(content)}
            return _with_names(_best_sheet(sheets))
        name, content = inner
    too_large = tr("A guest list is {megabytes} MB at most; this is larger.", megabytes=LARGEST_FILE // 10**6)
    require(len(content) <= LARGEST_FILE, too_large)
    text, doubt = files.text_of(content)
    return read_text(text, PurePath(name).suffix.lower() in (".csv", ".tsv")).noting(doubt)


def _best_sheet(sheets: dict[str, GuestList]) -> GuestList:
    filled = {title: sheet for title, sheet in sheets.items() if sheet.readings}
    if len(filled) < 2:
        return next(iter(filled.values()), GuestList(()))
    headed = [title for title, sheet in filled.items() if sheet.headed]
    in_order = sorted(filled, key=lambda title: title not in headed)
    found = tuple(
        replace(each, label=tr("{sheet}: {columns}", sheet=title, columns=each.label))
        for title in in_order
        for each in filled[title].readings
    )
    if len(headed) != 1:
        return GuestList(found, tr("Several sheets could hold the names."))
    return GuestList(found, filled[headed[0]].question).noting(
        [tr("Only the sheet “{sheet}” was read.", sheet=headed[0])]
    )


def _with_names(found: GuestList) -> GuestList:
    found = replace(found, readings=tuple(each for each in found.readings if each.people))
    if not found.readings:
        raise Refusal(tr("No names were found there. Put one on each line, or in a column headed Name."))
    return found if found.readings[0].is_of_people else replace(found, question=found.question or NOT_PEOPLE)
