"""Two games with other cards and the same outcomes: the public is sent the same bytes, and hears the same.

This is the game with real cards. tests/moderator/phones/test_leaks.py has those that the app deals.
"""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from games.announcement import announce
from games.cards import Card, Suit, card_named
from games.grand_emperor import GAME
from games.grand_emperor.count import scorers, side
from games.grand_emperor.duel import stronger
from games.refusal import Refusal
from games.registry import GAMES
from moderator.language import language_or_english
from moderator.laptop.routes.phone import PhonePage
from moderator.public.screen_parts import Screens
from moderator.voice.stings import RECIPES
from tests.games.proposals import proposals
from tests.moderator.table.harness import TableHarness
from tests.seeding import TWENTY, backs, guess, move, save_party
from tests.virtual_time import on_virtual_time

# With few ranks, double losses and ties are common.
DECK = [Card(rank, suit).name for rank in (2, 9, 13, 14) for suit in Suit]
WEIGHTS = {"duel": 2, "declare": 2, "stand": 5, "support": 3, "count": 30, "leave": 0.3, "call-off": 0.3}
WEIGHTS |= {"challenge": 0.3, "ask-again": 0.5}

WAITS = (0, 0.3, 1, 2.5, 6, 40)
"""Between moves: from a backlog to a room at rest."""

VIEWERS = (
    lambda harness: Screens(harness.public_state).parts(),
    lambda harness: on_phone(harness, "ana"),
    lambda harness: on_phone(harness, "an onlooker"),
)


def on_phone(harness, token):
    language = language_or_english(harness.table.settings.language)
    parts = PhonePage(harness.public_state, harness.phone_seats, token, language).parts()
    # A choice's key depends on the game's id, which each twin has of its own.
    return {name: re.sub(r'value="\w{16}"', "", part) for name, part in parts.items()}


class Twin:
    def __init__(self, data, players, chance, language):
        save_party(data, players, [], options={"wait": 70}, elapsed=None, language=language)
        self.cards = chance.sample(DECK, len(DECK))
        self.harness, self.corrected = TableHarness(data), set()

    @property
    def sitting(self):
        return self.harness.table.sitting

    def exposed(self):
        # Timers that fall due together run in any order, so the last post of each instant stands for it.
        posts = {at: posted for at, *posted in self.harness.posts}
        return [view(self.harness) for view in VIEWERS], posts, [*self.harness.sounds]

    async def wait(self, seconds, chance):
        """Its secret steps fall at a moment of their own, in the middle of whatever is being said."""

        async def secret_steps():
            await asyncio.sleep(chance.random() * seconds)
            await self.enter_cards(chance)
            await self.guess(chance)
            if seconds and chance.random() < 0.15:
                await self.correct_a_card(chance)

        await asyncio.gather(secret_steps(), asyncio.sleep(seconds))

    async def enter_cards(self, chance):
        """In its own order, and with its own slips."""
        state = self.sitting.play.state
        unknown = [name for name in state.survivors if name not in state.cards and not state.over]
        for name in chance.sample(unknown, len(unknown)):
            if chance.random() < 0.2:
                await self.harness.rush(move("card", name, card=self.cards[-1]))
                await self.harness.table.undo(self.harness.version)
            await self.harness.rush(move("card", name, card=self.cards[state.players.index(name)]))

    async def guess(self, chance):
        """Each twin's fallen guess as they please. Ana's own phone would rightly show hers."""
        state = self.sitting.play.state
        for name in sorted(state.defeated - {"Ana"}) if not (state.over or state.electing) else ():
            before = self.exposed()
            await self.harness.rush(guess(name, *chance.choices(state.survivors, k=2)))
            assert self.exposed() == before
            self.corrected.add("guess")

    async def correct_a_card(self, chance):
        """Anyone's, at any time: to a wrong card, or to another player's, and then back to the true one."""
        state = self.sitting.play.state
        name = chance.choice(list(state.cards))
        before = self.exposed()
        await self.harness.rush(move("correct", name, card=chance.choice(DECK)))
        assert self.exposed() == before
        for each, card in state.cards.items():
            if self.sitting.play.state.cards.get(each) != card:
                await self.harness.rush(move("correct", each, card=card.name))
        when = "over" if state.over else "electing" if state.electing else "open"
        self.corrected |= {when, "in" if name in state.survivors else "out"}

    def own(self, made):
        """The move as this twin's Moderator makes it."""
        return made

    def outcome(self, made):
        """What the rules give the room of a move. It is worked out apart from the views under test."""
        state = self.sitting.play.after(self.own(made)).state
        winners = GAME.result(state).winners
        aloud = (
            [scorers(state, each) for each in state.factions] if made.get("aloud") and state.over else None
        )
        scores = GAME.result(state).details["guesses"]
        best = {name: points for name, points in scores.items() if points == max(scores.values()) > 0}
        return (
            state.defeated,
            state.deadlocked,
            state.emperor,
            winners,
            side(state),
            aloud,
            best,
            bool(scores),
        )

    async def undo(self):
        history = self.sitting.play.history
        steps = next(back for back, played in enumerate(reversed(history), 1) if not played.step.secret)
        await self.harness.table.undo(self.harness.version, steps)


