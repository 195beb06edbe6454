"""Correcting a card that was entered wrongly. What has been announced stands, unless it is undone."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import cast

from games.announcement import Announcement, announce, line
from games.cards import Card, card_named
from games.grand_emperor import count
from games.grand_emperor.deal import holder
from games.grand_emperor.duel import contradiction
from games.grand_emperor.state import State
from games.names import find_player
from games.play import Play
from games.protocol import Move, Step
from games.refusal import require
from games.text import tr


def correct(state: State, move: Move) -> Step[State]:
    """Whoever else had that card entered is left with none, so that two cards can change places."""
    require(not state.app_deals, tr("The app deals this game, so no card is corrected."))
    player = find_player(move.get("player"), state.players)
    card = card_named(move.get("card"))
    other = holder(state, card.name)
    if move.get("unchecked") is True:  # Nobody else loses theirs, which would tell who had it.
        other = player if state.cards.get(player) == card else None
    kept = {name: held for name, held in state.cards.items() if name != other}
    wrong = [name for name in state.shown if name in (player, other) and other != player]
    shown = tuple(name for name in state.shown if name not in wrong)
    after = _recounted(replace(state, cards={**kept, player: card}, shown=shown))
    summary = line("the correction of {player}'s card", player=player)
    if wrong:
        after = replace(after, feature="", recalled=None)
        lines = (
            line("The card that was shown for {player} was the wrong one.", player=name) for name in wrong
        )
        return Step(after, summary, (announce("correction", *lines),))
    return Step(after, summary, advice=contradiction(after, player), secret=True)


def _recounted(state: State) -> State:
    """The count takes the true cards only if nothing that the room knows is changed by them."""
    heard = state.explained or state.scores_heard
    if not state.rulers or heard or any(name not in state.cards for name in state.survivors):
        return state
    uncrowned = replace(state, emperor=None, sharing=(), as_counted={})
    was, now = (count.count(replace(uncrowned, cards=cards), {}) for cards in (state.counted, state.cards))
    return replace(state, as_counted=state.cards) if _facts(was) == _facts(now) else state


def _facts(step: Step[State]) -> list[Announcement]:
    return [told.plain for told in step.announcements]


def upsets(play: Play, true_cards: Mapping[str, Card]) -> dict[int, Step[State]]:
    """Each result that `true_cards` would have changed, as it would have been, by its place in the history.

    It is judged from the position in which it was played. A duel by eye is judged once both cards are known.
    """
    cards = {**play.state_as(State).cards, **true_cards}
    found = {}
    before = cast(State, play.opening)
    for place, played in enumerate(play.history):
        move = {**played.move, "do": play.game.vocabulary.kind(played.move)}
        judged, known = set(_judged(before, move)), {**before.cards, **cards}
        if judged & true_cards.keys() and (move["do"] != "duel" or judged <= known.keys()):
            step = play.game.apply(replace(before, cards=known, as_counted={}), move)
            if _facts(step) != _facts(played.step):
                found[place] = step
        before = played.step.state
    return found


def _judged(state: State, move: Move) -> Collection[str]:
    """Whose cards the move turned on."""
    if move["do"] == "duel":
        return [find_player(name, state.players) for name in move["players"]]
    return state.survivors if move["do"] in ("count", "explain", "tell") else ()
