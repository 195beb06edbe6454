"""Opening a guest list's file."""

import io
import math
import warnings
import zipfile

import charset_normalizer

from games.refusal import Refusal, require
from moderator.guest_list.rows import Row, cells_of, filled

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000

# Names are too little text to tell one legacy code page from another, so only Excel's usual one is tried.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_GIBBERISH = 0.5
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%PDF": "a PDF, and not plain text",
    b"{\\rtf": "rich text, and not plain text",
}
_SAVE_AGAIN = "Save it as .xlsx, or as “CSV UTF-8”."
_GUESSED = f"The file is not UTF-8. If accented letters look wrong: {_SAVE_AGAIN}"


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def text_of(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its letters had to be guessed at."""
    for start, kind in _OTHER_KINDS.items():
        require(not content.startswith(start), f"That is {kind}. {_SAVE_AGAIN}")
    # Its own threshold and `best()` take emoji for noise, and would garble "Zoë ✅" from sound UTF-8.
    matches = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = max(matches, key=lambda each: each.multi_byte_usage, default=None)
    if match is None or "\0" in str(match) or (match.encoding == "cp1252" and match.chaos >= _GIBBERISH):
        raise Refusal(f"That is not plain text in UTF-8 or a Western encoding. {_SAVE_AGAIN}")
    return str(match), [_GUESSED] if match.encoding == "cp1252" else []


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
