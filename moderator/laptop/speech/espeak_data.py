"""Both engines are built on eSpeak, which cannot open its data at every path."""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from moderator.language import known
from moderator.voice.languages import voices_for

_LONGEST = 140
"""eSpeak keeps the path in a buffer of 160 bytes."""


def readable(data: Path) -> Path:
    """The folder itself, or a copy where eSpeak can open it. The copy lasts as long as this process."""
    return data if _can_open(data) else Path(_copy(data).name, data.name)


def _can_open(path: Path) -> bool:
    """Windows takes eSpeak's UTF-8 for its own code page, and so does not find C:\\Users\\José."""
    return str(path).isascii() and len(str(path)) <= _LONGEST


@cache
def _copy(data: Path) -> tempfile.TemporaryDirectory[str]:
    # On Windows the temporary folder lies under the user's name too.
    places = tempfile.gettempdir(), os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC")
    place = next((each for each in places if each and _can_open(Path(each))), None)
    copy = tempfile.TemporaryDirectory(prefix="grand-emperor-", dir=place, ignore_cleanup_errors=True)
    shutil.copytree(data, Path(copy.name, data.name), ignore=_other_languages)
    return copy


def _other_languages(_folder: str, names: list[str]) -> list[str]:
    """The dictionaries to leave out of the copy. They are nine tenths of the data."""
    spoken = {f"{voices_for(code).espeak.partition('-')[0]}_dict" for code in known()}
    return [name for name in names if name.endswith("_dict") and name not in spoken]
