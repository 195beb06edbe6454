import asyncio
import threading

import pytest

from games.options import settle
from games.registry import GAMES
from moderator.sitting.stale import Stale
from moderator.stage import exhibit_player
from moderator.views.exhibits import Standings
from tests.moderator.table.harness import TableHarness
from tests.seeding import TWENTY, cards, move, save_party

pytestmark = pytest.mark.anyio
NOBODY = Standings((), ())


def harness_with(data, moves=None, **settings):
    save_party(data, TWENTY[:4], moves, **settings)
    return TableHarness(data)


async def watched(harness, monkeypatch):
    """Hurries through the briefing. Gives each sentence shown, the last one said, and the wait."""
    seen, sleep = [], asyncio.sleep

    async def note(seconds):
        seen.append(
            (harness.public_state.exhibit.text, harness.heard[-1] if harness.heard else None, seconds)
        )
        await sleep(0)

    monkeypatch.setattr(exhibit_player.asyncio, "sleep", note)
    harness.table.exhibits.brief()
    for _ in range(100):
        await sleep(0)
    assert harness.public_state.exhibit is None
    return seen


@pytest.mark.parametrize("game", GAMES)
async def test_each_sentence_is_on_the_screen_while_it_is_said(tmp_path, monkeypatch, game):
    seen = await watched(harness_with(tmp_path, game=game), monkeypatch)
    chapters = GAMES[game].briefing(settle(GAMES[game].options, {}))
    assert seen == [(each, each, exhibit_player.BREATH) for chapter in chapters for each in chapter.sentences]


@pytest.mark.parametrize("game", GAMES)
async def test_a_muted_briefing_gives_about_a_minute_to_read(tmp_path, monkeypatch, game):
    harness = harness_with(tmp_path, game=game, muted=True)
    waits = [seconds for _, _, seconds in await watched(harness, monkeypatch)]
    assert harness.heard == []
    assert min(waits) > 1.5
    assert 50 < sum(waits) < 75


@pytest.mark.parametrize(
    ("wait", "told"), [(300, "After 5 minutes,"), (90, "After 1 minute and 30 seconds,"), (0, "At any time,")]
)
async def test_the_briefing_follows_the_options(tmp_path, wait, told):
    harness = harness_with(tmp_path, options={"wait": wait})
    harness.table.exhibits.brief()
    harness.table.exhibits.player.turn_to(3)
    assert harness.public_state.exhibit.text.startswith(told)
    await harness.table.change(lambda settings: settings.changed(options={"grand-emperor": {"wait": 7}}))
    assert harness.public_state.exhibit is None


async def test_stepping_on_drops_the_rest_of_the_chapter_and_past_the_last_ends_it(tmp_path):
    harness = harness_with(tmp_path)
    harness.table.exhibits.brief()
    harness.table.exhibits.player.turn_to(2)
    await asyncio.sleep(0)
    assert harness.heard == ["Any two players may agree to a duel."]
    harness.table.exhibits.player.turn_to(len(harness.public_state.exhibit.chapters))
    assert harness.public_state.exhibit is None


async def test_starting_a_game_ends_the_briefing_but_muting_does_not(tmp_path):
    harness = harness_with(tmp_path)
    harness.table.exhibits.brief()
    await harness.table.change(lambda settings: settings.changed(muted=True))
    assert harness.public_state.exhibit
    await harness.table.begin()
    assert harness.public_state.exhibit is None


async def test_a_move_ends_it_unless_the_room_is_not_to_know_of_the_move(tmp_path):
    harness = harness_with(tmp_path, [])
    harness.table.exhibits.brief()
    await harness.play(*cards(Ana="KH"))
    assert harness.public_state.exhibit
    await harness.play(move("leave", "Dev"))
    await asyncio.sleep(exhibit_player.BREATH * 1.5)
    assert (harness.public_state.exhibit, harness.heard[-1]) == (None, "Dev has left the court.")


async def test_the_apps_own_moves_wait_for_an_exhibit(tmp_path):
    table = harness_with(tmp_path, []).table
    await table.exhibits.put_up(lambda: NOBODY)
    assert table.holds.holders
    table.exhibits.player.take_down()
    assert not table.holds.holders


async def test_a_move_neither_waits_for_a_slow_exhibit_nor_is_covered_by_it(tmp_path):
    harness, read = harness_with(tmp_path, []), threading.Event()
    putting_up = asyncio.create_task(harness.table.exhibits.put_up(lambda: read.wait(10) and NOBODY))
    await asyncio.sleep(0)
    await harness.play(move("leave", "Dev"))
    read.set()
    with pytest.raises(Stale):
        await putting_up
    assert harness.public_state.exhibit is None


async def test_a_pause_for_questions_keeps_the_picture_and_then_says_the_sentence_again(tmp_path):
    harness = harness_with(tmp_path)
    player = harness.table.exhibits.player
    harness.table.exhibits.brief()
    player.turn_to(2)
    with player.changes.watch() as changed:
        await changed.wait()
    player.pause(True)
    heard = list(harness.heard)
    await asyncio.sleep(exhibit_player.BREATH * 1.5)
    assert (harness.heard, player.exhibit.sentence, player.exhibit.paused) == (heard, 1, True)
    player.pause(False)
    await asyncio.sleep(0)
    assert (harness.heard, player.exhibit.paused) == ([*heard, heard[-1]], False)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_briefing_starts_with_the_goal(game):
    assert game.briefing(settle(game.options, {}))[0].sentences[0].startswith("To win,")
