import asyncio
import io
import os
import re
import sys
import wave
from array import array

import pytest

from moderator.laptop.speech import piper
from moderator.laptop.speech.voice import CACHED_SENTENCES
from moderator.voice import Clip
from moderator.voice.languages import ENGLISH_VOICES
from tests.processes import started_with
from tests.waiting import until

pytestmark = pytest.mark.anyio

SENTENCE = "Ana has beaten Ben in a duel."
needs_piper = pytest.mark.skipif(not piper.is_installed(), reason="Piper does not install on this machine.")


async def settle(voice):
    voice.start()
    await voice.settled()
    return voice.status.sentence


async def download():
    """What the model and its configuration hold."""
    return [file.read_text() for file in await piper.download(print, ENGLISH_VOICES.piper)]


def samples(clip):
    with wave.open(io.BytesIO(clip.wav)) as wav:
        assert wav.getnframes() / wav.getframerate() == clip.seconds
        return array("h", wav.readframes(wav.getnframes()))


def is_speech(clip):
    return 1 < clip.seconds < 4 and max(samples(clip)) > 5000


async def test_espeak_speaks_before_anything_is_loaded(voice):
    assert is_speech(await voice.say(SENTENCE))
    assert voice.status.engine == "espeak"


@pytest.mark.parametrize("text", ["", " ", "\0", "..."])
async def test_nothing_to_say_gives_no_clip(voice, text):
    assert await voice.say(text) is None


async def test_a_closed_voice_gives_no_clip(voice):
    voice.close()
    assert await voice.say(SENTENCE) is None


async def test_a_sentence_is_made_once_and_the_cache_forgets_the_least_used(voice):
    kept, same, forgotten = await asyncio.gather(voice.say("Kept."), voice.say("Kept."), voice.say("Gone."))
    assert kept is same
    for number in range(CACHED_SENTENCES):
        await voice.say(str(number))
        assert await voice.say("Kept.") is kept
    assert await voice.say("Gone.") is not forgotten


def test_silence_is_trimmed_from_both_ends():
    quiet, loud = [0] * 8000, [9000, -9000] * 2000
    clip = Clip.trimmed(array("h", quiet + loud + quiet).tobytes(), 8000)
    assert sum(map(bool, samples(clip))) == len(loud)
    assert clip.seconds < 0.6


@needs_piper
async def test_offline_with_no_model_espeak_speaks_and_the_terminal_stays_clean(
    voice, monkeypatch, tmp_path, capfd
):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    assert "could not be downloaded" in await settle(voice)
    assert is_speech(await voice.say(SENTENCE))
    assert capfd.readouterr() == ("", "")


async def test_without_piper_espeak_speaks(voice, monkeypatch):
    monkeypatch.setattr(piper, "find_spec", lambda name: None)
    assert "not installed" in await settle(voice)
    assert is_speech(await voice.say(SENTENCE))


@needs_piper
async def test_a_hanging_download_holds_up_neither_speech_nor_closing(voice, hub, monkeypatch):
    asked, gone = asyncio.Event(), asyncio.Event()

    async def never_answer(path, reader):
        asked.set()
        await reader.read()
        gone.set()

    monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "600")
    async with hub(never_answer):
        voice.start()
        await asked.wait()
        assert is_speech(await voice.say(SENTENCE))
        voice.close()
        await voice.settled()
        await gone.wait()


@needs_piper
async def test_a_download_shows_progress_and_is_not_repeated_and_a_bad_model_leaves_espeak(voice, hub, capfd):
    requests, seen = [], []

    async def serve(path, reader):
        requests.append(path)
        return "a" * 40

    voice.changes.listen(lambda: seen.append(voice.status.progress))
    async with hub(serve):
        assert "would not load" in await settle(voice)
        assert (seen[1], *seen[-3:]) == (0, 1, None, None)
        assert is_speech(await voice.say(SENTENCE))
        assert all("/rhasspy/piper-voices/" in request for request in requests)

        requests.clear()
        assert (await download(), requests) == (["onnx", "json"], [])
    assert capfd.readouterr() == ("", "")


@needs_piper
@pytest.mark.parametrize("keeps_history", [True, False])
async def test_an_interrupted_download_and_a_newer_commit_leave_the_voice_there_offline(
    hub, monkeypatch, keeps_history
):
    newest, interrupted = "a" * 40, True

    async def serve(path, reader):
        commit = re.search(r"/resolve/(\w+)/", path)[1].replace("main", newest)
        there = (keeps_history or commit == newest) and not (interrupted and path.endswith(".onnx"))
        return commit if there else None

    async with hub(serve):
        with pytest.raises(OSError):
            await download()
        newest, interrupted = "b" * 40, False
        await download()
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")
        assert await download() == ["onnx", "json"]


@pytest.mark.long
async def test_piper_loads_and_speaks_in_a_process_of_its_own_and_espeak_stands_in_when_it_dies(
    voice, monkeypatch, capfd, caplog
):
    caplog.set_level("DEBUG")
    # Loading a model holds Python's lock, and so every page, in whichever process does it.
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    plain = await voice.say(SENTENCE)
    await settle(voice)
    if voice.status.engine != "piper":
        missing = re.search("not installed|could not be downloaded", voice.status.sentence)
        (pytest.skip if missing and os.environ.get("CI") != "true" else pytest.fail)(voice.status.sentence)
    natural = await voice.say(SENTENCE)
    assert is_speech(natural)
    assert natural.seconds != plain.seconds

    voice.use_language("ja")
    until(lambda: not started_with("speaking.py"))
    voice.use_language("en")
    await voice.settled()
    assert voice.status.engine == "piper"

    (process,) = started_with("speaking.py")
    process.kill()
    assert is_speech(await voice.say("Ben has beaten Ana in a duel."))
    assert "a plain voice stood in" in voice.status.sentence
    assert capfd.readouterr() == ("", "")
    assert "duel" not in caplog.text
