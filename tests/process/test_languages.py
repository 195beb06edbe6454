"""Choosing a language, on the real process."""

import httpx
import pytest

from tests.labels import BACK, MENU, MORE
from tests.languages.sample import in_language
from tests.pairing import cookie_header
from tests.seeding import cards, duel, save_party
from tests.tablet import Tablet
from tests.waiting import PATIENCE

PLAYERS = ("Ana", "Ben", "Cleo", "Dev")
FOUGHT = [*cards(Ana="KH", Ben="2S"), duel("Ana", "Ben")]


def pseudo(english, **slots):
    return in_language("en-XA", english, **slots)


@pytest.fixture
def browser(app):
    with httpx.Client(base_url=app.url, trust_env=False, timeout=PATIENCE) as client:
        yield client


def language_of(response):
    return response.text.partition('<html lang="')[2].partition('"')[0]


def test_the_first_console_gives_the_party_its_language_and_it_is_kept(app, browser):
    def console(wish):
        return browser.get("/console/", headers={**cookie_header(app.cookie), "accept-language": wish})

    with app:
        assert language_of(browser.get("/pair", headers={"accept-language": "fr"})) == "fr"
        assert language_of(browser.get("/screen", headers={"accept-language": "fr"})) == "en"
        assert language_of(console("nl,ja;q=0,pt-PT;q=0.8,en;q=0.5")) == "pt-BR"
        assert language_of(console("de")) == "pt-BR"
        app.restart()
        for page in ("/screen", "/pair"):
            assert language_of(browser.get(page, headers={"accept-language": "fr"})) == "pt-BR"


def test_a_change_in_mid_game_leaves_no_word_behind(app, browser):
    save_party(app.data, PLAYERS, FOUGHT, language="en-XA")
    with app, Tablet(app, menu=pseudo(MENU)) as tablet:
        assert pseudo("The big screen") in browser.get("/screen").text
        tablet.tap(pseudo(MENU), pseudo(MORE), pseudo("Language"), "English", BACK)
        tablet.until(lambda: "Repeat" in tablet.text and "Ana" in tablet.text)
        assert not set(tablet.text) & set("àéïôü")
        assert language_of(browser.get("/screen")) == "en"
        tablet.until(
            lambda: ("launch_url", "language:en") in [(n, a and a.get("url")) for n, a in tablet.calls]
        )


def test_two_phones_read_one_announcement_in_two_languages(app, browser):
    save_party(app.data, PLAYERS, FOUGHT, language="de")
    with app:
        assert language_of(browser.get("/join", headers={"accept-language": "ja-JP,en"})) == "ja"
        english = browser.get("/join", params={"language": "../x"})
        switched = browser.get("/join", params={"language": "en-XA"})
        assert (language_of(english), language_of(switched)) == ("en", "en-XA")
        first, second = (
            page.text.partition('id="captions"')[2].partition("<script")[0] for page in (english, switched)
        )
        assert "Ben" in first
        assert "Ben" in second
        assert "éé" in second
        assert "éé" not in english.text
        assert language_of(browser.get("/join", headers={"accept-language": "ja"})) == "en-XA"
        assert browser.post("/join/ask", content="").text == pseudo("A tap is sent as JSON.")
        assert "éé" in browser.post("/join/ask", json={"value": ""}).text
