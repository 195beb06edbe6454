"""Whatever waits says what it waits for."""

from typing import NamedTuple

from games.text import joined, tr
from moderator.console.context import ScreenContext


class Hint(NamedTuple):
    words: str
    advice: bool


def with_reason_for_waiting(ctx: ScreenContext, hint: Hint) -> Hint:
    """A screen's own hint may say that a computer is playing, so the reason why it is not takes its place."""
    table, sitting = ctx.table, ctx.sitting
    if not sitting:
        return hint
    own_move, holders = sitting.play.automatic_due, table.holds.holders
    if ctx.session in holders:
        if own_move:
            return hint._replace(words=joined(hint.words, tr("The app's own move waits while this is open.")))
        phones = tr("The phones wait while this is open.") if _phones_are_asked(ctx) else ""
        return hint._replace(words=joined(hint.words, phones))
    if ctx.session.panel:
        return hint
    reason = _reason(ctx, own_move, bool(holders) and (own_move or _phones_are_asked(ctx)))
    if not reason:
        return hint
    return Hint(reason, advice=True) if own_move else hint._replace(words=joined(hint.words, reason))


def _reason(ctx: ScreenContext, own_move: bool, play_is_held: bool) -> str:
    table = ctx.table
    if play_is_held and table.exhibits.player.exhibit:
        return tr("Play waits until the big screen shows the game again.")
    if own_move and table.holds.halted:
        return tr("The next move is the app's own. It waits, in case you have more to undo.")
    if play_is_held:
        return tr("Play waits for another console, which has a question open.")
    if table.beat_player.held and table.beat_player.busy:
        return tr("The room hears nothing more until you tap Go on.")
    return ""


def _phones_are_asked(ctx: ScreenContext) -> bool:
    play = ctx.seen.play
    hands = play.game.hands
    return bool(hands and any(hands.offers(play.state, name) for name in play.result.players))
