import asyncio
import threading
from itertools import pairwise

import pytest

from games.options import settle
from games.registry import GAMES
from moderator.sitting.stale import Stale
from moderator.views.exhibits import Standings
from tests.moderator.table.harness import Sound
from tests.moderator.table.hosting import harness_with
from tests.seeding import TWENTY, cards, move

pytestmark = pytest.mark.anyio
NOBODY = Standings((), ())


async def briefed(harness):
    """Each sentence of the briefing as it goes up, and at last None, with their times."""
    shown, public = [], harness.public_state
    harness.stage.brief()
    with public.changes.watch() as changed:
        while not shown or shown[-1].what:
            shown.append(Sound(harness.time, public.exhibit and public.exhibit.text))
            changed.clear()
            if public.exhibit:
                await changed.wait()
    return shown


@pytest.mark.parametrize("game", GAMES)
async def test_each_sentence_is_on_the_screen_while_it_is_said(tmp_path, game):
    harness = harness_with(tmp_path, TWENTY[:4], game=game)
    shown = await briefed(harness)
    said = [
        " ".join(sound.what for sound in harness.sounds if this.at <= sound.at < following.at)
        for this, following in pairwise(shown)
    ]
    chapters = GAMES[game].briefing(settle(GAMES[game].options, {}))
    sentences = [each for chapter in chapters for each in chapter.sentences]
    assert said == [each.what for each in shown[:-1]] == sentences
    assert chapters[0].title == "The goal"


@pytest.mark.parametrize("game", GAMES)
async def test_a_muted_briefing_gives_about_a_minute_to_read(tmp_path, game):
    harness = harness_with(tmp_path, TWENTY[:4], game=game, muted=True)
    waits = [following.at - this.at for this, following in pairwise(await briefed(harness))]
    assert harness.heard == []
    assert min(waits) > 1.5
    assert 50 < sum(waits) < 75


@pytest.mark.parametrize(
    ("wait", "told"), [(300, "After 5 minutes,"), (90, "After 1 minute and 30 seconds,"), (0, "At any time,")]
)
async def test_the_briefing_follows_the_options(tmp_path, wait, told):
    harness = harness_with(tmp_path, TWENTY[:4], options={"wait": wait})
    harness.stage.brief()
    harness.stage.exhibit_player.turn_to(3)
    assert harness.public_state.exhibit.text.startswith(told)
    await harness.table.change(lambda settings: settings.changed(options={"grand-emperor": {"wait": 7}}))
    assert harness.public_state.exhibit is None


async def test_stepping_on_drops_the_rest_of_the_chapter_and_past_the_last_ends_it(tmp_path):
    harness = harness_with(tmp_path, TWENTY[:4])
    harness.stage.brief()
    harness.stage.exhibit_player.turn_to(2)
    await asyncio.sleep(0.1)
    assert harness.heard == ["If two of you agree to a duel, bring your cards to the Moderator."]
    harness.stage.exhibit_player.turn_to(len(harness.public_state.exhibit.chapters))
    assert harness.public_state.exhibit is None


async def test_starting_a_game_ends_the_briefing_but_muting_does_not(tmp_path):
    harness = harness_with(tmp_path, TWENTY[:4])
    harness.stage.brief()
    await harness.table.change(lambda settings: settings.changed(muted=True))
    assert harness.public_state.exhibit
    await harness.table.begin()
    assert harness.public_state.exhibit is None


async def test_a_move_ends_it_unless_the_room_is_not_to_know_of_the_move(tmp_path):
    harness = harness_with(tmp_path, TWENTY[:4], [])
    harness.stage.brief()
    await harness.play(*cards(Ana="KH"))
    assert harness.public_state.exhibit
    await harness.play(move("leave", "Dev"))
    await asyncio.sleep(60)
    assert (harness.public_state.exhibit, harness.heard[-1]) == (None, "Dev has left the court.")


@pytest.mark.parametrize("anyio_backend", ["asyncio"], ids=["real threads"])
async def test_a_move_neither_waits_for_a_slow_exhibit_nor_is_covered_by_it(tmp_path):
    harness, read = harness_with(tmp_path, TWENTY[:4], []), threading.Event()
    putting_up = asyncio.create_task(harness.table.put_up(lambda: read.wait(10) and NOBODY))
    await asyncio.sleep(0)
    await harness.rush(move("leave", "Dev"))
    read.set()
    with pytest.raises(Stale):
        await putting_up
    assert harness.public_state.exhibit is None


async def test_a_pause_for_questions_keeps_the_picture_and_then_says_the_sentence_again(tmp_path):
    harness = harness_with(tmp_path, TWENTY[:4])
    player = harness.stage.exhibit_player
    harness.stage.brief()
    player.turn_to(2)
    await asyncio.sleep(5)
    player.pause(True)
    heard = list(harness.heard)
    await asyncio.sleep(60)
    assert (harness.heard, player.exhibit.sentence, player.exhibit.paused) == (heard, 1, True)
    player.pause(False)
    await asyncio.sleep(0.1)
    assert (harness.heard, player.exhibit.paused) == ([*heard, heard[-1]], False)
