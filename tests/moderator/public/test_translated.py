"""Every public page in the pseudo-language has no English left, and a name on it stays text."""

from dataclasses import replace
from functools import cache
from html.parser import HTMLParser

import pytest

from moderator.language import language_called
from moderator.laptop.routes.phone import PhonePage
from moderator.public.screen_parts import Screens
from moderator.views.public_state import Bulletin, PublicState
from tests.languages.slips import plain_english
from tests.moderator.public.exhibits import every_exhibit
from tests.moderator.public.laptop import OneSeat
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import CROWD, LONG, every_scene, other_games_scenes
from tests.seeding import TWENTY

ODD = ("{0} {n} {", "%s %(n)d 5%", "<zz>&lt;</zz>", '{{7*7}}"')


class Page(HTMLParser):
    """What is read from it, by eye or by a screen reader."""

    def __init__(self, parts):
        super().__init__()
        self.words, self.tags = [], []
        self.feed("".join(parts.values()))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.words += [
            v for key, v in attributes if key in ("alt", "title", "placeholder", "aria-label") and v
        ]

    def handle_data(self, data):
        if self.lasttag != "style":
            self.words.append(data)

    @property
    def text(self):
        return " ".join(self.words)


def big_screen(bulletin, code, exhibit=None):
    state = PublicState(replace(bulletin, language=code))
    state.show(exhibit)
    parts = Screens(state).parts()
    return Page({name: parts[name] for name in ("stage", "captions")})


@cache
def scenes():
    return every_scene(ODD) | other_games_scenes(ODD[:2]), every_phone(ODD)


def pages(code):
    screens, phones = scenes()
    for name, scene in screens.items():
        yield f"screen {name}", big_screen(scene, code)
    for name, (bulletin, status) in phones.items():
        phone = PhonePage(PublicState(bulletin), OneSeat(status), "", language_called(code))
        yield f"phone {name}", Page(phone.parts())


def slips(every, names):
    return {name: found for name, page in every if (found := plain_english(page.text, names))}


def test_no_scene_and_no_phone_keeps_an_english_word():
    assert slips(pages("en-XA"), [*ODD, "A latecomer"]) == {}


def test_no_exhibit_keeps_an_english_word():
    every = ((name, big_screen(Bulletin(), "en-XA", each)) for name, each in every_exhibit().items())
    assert slips(every, (*TWENTY, *LONG, *CROWD, "Al Jo")) == {}


def test_english_is_found_where_it_is():
    assert all(plain_english(page.text) for _, page in pages("en"))


@pytest.mark.parametrize("code", ["de", "ja"])
def test_a_name_with_braces_a_percent_sign_or_markup_stays_text(code):
    shown = set()
    for (scene, page), (_, english) in zip(pages(code), pages("en"), strict=True):
        names = {name for name in ODD if name in page.text}
        assert "zz" not in page.tags, scene
        assert names == {name for name in ODD if name in english.text}, scene
        shown |= names
    assert shown == set(ODD)
