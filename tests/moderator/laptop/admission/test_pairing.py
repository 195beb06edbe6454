import asyncio
import time

import pytest

from games.refusal import Refusal
from moderator.common.changes import Changes
from moderator.laptop.admission.codes import Codes
from moderator.laptop.admission.pairing import Pairing
from moderator.laptop.routes.agents import device_name
from storage.errors import NewerFormat
from storage.folder import DataFolder

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.1 Safari/605.1.15"
LINUX = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/131.0.0.0 Safari/537.36"


@pytest.fixture
def document(tmp_path):
    return DataFolder(tmp_path).document("devices")


def later(monkeypatch, clock, seconds):
    now = getattr(time, clock)()
    monkeypatch.setattr(time, clock, lambda: now + seconds)


def pair(pairing, code):
    return pairing.pair(code, name="iPad", ip="tablet", encrypted=False, in_place_of=None)


def guess(codes, ip):
    with pytest.raises(Refusal, match="wrong, has been used"):
        codes.check("UUUU-UUUU", ip)


def test_a_code_expires_after_ten_minutes(monkeypatch):
    codes = Codes()
    pairing_code = codes.issue()
    later(monkeypatch, "time", 590)
    assert codes.check(pairing_code.code, "tablet")
    later(monkeypatch, "time", 11)
    for secret in (pairing_code.code, pairing_code.key):
        with pytest.raises(Refusal, match="expired"):
            codes.check(secret, "tablet")


def test_a_code_may_be_typed_loosely(monkeypatch):
    monkeypatch.setattr("moderator.laptop.admission.codes._random", lambda length: "01AB1".ljust(length, "Z"))
    codes = Codes()
    assert codes.issue().code == "01AB-1ZZZ"
    assert codes.check(" oIab lzzz\n", "tablet")


def test_a_guesser_must_wait_and_the_host_need_not(monkeypatch):
    codes = Codes()
    pairing_code = codes.issue()
    for _ in range(5):
        guess(codes, "guest")
    with pytest.raises(Refusal, match="Wait a minute"):
        codes.check(pairing_code.code, "guest")
    assert codes.check(pairing_code.code, "tablet")
    later(monkeypatch, "monotonic", 61)
    assert codes.check(pairing_code.code, "guest")


def test_guessing_from_many_addresses_is_rationed_too_and_never_blocks_the_link():
    codes = Codes()
    pairing_code = codes.issue()
    for number in range(100):
        guess(codes, f"guest {number}")
    with pytest.raises(Refusal, match="scan the QR code"):
        codes.check(pairing_code.code, "another guest")
    assert codes.check(pairing_code.key, "guest 0")


@pytest.mark.anyio
async def test_two_devices_racing_with_one_code_pair_once(document):
    pairing = Pairing(document, Changes())
    pairing_code = pairing.codes.issue()
    tries = [pair(pairing, secret) for secret in (pairing_code.code, pairing_code.key)]
    assert [type(each) for each in await asyncio.gather(*tries, return_exceptions=True)] == [tuple, Refusal]
    assert len(pairing.devices) == 1


@pytest.mark.anyio
async def test_a_failed_save_changes_nothing_and_keeps_the_code(document, tmp_path):
    pairing = Pairing(document, Changes())
    code = pairing.codes.issue().code
    (obstacle := tmp_path / "devices.json.draft").mkdir()
    with pytest.raises(Refusal, match="could not be saved"):
        await pair(pairing, code)
    assert pairing.devices == ()
    obstacle.rmdir()
    cookies = dict([await pair(pairing, code)])
    device = Pairing(document, Changes()).recognise(cookies)
    assert device.name == "iPad"
    await pairing.drop(device.id)
    assert Pairing(document, Changes()).recognise(cookies) is None


@pytest.mark.parametrize("content", ["", '{"head": {"1": {"format": 1, "content": {"a": 3}}}}'])
def test_a_damaged_list_is_kept_and_reported_and_the_party_goes_on(document, tmp_path, capsys, content):
    document.path.write_text(content)
    assert Pairing(document, Changes()).devices == ()
    [kept] = tmp_path.iterdir()
    assert kept.read_text() == content and kept != document.path
    assert str(kept) in capsys.readouterr().out


def test_a_newer_list_is_refused(document):
    document.path.write_text('{"head": {"1": {"format": 3}}}')
    with pytest.raises(NewerFormat):
        Pairing(document, Changes())


@pytest.mark.parametrize(
    ("agent", "touch", "name"),
    [
        (MAC, True, "iPad, Safari"),
        (MAC, False, "Mac, Safari"),
        (LINUX, True, "Android, Chrome"),
        (LINUX.replace("X11; Linux", "Windows NT") + " Edg/131", True, "Windows, Edge"),
        ("\x1b[2J<b>", False, "Device, unknown browser"),
    ],
)
def test_a_device_is_named_for_what_it_really_is(agent, touch, name):
    assert device_name(agent, touch=touch) == name
