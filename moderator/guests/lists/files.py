"""Opening a guest list's file."""

import io
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence

from games.refusal import Refusal, require
from games.text import tr
from moderator.guests.lists.rows import Row, cells_of, filled

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_SHEET_TAGS = 150_000
MOST_OTHER_TAGS = 30_000
MOST_PLACES = 5_000_000

# Windows in our languages and in Russian, and old Macs. With more to choose from, chardet errs more.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250", "cp1251", "cp932", "mac-roman")
_SAVE_AGAIN = tr("Save it as .xlsx, or as “CSV UTF-8”.")
_TOO_LARGE = tr("That workbook is too large for a guest list. Copy the names out.")
_NOT_TEXT = tr("That is not plain text. {advice}", advice=_SAVE_AGAIN)
_DAMAGED = tr("That file is cut short or damaged. {advice}", advice=_SAVE_AGAIN)
_GUESSED = tr("The file is not UTF-8. If any letters look wrong: {advice}", advice=_SAVE_AGAIN)


def is_zip(content: bytes) -> bool:
    """As a workbook is."""
    return content.startswith(b"PK\x03\x04")


def text_of(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its letters had to be guessed at."""
    import chardet  # Slow to load, and seldom needed.

    encoding = chardet.detect(content, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)["encoding"]
    if not encoding or content.startswith(b"{\\rtf"):
        raise Refusal(_NOT_TEXT)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise Refusal(_DAMAGED) from None
    return text, [] if text.isascii() or encoding.lower().startswith("utf") else [_GUESSED]


def only_text_in(archive: bytes) -> tuple[str, bytes] | None:
    """The name and bytes of a zip's one text or CSV, as a chat or a form is exported."""
    try:
        zipped = zipfile.ZipFile(io.BytesIO(archive))
        texts = [name for name in zipped.namelist() if name.endswith((".txt", ".csv")) and "/._" not in name]
        return (texts[0], zipped.open(texts[0]).read(LARGEST_FILE + 1)) if len(texts) == 1 else None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError):
        raise Refusal(_DAMAGED) from None


def sheets(content: bytes) -> list[tuple[str, list[Row]]]:
    """Each visible sheet's title and rows."""
    import openpyxl  # Slow to load, and seldom needed.

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            found = []
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in visible:
                sheet.reset_dimensions()  # Some programs write a size that is too small.
                rows = _rows(sheet.iter_rows(values_only=True), MOST_PLACES // len(visible))
                found.append((sheet.title, filled(rows)))
            return found
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a file that it cannot read.
        raise Refusal(
            tr("That is not an Excel workbook, or it is damaged. {advice}", advice=_SAVE_AGAIN)
        ) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """Refuses too many tags before openpyxl sees them, since it builds an object for each."""
    require(sum(part.file_size for part in archive.infolist()) <= LARGEST_UNPACKED, _TOO_LARGE)
    in_sheets = elsewhere = 0
    for part in archive.infolist():
        xml = archive.read(part)
        if "worksheets/" in part.filename:
            in_sheets += xml.count(b"<") - xml.count(b"</")
        else:
            elsewhere += xml.count(b"<") - xml.count(b"</")
    require(in_sheets <= MOST_SHEET_TAGS and elsewhere <= MOST_OTHER_TAGS, _TOO_LARGE)


def _rows(lines: Iterable[Sequence[object]], places: int) -> Iterator[Row]:
    """Refuses more than so many `places`. openpyxl fills in each empty one before a far cell."""
    for number, values in enumerate(lines, start=1):
        places -= 4 + len(values)
        if places < 0:
            raise Refusal(_TOO_LARGE)
        if any(values):
            yield Row(number, cells_of(values))
