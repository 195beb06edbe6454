"""The pace of announcements."""

import asyncio
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from games.announcement import Beat, announce, line
from games.registry import GAMES
from moderator.archive import records
from moderator.archive.timeline import timeline
from moderator.guests import roster
from moderator.stage.timing import LINGER
from moderator.voice.announcer import RELOAD_SECONDS
from tests.games.random_play import apps_cues
from tests.moderator.stage.staged_duel import (
    BOW,
    CALL,
    CARDS,
    PLAYERS,
    caption,
    data,
    duel,
    first_seen,
    first_shown,
    in_step,
    verdict,
)
from tests.moderator.table.harness import TableHarness
from tests.seeding import dealt, move, played, save_party, saved_game

__all__ = ["data"]
pytestmark = pytest.mark.anyio


async def test_each_beat_is_shown_as_the_voice_reaches_it_and_the_outcome_no_sooner(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    assert harness.time == 0, "the Moderator has been kept waiting"
    await harness.beats.finished()
    began = {what: at for at, what in harness.sounds}
    assert list(began) == ["(steel)", CALL, "(fanfare)", verdict(0), BOW]
    assert first_shown(harness, CALL) == began["(steel)"] == 0
    assert first_shown(harness, verdict(0)) == began[verdict(0)] > 3
    assert first_seen(harness, harness.table.sitting.play.public) == began[verdict(0)]
    assert first_shown(harness, BOW) == began[BOW]
    early = {
        each.kind for at, bulletin, _ in harness.posts if at < began[verdict(0)] for each in bulletin.captions
    }
    assert early == {"call"}


@pytest.mark.parametrize("muted", [True, False], ids=["muted", "no speaker"])
async def test_in_silence_it_goes_at_reading_pace(data, muted):
    harness = TableHarness(data)
    if not muted:
        harness.detach()
        await asyncio.sleep(RELOAD_SECONDS)
    await harness.table.change(lambda settings: settings.changed(muted=muted))
    began = harness.time
    await harness.rush(duel(0))
    await harness.beats.finished()
    times = [first_shown(harness, each) - began for each in (CALL, verdict(0), BOW)]
    assert times == pytest.approx([0, 2.3, 3.6], abs=0.1)
    assert harness.heard == []


async def test_the_next_sentences_are_made_while_the_sting_plays(data):
    harness = TableHarness(data)
    making = asyncio.create_task(harness.announcer.make_ahead())
    await harness.rush(duel(0))
    await asyncio.sleep(0.1)
    making.cancel()
    assert harness.heard == ["(steel)"]
    assert {CALL, verdict(0), BOW} <= set(harness.announcer.voice.asked)


async def test_a_sentence_is_not_made_again_once_its_caption_is_up(data):
    """This voice keeps no clip, as the laptop's keeps none while eSpeak stands in for Piper."""
    harness = TableHarness(data)
    await harness.rush(duel(0))
    await harness.beats.finished()
    assert harness.announcer.voice.asked == [CALL, verdict(0), BOW]


async def test_the_stings_have_their_own_switch(data):
    harness = TableHarness(data)
    await harness.table.change(lambda settings: settings.changed(stings=False))
    await harness.rush(duel(0))
    await harness.beats.finished()
    assert harness.heard == [CALL, verdict(0), BOW]


async def test_a_phone_that_reloads_in_the_middle_learns_nothing(data):
    harness = TableHarness(data)
    await harness.seat(PLAYERS[1])
    token = PLAYERS[1].lower()
    before = harness.phone_seats.standing(token)
    await harness.rush(duel(0))
    await asyncio.sleep(2)
    assert CALL in harness.page(token) and verdict(0) not in harness.page(token)
    assert harness.phone_seats.standing(token) == replace(before, choices=())
    assert PLAYERS[1] not in harness.beats.shown.play.result.out
    await harness.beats.finished()
    assert PLAYERS[1] in harness.beats.shown.play.result.out


async def test_a_phone_gets_its_choices_when_the_room_has_heard_the_claim(tmp_path):
    deal = [each.move for each in dealt(played(PLAYERS[:2], game="coup", dealer="app")).history]
    save_party(tmp_path, PLAYERS[:2], deal, game="coup", options={"dealer": "app"})
    harness = TableHarness(tmp_path)
    await harness.seat("Ana", "Ben")
    await harness.beats.finished()
    harness.stage.say(announce("aside", "Something else is still being said."))
    await harness.phone_seats.act("ana", harness.key("ana", "Tax"))
    await asyncio.sleep(1)
    assert harness.phone_seats.standing("ben").choices == harness.phone_seats.standing("ana").choices == ()
    await harness.beats.finished()
    assert "challenge" in [each.kind for each in harness.phone_seats.standing("ben").choices]


async def test_a_backlog_drops_its_flourishes_and_then_its_oldest_speech(data):
    harness = TableHarness(data)
    await harness.rush(*map(duel, range(6)))
    await harness.beats.finished()
    whole = ["(steel)", CALL, "(fanfare)", verdict(5), BOW]
    assert harness.heard == [*whole[:2], verdict(2), verdict(3), verdict(4), *whole]
    times = [first_shown(harness, verdict(number)) for number in range(6)]
    assert times == sorted(set(times))
    assert len({bulletin.view for _, bulletin, _ in harness.posts}) == 7


async def test_the_clock_runs_on_until_the_room_hears_of_the_end(data):
    harness = TableHarness(data)
    await harness.rush(*(move("leave", name) for name in PLAYERS))
    assert harness.table.sitting.play.result.over and harness.public_state.clock.running
    await harness.beats.finished()
    assert not harness.public_state.clock.running


async def test_the_countdown_does_not_end_while_the_voice_is_at_earlier_news(tmp_path):
    cards = [move("card", name, card=card) for name, card in zip(PLAYERS, CARDS, strict=True)]
    save_party(tmp_path, PLAYERS, cards, elapsed=None, options={"wait": 30})
    harness = TableHarness(tmp_path)
    await harness.table.run_clock(harness.version, True)
    await harness.beats.finished()
    harness.now += 29
    await harness.rush(duel(0))
    harness.now += 2
    await harness.rush(duel(1))
    await harness.beats.finished()
    stages = groupby(
        (clock.told, any(caption.kind == "throne" for caption in bulletin.captions))
        for _, bulletin, clock in harness.posts
    )
    assert [stage for stage, _ in stages][-3:] == [(29, False), (31, True), (None, True)]


async def test_a_picture_lapses_and_takes_a_new_name_meanwhile(data):
    harness = TableHarness(data)
    harness.stage.say(announce("duel", Beat(line("{player} bows.", player=PLAYERS[0]), "bow", PLAYERS[:1])))
    await harness.edit_roster(lambda guests: (guests[0].model_copy(update={"name": "Zed"}), *guests[1:]))
    await harness.beats.finished()
    assert (caption(harness).picture, caption(harness).names) == ("bow", ("Zed",))
    await asyncio.sleep(LINGER + 0.1)
    assert (caption(harness).picture, caption(harness).sentences) == ("", ("Zed bows.",))


async def test_an_exhibit_is_not_left_ahead_of_the_voice(data):
    harness = TableHarness(data)
    await harness.rush(duel(0))
    harness.stage.put_up(timeline(replace(harness.table.sitting.play, history=())))
    await asyncio.sleep(60)
    assert in_step(harness) and verdict(0) not in harness.heard


async def test_a_voice_that_breaks_leaves_no_old_game_on_the_screen(data):
    harness = TableHarness(data)
    harness.announcer.ready_for = None
    await harness.rush(duel(0))
    await harness.beats.finished()
    assert in_step(harness)


async def test_a_rematch_starts_its_wordings_further_on_and_its_record_keeps_them(tmp_path):
    save_party(tmp_path, PLAYERS, [])
    harness, starts = TableHarness(tmp_path), []
    for _ in range(2):
        await harness.table.clear(harness.version)
        await harness.table.begin()
        await harness.edit_roster(lambda g: (g[0].model_copy(update={"name": g[0].name + "a"}), *g[1:]))
        play = harness.table.sitting.play
        imported = await harness.table.import_record(records.export(play))
        assert saved_game(harness.data, imported).play.wording == play.wording
        starts.append(harness.restarted().table.sitting.play.wording)
    assert starts == [0, 1]


async def test_a_rename_in_mid_announcement_reaches_emperors_board(tmp_path):
    game = played(GAMES["emperor"].computers[:2], game="emperor")
    chance = Random(0)
    while not (staged := [at for at, each in enumerate(game.history) if has_own_view(each.step)]):
        for cue in apps_cues(game, chance):
            game = game.after(cue.move)
    moves = [each.move for each in game.history[: staged[0] + 1]]
    save_party(tmp_path, ("Ana", "Ben"), moves[:-1], game="emperor")
    harness = TableHarness(tmp_path)
    await harness.rush(moves[-1])
    await asyncio.sleep(0.1)
    assert harness.stage.queue.view.houses[0].name == "Ana"
    harness.posts.clear()
    ana = harness.table.settings.guests[0].id
    await harness.table.change(lambda now: now.changed(guests=roster.with_edit(now.guests, ana, name="Zoe")))
    await harness.beats.finished()
    assert {bulletin.view.houses[0].name for _, bulletin, _ in harness.posts} == {"Zoe"}


def has_own_view(step):
    return any(beat.view and not beat.reveals for told in step.announcements for beat in told.beats)
