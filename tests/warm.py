"""Importing this fills the app's caches, for each `ForkedApp` to inherit."""

from moderator.common.heap import freeze_heap
from moderator.laptop import app  # noqa: F401
from moderator.look import fonts
from moderator.public import pages
from moderator.voice import stings

fonts.display_woff2()
fonts.text_woff2()
pages.compile_all()
for name in stings.RECIPES:
    stings.sting(name)
freeze_heap()
