import socket

import pytest
from playwright.sync_api import expect

from moderator.laptop.network.addresses import local_name
from tests.browser.driving import INSECURE_HOST, Console
from tests.moderator.laptop.serving import Serving

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.1 Safari/605.1.15"


@pytest.fixture(scope="module")
def server(tmp_path_factory, chromium_path):
    with Serving(tmp_path_factory.mktemp("data"), flet=True) as server:
        server.link()
        yield server


def fresh_code(server):
    server.fresh_link()
    return server.says("  or type ").split()[0]


def test_an_ipad_is_shown_its_steps_and_pairs_without_its_code_crossing_plain_http(server, browser):
    link = server.fresh_link().replace("127.0.0.1", INSECURE_HOST)
    page = browser.new_page(user_agent=IPAD)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    posts = []
    page.on("request", lambda request: request.post_data and posts.append(request.url))
    console = Console(page)
    page.goto(link)
    expect(page.get_by_text("Certificate Trust Settings")).to_be_visible()
    expect(page.get_by_text("Keychain Access")).to_be_hidden()
    expect(page.get_by_text("Go on without encryption")).to_be_hidden()
    for target in page.locator("a, button, summary").filter(visible=True).all():
        assert target.bounding_box()["height"] >= 48
    console.tap("Open the full console")
    console.sees("Hail, Moderator")
    assert posts == [f"https://{INSECURE_HOST}:{server.port + 1}/pair"]
    assert server.says("Paired: ").startswith("iPad, Safari")


def test_plain_http_must_be_asked_for_and_a_new_code_moves_the_device_up(server, browser):
    def go_on_plainly(code):
        page.get_by_label("Pairing code").fill(code)
        page.get_by_text("If the full console will not open").click()
        console.tap("Go on without encryption")

    page = browser.new_page()
    console = Console(page)
    page.goto(f"http://{INSECURE_HOST}:{server.port}/console")
    go_on_plainly("UUUU-UUUU")
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    go_on_plainly(fresh_code(server).lower())
    console.sees("Hail, Moderator")
    assert page.evaluate("[isSecureContext, document.cookie]") == [False, ""]

    page.goto(f"http://{INSECURE_HOST}:{server.port}/pair")
    page.get_by_label("Pairing code").fill(fresh_code(server))
    page.keyboard.press("Enter")
    console.sees("Hail, Moderator")
    assert page.evaluate("isSecureContext")
    devices = page.evaluate("fetch('/console/devices').then((answer) => answer.json())")
    assert {each["encrypted"] for each in devices} == {True}


NO_SOCKETS_TO_AN_ADDRESS = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(/^[0-9.]+$/.test(location.hostname) ? `wss://${location.host}/refused` : url);
  }
};
"""


@pytest.mark.skipif(not local_name(), reason="This machine's name cannot be used as an address.")
def test_a_safari_that_refuses_a_socket_to_an_address_is_led_to_the_laptops_name(server, browser):
    console = Console(page := browser.new_page(user_agent=IPAD))
    page.add_init_script(NO_SOCKETS_TO_AN_ADDRESS)
    page.goto(server.fresh_link().replace(server.url, server.secure_url))
    console.tap("Open the console")
    page.get_by_role("link", name="Pair by the laptop’s name").click()
    page.get_by_label("Pairing code").fill(fresh_code(server))
    console.tap("Open the console")
    console.sees("Hail, Moderator")
    assert page.url == f"https://{local_name()}:{server.port + 1}/console/"

    # Chromium was told to overlook the certificate, which an iPad would not.
    with socket.create_connection(("127.0.0.1", server.port + 1)) as plain:
        server.trust().wrap_socket(plain, server_hostname=local_name()).close()
