import io
import json
import queue
import re
import socket
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from urllib.parse import unquote

import httpx
import pytest
from fontTools.ttLib import TTFont

from games.cards import PACK
from moderator.look import drawing, fonts
from moderator.public import screen_parts
from moderator.views.clock import Clock
from moderator.views.public_state import Bulletin, Caption
from tests.moderator.public.laptop import Laptop
from tests.moderator.public.scenes import (
    CROWD,
    SHORT,
    after,
    bulletin,
    crowned,
    dealt,
    every_scene,
    lobby,
    showing,
)
from tests.seeding import cards, duel, played


@pytest.fixture
def laptop():
    with Laptop() as laptop:
        yield laptop


@pytest.fixture
def client():
    with httpx.Client(trust_env=False, timeout=10) as client:
        yield client


def events_in(lines):
    name, data = None, []
    for line in lines:
        field, _, value = line.partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            data.append(value)
        elif name and not line:
            yield name, "\n".join(data)
            name, data = None, []


@contextmanager
def linked(client, laptop):
    with client.stream("GET", f"{laptop.url}/events") as response:
        yield events_in(response.iter_lines())


def take(events, count):
    return dict(islice(events, count))


def next_stage(events):
    return next(data for name, data in islice(events, 30) if name == "stage")


def test_names_stay_text_in_every_scene(laptop, client):
    names = ("<b>Bo</b>", '"><b>', "' onload='x", "{{ 6 * 7 }}", "A&B")
    for scene, posted in every_scene(names).items():
        laptop.post(posted)
        page = client.get(laptop.url).text
        # These name nobody, or only a few.
        assert "&lt;b&gt;Bo&lt;/b&gt;</bdi>" in page or re.search(
            "counting|deadlock$|guessers|story", scene
        ), scene
        assert not [name for name in ("<b>", "' onload", "A&B", ">42<") if name in page], scene


def test_right_to_left_names_keep_their_order_in_a_caption(laptop, client):
    laptop.post(Bulletin(captions=(Caption(1, "leave", ("عبد الله, שרה and Ana must choose again.",)),)))
    assert "<bdi>عبد الله</bdi>, <bdi>שרה</bdi> and Ana" in client.get(laptop.url).text


def test_a_script_that_a_television_may_lack_is_served(laptop, client):
    (font,) = re.findall(r'url\("([^"]+)"\)[^}]+U\+0900', client.get(laptop.url).text)
    address = laptop.url.replace("/screen", font)
    assert "न" in map(chr, TTFont(io.BytesIO(client.get(address).content)).getBestCmap())
    assert len(client.get(address.replace(".woff2", ".ttf")).content) == len(
        fonts.fallback("notosansdevanagari")
    )
    assert client.get(address.replace("devanagari", "ogham")).status_code == httpx.codes.NOT_FOUND


def test_only_the_cards_shown_are_ever_sent(laptop, client):
    play = showing(after(crowned(dealt(SHORT[:10]), 2), {"do": "explain"}), SHORT[:2])
    laptop.post(bulletin(play))
    with linked(client, laptop) as events:
        streamed = "".join(take(events, 4).values())
    for sent in (unquote(client.get(laptop.url).text), streamed):
        words = re.sub(r' d="[^"]*"', "", sent)  # A drawing's path may have a 9H in it.
        found = {card for card in PACK if card.title in sent or re.search(rf"\b{card.name}\b", words)}
        assert found == {play.state.cards[name] for name in SHORT[:2]}


def test_a_duel_looks_the_same_whether_rank_or_suit_decided_it(laptop, client):
    pages = []
    for bens_card in ("AC", "5S"):
        laptop.post(bulletin(played(SHORT, [*cards(Ana="KH", Ben=bens_card), duel("Ana", "Ben")])))
        pages.append(client.get(laptop.url).text)
    assert pages[0] == pages[1]
    assert "Ana wins the duel" in pages[0]


def test_the_lobbys_code_follows_the_laptops_address(laptop, client):
    laptop.post(lobby(SHORT))
    for address in ("http://127.0.0.1:8550/join", "http://127.0.0.2:8550/join"):
        laptop.public_state.join_url = address
        assert drawing.qr_code(address) in client.get(laptop.url).text


def test_a_link_opens_with_everything_and_then_carries_only_what_changes(laptop, client):
    posted = lobby(SHORT)
    laptop.post(posted)
    with linked(client, laptop) as events:
        opening = take(events, 4)
        assert list(opening) == ["words", "stage", "captions", "clock"]
        assert "Kwame" in opening["stage"]

        laptop.post(replace(posted, captions=(Caption(1, "clock", ("Time passes.",)),)))
        name, data = next(event for event in islice(events, 30) if event[0] != "clock")
        assert name == "captions"
        assert "Time passes." in data


def test_the_clock_beats_by_itself_and_counts_on(laptop, client):
    laptop.post(lobby(SHORT), Clock(played=40, since=time.time() - 2, started=True))
    with linked(client, laptop) as events:
        first = json.loads(take(events, 4)["clock"])
        second = json.loads(take(events, 1)["clock"])
    assert 42 <= first["played"] < second["played"]
    assert (second["running"], second["started"]) == (True, True)


def test_a_bulletin_is_rendered_once_for_all_pages(laptop, client, monkeypatch):
    rendered, render = [], screen_parts.render
    monkeypatch.setattr(
        screen_parts, "render", lambda name, **values: rendered.append(name) or render(name, **values)
    )
    with linked(client, laptop) as one, linked(client, laptop) as other:
        assert next_stage(one) == next_stage(other)
        laptop.post(bulletin(dealt(SHORT)))
        assert next_stage(one) == next_stage(other)
    assert rendered.count("games/grand-emperor") == 1


def test_the_room_hears_of_each_screen_that_comes_or_goes(laptop, client):
    counts = queue.Queue()
    laptop.public_state.screen_changes.listen(lambda: counts.put(laptop.public_state.screens))
    with linked(client, laptop), linked(client, laptop):
        assert [counts.get(timeout=10) for _ in range(2)] == [1, 2]
    assert [counts.get(timeout=10) for _ in range(2)] == [1, 0]


def test_a_page_that_stops_reading_holds_up_nobody_and_then_skips_to_the_latest(laptop, client):
    rounds = 200
    with socket.socket() as stalled, linked(client, laptop) as events:
        stalled.settimeout(10)
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
        stalled.connect(("127.0.0.1", laptop.port))
        stalled.sendall(b"GET /screen/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert stalled.recv(12) == b"HTTP/1.1 200"
        next_stage(events)

        for number in range(1, rounds + 1):
            laptop.post(lobby((*CROWD, f"Guest {number}.")))
            assert f"Guest {number}." in next_stage(events)

        received = b""
        while f"Guest {rounds}.".encode() not in received:
            more = stalled.recv(65536)
            assert more
            received += more
    assert 1 < received.count(b"event: stage") < rounds / 2
