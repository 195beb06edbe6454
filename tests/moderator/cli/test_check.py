"""The app is played by a small server here. tests/browser/test_preparing.py asks the real one."""

import json
import threading
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, HTTPServer

import ifaddr
import pytest
from typer.testing import CliRunner

from moderator.cli import findings
from moderator.cli.commands import app
from moderator.edition.checks import Finding
from moderator.laptop.network.listener import bind
from moderator.party.readiness import VOICE
from moderator.voice.status import VoiceStatus
from tests.ports import free_ports


@pytest.fixture
def downloads(monkeypatch):
    made = []

    async def download():
        made.append(VoiceStatus("piper", None, "The natural voice is ready."))
        return made[-1]

    monkeypatch.setattr(findings, "_download_voice", download)
    return made


def asking(*found):
    class Ready(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + json.dumps([*map(asdict, found)]).encode())

    with HTTPServer(("127.0.0.1", 0), Ready) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            return CliRunner().invoke(app, f"--port {server.server_port} check --host 127.0.0.1")
        finally:
            server.shutdown()


def test_an_app_that_has_its_voice_is_taken_at_its_word(downloads):
    result = asking(Finding(VOICE, True, "It is."), Finding("Sound on", True, "So is that."))
    assert result.stdout == "ready      Voice downloaded. It is.\nready      Sound on. So is that.\n"
    assert (result.exit_code, downloads) == (0, [])


def test_the_voice_is_fetched_for_an_app_that_lacks_it_and_the_host_is_told_to_restart(downloads):
    result = asking(Finding(VOICE, False, "It could not be downloaded."))
    assert (result.exit_code, len(downloads)) == (1, 1)
    assert "NOT READY  Voice downloaded. It is here now." in result.stdout
    assert "The app says: It could not be downloaded." in result.stdout


def test_with_no_app_the_voice_is_fetched_and_every_address_means_the_laptops_own(downloads, monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(findings, "bind", lambda host, port: bind("127.0.0.1", port))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    result = CliRunner().invoke(app, f"check --host 0.0.0.0 --port {free_ports()}")
    voice, running, reach = result.stdout.splitlines()
    assert voice.startswith("ready      Voice") and running.startswith("NOT READY  App running. Start it")
    assert "the network of 192.168.1.20" in reach
