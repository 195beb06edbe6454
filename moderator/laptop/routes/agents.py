"""Which device a request comes from. A name is made of our own words alone, so it is safe to print."""

from starlette.requests import HTTPConnection

from moderator.edition.devices import UNKNOWN_BROWSER, UNKNOWN_KIND

_KINDS = (
    ("iPad", "iPad"),
    ("iPhone", "iPhone"),
    ("Android", "Android"),
    ("CrOS", "Chromebook"),
    ("Macintosh", "Mac"),
    ("Windows", "Windows"),
    ("Linux", "Linux"),
)
# Each browser also claims to be those below it.
_BROWSERS = (
    ("Edg", "Edge"),
    ("SamsungBrowser", "Samsung Internet"),
    ("Silk", "Silk"),
    ("Firefox", "Firefox"),
    ("FxiOS", "Firefox"),
    ("CriOS", "Chrome"),
    ("Chrome", "Chrome"),
    ("Safari", "Safari"),
)


def kind(agent: str, *, touch: bool) -> str:
    """Tablets ask for desktop pages, an iPad as a Mac and an Android as Linux. Only touch gives them away."""
    claimed = next((name for sign, name in _KINDS if sign in agent), UNKNOWN_KIND)
    return {"Mac": "iPad", "Linux": "Android"}.get(claimed, claimed) if touch else claimed


def device_name(agent: str, *, touch: bool) -> str:
    browser = next((name for sign, name in _BROWSERS if sign in agent), UNKNOWN_BROWSER)
    return f"{kind(agent, touch=touch)}, {browser}"


def is_laptop(request: HTTPConnection) -> bool:
    """A connection from the laptop to itself is from localhost, or has the same address at both ends."""
    server = request.scope.get("server")
    return bool(request.client and server and request.client.host in (server[0], "127.0.0.1"))
