"""The real app with a console and a big screen open, as on the night."""

from playwright.sync_api import expect

from moderator.console.peek import hold
from tests.browser.driving import Console, Sound, until
from tests.forking import ForkedApp
from tests.pairing import browser_cookies

_NOTE_TEXTS = """(selector) => {
  const texts = new Set();
  const note = () => document.querySelectorAll(selector).forEach((each) => texts.add(each.textContent));
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  return texts;
}"""


def _peeking_for_ever():
    hold.LONGEST_PEEK = 1000
    ForkedApp.main()


class LongPeekApp(ForkedApp):
    """However slow the machine, time alone does not hide a card that is peeked at."""

    main = staticmethod(_peeking_for_ever)


class Host(Console):
    """Also keeps what it heard and what it was sent."""

    def __init__(self, page):
        super().__init__(page)
        self.sound = Sound(page)
        self.received = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: self.received.append(f)))


class BigScreen:
    def __init__(self, page, url):
        self.page = page
        self.sound = Sound(page)
        page.goto(f"{url}/screen")

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def announces(self, text):
        self.shows("#captions", text)

    def follow(self, selector):
        """For words that go by themselves. Returns a call that waits for a text to have been shown there."""
        texts = self.page.evaluate_handle(_NOTE_TEXTS, selector)
        return lambda text: until(self.page, lambda: text in texts.evaluate("texts => [...texts].join()"))


def open_console(browser, app, url=None, kind=Host, script="", **options):
    """`url` is another way to the app, and `script` runs first in the page."""
    url = url or app.url
    context = browser.new_context(**options)
    context.add_init_script(script)
    context.add_cookies(browser_cookies(app.cookie, url))
    return kind(context.new_page()).open(f"{url}/console/")


def open_screen(browser, app):
    return BigScreen(browser.new_page(viewport={"width": 1280, "height": 720}), app.url)
