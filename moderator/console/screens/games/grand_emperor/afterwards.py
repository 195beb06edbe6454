"""After the game: the cards, the duels again and the count, each on the Moderator's word."""

from functools import partial

import flet as ft

from games.cards import card_named
from games.grand_emperor.public import Ending, Score
from games.grand_emperor.showing import unshown
from games.grand_emperor.state import Duel
from games.protocol import Move
from games.text import joined, listed, plural, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import Look, button, entry, tile
from moderator.console.kit.layout import last_across, screen
from moderator.console.kit.widgets import box, cell_width, flow, heading, note, text
from moderator.console.screens.games.grand_emperor.correcting import correct
from moderator.console.screens.games.grand_emperor.places import places
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.look import palette


def afterwards(scene: Scene, ending: Ending) -> ft.Control:
    """Drawn from the public view, so that a guest who looks sees no card that has not been shown."""
    ctx, hidden = scene.ctx, unshown(scene.state)
    names, cells = scene.state.players, places(ctx, ctx.width)
    height = min(cells.height, 64)
    seats = flow([_seat(scene, ending, name, cells.width, height) for name in names])
    duels = [heading(tr("Replay a duel"), 20), _duels(scene, ending)] if scene.state.duels else []
    body = [seats, *duels]
    if ending.scores:
        # Whatever the room has just been told comes first, where it needs no scrolling to.
        body.insert(0 if ending.feature == "count" else len(body), _count(ctx, ending))

    def offer(label: str, move: Move) -> ft.Control:
        look: Look = "greyed" if ctx.objection(move) else "plain"
        return button(ctx, label, partial(ctx.move, move), look, moves=True)

    actions = [
        offer(tr("Unmask the barbarians"), {"do": "unmask"}),
        offer(tr("Show all"), {"do": "show-all"}),
        *([offer(tr("Explain the count"), {"do": "explain"})] if ending.rulers else []),
        button(ctx, tr("Done"), scene.clear_selection, "plain" if hidden else "primary"),
    ]
    all_entered = len(scene.state.cards) == len(names)
    more = "" if all_entered else tr("To enter another card, tap its name.")
    if not hidden:
        hint = joined(tr("Every card that was entered has been shown."), more)
        return screen(ctx, body, hint, last_across(ctx, actions))
    show = partial(ctx.move, {"do": "show", "player": hidden[0]})
    actions.append(button(ctx, tr("Show the next card"), show, "primary"))
    hint = joined(
        plural("{n} card still hidden.", "{n} cards still hidden.", len(hidden)),
        tr("Tap any name to show its card. Next: {player}'s.", player=hidden[0]),
    )
    return screen(ctx, body, hint, last_across(ctx, actions))


def _seat(scene: Scene, ending: Ending, name: str, width: float, height: float) -> ft.Control:
    show = partial(scene.ctx.move, {"do": "show", "player": name})
    seat = partial(tile, scene.ctx, name, show, width=width, height=height)
    if shown := next((each for each in ending.shown if each.player == name), None):
        return seat("danger" if shown.barbarian else "greyed", below=card_named(shown.card).title)
    if name in scene.state.cards:
        return seat()
    enter = partial(correct, scene.ctx, name)
    return tile(scene.ctx, name, enter, "greyed", width=width, height=height, below=tr("Not entered"))


def _duels(scene: Scene, ending: Ending) -> ft.Control:
    ctx = scene.ctx

    def again(duel: Duel) -> ft.Control:
        label = (
            tr("{winner} beat {losers}", winner=duel.winner, losers=duel.losers[0])
            if duel.winner
            else tr("{players} both fell", players=listed(duel.players))
        )
        recall = partial(ctx.move, {"do": "recall", "players": list(duel.players)})
        look: Look = "chosen" if duel == ending.recalled else "plain"
        return entry(ctx, label, ft.Icons.BOLT, recall, look, width=cell_width(ctx.width, 300), moves=True)

    return flow([again(duel) for duel in scene.state.duels])


def _count(ctx: ScreenContext, ending: Ending) -> ft.Control:
    def row(score: Score) -> ft.Control:
        colour = palette.GOLD if score.candidate in ending.rulers else palette.IVORY
        # Apart from the name, or one that is written from right to left would carry the number off.
        points = ft.Container(
            text(plural("{n} point", "{n} points", len(score.scorers)), 17, colour), width=100
        )
        whose = plural("From {supporters}", "From {supporters}", len(score.scorers), supporters=score.scorers)
        scorers = [note(whose)] if score.scorers else []
        who = ft.Column([text(score.candidate, 17, colour), *scorers], spacing=0, expand=True)
        width = cell_width(ctx.width - 30, 440)
        return ft.Row([points, who], width=width, vertical_alignment=ft.CrossAxisAlignment.START)

    best_first = sorted(ending.scores, key=lambda score: -len(score.scorers))
    tie = [text(ending.tie_break)] if ending.tie_break else []
    return box(heading(tr("The count"), 20), *tie, flow([row(score) for score in best_first]))
