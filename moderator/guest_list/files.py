"""Opening a guest list's file."""

import io
import warnings
import zipfile

from games.refusal import Refusal, require
from moderator.guest_list.rows import Row, cells_of, filled

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000

_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%PDF": "a PDF, and not plain text",
    b"{\\rtf": "rich text, and not plain text",
}
_SAVE_AGAIN = "Save it as .xlsx, or as “CSV UTF-8”."
_GUESSED = f"The file is not UTF-8. If any letters look wrong: {_SAVE_AGAIN}"


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def text_of(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its letters had to be guessed at."""
    import ftfy  # Slow to load, and seldom needed.

    for start, kind in _OTHER_KINDS.items():
        require(not content.startswith(start), f"That is {kind}. {_SAVE_AGAIN}")
    try:
        text, encoding = ftfy.guess_bytes(content)
    except UnicodeDecodeError:
        raise Refusal(f"That file is cut short or damaged. {_SAVE_AGAIN}") from None
    require("\0" not in text, f"That is not plain text. {_SAVE_AGAIN}")
    return text.removeprefix("\ufeff"), [] if encoding.startswith("utf") else [_GUESSED]


def sheets(content: bytes) -> list[tuple[str, list[Row]]]:
    """Each visible sheet's title and rows."""
    import openpyxl  # Slow to load, and seldom needed.

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        require(
            unpacked <= LARGEST_UNPACKED, "That workbook is too large for a guest list. Copy the names out."
        )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            found = []
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # Some programs write a size that is too small.
                lines = enumerate(sheet.iter_rows(values_only=True), start=1)
                found.append(
                    (sheet.title, filled(Row(n, cells_of(values)) for n, values in lines if any(values)))
                )
            return found
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a file that it cannot read.
        raise Refusal(f"That is not an Excel workbook, or it is damaged. {_SAVE_AGAIN}") from error
