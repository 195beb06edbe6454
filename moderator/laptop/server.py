"""The web server: two ports, the checks on each request, pairing and the terminal, put together."""

import asyncio
import ssl
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from cryptography import x509
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.responses import FileResponse
from starlette.types import ASGIApp

from games.refusal import Refusal, require
from games.text import tr
from moderator.common import faults
from moderator.common.changes import Changes
from moderator.edition.devices import Address, Device, Invitation, Knock
from moderator.laptop import terminal
from moderator.laptop.admission.access import AccessMiddleware
from moderator.laptop.admission.door import Door
from moderator.laptop.admission.knocks import Knocks
from moderator.laptop.admission.pairing import Pairing
from moderator.laptop.admission.pairing_pages import PairingPages
from moderator.laptop.admission.tonight import Tonight
from moderator.laptop.network.addresses import Network, one_address
from moderator.laptop.network.certificates import Certificates
from moderator.laptop.network.limiter import limiters
from moderator.laptop.network.listener import Listener, Port, bind
from moderator.laptop.terminal_guide import Links, TerminalGuide
from storage.errors import NotSaved, StorageError
from storage.folder import DataFolder

_Made = TypeVar("_Made")
_RETURN_SECONDS = 1.5
"""How long a big screen left open from the last run needs to come back."""
_NO_CERTIFICATE = tr(
    "The certificate could not be saved, so HTTPS and a tablet's live camera must wait until "
    "the laptop's disk has room and its data folder can be written."
)


async def _open_screen(url: str, is_open: Callable[[], bool]) -> None:
    await asyncio.sleep(_RETURN_SECONDS)
    if not is_open():
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def compressing(app: ASGIApp) -> ASGIApp:
    """Adds gzip, but not to streams of events, which Starlette excludes, or to the vast fallback fonts."""
    return GZipMiddleware(
        app,
        compresslevel=4,
        thread_minimum_size=FileResponse.chunk_size,  # So that no file is compressed on the event loop.
        exclude_content_types=(*DEFAULT_EXCLUDED_CONTENT_TYPES, "font/sfnt"),
    )


class Server:
    """To the console, this is `moderator.edition.devices.Devices`."""

    def __init__(self, folder: DataFolder, *, host: str | None, port: int) -> None:
        require(0 < port < 65535, tr("The port must be from 1 to 65534: HTTPS takes the next one up."))
        self.changes = Changes()
        self._host = one_address(host)
        self._port = port
        self._network = Network(self._host, self.changes)
        self._pairing = Pairing(folder.document("devices"), self.changes)
        self._certificates = Certificates(folder.path, folder.keep_file)
        self._certifying = asyncio.Lock()
        self._plain, self._secure = limiters()
        self._pages = PairingPages(self._pairing, self._issuer, port + 1)
        self.routes = self._pages.routes
        self._knocks = Knocks(self.changes)
        self.tonight = Tonight(folder.document("tonight"), self._shut_guests_out)

    def follow_language(self, party_language: Callable[[], str]) -> None:
        self._pages.party_language = party_language

    @property
    def paired(self) -> tuple[Device, ...]:
        return self._pairing.devices

    def invite(self, by: str) -> Invitation:
        pairing_code, links = self._pairing.codes.issue(by), self._links
        return Invitation(links.invitation(pairing_code), pairing_code.code, links.pairing)

    async def drop(self, device_id: str) -> None:
        await self._pairing.drop(device_id)
        self._cut_off(guests=False)

    @property
    def knocking(self) -> tuple[Knock, ...]:
        return self._knocks.waiting

    def answer(self, knock: Knock, *, let_in: bool) -> None:
        self.tonight.note_activity()
        self._knocks.answer(knock, let_in=let_in)

    async def change_code(self) -> None:
        self.tonight.change()
        await self.tonight.save()

    @property
    def addresses(self) -> tuple[Address, ...]:
        return self._network.addresses

    @property
    def address(self) -> Address:
        return self._network.address

    def choose(self, ip: str) -> None:
        self._network.choose(ip)

    @property
    def screen_url(self) -> str:
        return self._links.screen

    @property
    def join_url(self) -> str:
        return f"{self._links.join}?code={self.tonight.code}"

    async def serve(self, app: ASGIApp, *, open_browser: bool, screen_is_open: Callable[[], bool]) -> None:
        """Returns after Ctrl-C or SIGTERM."""
        laptop = Links(self._host or "localhost", self._port)
        guide = TerminalGuide(self, self._pairing.codes, laptop)
        access = AccessMiddleware(
            compressing(app),
            pairing=self._pairing,
            door=Door(self.tonight, self._knocks),
            plain=self._plain,
            secure=self._secure,
            unpaired=self._pages.unpaired,
            console_opened=guide.console_opened,
        )
        chores: list[asyncio.Task[None]] = []

        def opened() -> None:
            chores.extend(
                map(
                    asyncio.create_task,
                    (guide.run(), self._network.follow(), faults.keep_running(self._keep_time)),
                )
            )
            if open_browser:
                chores.append(asyncio.create_task(_open_screen(laptop.screen, screen_is_open)))

        with bind(self._host, self._port) as plain, bind(self._host, self._port + 1) as secure:
            try:
                await self._issuer()
            except Refusal as refusal:
                terminal.say(str(refusal))
            await self._review()
            ports = [Port(plain, self._plain), Port(secure, self._secure, self._tls)]
            try:
                await Listener(access, ports, opened).serve()
            finally:
                for chore in chores:
                    chore.cancel()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(1)
            await self._review()

    async def _review(self) -> None:
        """Ends whatever has had its time. A timer would stand still while the lid is closed."""
        self._pairing.review()
        self._cut_off(guests=False)
        self._knocks.review()
        self.tonight.review()
        with suppress(StorageError):
            await self.tonight.save()

    def _shut_guests_out(self) -> None:
        """Cuts off the guests' pages, before anyone is told, or they would be sent the new code."""
        self._knocks.forget_answers()
        self._cut_off(guests=True)
        self.changes.notify()

    def _cut_off(self, *, guests: bool) -> None:
        """Cuts off each console that is no longer paired, and with `guests` every public page."""
        staying = {device.id for device in self.paired} | (set() if guests else {None})
        self._plain.close_all_but(staying)
        self._secure.close_all_but(staying)

    @property
    def _links(self) -> Links:
        return Links(self.address.ip, self._port)

    async def _issuer(self) -> x509.Certificate:
        return await self._certify(self._certificates.issuer)

    async def _tls(self, ip: str) -> ssl.SSLContext:
        return await self._certify(lambda: self._certificates.context(ip))

    async def _certify(self, make: Callable[[], _Made]) -> _Made:
        async with self._certifying:
            try:
                return await asyncio.to_thread(make)
            except NotSaved as error:
                raise Refusal(_NO_CERTIFICATE) from error
