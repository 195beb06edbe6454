"""The duel or the deadlock that has just happened, until the Moderator turns to the next thing."""

import flet as ft

from games.text import plural, tr
from moderator.console.kit.widgets import FINGER, note, picture, text
from moderator.console.screens.games.ceremony import banner, centred_result, emblem
from moderator.console.screens.games.grand_emperor.checking import hold_keys
from moderator.console.screens.games.grand_emperor.places import UNDER_THE_NAMES
from moderator.console.screens.games.grand_emperor.scene import Scene

_LEAST_RESULT = 120


def victor(scene: Scene) -> str | None:
    return next((name for name in _duellists(scene) if name in scene.state.survivors), None)


def untold_duellists(scene: Scene) -> set[str]:
    return {name for duel in scene.untold("duel") for name in duel["players"]}


def under_the_names(scene: Scene, width: float, height: float) -> list[ft.Control]:
    """The census, the keys to hold, and the outcome as grandly as the `height` that is left allows."""
    state = scene.state
    still_in = len({*state.survivors, *untold_duellists(scene)})
    census = note(
        tr("{number_in} in, {number_out} out", number_in=still_in, number_out=len(state.players) - still_in)
    )

    def line(*outcome: ft.Control) -> ft.Control:
        words = ft.Row([*outcome, census], expand=True, key="outcome")
        return ft.Row([words, *hold_keys(scene)], height=FINGER)

    if fallen := [name for name in _duellists(scene) if name not in state.survivors]:
        winner = victor(scene)
        sign, title = emblem("swords"), tr("{winner} wins", winner=winner) if winner else tr("Both fall")
        detail = plural("{players} is out.", "{players} are out.", len(fallen), players=fallen)
    elif scene.news("count") and not scene.picked:
        sign, title, detail = emblem("scales"), tr("Deadlock"), tr("All votes are cancelled.")
    else:
        return [line()]
    if height >= UNDER_THE_NAMES + _LEAST_RESULT:
        below = text(detail, 19, centred=True)
        return [line(), centred_result(sign, title, below, width=width, height=height - UNDER_THE_NAMES)]
    words = banner(title, width / 2.5, 22, centred=False)
    words.expand, words.max_lines, words.overflow = True, 2, ft.TextOverflow.ELLIPSIS
    return [line(picture(sign, 26), words)]


def _duellists(scene: Scene) -> list[str]:
    duel = scene.news("duel")
    return list(duel["players"]) if duel and not scene.picked else []
