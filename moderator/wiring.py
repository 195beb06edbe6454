"""A party, put together from the parts of an edition. There is no web server here."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from moderator.common import faults
from moderator.console.services import Services
from moderator.edition import blocking
from moderator.edition.edition import Edition
from moderator.language import following, language_or_english
from moderator.party.loan import Loan
from moderator.phones import PhoneSeats
from moderator.stage.goader import Goader
from moderator.stage.stage import Stage
from moderator.table.auto_player import AutoPlayer
from moderator.table.countdown import Countdown
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer


@asynccontextmanager
async def open_party(edition: Edition) -> AsyncIterator[Services]:
    """Takes up what was saved, and runs the clock, the voice and the computers' turns while it is open."""
    with blocking.using(edition.runner):
        services = _services(edition)
        table = services.table
        work = (
            services.announcer.make_ahead,
            table.keep_time,
            AutoPlayer(table).run,
            Countdown(table).run,
            Goader(services.public_state, table.stage, lambda: table.settings.goading).run,
            services.phone_seats.keep_saved,
            partial(edition.public_link.run, services.public_state),
        )
        edition.voice.start()
        chores = [asyncio.create_task(faults.keep_running(chore)) for chore in work]
        try:
            with following(lambda: language_or_english(table.settings.language)):
                yield services
        finally:
            for chore in chores:
                chore.cancel()
            edition.voice.close()


def _services(edition: Edition) -> Services:
    public_state = PublicState(now=edition.now)
    announcer = Announcer(edition.voice)
    pace = float(os.environ.get("GRAND_EMPEROR_PACE", 1))
    table = Table(edition.store, Stage(public_state, announcer, pace), edition.now)
    loan = Loan(edition.store.document("loan"), table.troubles)
    return Services(edition, table, public_state, announcer, PhoneSeats(table), loan)
