"""What the Moderator is in the middle of, and where each tap or scan leads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from games.cards import Card
from games.grand_emperor.deal import holder
from games.grand_emperor.handing_back import handing_back
from games.grand_emperor.state import State
from games.play import Played
from games.protocol import Move
from games.refusal import Refusal, require
from games.text import joined, tr
from moderator.console.context import ScreenContext, use_kept
from moderator.console.screens import undoing
from moderator.console.screens.games.grand_emperor.correcting import correct
from moderator.sitting.blanking import is_blank


@dataclass(frozen=True)
class Clash:
    """A card has turned up that is entered for `holder`, whose entry may be the wrong one."""

    holder: str
    known: Mapping[str, Card] = field(repr=False)


@dataclass(frozen=True)
class Focus:
    """None of this is saved: a reload drops it, and loses no move."""

    picked: tuple[str, ...] = ()
    stray: Card | None = None
    """A scanned card whose holder is not known yet."""
    wanted: tuple[str, ...] = ()
    """Whose cards to ask for, before making the move `then`."""
    then: Move | None = None
    again: str | None = None
    """Whose card to enter once more."""
    skipped: tuple[str, ...] = ()
    peeking: str | None = None
    clash: Clash | None = None
    revealing: bool = False
    """The Moderator has gone on from the coronation to the cards."""

    def after_undo(self, state: State) -> "Focus":
        """Stops asking for the cards of a duel that is no longer called."""
        called = not self.then or set(self.then["players"]) == set(state.facing)
        return self if called else Focus(skipped=state.players)


@dataclass(frozen=True)
class Scene:
    ctx: ScreenContext
    state: State
    focus: Focus
    set_focus: Callable[[Focus], None]

    @property
    def dealing(self) -> bool:
        return not self.ctx.seen.clock.started

    @property
    def scanning(self) -> bool:
        """Whether the camera reads cards. Blank cards cannot tell whose one is, so it must be asked for."""
        reading = bool(self.asked) or not is_blank(self.ctx.seen.play)
        return self.ctx.settings.camera and not self.state.app_deals and reading

    @property
    def picked(self) -> tuple[str, ...]:
        """The names that were tapped, or those of a called duel, as far as they can still be picked."""
        eligible = self.state.undecided if self.state.electing else self.state.survivors
        return tuple(name for name in self.focus.picked or self.state.facing if name in eligible)

    @property
    def missing(self) -> list[str]:
        """Whose cards are still to be asked for."""
        wanted = self.focus.wanted or (self.state.players if self.dealing else ())
        return [name for name in self.unknown(wanted) if name not in self.focus.skipped]

    @property
    def asked(self) -> str | None:
        return (
            self.focus.again if self.focus.again in self.state.survivors else next(iter(self.missing), None)
        )

    @property
    def advice(self) -> str:
        """The last move's advice, with that of a card which was entered just before a duel."""
        if (states := self.ctx.seen.taken_back_as(State)) and (
            self.ctx.seen.undone or not self.just_made("card")
        ):
            return handing_back(states)
        recent = self._hosts_steps
        shown = (
            recent
            if len(recent) == 2 and recent[0].step.secret and recent[1].move["do"] == "duel"
            else recent[-1:]
        )
        return joined(*(played.step.advice for played in reversed(shown)))

    def just_made(self, do: str) -> Move | None:
        """The last move, if it was of that kind."""
        history = self._hosts_steps
        return history[-1].move if history and history[-1].move["do"] == do else None

    @property
    def _hosts_steps(self) -> Sequence[Played]:
        """The host's last two steps, the earlier first."""
        play = self.ctx.seen.play
        return [play.history[-back] for back in islice(undoing.hosts_steps(play), 2)][::-1]

    def news(self, do: str) -> Move | None:
        """`just_made`, unless that move is only the last again because of an undo."""
        return None if self.ctx.seen.taken_back else self.just_made(do)

    @property
    def clash(self) -> Clash | None:
        """The clash, for as long as its refusal is in view."""
        return self.focus.clash if self.ctx.session.message else None

    def mend(self, clash: Clash) -> None:
        """Opens the correction. Afterwards the Moderator is one tap from the duel or the count again."""
        if any(name not in clash.known for name in self.missing):
            self.set_focus(replace(self.focus, again=None, clash=None))
        else:
            self.turn_to(Focus(picked=tuple((self.focus.then or {}).get("players", self.picked))))
        correct(self.ctx, clash.holder, clash.known)

    def unknown(self, names: Sequence[str]) -> list[str]:
        """Whose cards the Moderator has yet to enter."""
        if self.state.app_deals:
            return []
        return [name for name in names if name in self.state.survivors and name not in self.state.cards]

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

    async def make(self, move: Move, needing: Sequence[str] = ()) -> None:
        """Makes the move, first asking for those cards of `needing` that are not known."""
        if wanted := self.unknown(needing):
            # The room watches the two while their cards are entered.
            if move["do"] == "duel" and set(move["players"]) != set(self.state.facing):
                await self.ctx.move(_entered_for({**move, "do": "challenge"}, move))
            self.set_focus(Focus(wanted=tuple(wanted), then=move))
        else:
            await self.ctx.move(move)
            self.clear_selection()

    async def choose(self, move: Move) -> None:
        """Enters the picked player's choice in an election, however soon it follows the last one."""
        picked = self._latest.picked
        require(picked, tr("Tap the name of the player who is choosing first."))
        await self.ctx.move_in_turn({**move, "player": picked[0]})
        if self._latest.focus.picked == picked:  # The next name may have been tapped meanwhile.
            self.clear_selection()

    async def cancel(self) -> None:
        await self._take_back_duel()
        self.clear_selection()

    async def _take_back_duel(self) -> None:
        """Undoes its call and the cards entered for it, which may have been entered for the wrong name."""
        if steps := undoing.lead_up(self.ctx.seen.play, "duel"):
            await undoing.undo(self.ctx.table, self.ctx.seen, steps)
        # Its call is out of an undo's reach if other play has followed, or if it came from a record.
        if (now := self.ctx.session.mirror.sitting()) and now.play.state_as(State).facing:
            await self.ctx.table.move(now.version, {"do": "withdraw"})

    def collect(self, names: Sequence[str]) -> None:
        """Asks for their cards, and makes no move afterwards."""
        self.turn_to(Focus(wanted=tuple(names)))

    async def enter(self, player: str, card: Card) -> None:
        if (other := holder(self.state, card.name)) not in (None, player):
            self.set_focus(replace(self.focus, clash=Clash(str(other), {player: card})))
        move = {"do": "card", "player": player, "card": card.name}
        sitting = await self.ctx.move(_entered_for(move, self.focus.then))
        self.ctx.session.speaker.chime()
        if any(name != player for name in self.missing):
            self.set_focus(replace(self.focus, again=None, clash=None))
            return
        try:
            if self.focus.then:
                await self.ctx.table.move(sitting.version, self.focus.then)
        finally:
            self.clear_selection()

    @property
    def _latest(self) -> "Scene":
        """This scene with the newest focus: on a slow link, a tap comes before the last one is drawn."""
        focus, _ = use_kept(self.ctx, self.focus)
        return replace(self, focus=focus.after_undo(self.state))

    async def pick(self, name: str) -> None:
        await self._latest._pick(name)

    async def _pick(self, name: str) -> None:
        if card := self.focus.stray:
            known = tr(
                "{name} has another card entered. To replace it, cancel, then tap {name} and Card.", name=name
            )
            require(name not in self.state.cards, known)
            move = {"do": "card", "player": name, "card": card.name}
            await self.ctx.move(_entered_for(move, {"do": "duel"}))
            self.set_focus(replace(self.focus, picked=self._adding([name]), stray=None))
        elif name in self.picked:
            if self.state.facing or name in self._entered_for_duel:
                await self._take_back_duel()
            self.set_focus(replace(self.focus, picked=tuple(n for n in self.picked if n != name)))
        else:
            if self.state.facing:
                await self._take_back_duel()
            self.set_focus(
                replace(self.focus, picked=(name,) if self.state.electing else self._adding([name]))
            )

    @property
    def _entered_for_duel(self) -> set[object]:
        play = self.ctx.seen.play
        steps = play.history[len(play.history) - undoing.lead_up(play, "duel") :]
        return {played.move.get("player") for played in steps if "for" in played.move}

    async def scanned(self, cards: tuple[Card, ...]) -> None:
        holders = {card: holder(self.state, card.name) for card in cards}
        new = tuple(card for card, name in holders.items() if name is None)
        if player := self.asked:
            # The last player's card may still be in view beside the new one.
            candidates = new or cards
            require(len(candidates) == 1, tr("Show one card at a time: {player}'s first.", player=player))
            await self.enter(player, candidates[0])
            return
        known = sorted((name for name in holders.values() if name), key=self.state.players.index)
        for name in known:
            if name not in self.state.survivors:
                self.set_focus(replace(self.focus, clash=Clash(name, {})))
                raise Refusal(tr("That is {name}'s card, and {name} is out.", name=name))
        require(len(cards) <= 2, tr("Show the two cards of the duel, and no others."))
        # With two unknown cards, asking whose is which would mean showing one.
        strays = {*new, *filter(None, [self.focus.stray])}
        if len(strays) > 1:
            self.set_focus(replace(self.focus, stray=None))
            raise Refusal(tr("Neither card is known yet. Show one at a time, and tap whose it is."))
        self.ctx.session.speaker.chime()
        self.set_focus(replace(self.focus, picked=self._adding(known), stray=next(iter(strays), None)))

    def _adding(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.picked, *names)))[-2:]


def _entered_for(move: Move, then: Move | None) -> Move:
    """Marks a step that leads up to a duel. If the wrong name was tapped, they are undone together."""
    return {**move, "for": "duel"} if then and then["do"] == "duel" else move
