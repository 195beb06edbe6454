"""Flet's client and Pyodide, as flet-web carries them, and the fonts that Flutter asks for."""

import json
from pathlib import Path

from flet_web import get_package_web_dir

from moderator.language.catalogues import known, letters
from moderator.look import fonts
from moderator.look.font_cutting import cut, ranges
from moderator.tablet.publishing.gathering import Files

WEB = Path(get_package_web_dir())

RENDERERS = {
    **dict.fromkeys(("main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"), "canvaskit"),
    **dict.fromkeys(
        ("main.dart.mjs", "main.dart.wasm", "canvaskit/skwasm.js", "canvaskit/skwasm.wasm"), "skwasm"
    ),
}
"""The renderer that needs each file. Each weighs about 5 MB, so a browser fetches only its own."""

_TAKEN = (
    "flutter.js",
    *RENDERERS,
    "version.json",
    "assets/AssetManifest.bin.json",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
)
_ICONS = "assets/fonts/MaterialIcons-Regular.otf"


def runtime() -> Files:
    return {name: (WEB / name).read_bytes() for name in _TAKEN}


def common_fonts() -> Files:
    """Enough for Europe's alphabets, and for the app's own words in every language."""
    own = {"family": fonts.CATALOGUES, "fonts": [{"asset": "fonts/catalogues.woff2"}]}
    return {
        "assets/FontManifest.json": json.dumps([*fonts.FLUTTER_LIST, own]).encode(),
        "assets/fonts/catalogues.woff2": fonts.cjk_woff2(
            {each for code in known() for each in letters(code)}
        ),
        _ICONS: _icons(),
        "assets/fonts/body.ttf": fonts.body().read_bytes(),
        _for_flutter("none"): fonts.fallback("none"),
        fonts.DISPLAY_URL.lstrip("/"): fonts.display_woff2(),
        fonts.TEXT_URL.lstrip("/"): fonts.text_woff2(),
    }


def _icons() -> bytes:
    """Without the sharp style, which nothing uses. Flutter knows a font by its bytes, whatever its name."""
    from fontTools.ttLib import TTFont

    with TTFont(WEB / _ICONS, lazy=True) as font:
        names = font.getBestCmap() or {}
        wanted = [chr(point) for point, name in names.items() if not name.endswith("_sharp")]
    return cut(WEB / _ICONS, ranges(wanted), None, "woff2")


def other_fonts() -> Files:
    """A tablet keeps each file under its digest, so a font with two addresses is fetched once."""
    console = {_for_flutter(family): fonts.fallback(family) for family in fonts.fallback_families()}
    return console | {f"fonts/{family}.ttf": fonts.fallback(family) for family in fonts.SCRIPTS}


def _for_flutter(family: str) -> str:
    """Where assets/scripts/console/fonts.js sends it."""
    return f"assets/fonts/{family}/whole/font"