class ByEye(Twin):
    """Its Moderator settles each duel by eye, and enters no card until the count needs it."""

    async def enter_cards(self, chance):
        if self.sitting.play.state.electing and not self.sitting.play.state.undecided:
            await super().enter_cards(chance)

    async def correct_a_card(self, chance):
        pass

    def own(self, made):
        if made["do"] != "duel":
            return made
        state = self.sitting.play.state
        held = {name: card_named(card) for name, card in zip(state.players, self.cards, strict=False)}
        return made | {"do": "judge", "winner": stronger(replace(state, cards=held), *made["players"])}


def shared_move(twins, chance):
    one, other = twins
    moves = [move("join", f"Guest {len(one.sitting.play.state.players)}")] if chance.random() < 0.1 else []
    offered = [each for each in proposals(GAME, one.sitting.play.state) if each["do"] in WEIGHTS]
    kinds = sorted(WEIGHTS, key=lambda kind: chance.expovariate(WEIGHTS[kind]))
    chance.shuffle(offered)
    for made in (*moves, *sorted(offered, key=lambda each: kinds.index(each["do"]))):
        with suppress(Refusal):
            if one.outcome(made) == other.outcome(made):
                return made
    return None


async def play_twins(folder, seed, language="en", other=Twin):
    """Returns what came up: each sound, each kind of announcement, and when a card was corrected."""
    chance, met = Random(seed), set()
    players = TWENTY[: 4 + seed % 4]
    twins = [kind(folder / f"{seed} {n}", players, chance, language) for n, kind in enumerate((Twin, other))]
    if other is ByEye:  # With the same cards, every duel has the same outcome in both.
        twins[1].cards = twins[0].cards = DECK if seed % 2 else twins[0].cards
    for twin in twins:
        await twin.harness.seat("Ana")
        await twin.harness.table.run_clock(twin.harness.version, True)
    for step in range(24):
        seconds, luck = chance.choice(WAITS) if step < 8 else WAITS[-1], chance.random()
        await asyncio.gather(*(twin.wait(seconds, chance) for twin in twins))
        assert twins[0].exposed() == twins[1].exposed()
        met |= {*twins[0].harness.heard, *twins[0].corrected, *twins[1].corrected}
        met |= {caption.kind for caption in twins[0].harness.public_state.bulletin.captions}
        met |= {each.picture for _, posted, _ in twins[0].harness.posts for each in posted.captions}
        made = shared_move(twins, chance)
        for twin in twins:
            await twin.harness.pass_time(20)
            if luck < 0.05:
                twin.harness = twin.harness.restarted()
            elif luck < 0.1:
                twin.harness.beats.skip()
            elif made and luck > 0.2:
                await twin.harness.rush(twin.own(made))
            elif not all(played.step.secret for played in twin.sitting.play.history):
                await twin.undo()
                if luck < 0.13:
                    await twin.harness.table.redo(twin.harness.version)
    await asyncio.sleep(60)
    assert twins[0].exposed() == twins[1].exposed()
    return met


