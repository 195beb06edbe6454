"""What the host is told when an engine fails. Windows' rules are mocked; the engines are real."""

import asyncio
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from moderator.laptop.speech import espeak, espeak_data, piper
from moderator.laptop.speech.voice import Voice
from moderator.party import readiness
from moderator.voice import status
from moderator.voice.languages import ENGLISH_VOICES
from tests.moderator.laptop.speech.test_voice import needs_piper

pytestmark = pytest.mark.anyio


@pytest.fixture
async def started(monkeypatch):
    """Starts a voice. `natural` stands for Piper's class; without it, Piper is not installed."""
    voices = []

    async def start(natural=None):
        monkeypatch.setattr(piper, "is_installed", lambda: natural is not None)
        monkeypatch.setattr(piper, "download", lambda *_: asyncio.sleep(0, ()))
        monkeypatch.setattr(piper, "Piper", natural)
        voices.append(Voice())
        voices[-1].start()
        await voices[-1].settled()
        return voices[-1]

    yield start
    for voice in voices:
        voice.close()


def failing(error):
    def fail(*_):
        raise error

    return fail


def mute_about(word, speak=espeak.speak):
    return lambda text, voice=ENGLISH_VOICES.espeak: 1 / 0 if word in text else speak(text, voice)


async def test_nothing_is_claimed_before_an_engine_has_spoken():
    assert "speaking" not in Voice().status.sentence


async def test_without_the_visual_cpp_runtime_neither_engine_loads_and_the_remedy_is_given(
    started, monkeypatch
):
    monkeypatch.setattr(status, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(espeak, "_library", failing(FileNotFoundError("Could not find module espeak-ng.dll")))
    voice = await started(failing(ImportError("DLL load failed while importing onnxruntime_pybind11_state")))
    assert await voice.say("Ana wins.") is None
    finding = readiness.voice(voice.status)
    assert not finding.ready and voice.status.warning.startswith("No voice")
    assert "Visual C++" in finding.detail and "plain voice" not in finding.detail


async def test_with_neither_engine_installed_the_host_is_told_to_read_aloud(started, monkeypatch):
    monkeypatch.setattr(espeak, "_library", espeak._library.__wrapped__)
    monkeypatch.setitem(sys.modules, "espeakng_loader", None)
    voice = await started()
    assert voice.status.engine == "none" and "read the captions aloud" in voice.status.sentence


@pytest.mark.parametrize(
    ("both", "told"), [(False, "a plain voice stood in"), (True, "No voice could say a recent sentence")]
)
async def test_a_sentence_that_fails_is_reported_until_several_have_gone_well(
    started, monkeypatch, both, told
):
    if both:
        monkeypatch.setattr(espeak, "speak", mute_about("Ben"))
    voice = await started(lambda: SimpleNamespace(speak=mute_about("Ben")))
    assert readiness.voice(voice.status).ready
    assert (await voice.say("Ben wins.") is None) == both
    await voice.say("Ana wins.")
    assert told in voice.status.sentence and "start it again" in voice.status.sentence
    assert voice.status.warning and not readiness.voice(voice.status).ready
    for number in range(8):
        await voice.say(f"{number}.")
    assert readiness.voice(voice.status).ready


async def test_a_sentence_that_failed_is_tried_again(started, monkeypatch):
    voice = await started()
    with monkeypatch.context() as patch:
        patch.setattr(espeak, "_library", failing(OSError()))
        assert await voice.say("Ana wins.") is None
    assert "speaking" not in voice.status.sentence
    assert await voice.say("Ana wins.")


@needs_piper
async def test_a_piper_that_cannot_start_is_not_blamed_on_the_download(monkeypatch, tmp_path):
    monkeypatch.setattr(piper, "_espeak_data", lambda: tmp_path)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ImportError):
        await piper.download(print, ENGLISH_VOICES.piper)


def test_the_copy_avoids_a_temporary_folder_under_the_users_name(monkeypatch, tmp_path):
    data = tmp_path / "José" / "espeak-ng-data"
    data.mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(data.parent))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path))
    assert espeak_data.readable(data).parent.parent == tmp_path


SPEAK = """
import ctypes
from moderator.laptop.speech import espeak, piper

def as_on_windows(path):
    return path.decode("cp1252").encode()

library = ctypes.CDLL(__import__("espeakng_loader").get_library_path())
initialize = library.espeak_Initialize
library.espeak_Initialize = lambda a, b, path, c: initialize(a, b, as_on_windows(path), c)
ctypes.CDLL = lambda _: library
assert espeak.speak("Ana has beaten Ben.", "en-us").seconds > 1

from piper import espeakbridge, phonemize_espeak
phonemizer = phonemize_espeak.EspeakPhonemizer(as_on_windows(bytes(piper._espeak_data())).decode())
assert "José" in espeakbridge.__file__ and phonemizer.phonemize("en-us", "Ana has beaten Ben.")[0]
"""


@needs_piper
def test_both_engines_read_their_data_when_installed_under_a_name_with_an_accent(tmp_path):
    for package in ("espeakng_loader", "piper"):
        installed = Path(find_spec(package).origin).parent
        shutil.copytree(installed, tmp_path / "José" / package, ignore=espeak_data._other_languages)
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "José"), "ORT_DISABLE_TELEMETRY": "1"}
    subprocess.run([sys.executable, "-c", SPEAK], env=environment, check=True, timeout=60)
