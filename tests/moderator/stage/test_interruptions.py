"""Holding, skipping and undoing while the room is being told."""

import asyncio

import pytest

from tests.moderator.stage.staged_duel import (
    BOW,
    CALL,
    caption,
    data,
    duel,
    in_step,
    verdict,
)
from tests.moderator.table.harness import TableHarness

__all__ = ["data"]
pytestmark = pytest.mark.anyio


async def test_a_hold_waits_after_the_sentence_and_skip_then_lets_one_beat_through(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await asyncio.sleep(0.1)
    harness.beats.hold(True)
    await asyncio.sleep(60)
    assert (harness.heard, caption(harness).picture, in_step(harness)) == (["(steel)", CALL], "call", False)
    harness.beats.skip()
    await asyncio.sleep(60)
    assert (harness.heard[-1], caption(harness).picture, in_step(harness)) == (verdict(0), "verdict", True)
    harness.beats.hold(False)
    await harness.beats.finished()
    assert harness.heard[-1] == BOW


async def test_skip_cuts_a_beat_short(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    for _ in range(3):
        await asyncio.sleep(0.1)
        harness.beats.skip()
    await harness.beats.finished()
    assert harness.time < 0.5 and in_step(harness)
    assert caption(harness).sentences == (CALL, verdict(0), BOW)


async def test_a_hold_made_in_silence_outlasts_later_moves_and_an_undo(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await harness.beats.finished()
    heard = harness.heard
    harness.beats.hold(True)
    await harness.rush(duel(1), duel(2))
    await asyncio.sleep(60)
    await harness.table.undo(harness.version)
    await asyncio.sleep(60)
    assert harness.heard == heard and not in_step(harness)
    harness.beats.hold(False)
    await harness.beats.finished()
    assert in_step(harness) and harness.heard[-2:] == [verdict(1), BOW]


async def test_a_phone_is_told_that_the_moderator_holds_a_result_back(data):
    harness = TableHarness(data)
    await harness.seat("Kit")
    await harness.rush(duel(0))
    assert not harness.phone_seats.standing("kit").held
    harness.beats.hold(True)
    assert harness.phone_seats.standing("kit").held


async def test_a_hold_at_any_moment_before_the_verdicts_sting_keeps_it_back(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await harness.beats.finished()
    until_verdict = next(sound.at for sound in harness.sounds if sound.what == "(fanfare)")
    await harness.rush(duel(1))
    await asyncio.sleep(until_verdict - 0.1)
    harness.beats.hold(True)
    await asyncio.sleep(60)
    assert verdict(1) not in harness.heard and not in_step(harness)
    harness.beats.hold(False)
    await harness.beats.finished()
    assert harness.heard.count(verdict(1)) == 1


async def test_undo_corrects_at_once_and_the_verdict_is_never_given(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await asyncio.sleep(1)
    await harness.table.undo(harness.version)
    (correction,) = harness.public_state.bulletin.captions
    assert (correction.kind, len(correction.sentences), in_step(harness)) == ("correction", 2, True)
    await harness.beats.finished()
    assert harness.sounds[2] == (1, correction.sentences[0])
    assert verdict(0) not in f"{harness.heard} {harness.posts}"
    await harness.table.redo(harness.version)
    assert not in_step(harness)
    await harness.beats.finished()
    assert in_step(harness) and verdict(0) in harness.heard


@pytest.mark.parametrize("heard", [False, True])
async def test_undo_brings_back_only_a_loser_whom_the_room_has_heard_of(data, heard):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await (harness.beats.finished() if heard else asyncio.sleep(1))
    await harness.table.undo(harness.version)
    for told in (harness, TableHarness(data)):
        assert ("Ben is back in the game." in caption(told).sentences) == heard


async def test_undo_still_tells_an_earlier_result_that_stands(data):
    harness = TableHarness(data)
    await harness.rush(duel(0), duel(1))
    await harness.table.undo(harness.version)
    assert (caption(harness).kind, in_step(harness)) == ("correction", False)
    await harness.beats.finished()
    assert in_step(harness) and verdict(0) in harness.heard and verdict(1) not in harness.heard


async def test_repeat_does_not_give_away_a_result_that_is_being_restored(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await harness.table.undo(harness.version)
    await harness.table.redo(harness.version)
    harness.stage.repeat()
    assert not in_step(harness)
