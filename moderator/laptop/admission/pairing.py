"""The paired devices, each known by the digest of the token in its cookie."""

import asyncio
import secrets
import time
from collections.abc import Mapping

from pydantic import TypeAdapter

from games.refusal import Refusal
from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.devices import PLAIN_HOURS, Device
from moderator.laptop import terminal
from moderator.laptop.admission.codes import Codes, digest
from storage.document import Document
from storage.errors import StorageError

# Browsers share cookies among a host's ports. With the device's id in the name, pairing with a second
# copy of the app does not undo the first.
_COOKIE = "emperor-"
_SAVED = TypeAdapter(dict[str, Device])


class Pairing:
    def __init__(self, document: Document, changes: Changes) -> None:
        self.codes = Codes()
        self._document = document
        self._changes = changes
        self._one_at_a_time = asyncio.Lock()
        self._devices, damaged_file = document.load(_SAVED.validate_python)
        if damaged_file:
            terminal.say(
                tr(
                    "The list of paired devices was damaged, and is kept as {file}. Pair the tablet "
                    "again: no game is lost.",
                    file=damaged_file,
                )
            )

    @property
    def devices(self) -> tuple[Device, ...]:
        return tuple(each for each in self._devices.values() if not _has_ended(each))

    def recognise(self, cookies: Mapping[str, str]) -> Device | None:
        digests = (digest(token) for name, token in cookies.items() if name.startswith(_COOKIE))
        known = (self._devices[each] for each in digests if each in self._devices)
        return next((each for each in known if not _has_ended(each)), None)

    async def pair(
        self, code: str, *, name: str, ip: str, encrypted: bool, in_place_of: Device | None
    ) -> tuple[str, str]:
        """Returns the name and the value of the device's cookie."""
        async with self._one_at_a_time:
            kept_code = self.codes.check(code, ip)
            device = Device(secrets.token_hex(4), name, ip, time.time(), encrypted)
            token = secrets.token_urlsafe(32)
            others = {key: each for key, each in self._devices.items() if each != in_place_of}
            await self._save(others | {digest(token): device})
            self.codes.withdraw(kept_code)
            if in_place_of:
                self.codes.withdraw_all(in_place_of.id)
        self._changes.notify()
        return _COOKIE + device.id, token

    async def drop(self, device_id: str) -> None:
        async with self._one_at_a_time:
            await self._save({key: each for key, each in self._devices.items() if each.id != device_id})
            self.codes.withdraw_all(device_id)
        self._changes.notify()

    def review(self) -> None:
        """Forgets those that have ended. That needs no room on the disk: they go at its next saving."""
        for key, device in list(self._devices.items()):
            if _has_ended(device):
                del self._devices[key]
                self.codes.withdraw_all(device.id)
                self._changes.notify()

    async def _save(self, devices: dict[str, Device]) -> None:
        try:
            await asyncio.to_thread(self._document.write, _SAVED.dump_python(devices))
        except StorageError as error:
            raise Refusal(str(error)) from error
        self._devices = devices


def _has_ended(device: Device) -> bool:
    """Whether a plain pairing has had its hours. A clock that is set back as far ends it too."""
    return not device.encrypted and abs(time.time() - device.paired_at) >= PLAIN_HOURS * 3600
