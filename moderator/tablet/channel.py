"""Messages between Python, in its worker, and the page. assets/scripts/tablet/python.js is the other end.

Data is whatever JSON can hold, and bytes. A message with a `name` is an event, or a call if it has an `id`
too. One with an `id` alone is a call's answer.
"""

import asyncio
import inspect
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
        self._handling: set[asyncio.Task[None]] = set()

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
        """The handler may be async. It is first given what the page has sent already."""
        self._handlers[name] = handler
        for message in self._early.pop(name, []):
            self.receive(message)

    def receive(self, message: Message) -> None:
        name = message.get("name")
        if name is None:
            self._settle(message)
        elif name in self._handlers:
            task = asyncio.ensure_future(self._handle(self._handlers[name], message))
            self._handling.add(task)
            task.add_done_callback(self._handling.discard)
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

    async def _handle(self, handler: Handler, message: Message) -> None:
        try:
            result = handler(message.get("data"))
            answer = {"data": await result if inspect.isawaitable(result) else result}
        except Exception as error:
            faults.report(error)
            answer = {"error": type(error).__name__}  # Its text may name a card.
        if "id" in message:
            self._post({"id": message["id"], **answer})
