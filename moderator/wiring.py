"""A party, put together from the parts of an edition. There is no web server here."""

import asyncio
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
from moderator.stage.beat_player import chosen_pace
from moderator.stage.goader import Goader
from moderator.stage.publisher import Publisher
from moderator.table.auto_player import AutoPlayer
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
            services.announcer.run,
            table.keep_time,
            AutoPlayer(table).run,
            Goader(services.public_state, table.beat_player, lambda: table.settings.goading).run,
            services.phone_seats.keep_saved,
            partial(edition.public_link.run, services.public_state),
        )

        def follow_language() -> None:
            services.announcer.use_language(language_or_english(table.settings.language))

        follow_language()
        table.changes.listen(follow_language)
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
    announcer = Announcer(edition.voice, lambda name: table.names.say_as(name))
    table: Table = Table(edition.store, Publisher(public_state, announcer, chosen_pace()), edition.now)
    loan = Loan(edition.store.document("loan"), table.troubles)
    return Services(edition, table, public_state, announcer, PhoneSeats(table), loan)
