"""What a random finger needs of a console: one with no browser, which is quick, and one in Chromium."""

from contextlib import suppress

from playwright.sync_api import Error as PlaywrightError

from tests.tablet import controls, words

_BUTTONS = """() => (window.tappable = [...document.querySelectorAll("flt-semantics[role=button]")])
  .map((each) => (each.getAttribute("aria-label") || each.textContent).trim().split("\\n")[0])"""


class BySocket:
    def __init__(self, tablet, app, pick_file):
        self._tablet, self._app, self._pick_file = tablet, app, pick_file
        self._buttons = []

    @property
    def text(self):
        return self._tablet.text

    @property
    def errors(self):
        return [line for line in self._app.terminal.splitlines() if "Unexpected" in line]

    @property
    def downloads(self):
        return [(each["file_name"], each["src_bytes"]) for each in self._tablet.downloads()]

    def buttons(self):
        self._buttons = [each for each in controls(self._tablet.screen) if each.get("on_click")]
        return ["".join(words(each)[:1]) for each in self._buttons]

    def press(self, number):
        button = self._buttons[number]
        if "service_id" in button.get("action", {}):
            self._tablet.choose(words(button)[0], *self._pick_file())
        else:
            self._tablet.press(button["_i"])
            self._tablet.settle()

    def fields(self):
        return [each["label"] for each in controls(self._tablet.screen) if "on_change" in each]

    def type(self, label, text):
        self._tablet.type(label, text)


class InBrowser:
    """`host` keeps the page's errors, and `app` is the laptop's, if there is one."""

    def __init__(self, host, app, pick_file):
        self._host, self._page, self._app, self._saved = host, host.page, app, []

        def choose(chooser):
            name, content = pick_file()
            chooser.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

        self._page.on("filechooser", choose)
        self._page.on("download", lambda download: self._saved.append(download))

    @property
    def text(self):
        return self._page.locator("body").inner_text()

    @property
    def errors(self):
        logged = self._app.terminal.splitlines() if self._app else []
        return [*self._host.errors, *(line for line in logged if "Unexpected" in line)]

    @property
    def downloads(self):
        return [(each.suggested_filename, each.path().read_bytes()) for each in self._saved]

    def buttons(self):
        return self._page.evaluate(_BUTTONS)

    def press(self, number):
        """As a screen reader does, which reaches what is scrolled out of view."""
        self._page.evaluate("(n) => { unanswered = performance.now() + 500; tappable[n].click() }", number)
        self._page.wait_for_function("!(performance.now() < window.unanswered)")
        self._host.settle()

    def fields(self):
        return self._page.get_by_role("textbox").evaluate_all("(all) => all.map((each) => each.ariaLabel)")

    def type(self, label, text):
        field = self._page.get_by_role("textbox", name=label).first
        with suppress(PlaywrightError):  # The screen may have moved on by itself.
            field.focus(timeout=2000)
            self._host.settle()
            field.fill(text, timeout=2000)
