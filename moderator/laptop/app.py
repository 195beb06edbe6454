"""The whole app, put together and run."""

import asyncio
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from wakepy import keep

from moderator.common import faults
from moderator.common.paths import ASSETS
from moderator.console.app import console
from moderator.console.services import Services
from moderator.console.speaker import ConsoleSpeaker
from moderator.edition.blocking import Threads
from moderator.edition.checks import Finding
from moderator.edition.edition import Edition
from moderator.edition.printer import made_on_demand
from moderator.laptop import terminal
from moderator.laptop.admission.tonight import Tonight
from moderator.laptop.console_host.flet_host import mount_console
from moderator.laptop.given_voice import remember_given_voice
from moderator.laptop.peeks import note_peek
from moderator.laptop.routes import lettering, phone, portraits, screen, sound
from moderator.laptop.scanning.portraits import made_by_pillow
from moderator.laptop.scanning.reader import laptop_reader
from moderator.laptop.server import Server
from moderator.laptop.speech.voice import Voice
from moderator.look.fonts import PAGE_FONTS
from moderator.party import demo
from moderator.party.language import begin_in, choose_language
from moderator.party.readiness import LAPTOP_MAY_SLEEP, open_at
from moderator.phones import PhoneSeats
from moderator.phones.portraits import PhonePortraits
from moderator.public import pages
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.wiring import open_party
from storage.folder import DataFolder


async def run_party(
    data: Path, *, host: str | None, port: int, open_browser: bool, cast: bool, language: str | None
) -> None:
    """Returns when the host stops it. With `cast`, the demo's players come on."""
    faults.censor_libraries()
    with DataFolder(data) as folder, keep.presenting(on_fail="pass") as awake:
        server = Server(folder, host=host, port=port)
        edition = Edition(
            store=folder,
            runner=Threads(),
            card_reader=laptop_reader(),
            make_portrait=made_by_pillow,
            voice=Voice(),
            speaker=ConsoleSpeaker,
            public_link=_ServedPages(server),
            fonts=PAGE_FONTS,
            printer=made_on_demand,
            devices=server,
            laptop_awake=awake.active,
        )
        async with open_party(edition) as services:
            table, public_state, announcer = services.table, services.public_state, services.announcer
            server.follow_language(lambda: table.settings.language)
            _follow_play(table, services.phone_seats, server.tonight)
            if language:
                await choose_language(table, language)
            for trouble in table.troubles:
                terminal.say(trouble)
            if not awake.active:
                terminal.say(LAPTOP_MAY_SLEEP)
            work = [remember_given_voice(folder.document("voice"), announcer)]
            if cast:
                work.append(demo.perform(table, public_state, announcer))
            chores = [asyncio.create_task(chore) for chore in work]
            try:
                await server.serve(
                    _web_app(server, services),
                    open_browser=open_browser,
                    screen_is_open=lambda: public_state.screens > 0,
                )
            finally:
                for chore in chores:
                    chore.cancel()


def _follow_play(table: Table, seats: PhoneSeats, tonight: Tonight) -> None:
    """Keeps tonight's code alive at each step, setting or seat. The voice may go on in an empty room."""

    def state() -> object:
        return table.settings, table.sitting and table.sitting.version, seats.seated

    seen = state()

    def follow() -> None:
        nonlocal seen
        if seen != state():
            seen = state()
            tonight.note_activity()

    table.changes.listen(follow)
    seats.changes.listen(follow)


class _ServedPages:
    """The laptop's `PublicLink`. Each page asks the routes for its own news."""

    def __init__(self, server: Server) -> None:
        self._server = server

    @property
    def page(self) -> str:
        return "/screen"

    @property
    def how_to_open(self) -> str:
        return open_at(self._server.screen_url)

    async def run(self, public_state: PublicState) -> None:
        def follow_address() -> None:
            public_state.join_url = self._server.join_url  # A page is sent it with its next heartbeat.

        follow_address()
        self._server.changes.listen(follow_address)
        await asyncio.to_thread(pages.compile_all)


def _web_app(server: Server, services: Services) -> FastAPI:
    public_state, phone_seats = services.public_state, services.phone_seats
    phone_portraits = PhonePortraits(services.table, phone_seats, services.edition.make_portrait)
    app = FastAPI(openapi_url=None)
    for routes in (
        server.routes,
        screen.routes(public_state),
        phone.routes(
            public_state,
            phone_seats,
            phone_seats.presence.open,
            phone_portraits.send,
            partial(note_peek, services),
        ),
        portraits.routes(public_state),
        sound.routes(services.announcer),
        lettering.routes(),
    ):
        app.include_router(routes)
    app.mount("/assets", StaticFiles(directory=ASSETS))
    mount_console(app, console(services), partial(begin_in, services.table))

    @app.get("/ready")
    async def ready() -> list[Finding]:
        return services.findings(services.tablet)

    return app
