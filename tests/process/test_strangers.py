"""Who may see the party, and how long a plain pairing lasts. A stranger is another loopback address."""

import json
import os
import re
import ssl
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from fastapi.routing import iter_route_contexts
from PIL import Image
from starlette.routing import Mount, WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from moderator import cli
from moderator.laptop import app as assembly
from moderator.laptop.admission import knocks, pairing, tonight
from storage.folder import DataFolder
from tests.labels import DEVICES, MENU, admit, phones_waiting, seated
from tests.pairing import cookie_header
from tests.process.phones import Phone
from tests.seeding import save_party
from tests.strangers import ELSEWHERE, from_elsewhere, join_url, knock, scanned, stranger
from tests.tablet import Tablet
from tests.waiting import until
from tests.watching import Watcher

pytestmark = from_elsewhere

NAMES = ("Anastasia", "Benedikt", "Cleopatra", "Devendra")
HOUR = 3600


def routes_of(routes, prefix=""):
    for each in iter_route_contexts(routes):
        if isinstance(each.original_route, Mount):
            yield from (
                routes_of(each.routes, prefix + each.path) if each.routes else [("GET", f"{each.path}/{{}}")]
            )
        elif isinstance(each.original_route, WebSocketRoute):
            yield "socket", prefix + each.path
        else:
            yield from ((method, prefix + each.path) for method in each.methods)


def observed():
    """The app, which writes down its routes, and for whose door and pairings a test can make time pass."""
    folder, assemble = Path(os.environ["OBSERVED"]), assembly._web_app

    def noting(*parts):
        web_app = assemble(*parts)
        (folder / "routes").write_text(json.dumps(list(routes_of(web_app.routes))))
        return web_app

    def passed():
        return (folder / "seconds").stat().st_size

    assembly._web_app = noting
    knocks.time = pairing.time = tonight.time = SimpleNamespace(
        time=lambda: time.time() + passed(), monotonic=lambda: time.monotonic() + passed()
    )
    cli.main()


@pytest.fixture
def party(app, tmp_path):
    save_party(app.data, NAMES)
    (clock := tmp_path / "seconds").touch()
    app.main, app.environment["OBSERVED"] = observed, str(tmp_path)
    app.let_pass = lambda seconds: os.truncate(clock, clock.stat().st_size + int(seconds))
    return app


def sees_names(browser, path="/screen"):
    return NAMES[0] in browser.get(path).text


def is_cut_off(watcher):
    return until(lambda: not watcher._reader.is_alive())


def pair_encrypted(app):
    """Returns a client that has the cookie."""
    trust = ssl.create_default_context(cadata=app.get("/pair/grand-emperor.crt").content)
    client = httpx.Client(base_url=f"https://127.0.0.1:{app.port + 1}", verify=trust, trust_env=False)
    client.post("/pair", data={"code": app.pairing_url.partition("#")[2]})
    return client


def test_no_route_tells_a_stranger_anything_of_the_party(party, tmp_path):
    Image.new("RGB", (300, 300), "red").save(photo := tmp_path / "photo.png")
    with party, Tablet(party) as tablet, stranger(party) as browser:
        tablet.tap(f"Edit {NAMES[0]}")
        tablet.choose("Choose a picture", photo.name, photo.read_bytes())
        digest = until(lambda: re.search(r"/portraits/(\w+)\.jpg", party.get("/screen").text))[1]
        assert party.get(f"/portraits/{digest}.jpg").headers["content-type"] == "image/jpeg"
        real = {"digest": digest, "family": "notosansthai", "outcome": "played", "": "scripts/link.js"}

        answered, routes = set(), json.loads((tmp_path / "routes").read_text())
        for method, route in routes:
            path = re.sub(r"\{(\w*).*?\}", lambda found: real.get(found[1], "x"), route)
            if method == "socket":
                options = {"source_address": (ELSEWHERE, 0), "proxy": None}
                with (
                    pytest.raises(InvalidStatus, match="403"),
                    connect(f"ws{party.url[4:]}{path}", **options),
                ):
                    pass
                continue
            with browser.stream(method, f"{path}?code=wrong", json={"value": NAMES[0]}) as answer:
                assert "event-stream" not in answer.headers.get("content-type", ""), route
                body = answer.read().decode(errors="replace")
            secrets = (*NAMES, digest, join_url(party).rpartition("=")[2])
            assert not [each for each in secrets if each in f"{body}{answer.headers}"], route
            if answer.status_code != 403:
                answered.add(route)
        assert {"/screen/events", "/sound/events", "/ready", "/console/ws"} <= {route for _, route in routes}
        assert answered == {
            *("/", "/screen", "/join", "/fonts/display.woff2", "/fonts/text.woff2"),
            *("/pair", "/pair/by-name", "/pair/grand-emperor.crt"),
        }
        for detour in ("/pair/../screen/events", "/pair/%2e%2e/ready", "//screen/events", "/%72eady"):
            assert browser.get(party.url + detour).status_code == 403
        claims = {"Host": "localhost", "X-Forwarded-For": "127.0.0.1", "Cookie": b"tonight=\xff"}
        assert browser.get("/ready", headers=claims).status_code == 403


