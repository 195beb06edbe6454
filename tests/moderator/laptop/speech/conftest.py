import asyncio
from contextlib import asynccontextmanager, closing

import pytest

from moderator.laptop.speech.voice import Voice


@pytest.fixture
async def voice():
    voice = Voice()
    yield voice
    voice.close()
    await voice.settled()


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """An empty cache, and a stand-in for the models' host on loopback. Each file holds its own suffix.

    `commit_for` is given the path asked for and the connection. It returns the file's commit, or None.
    """

    @asynccontextmanager
    async def hosting(commit_for):
        async def serve(reader, writer):
            with closing(writer):
                method, path, _ = (await reader.readuntil(b"\r\n\r\n")).decode().split(maxsplit=2)
                commit, kind = await commit_for(path, reader), path[-4:]
                writer.write(
                    f"HTTP/1.1 {'200 OK' if commit else '403 Forbidden'}\r\nX-Repo-Commit: {commit}\r\n"
                    f'ETag: "{kind}"\r\nContent-Length: 4\r\nConnection: close\r\n\r\n'
                    f"{kind if method == 'GET' else ''}".encode()
                )

        async with await asyncio.start_server(serve, "127.0.0.1", 0) as server, asyncio.timeout(120):
            monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
            monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
            monkeypatch.setenv("NO_PROXY", "127.0.0.1")
            monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
            yield

    return hosting
