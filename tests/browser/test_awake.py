"""Safari's rules, mocked: the first wake lock is granted only during a tap, and may do nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import until
from tests.browser.party import open_console
from tests.labels import MENU, READY
from tests.mirrored import SoonIdleApp, save_mirrored
from tests.moderator.public.laptop import Laptop
from tests.seeding import TWENTY

SAFARI = """{
  let allowed = false;
  window.locks = [];
  window.refusals = 0;
  const request = WakeLock.prototype.request;
  WakeLock.prototype.request = async function (kind) {
    allowed ||= Boolean(window.event?.isTrusted && /^(pointerup|click|keydown)$/.test(window.event.type));
    if (!allowed) {
      refusals += 1;
      throw new DOMException("Permission was denied", "NotAllowedError");
    }
    const lock = await request.call(this, kind);
    locks.push(lock);
    return lock;
  };
}"""
HELD = "locks.some((lock) => !lock.released)"


@pytest.mark.parametrize("path", ["screen", "join"])
def test_a_public_page_stays_awake_from_its_first_tap_and_again_after_it_was_hidden(browser, path):
    page = browser.new_page()
    page.add_init_script(SAFARI)
    warning = page.get_by_text("cannot keep the screen awake").filter(visible=True)
    with Laptop() as laptop:
        page.goto(laptop.url.replace("screen", path))
        until(page, lambda: page.evaluate("refusals"))
        expect(warning).to_have_count(int(path == "screen"))
        page.mouse.click(5, 5)
        until(page, lambda: page.evaluate(HELD))
        expect(warning).to_have_count(0)

        page.evaluate("Promise.all(locks.map((lock) => lock.release()))")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
        until(page, lambda: page.evaluate(HELD))


@pytest.mark.parametrize(("safari", "works"), [("18.3", False), ("18.4", True)])
def test_an_ipads_app_stays_awake_from_its_first_tap_unless_it_is_too_old(app, browser, safari, works):
    agent = f"Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/{safari} Safari/605.1.15"
    host = open_console(browser, app.start(), script=SAFARI + "navigator.standalone = true", user_agent=agent)
    host.sees("This screen may sleep")
    host.tap(MENU, READY)
    for words in ["Screen kept awake: yes"] if works else ["Screen kept awake: no", "turn off auto-lock"]:
        host.sees(words)
    if works:
        host.lacks("This screen may sleep")
        assert host.page.evaluate(HELD)


@pytest.mark.parametrize("app_class", [SoonIdleApp])
def test_a_mirrored_console_that_may_sleep_tells_the_host_and_prints_no_note_over_another(app, browser):
    refusing = "WakeLock.prototype.request = () => Promise.reject(new DOMException(''))"
    save_mirrored(app.data, TWENTY[:4])
    host = open_console(browser, app.start(), script=refusing)
    host.sees("This screen may sleep")
    screen = host.page.frame_locator("#mirror[data-showing=scene] iframe")
    expect(screen.locator("#stage")).to_contain_text(TWENTY[0])
    screen.locator("body").evaluate("() => navigator.wakeLock.request('screen').catch(() => {})")
    hint = host.page.locator("#mirror-hint").bounding_box()
    expect(screen.locator("#controls > *").filter(visible=True)).to_have_count(0)
    screen.locator("#cut-off").evaluate("notice => (notice.hidden = false)")
    assert screen.locator("#cut-off").bounding_box()["y"] >= hint["y"] + hint["height"]
