"""The server-sent events that keep a public page current."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing

from sse_starlette import ServerSentEvent

from moderator.common.changes import Changes
from moderator.public.updates import updates
from moderator.views.public_state import PublicState


async def events(
    public_state: PublicState, parts: Callable[[], Mapping[str, str]], *also: Changes
) -> AsyncIterator[bytes]:
    """Each of a page's parts is an event of that name."""
    async with aclosing(updates(public_state, parts, *also)) as coming:
        async for news in coming:
            yield b"".join(ServerSentEvent(data, event=name).encode() for name, data in news.items())
