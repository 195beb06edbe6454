"""Putting the parts together in a folder, with the list by which a tablet keeps and updates them."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path

from moderator.tablet.publishing import big_screen, client, licences, packages, pages, prints, readers
from moderator.tablet.publishing.gathering import CannotPublish, Files, digest, require_programs, write_files

LIST = "site.json"
_APP = "grand-emperor"
_MARK = re.compile(rb"page-mark-[0-9a-f]+")

_STEPS: dict[str, Callable[[], Files]] = {
    "Gathering the reader of card codes": readers.of_codes,
    "Gathering the reader of an ordinary pack": readers.of_indices,
    "Gathering Python's packages for the browser": packages.native_packages,
    "Compiling the other packages": packages.pure_packages,
    "Compiling Python's library": packages.library,
    "Compiling the app": packages.app,
    "Copying Flet and Pyodide": client.runtime,
    "Cutting the fonts": client.common_fonts,
    "Making the PDFs": prints.pdfs,
    "Writing the pages": pages.pages,
    "Writing the big screen": big_screen.big_screen,
}


def publish(folder: Path, progress: Callable[[str], object] = lambda step: None) -> None:
    """An earlier site there is replaced. Other files beside it, such as a CNAME, are left."""
    earlier = _earlier_files(folder)
    require_programs()
    files: Files = {}
    for number, (title, step) in enumerate(_STEPS.items(), 1):
        progress(f"{number}/{len(_STEPS)} {title}")
        files |= step()
    files |= {name: marked(page) for name, page in files.items() if name.endswith(".html")}
    # These are kept after the first screen.
    later = [name for name in files if name.startswith(("print/", readers.INDICES))]
    fonts = client.other_fonts() | {name: files.pop(name) for name in later}
    files |= licences.notices(files | fonts)
    # Until the last step, a tablet is still told of the earlier site, and refuses files that differ from it.
    if not earlier:
        write_files(folder, {LIST: listing({}, {})})
    write_files(folder, files | fonts)
    write_files(folder, {LIST: listing(files, fonts)})
    for name in earlier - files.keys() - fonts.keys() - {LIST}:
        if folder.resolve() in (folder / name).resolve().parents:
            (folder / name).unlink(missing_ok=True)


def marked(page: bytes) -> bytes:
    """With a mark that tells it from any other version's page, even if its host adds to it."""
    return page.replace(b"</head>", f'<meta name="page-mark-{digest([page])}" content=""></head>'.encode(), 1)


def listing(files: Files, fonts: Files) -> bytes:
    """assets/scripts/tablet/keeping.js reads it."""
    unkept = sorted(name for name in files if name.startswith(licences.FOLDER) or name == "service-worker.js")
    groups = {
        "app": {name: _entry(name, files[name]) for name in sorted(files.keys() - unkept)},
        "fonts": {name: _entry(name, fonts[name]) for name in sorted(fonts)},
    }
    about = {"site": _APP, "version": digest([json.dumps(groups)]), "unkept": unkept}
    return json.dumps(about | groups, indent=1).encode()


def _entry(name: str, content: bytes) -> dict[str, object]:
    sha256 = base64.b64encode(hashlib.sha256(content).digest()).decode()
    only_for = {"renderer": client.RENDERERS[name]} if name in client.RENDERERS else {}
    mark = {"mark": found[0].decode()} if name.endswith(".html") and (found := _MARK.search(content)) else {}
    return {"sha256": sha256, "size": len(content), **only_for, **mark}


def _earlier_files(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise CannotPublish(f"{str(folder)!r} is a file. Name a new or empty folder.")
    if not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir()):
        return set()
    try:
        earlier = json.loads((folder / LIST).read_bytes())
        if earlier["site"] == _APP:
            return {LIST, *map(str, [*earlier["app"], *earlier["fonts"], *earlier["unkept"]])}
    except (FileNotFoundError, ValueError, LookupError, TypeError, RecursionError):
        pass
    raise CannotPublish(f"{str(folder)!r} holds other files. Name a new or empty folder, or an earlier site.")
