"""The big screen in Chromium, going from scene to scene without a reload."""

from dataclasses import replace
from itertools import count
from pathlib import Path

_OVERFLOW = Path(__file__).with_name("overflow.js").read_text()


class Projection:
    def __init__(self, page, laptop):
        self._page, self._laptop = page, laptop
        self._numbers = count()
        page.goto(laptop.url)

    def post(self, bulletin, clock=None):
        """With its last caption alone, and returns once that is drawn."""
        number = next(self._numbers)
        captions = tuple(replace(caption, number=number) for caption in bulletin.captions[-1:])
        # Spaces show as nothing, but tell this stage from the one before.
        credit = bulletin.credit + " " * (number % 7 + 1)
        self._laptop.show(None)
        self._laptop.post(replace(bulletin, captions=captions, credit=credit), clock)
        self._until(
            "credit => document.querySelector('.stage:not(.exhibit) .credit')?.textContent === credit", credit
        )

    def show(self, exhibit):
        if exhibit != self._laptop.room.exhibit:
            self._page.evaluate("document.querySelector('.stage').classList.add('old')")
            self._laptop.show(exhibit)
        self._until("() => document.querySelector('.exhibit:not(.old)')")

    def faults(self):
        return self._page.evaluate(_OVERFLOW)

    def _until(self, condition, argument=None):
        self._page.wait_for_function(condition, arg=argument)
        self._page.evaluate("document.fonts.ready")
