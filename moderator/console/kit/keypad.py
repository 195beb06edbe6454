"""Keys for entering a secret, which leave no trace for an onlooker to read."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import Look, pressable
from moderator.console.session import Action


@dataclass(frozen=True)
class Keypad:
    """The focus shows only from a press of Tab until a key is worked, and never on a mirrored console."""

    ctx: ScreenContext
    tabbing: bool
    set_tabbing: Callable[[bool], None]

    def key(
        self,
        name: str,
        face: ft.Control,
        action: Action,
        width: float,
        height: float,
        look: Look = "plain",
        *,
        steady: bool = True,
    ) -> ft.Control:
        def work() -> object:
            self.set_tabbing(False)
            return action()

        return pressable(
            self.ctx,
            face,
            work,
            look,
            key=name,
            width=width,
            height=height,
            padding=0,
            ripple=False,
            focus_ring=self.shows_focus,
            steady=steady,
        )

    @property
    def shows_focus(self) -> bool:
        return self.tabbing and not self.ctx.session.mirror.on

    def around(self, keys: ft.Control) -> ft.Control:
        def key_up(event: ft.KeyUpEvent) -> None:
            # Not on the way down, when the Tab that leads into the pad is still outside it.
            if event.key == "Tab":  # not translated
                self.ctx.session.tabbed = True
                self.set_tabbing(True)

        return ft.KeyboardListener(keys, on_key_up=key_up, include_semantics=False)


def use_keypad(ctx: ScreenContext) -> Keypad:
    return Keypad(ctx, *ft.use_state(False))
