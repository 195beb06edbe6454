"""The notices of all that a site passes on. Each is copied from its package, and none is written here."""

import io
import json
from importlib.metadata import files, version
from pathlib import Path

from moderator.tablet.publishing.client import WEB
from moderator.tablet.publishing.gathering import Files

FOLDER = "licences/"
INDEX = f"{FOLDER}README.txt"

# The laptop's zxing-cpp is the library that zxing-wasm compiles, whose own package lacks that notice.
_INSTALLED = ("fontpkg-cinzel", "manimgx-fonts", "noto-cjk-sans-jp-regular", "pymupdf-fonts", "zxing-cpp")


def notices(site: Files) -> Files:
    """Those that `site` lacks, and an index of them all."""
    added = {f"{FOLDER}flutter.txt": (WEB / "assets" / "NOTICES").read_bytes()}
    for package in _INSTALLED:
        licence = next(file for file in files(package) or () if file.name.startswith("LICENSE"))
        added[f"{FOLDER}{package}.txt"] = licence.read_binary()
    index = Path(__file__).with_suffix(".txt").read_text("utf-8")
    filled = index.format(
        flet=version("flet"),
        pyodide=json.loads((WEB / "pyodide" / "package.json").read_bytes())["version"],
        python=json.loads(site["pyodide/pyodide-lock.json"])["info"]["python"],
        packages=_lines({name.removeprefix(FOLDER) for name in site if _is_a_packages_notice(name)}),
        fonts=_lines({_copyright(content) for name, content in site.items() if "fonts/" in name}),
    )
    return added | {INDEX: filled.encode()}


def _is_a_packages_notice(name: str) -> bool:
    return name.startswith(FOLDER) and name.count("/") == 2


def _copyright(font: bytes) -> str:
    """From the font itself, as its package's notice may name another font's makers."""
    from fontTools.ttLib import TTFont

    names = TTFont(io.BytesIO(font), lazy=True)["name"]
    return f"{names.getBestFamilyName()}: {names.getDebugName(0)}"


def _lines(items: set[str]) -> str:
    return "\n".join(f"  {item}" for item in sorted(items))
