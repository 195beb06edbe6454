"""Three changes inside Flet's session, which both editions need."""

from collections.abc import Callable

import flet as ft

from moderator.common import faults


def on_failed_redraw(page: ft.Page, start_afresh: Callable[[], None]) -> None:
    """Calls `start_afresh` after an error in a redraw. Flet would never draw again, and not say so."""
    name = "_Session__updates_scheduler"
    keep_drawing = getattr(page.session, name)

    async def draw_or_start_afresh() -> None:
        try:
            await keep_drawing()
        except Exception as error:
            faults.report(error)
            start_afresh()

    setattr(page.session, name, draw_or_start_afresh)


def allow_late_answers(page: ft.Page) -> None:
    """Accepts an answer from a control that has left the screen, as a camera's may. Flet would go deaf."""
    session = page.session
    deliver = session.handle_invoke_method_results

    def deliver_anyway(control_id: int, call_id: str, result: object, error: str | None) -> None:
        deliver(control_id if control_id in session.index else page._i, call_id, result, error)

    session.handle_invoke_method_results = deliver_anyway  # type: ignore[method-assign]


def report_lost_taps(page: ft.Page, report: Callable[[], None]) -> None:
    """Calls `report` for a tap whose control has left the screen. Flet would drop it in silence."""
    session = page.session
    dispatch = session.dispatch_event
    find = session._Session__resolve_event_control  # type: ignore[attr-defined]

    async def dispatch_or_report(control_id: int, event_name: str, event_data: object) -> None:
        if event_name in ("click", "long_press") and not find(control_id):
            report()
        await dispatch(control_id, event_name, event_data)

    session.dispatch_event = dispatch_or_report  # type: ignore[method-assign]
