"""The tablet's page as Python sees it, with a dictionary for IndexedDB. It has no voices and no camera."""

import asyncio

from moderator.tablet.channel import Channel


class MockPage:
    def __init__(self, files=()):
        self.files = dict(files)
        self.demo = self.mirrored = self.cleared = False
        self.error = None
        """What the browser answers each write with, as "QuotaExceededError: ..."."""
        self.writing = asyncio.Event()
        self.may_write = asyncio.Event()
        self.may_write.set()
        self.told = []
        self.channel = Channel(self._receive)
        self._answering = set()

    def _receive(self, message):
        if "id" in message:
            self._answering.add(asyncio.ensure_future(self._answer(message)))
        else:
            self.told.append((message["name"], message["data"]))

    async def _answer(self, message):
        try:
            answer = {"data": await self.handle(message["name"], message["data"])}
        except Exception as error:
            answer = {"error": str(error)}
        self.channel.receive({"id": message["id"], **answer})

    async def handle(self, name, data):
        if name == "store-write":
            return await self._write(**data)
        if name == "voices":
            return {"voices": [], "preferred": [], "system": "other"}
        wanted = {"demo": self.demo, "mirrored": self.mirrored}
        return {"store-read": list(self.files.values()), "demo-wanted": wanted}.get(name, [])

    async def _write(self, changed, deleted, whole):
        self.writing.set()
        await self.may_write.wait()
        if self.error:
            raise OSError(self.error)
        if self.cleared and not whole:
            return "cleared"
        self.cleared = False
        self.files |= {file["name"]: file for file in changed}
        for name in deleted:
            del self.files[name]
        return "kept"
