from unittest.mock import AsyncMock

import httpx
import pytest
from fastapi import FastAPI

from moderator.laptop.console_host.flet_host import mount_console

pytestmark = pytest.mark.anyio


@pytest.fixture
async def client():
    async def main(page):
        raise AssertionError("Fetching files must start no session.")

    app = FastAPI()
    mount_console(app, main, AsyncMock())
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
        yield client


async def test_the_client_is_sent_only_once_and_offered_to_no_other_origin(client):
    first = await client.get("/console/main.dart.wasm")
    assert first.headers["Content-Type"] == "application/wasm"
    assert "Access-Control-Allow-Origin" not in first.headers

    again = await client.get("/console/main.dart.wasm", headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


async def test_only_the_clients_own_files_are_served(client):
    assert (await client.get("/console/%2e%2e/version.py")).status_code == 404


async def test_flet_finds_the_display_face_under_its_own_address(client):
    assert (await client.get("/console/fonts/display.woff2")).content.startswith(b"wOF2")
