"""Messages between Python, in its worker, and the page. assets/scripts/tablet/python.js is the other end.

Data is whatever JSON can hold, and bytes. Either end may tell the other of an event, in a message with a
`name`. Python may also call the page: the call has an `id` too, and the answer has that `id` and no name.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

from moderator.common import faults

Message = dict[str, Any]
Handler = Callable[[Any], object]


class PageError(Exception):
    """The page's handler threw. The text is the browser's, such as "NotAllowedError: ...", not for a host."""


class Channel:
    def __init__(self, post: Callable[[Message], None]) -> None:
        self._post = post
        self._ids = count(1)
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._handlers: dict[str, Handler] = {}
        self._early: defaultdict[str, list[Message]] = defaultdict(list)

    def tell(self, name: str, data: object = None) -> None:
        self._post({"name": name, "data": data})

    async def call(self, name: str, data: object = None) -> Any:
        number = next(self._ids)
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        try:
            self._post({"name": name, "data": data, "id": number})
            return await answer
        finally:
            del self._answers[number]

    def on(self, name: str, handler: Handler) -> None:
        """The handler is first given what the page has sent already."""
        self._handlers[name] = handler
        for message in self._early.pop(name, []):
            self.receive(message)

    def receive(self, message: Message) -> None:
        name = message.get("name")
        if name is None:
            self._settle(message)
        elif name in self._handlers:
            self._handle(name, message.get("data"))
        else:
            self._early[name].append(message)

    def _settle(self, message: Message) -> None:
        answer = self._answers.get(message["id"])
        if answer is None or answer.done():  # The caller has stopped waiting.
            return
        if "error" in message:
            answer.set_exception(PageError(message["error"]))
        else:
            answer.set_result(message.get("data"))

    def _handle(self, name: str, data: object) -> None:
        try:
            self._handlers[name](data)
        except Exception as error:  # The page would log it, and its text may name a card.
            faults.report(error)
