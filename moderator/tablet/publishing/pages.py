"""The site's own pages, scripts and styles, and what makes it an app on a Home Screen."""

import io
import json
import re

from PIL import Image, ImageDraw

from moderator.common.paths import ASSETS
from moderator.language import known, language_called, speaking
from moderator.look import drawing, fonts, palette, shapes
from moderator.look.templates import templates_in
from moderator.public.fixed_words import fixed_words
from moderator.tablet.publishing.gathering import Files, files_in
from moderator.tablet.publishing.scripts import MENDING, SCRIPTS, WORKERS

_MOST_FILE_BYTES = 30_000_000
_MANIFEST = {
    "name": "Grand Emperor",
    "short_name": "Emperor",
    "description": "The Moderator's console for Grand Emperor, Coup and Emperor.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": palette.GROUND,
    "theme_color": palette.GROUND,
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def pages() -> Files:
    templates = templates_in("templates")
    values = {"palette": palette, "crown": drawing.crown(), "fonts": fonts}
    values |= {"scripts": SCRIPTS, "most_bytes": _MOST_FILE_BYTES}
    index = templates.get_template("tablet/pages/index.html")
    copies = {}
    for code in known():
        with speaking(language_called(code)):
            copies[code] = fixed_words(index.render(values, copies={}))
    scripts = files_in(ASSETS / "scripts")
    made = {f"assets/scripts/{name}": scripts[name] for name in (*SCRIPTS, *WORKERS)}
    made["index.html"] = index.render(values, copies=copies).encode()
    # It can serve only what lies beside or below it.
    made["service-worker.js"] = _service_worker(scripts)
    made["manifest.json"] = json.dumps(_MANIFEST).encode()
    return made | {f"icons/{size}.png": _icon(size) for size in (180, 192, 512)}


def _service_worker(scripts: Files) -> bytes:
    mending = b"(() => {\n%s})();" % b"".join(scripts[name] for name in MENDING)
    constant = f"const MENDING = {json.dumps(mending.decode())};\n"
    return scripts["tablet/service-worker.js"] + constant.encode()


def _icon(size: int) -> bytes:
    """The crown stays within the circle that Android may cut the icon to."""
    side = size * 3
    picture = Image.new("RGB", (side, side), palette.GROUND)
    for outline in shapes.CROWN.split("Z")[:-1]:
        corners = [side * (0.2 + 0.006 * int(number)) for number in re.findall(r"\d+", outline)]
        ImageDraw.Draw(picture).polygon(corners, palette.GOLD)
    file = io.BytesIO()
    picture.reduce(3).save(file, "png")
    return file.getvalue()
