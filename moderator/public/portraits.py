"""How the templates find the portrait and the crest that go with a name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from markupsafe import Markup

from moderator.look import crests
from moderator.views.portrait import Portrait

ROUTE = "/portraits/{digest}.jpg"

# A macro that is imported sees none of its page's values, and every page imports `name`.
_addresses: ContextVar[Mapping[str, str]] = ContextVar("portraits")
_crests: ContextVar[Mapping[str, int]] = ContextVar("crests")


@contextmanager
def showing(portraits: Mapping[str, Portrait], numbers: Mapping[str, int], served: bool) -> Iterator[None]:
    """Unless they are `served`, the pictures go in the page itself, for a screen that has no server."""
    before = _addresses.set(
        {
            name: ROUTE.format(digest=each.digest) if served else f"data:image/jpeg;base64,{each.text}"
            for name, each in portraits.items()
        }
    )
    earlier = _crests.set(numbers)
    try:
        yield
    finally:
        _addresses.reset(before)
        _crests.reset(earlier)


def addresses() -> Mapping[str, str]:
    return _addresses.get({})


def crest(name: str) -> Markup:
    return crests.drawn(_crests.get({}).get(name, 0))


def tincture(name: str) -> crests.Tincture:
    return crests.tincture(_crests.get({}).get(name, 0))
