"""Two games with other cards and the same outcomes have the same wordings, stings and timing."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from games.announcement import announce
from games.grand_emperor import GAME
from games.registry import GAMES
from moderator.language import language_called
from moderator.voice.stings import RECIPES
from tests.moderator.stage.paced import PacedHarness, run_hastily
from tests.moderator.stage.test_twins import DECK, VIEWERS, Twin, shared_move
from tests.seeding import TWENTY, save_party

WAITS = (0, 0.3, 1, 2.5, 6, 40)
"""Between moves: from a backlog to a room at rest."""


class PacedTwin(Twin):
    def __init__(self, data, chance, language):
        save_party(data, TWENTY[:5], [], options={"wait": 70}, elapsed=None, language=language)
        self.cards = chance.sample(DECK, len(DECK))
        self.harness = PacedHarness(data)
        self.harness.announcer.language = language_called(language)

    def exposed(self):
        # Timers that fall due together run in any order, so the last post of each instant stands for it.
        posts = {at: posted for at, *posted in self.harness.posts}
        return self.harness.sounds, posts, [view(self.harness) for view in VIEWERS.values()]

    async def wait(self, seconds, chance):
        """Its secret steps fall at a moment of their own, in the middle of whatever is being said."""

        async def enter():
            await asyncio.sleep(chance.random() * seconds)
            await self.enter_cards(chance)

        await asyncio.gather(enter(), asyncio.sleep(seconds))


async def play_twins(folder, seed, language="en"):
    """Returns all that was heard."""
    chance = Random(seed)
    twins = [PacedTwin(folder / f"{seed} {name}", chance, language) for name in ("one", "other")]
    for twin in twins:
        await twin.harness.seat("Ana")
        await twin.harness.table.run_clock(twin.harness.version, True)
    for step in range(24):
        seconds, luck = chance.choice(WAITS) if step < 8 else WAITS[-1], chance.random()
        await asyncio.gather(*(twin.wait(seconds, chance) for twin in twins))
        assert twins[0].exposed() == twins[1].exposed()
        made = shared_move(twins, chance)
        for twin in twins:
            twin.harness.now += 20
            if luck < 0.1:
                twin.harness.beats.skip()
            elif luck < 0.2 and not all(played.step.secret for played in twin.sitting.play.history):
                await twin.undo()
            elif made:
                await twin.harness.play(made)
    await asyncio.sleep(60)
    assert twins[0].exposed() == twins[1].exposed()
    return set(twins[0].harness.heard)


@pytest.mark.long
def test_other_cards_change_no_wording_no_sting_and_no_instant(tmp_path):
    heard = set().union(*(run_hastily(play_twins(tmp_path, seed)) for seed in range(4)))
    assert heard >= {f"({sting})" for sting in RECIPES}


def test_nor_do_they_in_another_language(tmp_path):
    heard = run_hastily(play_twins(tmp_path, 0, "ja"))
    assert any("。" in sentence for sentence in heard)


def by_the_cards(change):
    def duel(state, made):
        step = GAME.moves["duel"](state, made)
        told, *others = step.announcements
        if state.cards[made["players"][0]].rank > 9:
            told = announce(told.kind, *map(change, told.beats))
        return replace(step, announcements=(told, *others))

    return duel


def other_wording(beat):
    choice = beat.line.choice
    return replace(beat, line=replace(beat.line, choice=replace(choice, usual=choice.usual[::-1])))


@pytest.mark.parametrize(
    "leak",
    [
        other_wording,
        lambda beat: replace(beat, sting="gong"),
        lambda beat: replace(beat, pause=beat.pause + 0.01),
    ],
    ids=["wording", "sound", "timing"],
)
@pytest.mark.long
def test_a_planted_leak_is_found(leak, tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, replace(GAME, moves={**GAME.moves, "duel": by_the_cards(leak)}))
    with pytest.raises(AssertionError):
        for seed in range(8):
            run_hastily(play_twins(tmp_path, seed))
