"""Checking anyone's card, and correcting it. Nothing is saved until every card in question is known."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import flet as ft

from games.cards import Card
from games.grand_emperor.correction import upsets
from games.grand_emperor.deal import holder
from games.grand_emperor.state import State
from games.grand_emperor.story import news
from games.protocol import Move, Step
from games.refusal import require
from games.text import joined, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.context import Panel, ScreenContext, use_kept
from moderator.console.kit.buttons import button, tile
from moderator.console.kit.card_pad import card_pad
from moderator.console.kit.layout import back_button, panel, screen
from moderator.console.kit.widgets import box, flow, text
from moderator.console.peek.card import Peek
from moderator.console.screens import undoing
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.grand_emperor.faces import face
from moderator.console.screens.games.grand_emperor.focus import Focus, for_duel
from moderator.console.screens.games.grand_emperor.places import room_for_keys
from moderator.look import palette
from moderator.sitting.blanking import is_blank

TrueCards = Mapping[str, Card]


def whose_card(ctx: ScreenContext) -> ft.Control:
    if not ctx.sitting or not isinstance(state := ctx.sitting.play.state, State):
        return _gone(ctx)

    def seat(name: str) -> ft.Control:
        known = name in state.cards
        below = tr("Not entered") if not known else "" if name in state.survivors else tr("Out")
        show = partial(_open, ctx, partial(_check, name=name)) if known else partial(correct, ctx, name)
        return tile(ctx, name, show, below=below)

    hint = tr("Tap a name to see or correct their card. The room hears nothing.")
    return panel(ctx, tr("Check a card"), [flow([seat(n) for n in state.players])], hint)


def correct(ctx: ScreenContext, name: str, known: TrueCards | None = None) -> None:
    """Asks for that player's true card. `known` are those that have shown the entry to be wrong."""
    _open(ctx, partial(_ask, name=name, known=known or {}))


def _open(ctx: ScreenContext, shown: Panel) -> None:
    """Opens a panel that gives up if another console ends the game, undoes an arrival or renames a player."""
    game = ctx.seen.id, ctx.seen.play.result.players

    def while_it_lasts(now: ScreenContext) -> ft.Control:
        same = now.sitting and (now.sitting.id, now.sitting.play.result.players[: len(game[1])]) == game
        return shown(now) if same else _gone(now)

    ctx.open(while_it_lasts)


def _gone(ctx: ScreenContext) -> ft.Control:
    return panel(ctx, tr("Check a card"), [text(tr("The game has changed, so nothing was corrected."))])


def card_screen(ctx: ScreenContext, name: str, actions: list[ft.Control]) -> ft.Control:
    """That player's card, for the Moderator to peek at."""
    card = ctx.seen.play.state_as(State).cards.get(name)
    title = banner(tr("{player}'s card", player=name), ctx.width, 32, lines=2)
    body = [title, Peek(ctx, [face(card)])] if card else [title]
    return screen(ctx, body, tr("Make sure that nobody is looking over your shoulder."), actions)


def _check(ctx: ScreenContext, name: str) -> ft.Control:
    again = button(ctx, tr("Correct it"), partial(correct, ctx, name))
    done = button(ctx, tr("Done"), ctx.close, "primary")
    return card_screen(ctx, name, [back_button(ctx, whose_card), again, done])


