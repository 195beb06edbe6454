"""Text being typed. It is not state: redrawing on each key would race the typing on a slow link."""

import weakref
from dataclasses import dataclass

import flet as ft


@dataclass
class Draft:
    text: str = ""
    _field: weakref.ref[ft.TextField] | None = None

    def shown_in(self, field: ft.TextField) -> ft.TextField:
        self._field = weakref.ref(field)
        return field

    @property
    def on_screen(self) -> str:
        """A field has each key before `on_change` does. To draw `text` between the two would take it back."""
        field = self._field and self._field()
        return field.value if field else self.text

    def clear(self) -> None:
        self.text, self._field = "", None
