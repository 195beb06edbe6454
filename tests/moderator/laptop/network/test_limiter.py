import socket
import ssl
import sys
from contextlib import ExitStack

import httpx
import pytest

from moderator.laptop.network.limiter import Connection, ConnectionLimiter
from tests.moderator.laptop.serving import PATIENCE, Serving
from tests.pairing import cookie_header, pair

STREAM = b"GET /screen/events HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files to lower.")
def test_a_crowd_cannot_lock_out_the_console_even_with_few_files(tmp_path, stack):
    server = stack.enter_context(Serving(tmp_path, files=160))
    paired, trust = cookie_header(pair(server.link())), server.trust()
    # This client reads in one thread and writes in another, and TLS 1.3's late session tickets can hang it.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2

    def consoles():
        return [stack.enter_context(server.socket(paired, **options)) for options in ({}, {"ssl": trust})]

    def knock(port):
        return stack.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))

    early, pages, answers = consoles(), [], []
    for _ in range(50):
        pages.append(knock(server.port))
        pages[-1].sendall(STREAM)
        answers.append(pages[-1].recv(12)[-3:])
    assert answers == [b"200"] * 37 + [b"503"] * 13
    for port in [server.port, server.port + 1] * 85:
        knock(port)

    for each in early + consoles():
        each.send(b"hail")
        assert each.recv(PATIENCE) == "4"
    assert pair(server.fresh_link())
    assert "Too many pages are open" in server.client.get("/screen").text

    pages[0].close()
    assert any(server.client.get("/screen").status_code == httpx.codes.OK for _ in range(100))


def join(limiter, stack, ip):
    near, far = map(stack.enter_context, socket.socketpair())
    connection = Connection(near, ip)
    limiter.join(((ip, near.fileno()), ("laptop", 8550)), connection)
    far.setblocking(False)
    return connection, far


def is_cut_off(far):
    try:
        return far.recv(1) == b""
    except BlockingIOError:
        return False


def test_the_greediest_address_gives_way_and_its_idle_connections_first(stack):
    limiter = ConnectionLimiter(5)
    everyone = [join(limiter, stack, ip) for ip in ("television", "greedy", "greedy", "greedy", "greedy")]
    everyone[1][0].device_id = "tablet"
    stack.enter_context(limiter.slot(everyone[2][0]))
    everyone.append(join(limiter, stack, "guest"))
    assert [is_cut_off(far) for _, far in everyone] == [False, False, False, True, False, False]


def test_one_address_cannot_take_every_seat(stack):
    limiter = ConnectionLimiter(12)
    for _ in range(10):
        assert limiter.has_slot_for("greedy")
        stack.enter_context(limiter.slot(join(limiter, stack, "greedy")[0]))
    assert not limiter.has_slot_for("greedy")
    assert limiter.has_slot_for("television")