@pytest.mark.long
def test_other_cards_with_the_same_outcomes_change_no_byte_no_word_no_sting_and_no_instant(tmp_path):
    met = set().union(*(on_virtual_time(play_twins(tmp_path, seed)) for seed in range(12)))
    assert met >= {"duel", "deadlock", "coronation", "correction"}
    assert met >= {"open", "electing", "over", "in", "out", "guess"}
    assert met >= {f"({sting})" for sting in RECIPES}


@pytest.mark.long
def test_the_room_cannot_tell_duels_by_eye_from_duels_by_cards(tmp_path):
    met = set().union(*(on_virtual_time(play_twins(tmp_path, seed, other=ByEye)) for seed in range(8)))
    assert met >= {"duel", "double-loss", "coronation", "correction", "misheard"}


def test_a_duel_by_eye_that_is_told_more_briskly_is_found(tmp_path, monkeypatch):
    def brisk(state, made):
        step = GAME.moves["judge"](state, made)
        told, *others = step.announcements
        return replace(step, announcements=(announce(told.kind, told.beats[-1]), *others))

    monkeypatch.setitem(GAMES, GAME.id, replace(GAME, moves={**GAME.moves, "judge": brisk}))
    with pytest.raises(AssertionError):
        for seed in range(8):
            on_virtual_time(play_twins(tmp_path, seed, other=ByEye))


@pytest.mark.parametrize(("language", "sign"), [("pl", "ł"), ("ja", "。")])
def test_nor_do_they_in_another_language(tmp_path, language, sign):
    met = set().union(*(on_virtual_time(play_twins(tmp_path, seed, language)) for seed in range(2)))
    assert any(sign in each for each in met)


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


def after_a_high_card(change):
    def duel(state, made):
        step = GAME.moves["duel"](state, made)
        told, *others = step.announcements
        if state.cards[made["players"][0]].rank > 9:
            told = announce(told.kind, *map(change, told.beats))
        return replace(step, announcements=(told, *others))

    return {"moves": {**GAME.moves, "duel": duel}}


def other_wording(beat):
    choice = beat.line.choice
    return replace(beat, line=replace(beat.line, choice=replace(choice, usual=choice.usual[::-1])))


def showing_guesses(state):
    named = {made.emperor for made in state.guesses.values()}
    view = GAME.public(state)
    return replace(view, seats=tuple(sorted(view.seats, key=lambda seat: seat.name in named)))


LEAKS = {
    "guess": {"public": showing_guesses},
    "word": {"moves": {**GAME.moves, "duel": telling_how}},
    "order": {"public": seating_by_rank},
    "correction": {"moves": {**GAME.moves, "correct": owning_up}},
    "wording": after_a_high_card(other_wording),
    "sound": after_a_high_card(lambda beat: replace(beat, sting="gong")),
    "timing": after_a_high_card(lambda beat: replace(beat, pause=beat.pause + 0.01)),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_found(leak, tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, replace(GAME, **LEAKS[leak]))
    with pytest.raises(AssertionError):
        for seed in range(12):
            on_virtual_time(play_twins(tmp_path, seed))


def test_a_count_aloud_tells_who_scores_and_nothing_more_of_the_cards(tmp_path):
    ana, ben, *others = players = TWENTY[:6]
    election = [move("declare", ana), move("stand", ben), *backs(ana, *others[:3]), *backs(ben, others[3])]

    async def race(cards):
        twin = Twin(tmp_path / cards, players, Random(1), "en")
        twin.cards = [*cards.split(), "5C"]  # The last is for its slips.
        await twin.harness.seat(ana)
        await twin.enter_cards(Random(cards))
        await twin.harness.rush(move("open"), *election)
        await asyncio.sleep(60)
        await twin.harness.rush(move("count", aloud=True))
        await asyncio.sleep(90)
        assert "race" in {each.picture for _, posted, _ in twin.harness.posts for each in posted.captions}
        return twin.exposed()

    deals = ("KH 9S 2D AS 9D 2S", "9H AC 9D KS 2H KD", "KH 9S 2D 3S 9D 2S")
    one, twin, other = (on_virtual_time(race(cards)) for cards in deals)
    assert one == twin != other
