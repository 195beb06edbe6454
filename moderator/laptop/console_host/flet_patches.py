"""What we change inside each Flet session."""

import asyncio
from contextlib import ExitStack
from typing import Any, Literal
from weakref import WeakSet, WeakValueDictionary

import flet as ft
from flet.components.hooks.use_effect import EffectHook

from moderator.console.session_patches import allow_late_answers, on_failed_redraw
from moderator.laptop.console_host.flet_client import TITLE
from moderator.laptop.console_host.flet_link import Link


def patch_session(link: Link, at_end: ExitStack, page: ft.Page) -> None:
    page.title = TITLE
    allow_late_answers(page)
    on_failed_redraw(page, link.end)
    _tell_of_absences(page, link)
    _end_effects(page, at_end)
    _end_calls(page, link, at_end)
    vars(page.session)["_Session__updates_ready"] = _TimeToDraw(link)


class _TimeToDraw(asyncio.Event):
    """Wakes Flet to redraw, but not while the page is away. It gets one drawing when it is back."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link

    async def wait(self) -> Literal[True]:
        await super().wait()
        await self._link.present.wait()
        return True


def _tell_of_absences(page: ft.Page, link: Link) -> None:
    """Fires `on_disconnect` and `on_connect` as the page goes and returns. The link hides drops from Flet."""
    session = page.session
    telling: set[asyncio.Task[None]] = set()

    def tell(present: bool) -> None:
        task = asyncio.create_task(
            session.dispatch_event(page._i, "connect" if present else "disconnect", None)
        )
        telling.add(task)
        task.add_done_callback(telling.discard)

    link.on_presence = tell


def _end_effects(page: ft.Page, at_end: ExitStack) -> None:
    """Cancels the effects when the session ends. Flet does not, so a clock would tick on for ever."""
    schedule = page.session.schedule_effect
    effects: WeakValueDictionary[int, EffectHook] = WeakValueDictionary()

    def note_and_schedule(hook: EffectHook, is_cleanup: bool) -> None:
        effects[id(hook)] = hook
        schedule(hook, is_cleanup)

    @at_end.callback
    def cancel() -> None:
        for hook in list(effects.values()):
            hook.cancel()  # type: ignore[no-untyped-call]

    page.session.schedule_effect = note_and_schedule  # type: ignore[method-assign]


def _end_calls(page: ft.Page, link: Link, at_end: ExitStack) -> None:
    """Cancels the tasks that wait for the device when the session ends. Flet would fail or strand them."""
    invoke = page.session.invoke_method
    waiting: WeakSet[asyncio.Task[Any]] = WeakSet()

    async def invoke_while_open(*arguments: Any, **options: Any) -> Any:
        if link.ended:
            raise asyncio.CancelledError
        task = asyncio.current_task()
        assert task
        waiting.add(task)
        try:
            return await invoke(*arguments, **options)
        finally:
            waiting.discard(task)

    @at_end.callback
    def cancel() -> None:
        for task in list(waiting):
            task.cancel()

    page.session.invoke_method = invoke_while_open  # type: ignore[method-assign]
