import io
import wave

import numpy as np
import pytest

from moderator.laptop.speech import espeak
from moderator.voice.stings import RECIPES, sting


def samples(clip):
    with wave.open(io.BytesIO(clip.wav)) as wav:
        return np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / 32768


def decibels(clip):
    return 10 * np.log10(np.mean(samples(clip) ** 2))


@pytest.mark.parametrize("name", RECIPES)
def test_a_sting_is_short_as_loud_as_speech_and_neither_clips_nor_clicks(name):
    clip, speech = (
        sting(name),
        espeak.speak("The factions have been counted, and the empire is safe.", "en-us"),
    )
    assert 0.5 < clip.seconds < 2
    assert abs(decibels(clip) - decibels(speech)) < 5
    assert np.abs(samples(clip)).max() < 0.9
    assert np.abs(samples(clip)[-50:]).max() < 0.02


def test_no_two_stings_sound_alike():
    def spectrum(name):
        power = np.abs(np.fft.rfft(samples(sting(name)), 2**16)[: 2**15]) ** 2
        return power.reshape(512, -1).sum(axis=1)

    likeness = np.corrcoef([spectrum(name) for name in RECIPES]) - np.eye(len(RECIPES))
    assert likeness.max() < 0.7
