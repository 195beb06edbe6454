"""The duel or the deadlock that has just happened, until the Moderator turns to the next thing."""

import flet as ft

from games.text import plural, tr
from moderator.console.kit.widgets import note, picture, text
from moderator.console.screens.games.ceremony import banner, centred_result, emblem
from moderator.console.screens.games.grand_emperor.scene import Scene

LINE = 44
"""The height that is kept for it however many play."""
_LEAST_RESULT = 120


def victor(scene: Scene) -> str | None:
    return next((name for name in _duellists(scene) if name in scene.state.survivors), None)


def under_the_names(scene: Scene, width: float, height: float) -> list[ft.Control]:
    """The census, and the outcome as grandly as the `height` that is left allows."""
    state = scene.state
    out = len(state.players) - len(state.survivors)
    census = note(tr("{number_in} in, {number_out} out", number_in=len(state.survivors), number_out=out))
    if fallen := [name for name in _duellists(scene) if name not in state.survivors]:
        winner = victor(scene)
        sign, title = emblem("swords"), tr("{winner} wins", winner=winner) if winner else tr("Both fall")
        detail = plural("{players} is out.", "{players} are out.", len(fallen), players=fallen)
    elif scene.news("count") and not scene.picked:
        sign, title, detail = emblem("scales"), tr("Deadlock"), tr("The factions dissolve.")
    else:
        return [census]
    if height >= LINE + _LEAST_RESULT:
        below = text(detail, 19, centred=True)
        return [census, centred_result(sign, title, below, width=width, height=height - LINE - 12)]
    words = banner(title, width - 150, 22, centred=False)
    words.expand = True
    return [ft.Row([picture(sign, 26), words, census])]


def _duellists(scene: Scene) -> list[str]:
    duel = scene.news("duel")
    return list(duel["players"]) if duel and not scene.picked else []