def _ask(ctx: ScreenContext, name: str, known: TrueCards) -> ft.Control:
    state = ctx.seen.play.state_as(State)
    width = width_beside_scanner(ctx)
    blank = is_blank(ctx.seen.play)  # No result can be judged again from blank cards.

    async def enter(card: Card) -> None:
        for earlier, held in known.items():
            require(
                held != card,
                tr(
                    "You have just given that card for {player}. Check both cards, or cancel.",
                    player=earlier,
                ),
            )
        true_cards = {**known, name: card}
        ctx.session.speaker.chime()
        if (other := holder(state, card.name)) and other not in true_cards:
            correct(ctx, other, true_cards)
        elif not blank and upsets(ctx.seen.play, true_cards):
            _open(ctx, partial(_choose, true_cards=true_cards))
        else:
            await _save(ctx, true_cards)

    async def scanned(cards: tuple[Card, ...]) -> None:
        # The card that showed the entry to be wrong may still be in view.
        new = [card for card in cards if card not in known.values()] or cards
        require(len(new) == 1, tr("Show one card at a time: {name}'s first.", name=name))
        await enter(new[0])

    whose = [
        text(tr("The true card of"), 17, palette.MUTED, centred=True),
        banner(name, width, 26 if ctx.phone else 44),
    ]
    why = (
        tr("{other_player}'s card was entered for {name} by mistake.", other_player=[*known][-1], name=name)
        if known
        else ""
    )
    if blank:
        why = tr("Results stand unless you undo them.")
    return screen(
        ctx,
        [*whose, card_pad(ctx, name, width, room_for_keys(ctx), enter)],
        joined(
            why, tr("Look at the card that {name} was dealt, shield the tablet, and enter it.", name=name)
        ),
        [camera_switch(ctx), button(ctx, tr("Cancel"), ctx.close)],
        aside=scanner(ctx, scanned),
    )


def _choose(ctx: ScreenContext, true_cards: TrueCards) -> ft.Control:
    history, changed = ctx.seen.play.history, upsets(ctx.seen.play, true_cards)
    if not changed:
        return _gone(ctx)
    first = min(changed)
    later = any(not played.step.secret for played in history[first + 1 :])

    def comparison(place: int) -> ft.Control:
        was = text(tr("The room heard: {step}", step=_outcome(history[place].step)), 17, palette.MUTED)
        return box(was, text(tr("With the true cards: {outcome}", outcome=_outcome(changed[place])), 19))

    hint = joined(
        tr("Only you are told, and the cards are corrected either way."),
        tr("Going back undoes that result and all play since, and the room hears of it.")
        if later
        else tr("Going back undoes that result, and the room hears of it."),
    )
    actions = [
        button(ctx, tr("Cancel"), ctx.close),
        button(
            ctx, tr("Go back to it"), partial(_go_back, ctx, true_cards, len(history) - first), moves=True
        ),
        button(ctx, tr("Keep the result"), partial(_save, ctx, true_cards), "primary"),
    ]
    title = ft.Container(banner(tr("A result would have differed"), ctx.width, 28))
    return screen(ctx, [title, *map(comparison, changed)], hint, actions, advice=True)


def _outcome(step: Step[State]) -> str:
    return joined(*(line.text for line in news(step.announcements[0])))


async def _save(ctx: ScreenContext, true_cards: TrueCards) -> None:
    """A card that was being entered for a duel is marked so, and goes again if that duel is cancelled."""
    state, (focus, _) = ctx.seen.play.state_as(State), use_kept(ctx, Focus())
    new = [name for name in focus.picked if name not in state.cards] if len(focus.picked) == 2 else []
    moves = _corrections(state, true_cards)
    await ctx.move(*(for_duel(move, focus.picked) if move["player"] in new else move for move in moves))
    ctx.close()


async def _go_back(ctx: ScreenContext, true_cards: TrueCards, steps: int) -> None:
    """Cards that were entered since the step that is undone are still true, and are kept."""
    play = ctx.seen.play
    then = replace(play, history=play.history[: -undoing.reach(play, steps)]).state_as(State)
    cards = {**play.state_as(State).cards, **true_cards}
    await undoing.undo(ctx.table, ctx.seen, steps, _corrections(then, cards))
    ctx.session.kept = {}
    ctx.close()


def _corrections(state: State, cards: TrueCards) -> list[Move]:
    wrong = {name: card for name, card in cards.items() if state.cards.get(name) != card}
    return [{"do": "correct", "player": name, "card": card.name} for name, card in wrong.items()]
