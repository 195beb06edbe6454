"""Devices other than the laptop. A second loopback address stands for them."""

import re
import sys

import httpx
import pytest

from storage.folder import DataFolder
from tests.pairing import cookie_header
from tests.waiting import PATIENCE

ELSEWHERE = "127.0.0.2"
HAS_ELSEWHERE = sys.platform != "darwin"
from_elsewhere = pytest.mark.skipif(not HAS_ELSEWHERE, reason="A Mac has only one loopback address.")


def stranger(app, ip=ELSEWHERE, **options):
    """A browser with no cookies yet."""
    transport = httpx.HTTPTransport(local_address=ip)
    return httpx.Client(base_url=app.url, transport=transport, trust_env=False, timeout=PATIENCE, **options)


def knock(browser, path="/screen"):
    """Returns the number that it is shown in place of the page."""
    return re.search(r'id="number">(\d+)<', browser.get(path).text)[1]


def join_url(app):
    """What the big screen's QR code holds."""
    return f"{app.url}/join?code={DataFolder(app.data).document('tonight').read()['code']}"


def scanned(app):
    """The headers of a device that has scanned it."""
    with stranger(app) as phone:
        return cookie_header({"tonight": phone.get(join_url(app)).cookies["tonight"]})
