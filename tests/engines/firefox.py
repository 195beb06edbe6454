"""Firefox, by WebDriver BiDi, which it speaks itself: Debian has no geckodriver for Selenium."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from tests.engines.window import PATIENCE, Window, process, until
from tests.programs import require_programs

# With no names looked up, it reaches none of Mozilla's services. Sound waits for a click, as by default.
_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "media.autoplay.default": 1}


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self.call("session.new", capabilities={})

    def window(self, width, height):
        """A device of its own, with no cookies."""
        device = self.call("browser.createUserContext")["userContext"]
        context = self.call("browsingContext.create", type="window", userContext=device)["context"]
        self.call("browsingContext.setViewport", context=context, viewport={"width": width, "height": height})
        return _Window(self, context)

    def call(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class _Window(Window):
    def __init__(self, browser, context):
        self._browser, self._context = browser, context

    def goto(self, url):
        self._browser.call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._browser.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _perform(self, source):
        self._browser.call("input.performActions", context=self._context, actions=[source])

    def _screenshot(self):
        return self._browser.call("browsingContext.captureScreenshot", context=self._context)["data"]


def require_firefox():
    require_programs("firefox-esr", packages="firefox-esr")


@contextmanager
def firefox():
    require_firefox()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in _PREFERENCES.items())
        Path(profile, "user.js").write_text("\n".join(lines))
        address = Path(profile, "WebDriverBiDiServer.json")
        with process("firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"):
            port = json.loads(until(lambda: address.exists() and address.read_text()))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as socket:
                yield Firefox(socket)