def test_a_scan_lasts_through_a_restart_and_a_long_party_but_not_until_the_next(party):
    with stranger(party) as guest, stranger(party) as late, stranger(party) as next_week:
        with party:
            link = join_url(party)
            assert sees_names(guest, link)
        with party:
            assert sees_names(guest, "/join") and sees_names(late, link)
            party.let_pass(11 * HOUR)
            with Tablet(party) as tablet:
                tablet.tap(NAMES[3])
                tablet.sees("you have 3")
            party.let_pass(11 * HOUR)
            assert sees_names(guest)
            with Watcher(party, headers=scanned(party), source=ELSEWHERE) as left_open:
                party.let_pass(2 * HOUR)
                assert not sees_names(guest)
                assert is_cut_off(left_open)
            assert len(left_open.sent("stage")) == 1
            until(lambda: join_url(party) != link)
            link = join_url(party)
            assert sees_names(guest, link)
        party.let_pass(7 * 24 * HOUR)
        with party:
            assert "not tonight’s code" in next_week.get(link).text
            assert not sees_names(next_week, link) and not sees_names(guest)
            assert NAMES[0] in party.get("/screen").text


def test_seating_a_guest_who_was_listed_that_morning_keeps_the_code_alive(party):
    with party, stranger(party) as guest, Tablet(party) as tablet:
        party.let_pass(11 * HOUR)
        assert sees_names(guest, join_url(party))
        with Phone(party, NAMES[0]):
            tablet.tap(phones_waiting(1), admit(NAMES[0]))
            tablet.sees(seated(1))
        party.let_pass(2 * HOUR)
        assert sees_names(guest)


def test_the_moderator_lets_in_one_number_turns_another_away_and_can_take_it_all_back(party):
    with stranger(party) as phone, stranger(party) as nosy:
        with party, Tablet(party) as tablet:
            unwanted, number = knock(nosy), knock(phone, "/join")
            assert knock(phone, "/join") == number != unwanted
            tablet.tap("2 devices waiting", f"Let in {number}")
            assert sees_names(phone, "/join") and not sees_names(nosy)
            phone.post("/join/ask", json={"value": NAMES[1]}).raise_for_status()
            tablet.tap(admit(NAMES[1]))
            tablet.sees(seated(1))
            tablet.tap("Turn away")
            assert "did not let this device in" in nosy.get("/screen").text
            tablet.lacks("Let in")
            tablet.sees(f"Let in {knock(nosy, '/screen?again')}")
            party.let_pass(knocks.PATIENCE + 1)
            tablet.lacks("Let in")
        with party, Tablet(party) as tablet:
            assert "Welcome to court" in phone.get("/join").text
            with Watcher(party, headers=scanned(party), source=ELSEWHERE) as left_open:
                tablet.tap(MENU, DEVICES, "Change the code")
                tablet.sees("Seats are kept")
                tablet.tap("Change the code")
                assert is_cut_off(left_open)
            assert knock(phone, "/join")
            tablet.find("1 device waiting")
            assert "Welcome to court" in phone.get(join_url(party)).text
            tablet.lacks("1 device waiting")


def test_one_address_cannot_crowd_the_door(party):
    with party, stranger(party) as crowd, stranger(party, "127.0.0.3") as television:
        for _ in range(knocks.MOST_FROM_ONE):
            assert knock(crowd)
            crowd.cookies.clear()
        assert "Too many devices" in crowd.get("/screen").text
        assert knock(television)


def test_a_plain_pairing_ends_after_twelve_hours_with_its_socket_and_an_encrypted_one_does_not(party):
    with party, closing(pair_encrypted(party)) as encrypted:
        party.restart()
        with Tablet(party) as tablet:
            tablet.tap(MENU, DEVICES)
            tablet.sees("Not encrypted, so it ends")
            assert tablet.text.count("Not encrypted") == 1
            party.let_pass(11.9 * HOUR)
            assert party.get("/console/", headers=cookie_header(party.cookie)).status_code == 200
            party.let_pass(0.1 * HOUR)
            tablet.until(lambda: tablet.closed)
        for _ in range(2):
            assert party.get("/console/", headers=cookie_header(party.cookie)).status_code == 403
            assert encrypted.get("/console/", headers=cookie_header(party.cookie)).status_code == 403
            assert encrypted.get("/console/").status_code == 200
            party.restart()


@pytest.mark.parametrize(("hours", "status"), [(11, 200), (13, 403)])
def test_a_pairing_that_does_not_say_how_it_was_made_counts_as_plain(party, hours, status):
    sample = DataFolder(Path(__file__).with_name("format-2")).document("devices").read()
    aged = {key: each | {"paired_at": time.time() - hours * HOUR} for key, each in sample.items()}
    DataFolder(party.data).document("devices").write(aged)
    with party, stranger(party, cookies={"emperor-0a1b2c3d": "sample"}) as tablet:
        assert tablet.get("/console/").status_code == status
        assert sees_names(tablet) == (status == 200)
