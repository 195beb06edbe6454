"""The laptop's interfaces are made up here, and nothing is bound."""

import asyncio
import re
import time
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from games.refusal import Refusal
from moderator.common.changes import Changes
from moderator.laptop import terminal
from moderator.laptop.admission.codes import Codes
from moderator.laptop.network import addresses
from moderator.laptop.network.addresses import Network
from moderator.laptop.server import Server
from moderator.laptop.terminal_guide import Links, TerminalGuide
from storage.folder import DataFolder

pytestmark = pytest.mark.anyio


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1"}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(psutil, "net_if_stats", dict)
    return found


@pytest.fixture
async def guide(interfaces, tmp_path, monkeypatch):
    """Starts one, and returns its server, its codes and its keyboard."""
    keyboards, running = [], []
    monkeypatch.setattr(terminal, "listen", keyboards.append)

    async def start():
        server, codes = Server(DataFolder(tmp_path), host=None, port=8550), Codes()
        running.append(asyncio.create_task(TerminalGuide(server, codes, Links("localhost", 8550)).run()))
        await asyncio.sleep(0)
        return server, codes, keyboards[0]

    yield start
    running[0].cancel()


def link(printed):
    return re.search(r"^Pair the console: (\S+)#(\w+)$", printed, re.MULTILINE).groups()


def test_wifi_comes_before_cable_and_both_before_what_no_tablet_can_reach(interfaces):
    interfaces |= {
        "docker0": "172.17.0.1",
        "eth1": "169.254.1.1",
        "eth0": "10.0.0.7",
        "Intel(R) Wi-Fi 6": "192.168.1.20",
        "sixes": ("fe80::1", 0, 1),
    }
    found = [each.ip for each in Network(None, Changes()).addresses]
    assert found == ["192.168.1.20", "10.0.0.7", "169.254.1.1", "172.17.0.1"]


async def test_the_address_follows_the_laptop_to_a_new_network(interfaces, monkeypatch):
    monkeypatch.setattr(addresses, "_LOOK_EVERY", 0.01)
    interfaces["wlan0"] = "10.0.0.7"
    changes = Changes()
    network = Network(None, changes)
    network.choose("10.0.0.7")
    interfaces["wlan0"] = "192.168.1.20"
    following = asyncio.create_task(network.follow())
    with changes.watch() as changed:
        await asyncio.wait_for(changed.wait(), 30)
    following.cancel()
    assert network.address.ip == "192.168.1.20"
    with pytest.raises(Refusal, match="has no address"):
        network.choose("10.0.0.7")


async def test_with_no_network_the_laptop_is_offered_and_the_host_is_told(guide, capsys):
    await guide()
    printed = capsys.readouterr().out
    assert link(printed)[0] == "http://127.0.0.1:8550/pair"
    assert "on no network" in printed


async def test_typing_a_number_chooses_that_address_and_replaces_the_code(guide, interfaces, capsys):
    interfaces |= {"wlan0": "192.168.1.20", "eth0": "10.0.0.7"}
    server, codes, type_line = await guide()
    before = capsys.readouterr().out
    assert "2  10.0.0.7 (eth0)" in before and f"http://localhost:8550/pair#{link(before)[1]}" in before
    type_line("2")
    page, key = link(capsys.readouterr().out)
    assert (page, server.screen_url) == ("http://10.0.0.7:8550/pair", "http://10.0.0.7:8550/screen")
    assert codes.find(key) and not codes.find(link(before)[1])


@pytest.mark.parametrize("paired", [False, True])
async def test_an_expired_code_is_replaced_only_while_nobody_is_paired(
    guide, tmp_path, monkeypatch, capsys, paired
):
    tablet = {"id": "1", "name": "iPad, Safari", "ip": "10.0.0.8", "paired_at": 0, "encrypted": True}
    DataFolder(tmp_path).document("devices").write({"digest": tablet} if paired else {})
    server, _, _ = await guide()
    capsys.readouterr()
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    server.changes.notify()
    printed = capsys.readouterr().out
    assert "has expired" in printed
    assert ("Pair the console" in printed) is not paired


def test_an_adapter_that_is_down_is_not_offered(monkeypatch):
    """On Windows an adapter's name is its make, and psutil knows it by the name that its addresses carry."""
    adapters = [
        ifaddr.Adapter("{1}", "Intel(R) Wireless-AC 9560", [ifaddr.IP("192.168.1.20", 24, "WLAN")]),
        ifaddr.Adapter("{2}", "Realtek USB GbE", [ifaddr.IP("10.0.0.7", 24, "Ethernet")]),
    ]
    states = {"WLAN": SimpleNamespace(isup=False), "Ethernet": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert [each.ip for each in Network(None, Changes()).addresses] == ["10.0.0.7"]


async def test_an_ipv6_only_hotspots_address_is_not_offered(guide, interfaces, capsys):
    interfaces["en0"] = "192.0.0.2"
    await guide()
    printed = capsys.readouterr().out
    assert "192.0.0.2" not in printed and "another hotspot" in printed
