"""The game as the console's screens see it: who is picked, whose card is needed, and what to advise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, takewhile

from games.grand_emperor import GAME
from games.grand_emperor.handing_back import handing_back
from games.grand_emperor.state import State
from games.play import Played
from games.protocol import Move
from games.refusal import require
from games.text import joined, tr
from moderator.console.context import ScreenContext, use_kept
from moderator.console.peek.hold import Hold
from moderator.console.screens import undoing
from moderator.console.screens.games.grand_emperor.correcting import correct
from moderator.console.screens.games.grand_emperor.focus import Clash, Focus
from moderator.saved.names import Names
from moderator.sitting.blanking import is_blank
from moderator.views.public_state import LineUp

_kind = GAME.vocabulary.kind
_AT_ONCE = 15
"""Seconds after a duel in which its cards may not have been handed back."""


@dataclass(frozen=True)
class Scene:
    ctx: ScreenContext
    state: State
    focus: Focus
    set_focus: Callable[[Focus], None]
    hold: Hold

    @property
    def latest(self) -> "Scene":
        """This scene with the newest focus: on a slow link, a tap comes before the last one is drawn."""
        focus, _ = use_kept(self.ctx, self.focus)
        return replace(self, focus=focus.as_far_as_possible(self.state))

    # Who is at the table.

    @cached_property
    def crests(self) -> dict[str, int]:
        return Names(self.ctx.settings, self.ctx.sitting).crests

    @property
    def line_up(self) -> LineUp:
        """As far as those who wait can still duel or declare."""
        waiting, able = self.ctx.table.stage.line_up, set(() if self.state.electing else self.state.survivors)
        pairs = tuple(pair for pair in waiting.pairs if set(pair) <= able)
        at_table = waiting.at_table if set(waiting.at_table) <= able else ()
        return LineUp(pairs, waiting.declarer if waiting.declarer in able else "", at_table)

    @cached_property
    def duel_begun(self) -> tuple[str, ...]:
        """Those of a duel that has been called, or for which a card has been entered. A reload keeps them."""
        play = self.ctx.seen.play
        steps = play.history[len(play.history) - undoing.lead_up(play, "duel") :]
        moves = (played.move for played in steps if "for" in played.move)
        names = (name for move in moves for name in move.get("players") or [move["player"]])
        return self.state.facing or tuple(dict.fromkeys(names))[-2:]

    @property
    def picked(self) -> tuple[str, ...]:
        """The names that were tapped, or else those of a duel that has begun, or else the next in line."""
        line_up = self.line_up
        declarer = (line_up.declarer,) if line_up.declarer else ()
        next_in_line = line_up.at_table or declarer or next(iter(line_up.pairs), ())
        names = self.focus.picked or self.duel_begun or next_in_line
        return tuple(name for name in names if name in self.state.survivors)

    @property
    def queue(self) -> tuple[tuple[str, ...], ...]:
        """The pairs who wait behind whoever is picked."""
        return tuple(pair for pair in self.line_up.pairs if not set(pair) & set(self.picked))

    # Whose card is needed.

    @property
    def dealing(self) -> bool:
        return not self.ctx.seen.clock.started and not self.state.electing

    @property
    def counting(self) -> bool:
        return self.state.electing and not self.state.undecided

    @property
    def scanning(self) -> bool:
        """Whether the camera reads cards. Blank cards cannot tell whose one is, so it must be asked for."""
        reading = bool(self.asked) or not is_blank(self.ctx.seen.play)
        return self.ctx.settings.camera and not self.state.app_deals and reading

    @property
    def round(self) -> list[str]:
        """Whose cards are asked for one after another, those that are in already among them."""
        names: Sequence[str] = self.focus.wanted or (self.state.players if self.dealing else ())
        if self.counting and not (names or self.focus.voting or self.picked):
            secret = takewhile(lambda played: played.step.secret, reversed(self.ctx.seen.play.history))
            taken = {played.move["player"] for played in secret if played.move["do"] == "card"}
            members = (name for faction in self.state.factions for name in faction.members)
            names = [name for name in members if name in taken or self.unknown([name])]
        return [name for name in names if name in self.state.survivors]

    @property
    def missing(self) -> list[str]:
        """Whose cards are still to be asked for."""
        return [name for name in self.unknown(self.round) if name not in self.focus.skipped]

    @property
    def asked(self) -> str | None:
        return (
            self.focus.again if self.focus.again in self.state.survivors else next(iter(self.missing), None)
        )

    def unknown(self, names: Sequence[str]) -> list[str]:
        """Whose cards the Moderator has yet to enter."""
        if self.state.app_deals:
            return []
        return [name for name in names if name in self.state.survivors and name not in self.state.cards]

    @property
    def just_entered(self) -> list[str]:
        """Whose card was the last step, or whose cards were entered for the duel that was."""
        steps = self._hosts_steps(3)
        if self.just_made("duel"):
            entered = [*takewhile(lambda played: "for" in played.move, steps[1:])]
        else:
            entered = steps[:1]
        names = [played.move["player"] for played in reversed(entered) if played.move["do"] == "card"]
        return [name for name in dict.fromkeys(names) if name in self.state.cards]

    # What has just happened.

    def _hosts_steps(self, most: int) -> list[Played]:
        """The latest first."""
        play = self.ctx.seen.play
        return [play.history[-back] for back in islice(undoing.hosts_steps(play), most)]

    def just_made(self, kind: str) -> Move | None:
        """The last move, if it was of that kind."""
        return next((each.move for each in self._hosts_steps(1) if _kind(each.move) == kind), None)

    def news(self, kind: str) -> Move | None:
        """`just_made`, once the room has heard it, and unless it is only the last again by an undo."""
        return None if self.ctx.seen.taken_back or self.untold(kind) else self.just_made(kind)

    def untold(self, kind: str) -> list[Move]:
        """The moves of that kind whose results the room has yet to hear."""
        revealed = self.ctx.table.stage.queue.revealed_steps
        untold = () if revealed is None else self.ctx.seen.play.history[revealed:]
        return [played.move for played in untold if _kind(played.move) == kind]

    @property
    def advice(self) -> str:
        """The last move's advice. That of a duel waits until the room has heard it.

        It comes with that of the card which decided it, and outlasts a declaration that follows at once.
        """
        seen = self.ctx.seen
        if not seen.retraction and any("for" in played.move for played in seen.undone[:1]):
            return "" if self.focus.for_duel else tr("Hand back any card that you took for that duel.")
        if (states := seen.taken_back_as(State)) and (seen.undone or not self.just_made("card")):
            return handing_back(states)
        steps = self._hosts_steps(3)
        if [_kind(played.move) for played in steps[:2]] == ["declare", "duel"]:
            steps = steps[1:] if steps[0].move["at"] - steps[1].move["at"] < _AT_ONCE else []
        if not steps or _kind(steps[0].move) != "duel":
            return joined(*(played.step.advice for played in steps[:1]))
        card = (played.step.advice for played in steps[1:2] if played.step.secret)
        return joined("" if self.untold("duel") else steps[0].step.advice, *card)

    @property
    def clash(self) -> Clash | None:
        """The clash, for as long as its refusal is in view."""
        return self.focus.clash if self.ctx.session.message else None

    # Turning to something else.

    def mend(self, clash: Clash) -> None:
        """Opens the correction. Afterwards the Moderator is one tap from the duel or the count again."""
        if any(name not in clash.known for name in self.missing):
            self.set_focus(replace(self.focus, again=None, clash=None))
        else:
            self.turn_to(Focus(picked=self.focus.picked))
        correct(self.ctx, clash.holder, clash.known)

    def clear_selection(self) -> None:
        self.turn_to(Focus())

    def turn_to(self, focus: Focus) -> None:
        """Sets the focus. Whoever was skipped at the deal stays skipped, or they would be asked again."""
        skipped = self.state.players if self.dealing and not focus.wanted else ()
        self.set_focus(replace(focus, skipped=skipped))

    def look_up(self, name: str) -> None:
        """Offers a peek at the player's card, or asks for it."""
        if name in self.state.cards:
            self.turn_to(Focus(peeking=name))
        else:
            require(not self.state.app_deals, tr("The app has not drawn {name}'s card yet.", name=name))
            self.turn_to(Focus(again=name))

    def collect(self, names: Sequence[str]) -> None:
        """Asks for their cards, and makes no move afterwards."""
        self.turn_to(Focus(wanted=tuple(names)))

    async def make(self, move: Move) -> None:
        await self.ctx.move(move)
        self.clear_selection()
