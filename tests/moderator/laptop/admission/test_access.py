import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from moderator.laptop.admission.access import MOST_BODY_BYTES
from moderator.laptop.network.listener import MOST_MESSAGE_BYTES
from tests.moderator.laptop.serving import PATIENCE, Serving
from tests.pairing import cookie_header, pair


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Serving(tmp_path_factory.mktemp("data")) as server:
        server.paired = cookie_header(pair(server.link()))
        yield server


def invite(server):
    return server.client.post("/console/invite", headers=server.paired).json()


def post_code(url, code, **options):
    return httpx.post(url, data={"code": code}, trust_env=False, **options)


@pytest.mark.parametrize("path", ["/console", "/console/", "/console/devices", "/%63onsole/devices"])
@pytest.mark.parametrize("headers", [{}, {"Cookie": "emperor-1=guess"}, {"Cookie": b"emperor-1=\xff;;="}])
def test_localhost_is_not_enough_and_is_told_how_to_pair(server, path, headers):
    answer = server.client.get(path, headers=headers)
    assert answer.status_code == 403
    assert "press Enter" in answer.text and 'name="code"' in answer.text


def test_a_socket_opens_only_for_a_paired_console(server):
    with server.socket(server.paired, origin=server.url) as console:
        console.send(b"abc")
        assert console.recv(PATIENCE) == "3"
    for path in ("/console/echo", "/screen/echo"):
        with pytest.raises(InvalidStatus, match="403"), server.socket({}, path):
            pass


@pytest.mark.parametrize(
    "origin", ["http://guest.test", "http://127.0.0.1:1", "null", "https://127.0.0.1:{}"]
)
def test_another_origin_is_refused_even_with_the_cookie(server, origin):
    headers = server.paired | {"Origin": origin.format(server.port)}
    assert server.client.post("/console/invite", headers=headers).status_code == 403
    assert server.client.post("/pair", headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), server.socket(headers):
        pass


def test_another_site_may_link_to_the_console_but_not_embed_it(server):
    def status(destination):
        headers = server.paired | {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": destination}
        return server.client.get("/console/devices", headers=headers).status_code

    assert [status("document"), status("iframe"), status("script")] == [200, 403, 403]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("rebound.example.com", 403),
        ("127.0.0.1.example.com:80", 403),
        ("laptop.local.example.com", 403),
        ('"><b>', 403),
        ("localhost:8550", 200),
        ("Laptop.local:8550", 200),
    ],
)
def test_only_addresses_and_local_names_are_served(server, host, status):
    for path in ("/console/devices", "/screen"):
        assert server.client.get(path, headers=server.paired | {"Host": host}).status_code == status


def test_a_response_is_for_its_own_origin_alone(server):
    headers = server.client.get("/console/devices", headers=server.paired).headers
    assert headers["content-security-policy"].startswith("default-src 'self'")
    assert headers["referrer-policy"] == "no-referrer"


def test_the_root_leads_to_the_big_screen(server):
    assert server.client.get("/").headers["location"] == "/screen"


def test_a_code_works_once_and_a_get_does_not_use_it(server):
    invitation = invite(server)
    for url in (invitation["url"], f"/pair?code={invitation['code']}"):
        assert "set-cookie" not in server.client.get(url).headers
    first = post_code(invitation["typed_at"], invitation["code"].lower())
    assert first.headers["location"] == "/console/"
    assert "HttpOnly" in first.headers["set-cookie"]
    for used in (invitation["code"], invitation["url"].partition("#")[2]):
        again = post_code(invitation["typed_at"], used)
        assert again.status_code == 403 and "has been used" in again.text


def test_a_plain_cookie_lasts_twelve_hours_and_only_a_new_code_trades_it_for_an_encrypted_one(server):
    first = post_code(f"{server.url}/pair", invite(server)["code"])
    assert "Max-Age=43200;" in first.headers["set-cookie"]
    plain = {"headers": cookie_header(first.cookies), "verify": server.trust()}

    def status():
        return httpx.get(f"{server.secure_url}/console/devices", trust_env=False, **plain).status_code

    for code in ("", "UUUU-UUUU"):
        assert "set-cookie" not in post_code(f"{server.secure_url}/pair", code, **plain).headers
    assert status() == 200
    traded = post_code(f"{server.secure_url}/pair", invite(server)["code"], **plain)
    assert ("Secure" in traded.headers["set-cookie"], status()) == (True, 403)


def test_a_cookie_given_over_https_is_never_sent_in_the_clear(server):
    answer = post_code(f"{server.secure_url}/pair", invite(server)["code"], verify=server.trust())
    assert "Secure" in answer.headers["set-cookie"]


def test_dropping_a_device_closes_its_socket_and_no_other(server):
    second = cookie_header(pair(invite(server)["url"]))
    newest = server.client.get("/console/devices", headers=server.paired).json()[-1]
    with server.socket(server.paired) as kept, server.socket(second) as dropped:
        server.client.post("/console/drop", params={"device": newest["id"]}, headers=server.paired)
        with pytest.raises(ConnectionClosed):
            dropped.recv(PATIENCE)
        kept.send(b"a")
        assert kept.recv(PATIENCE) == "1"
    assert server.client.get("/console/devices", headers=second).status_code == 403


@pytest.mark.parametrize("declared", [True, False])
def test_a_request_past_the_limit_is_refused(server, declared):
    def post(size):
        return server.client.post("/screen", content=bytes(size) if declared else iter([bytes(size)]))

    assert post(MOST_BODY_BYTES).json() == MOST_BODY_BYTES
    refused = post(MOST_BODY_BYTES + 1)
    assert (refused.status_code, refused.text) == (413, "A request may hold at most 64 KB.")


def test_a_file_is_compressed_and_an_event_is_not_held_back(server):
    script = server.client.get("/assets/scripts/phone.js")
    assert script.num_bytes_downloaded < len(script.content) / 2
    with server.client.stream("GET", "/screen/events") as events:
        assert next(events.iter_raw()).startswith(b"data: hail")


def test_a_photo_fits_the_socket_and_more_closes_it(server):
    with server.socket(server.paired) as console:
        console.send(bytes(MOST_MESSAGE_BYTES))
        assert console.recv(PATIENCE) == str(MOST_MESSAGE_BYTES)
        with pytest.raises(ConnectionClosed):
            console.send(bytes(MOST_MESSAGE_BYTES + 1))
            console.recv(PATIENCE)


@pytest.mark.parametrize(
    "nonsense",
    [
        b"\x16\x03\x01 not HTTP\r\n\r\n",
        b"GET /pair HTTP/1.0\r\n\r\n",
        b"GET /screen HTTP/1.1\r\nHost: localhost\r\nLong: " + b"a" * 70_000,
        b"POST /pair HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nco",
        b"POST /pair HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\ncode=\xff%ff",
        b"POST /pair HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=["TLS", "no host", "endless header", "cut short", "not text", "bad chunk"],
)
def test_nonsense_on_either_port_leaves_no_traceback(server, nonsense):
    for port in (server.port, server.port + 1):
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as raw:
            raw.sendall(nonsense)
            server.client.get("/screen")
    assert server.client.get("/screen").status_code == 200
    assert not [line for line in server.printed if "Traceback" in line]
