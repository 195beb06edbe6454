"""Telling the host why the game or the voice is standing still."""

from typing import NamedTuple

from games.text import joined, tr
from moderator.console.context import ScreenContext


class Hint(NamedTuple):
    words: str
    advice: bool


def with_reason_for_waiting(ctx: ScreenContext, hint: Hint) -> Hint:
    """Adds the reason to a screen's hint, or replaces a hint that may say that a computer is playing."""
    holds = ctx.table.holds
    if not ctx.sitting or (ctx.session.panel and ctx.session not in holds.holders):
        return hint
    reason = _reason(ctx)
    if reason and ctx.seen.play.automatic_due and ctx.session not in holds.holders:
        return Hint(reason, advice=True)
    return hint._replace(words=joined(hint.words, reason)) if reason else hint


def _reason(ctx: ScreenContext) -> str:
    table, holds = ctx.table, ctx.table.holds
    if ctx.session in holds.holders:
        if holds.own_move_waits:
            return tr("The app's own move waits while this is open.")
        return tr("The phones wait while this is open.") if _phones_are_asked(ctx) else ""
    exhibit = table.stage.exhibit_player.exhibit
    play_is_held = (holds.holders or exhibit) and (holds.own_move_waits or _phones_are_asked(ctx))
    if play_is_held and exhibit:
        return tr("Play waits until the big screen shows the game again.")
    if holds.halted:
        return tr("The next move is the app's own. It waits, in case you have more to undo.")
    if play_is_held:
        return tr("Play waits for another console, which has a question open.")
    if table.stage.beat_player.held and table.stage.beat_player.busy:
        return tr("The room hears nothing more until you tap Go on.")
    return ""


def _phones_are_asked(ctx: ScreenContext) -> bool:
    play = ctx.seen.play
    hands = play.game.hands
    return bool(hands and any(hands.offers(play.state, name) for name in play.result.players))
