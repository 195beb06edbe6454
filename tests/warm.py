"""Importing this fills the app's caches, for each `ForkedApp` to inherit."""

from moderator.common.heap import freeze_heap
from moderator.laptop import (
    app,  # noqa: F401
    flet_client,
)
from moderator.look import fonts
from moderator.public import pages

fonts.display_woff2()
fonts.text_woff2()
pages.compile_all()
for name in ("main.dart.wasm", "canvaskit/skwasm.wasm", "main.dart.js", "canvaskit/chromium/canvaskit.wasm"):
    flet_client._compressed(flet_client._files()[name])
freeze_heap()
