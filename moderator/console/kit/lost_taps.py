"""Flet drops a tap in silence if its control has left the screen. The console must say so."""

from collections.abc import Callable

import flet as ft


def report_lost_taps(page: ft.Page, report: Callable[[], None]) -> None:
    session = page.session
    dispatch = session.dispatch_event
    find = session._Session__resolve_event_control  # type: ignore[attr-defined]

    async def dispatch_or_report(control_id: int, event_name: str, event_data: object) -> None:
        if event_name in ("click", "long_press") and not find(control_id):
            report()
        await dispatch(control_id, event_name, event_data)

    session.dispatch_event = dispatch_or_report  # type: ignore[method-assign]
