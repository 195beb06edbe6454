"""What a console's tab says outside our screens: its title, Flutter's own menus, and the page around them."""

import asyncio
import contextvars

import flet as ft

from games.text import ENGLISH, tr
from moderator.console.page_orders import PageOrders, order
from moderator.language import current, said

TITLE = tr("Grand Emperor console")


class PageLanguage:
    def __init__(self, page: ft.Page, orders: PageOrders) -> None:
        self._page = page
        self._orders = orders
        self._context = contextvars.copy_context()
        self._code = current().code
        self._set_title_and_locale()

    def follow(self) -> None:
        """Takes up a change of the party's language. It may be called in another tab's context."""
        if self._code != current().code:
            self._code = current().code
            asyncio.get_running_loop().call_soon(self._update, context=self._context)

    def _set_title_and_locale(self) -> None:
        self._page.title = said(TITLE)
        # Flutter sets <html lang> from this, and picks the Japanese shape of a character by it.
        language, _, region = self._code.partition("-")
        locale = ft.Locale(language, region or None)
        self._page.locale_configuration = ft.LocaleConfiguration([locale, ft.Locale(ENGLISH.code)], locale)

    def _update(self) -> None:
        self._set_title_and_locale()
        self._page.update()
        self._orders.send(order("language", self._code))
