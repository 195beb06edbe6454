"""Two games with other cards and the same outcomes: the public is sent the same bytes, and hears the same.

This is the game with real cards. tests/moderator/phones/test_leaks.py has those that the app deals.
"""

import asyncio
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.announcement import announce
from games.cards import Card, Suit
from games.grand_emperor import GAME
from games.grand_emperor.count import side
from games.refusal import Refusal
from games.registry import GAMES
from moderator.language import language_or_english
from moderator.laptop.routes.phone import PhonePage
from moderator.public.screen_parts import Screens
from tests.moderator.phones.harness import PhoneHarness
from tests.seeding import TWENTY, move, save_party

# With few ranks, double losses and ties are common.
DECK = [Card(rank, suit).name for rank in (2, 9, 13, 14) for suit in Suit]
WEIGHTS = {"duel": 2, "declare": 2, "stand": 5, "support": 3, "count": 30, "leave": 0.3, "call-off": 0.3}
WEIGHTS |= {"challenge": 0.3}

VIEWERS = {
    "big screen": lambda harness: Screens(harness.public_state).parts(),
    "seated phone": lambda harness: on_phone(harness, "ana"),
    "onlooker's phone": lambda harness: on_phone(harness, "nobody"),
}


def on_phone(harness, token):
    language = language_or_english(harness.table.settings.language)
    return PhonePage(harness.public_state, harness.phone_seats, token, language).parts()


class Twin:
    def __init__(self, data, players, chance, language=""):
        save_party(data, players, [], options={"wait": 0}, elapsed=None, language=language)
        self.cards = chance.sample(DECK, len(DECK))
        self.pushed = []
        self._open(PhoneHarness(data))

    def _open(self, harness):
        self.harness = harness
        harness.public_state.changes.listen(
            lambda: self.pushed.append((harness.public_state.bulletin, harness.public_state.clock))
        )

    @property
    def sitting(self):
        return self.harness.table.sitting

    def exposed(self):
        pages = {name: view(self.harness) for name, view in VIEWERS.items()}
        return pages, self.pushed, self.harness.heard, self.harness.prepared

    def restart(self):
        self._open(PhoneHarness(self.harness.data, self.harness.now))

    async def enter_cards(self, chance):
        """In its own order, and with its own slips."""
        state = self.sitting.play.state
        unknown = [name for name in state.survivors if name not in state.cards and not state.over]
        for name in chance.sample(unknown, len(unknown)):
            if chance.random() < 0.2:
                await self.harness.play(move("card", name, card=self.cards[-1]))
                await self.harness.table.undo(self.harness.version)
            await self.harness.play(move("card", name, card=self.cards[state.players.index(name)]))

    async def correct_a_card(self, chance):
        """Anyone's, at any time: to a wrong card, or to another player's, and then back to the true one."""
        state = self.sitting.play.state
        name = chance.choice(list(state.cards))
        before = self.exposed_so_far()
        await self.harness.play(move("correct", name, card=chance.choice(DECK)))
        assert self.exposed_so_far() == before
        for each, card in state.cards.items():
            if self.sitting.play.state.cards.get(each) != card:
                await self.harness.play(move("correct", each, card=card.name))
        when = "over" if state.over else "electing" if state.electing else "open"
        return {f"corrected when {when}", f"corrected when {'in' if name in state.survivors else 'out'}"}

    def exposed_so_far(self):
        pages, pushed, heard, _ = self.exposed()
        return pages, len(pushed), len(heard)

    def outcome(self, made):
        """What the rules give the room of a move. It is worked out apart from the views under test."""
        state = self.sitting.play.after(made).state
        winners = GAME.result(state).winners
        return state.defeated, state.deadlocked, state.emperor, winners, side(state)

    async def undo(self):
        history = self.sitting.play.history
        steps = next(back for back, played in enumerate(reversed(history), 1) if not played.step.secret)
        await self.harness.table.undo(self.harness.version, steps)


def shared_move(twins, chance):
    one, other = twins
    moves = [move("join", f"Guest {len(one.sitting.play.state.players)}")] if chance.random() < 0.1 else []
    offered = [each for each in GAME.proposals(one.sitting.play.state) if each["do"] in WEIGHTS]
    kinds = sorted(WEIGHTS, key=lambda kind: chance.expovariate(WEIGHTS[kind]))
    chance.shuffle(offered)
    for made in (*moves, *sorted(offered, key=lambda each: kinds.index(each["do"]))):
        with suppress(Refusal):
            if one.outcome(made) == other.outcome(made):
                return made
    return None


async def play_twins(folder, seed, players, language):
    """Returns the kinds of announcement that were made."""
    chance, kinds = Random(seed), set()
    twins = [Twin(folder / name, TWENTY[:players], chance, language) for name in ("one", "other")]
    for twin in twins:
        await twin.harness.seat("Ana")
        await twin.harness.table.run_clock(twin.harness.version, True)
    for _ in range(20):
        for twin in twins:
            await twin.enter_cards(chance)
            if chance.random() < 0.15:
                kinds |= await twin.correct_a_card(chance)
        made, luck = shared_move(twins, chance), chance.random()
        for twin in twins:
            twin.harness.now += 7
            if luck < 0.1:
                twin.restart()
            elif made and luck > 0.2:
                await twin.harness.play(made)
            elif not all(played.step.secret for played in twin.sitting.play.history):
                await twin.undo()
                if luck < 0.13:
                    await twin.harness.table.redo(twin.harness.version)
        assert twins[0].exposed() == twins[1].exposed()
        kinds |= {caption.kind for caption in twins[0].harness.public_state.bulletin.captions}
    return kinds


def check(seed, players, language="en"):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(play_twins(Path(folder), seed, players, language))


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.long
def test_other_cards_with_the_same_outcomes_change_no_byte_and_no_word(language):
    kinds = set()

    @settings(max_examples=12)
    @given(seed=st.integers(), players=st.integers(4, 7))
    def holds(seed, players):
        kinds.update(check(seed, players, language))

    holds()
    assert kinds >= {"duel", "deadlock", "coronation", "correction"}
    assert kinds >= {f"corrected when {when}" for when in ("open", "electing", "over", "in", "out")}


def telling_how(state, made):
    step = GAME.moves["duel"](state, made)
    by_suit = len({state.cards[name].suit is Suit.CLUBS for name in made["players"]}) == 2
    return replace(step, announcements=(*step.announcements, *[announce("duel", "No contest.")] * by_suit))


def seating_by_rank(state):
    view = GAME.public(state)
    ranks = {name: card.rank for name, card in state.cards.items()}
    return replace(view, seats=tuple(sorted(view.seats, key=lambda seat: ranks.get(seat.name, 0))))


def owning_up(state, made):
    return replace(GAME.moves["correct"](state, made), announcements=(announce("duel", "One moment."),))


@pytest.mark.parametrize(
    "leak",
    [
        {"moves": {**GAME.moves, "duel": telling_how}},
        {"public": seating_by_rank},
        {"moves": {**GAME.moves, "correct": owning_up}},
    ],
    ids=["word", "order", "correction"],
)
def test_a_planted_leak_is_found(leak, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, replace(GAME, **leak))
    with pytest.raises(AssertionError):
        for seed in range(15):
            check(seed, 6)
