"""The tablet's party. assets/scripts/tablet/worker.js starts it, and it runs until the page closes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import flet as ft

from moderator.common import faults
from moderator.common.heap import freeze_heap
from moderator.console.app import console
from moderator.console.services import Services
from moderator.console.session_patches import allow_late_answers, on_failed_redraw
from moderator.edition.edition import Edition
from moderator.language import current, said
from moderator.look.fonts import PAGE_FONTS
from moderator.party.demo import perform
from moderator.party.language import begin_in
from moderator.tablet.channel import Channel
from moderator.tablet.demo import TabletDemo
from moderator.tablet.installation import Installation
from moderator.tablet.persistence import Persistence
from moderator.tablet.portraits import made_by_browser
from moderator.tablet.runner import OneThread
from moderator.tablet.scanning.reader import tablet_reader
from moderator.tablet.speech.speaker import TabletSpeaker
from moderator.tablet.speech.voice import DeviceVoice
from moderator.tablet.store import BrowserStore
from moderator.tablet.windows import Windows
from moderator.wiring import open_party
from storage.errors import StorageError
from storage.folder import DataFolder

_DATA = Path("/data")
_open = AsyncExitStack()


async def start(channel: Channel) -> None:
    faults.censor_libraries()
    try:
        services = await _open.enter_async_context(tablet_party(channel, _DATA))
    except Exception as error:
        if isinstance(error, StorageError):
            channel.tell("python-refused", said(error.args[0]))
        faults.report(error)
        # The page logs this, and the error's own text may name a card.
        raise RuntimeError(type(error).__name__) from None
    freeze_heap()
    ft.run(console(services), before_main=partial(_patch_session, channel))


def _patch_session(channel: Channel, page: ft.Page) -> None:
    allow_late_answers(page)
    on_failed_redraw(page, lambda: channel.tell("redraw-failed"))


@asynccontextmanager
async def tablet_party(channel: Channel, data: Path) -> AsyncIterator[Services]:
    """`data` is an empty folder, for the working copy of what the browser keeps."""
    wanted = await channel.call("demo-wanted")
    demo = TabletDemo(channel, running=wanted["demo"])
    store = None if demo.running else BrowserStore(data, channel)
    (data / "games").mkdir(parents=True, exist_ok=True)
    if store:
        await store.load()
    voice = DeviceVoice(channel)
    installation = Installation(channel)
    edition = Edition(
        store=store or DataFolder(data),
        runner=OneThread(store),
        card_reader=tablet_reader(channel),
        make_portrait=partial(made_by_browser, channel),
        voice=voice,
        speaker=partial(TabletSpeaker, voice),
        public_link=Windows(channel),
        fonts={family: address.lstrip("/") for family, address in PAGE_FONTS.items()},
        printer=installation.pdf,
        checks=(installation, demo if demo.running else Persistence(channel)),
        demo=demo,
    )
    async with open_party(edition) as services:
        await begin_in(services.table, await channel.call("languages"))
        if wanted["mirrored"] and not services.table.mirroring.on:
            await services.table.mirroring.switch(True)
        channel.tell("language", current().code)
        if store:  # The end of the demo's game is not the end of the host's own.
            installation.follow(services.table)
        chore = asyncio.create_task(
            store.follow(services.loan.changes)
            if store
            else perform(services.table, services.public_state, services.announcer, alone=True)
        )
        try:
            yield services
        finally:
            chore.cancel()
