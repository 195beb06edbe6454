"""Portraits made by the tablet's browser, in assets/scripts/tablet/portraits.js."""

import asyncio

from games.refusal import Refusal
from games.text import tr
from moderator.tablet.channel import Channel, PageError
from moderator.tablet.scanning.header import checked_header
from moderator.views.portrait import Portrait

_PATIENCE = 30
_UNREADABLE = tr("That picture is damaged, or this browser cannot read its kind. Use a JPEG or a PNG.")


async def made_by_browser(channel: Channel, picture: bytes) -> Portrait:
    checked_header(picture)
    try:
        made = await asyncio.wait_for(channel.call("portrait", {"file": picture}), _PATIENCE)
    except (PageError, TimeoutError) as error:
        raise Refusal(_UNREADABLE) from error
    return Portrait.from_text(made)
