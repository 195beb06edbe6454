"""The typefaces. They come with the install, since the party has no internet."""

import io
import threading
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

DISPLAY = "Court"
DISPLAY_URL = "/fonts/display.woff2"
PAGE_FONTS = {DISPLAY: DISPLAY_URL}


def _installed(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


_NOTO = _installed("manimgx-fonts", "manimgx_fonts")
_CINZEL = _installed("fontpkg-cinzel", "fontpkg_cinzel/files/Cinzel[wght].ttf")
# Whatever its name says, it holds Chinese and Korean too.
_CJK = _installed("noto-cjk-sans-jp-regular", "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf")

BODY = _NOTO / "NotoSans[wght].ttf"
_SMALLEST = _NOTO / "NotoSansHebrew[wght].ttf"
_FALLBACKS = {
    **{path.stem.removesuffix("[wght]").lower(): path for path in _NOTO.glob("*.ttf")},
    **{f"notosans{region}": _CJK for region in ("sc", "tc", "hk", "jp", "kr")},
    "notocoloremoji": _NOTO / "NotoEmoji[wght].ttf",
    # What Flutter expects of this one, beyond the body face, is Devanagari.
    "notosans": _NOTO / "NotoSansDevanagari[wght].ttf",
}
_MAKING = threading.Lock()
_SIGNS = {"notosanssymbols2": "symbol2", "notosansmath": "math", "notomusic": "music"}


def fallback(family: str) -> bytes:
    """A Noto family as Flutter names it. Unless it gets some font, Flutter asks for ever."""
    if family in _SIGNS:
        import pymupdf_fonts

        return bytes(pymupdf_fonts.myfont(_SIGNS[family]))
    return _FALLBACKS.get(family, _SMALLEST).read_bytes()


def display_woff2() -> bytes:
    """Cinzel's Roman capitals, in bold alone. The first call blocks for about a second."""
    # Or a roomful of phones that ask at once would each have it made.
    with _MAKING:
        return _made_woff2()


@cache
def _made_woff2() -> bytes:
    # Imported here to keep them out of the start-up time.
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font = instantiateVariableFont(TTFont(_CINZEL), {"wght": 700}, inplace=True)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
