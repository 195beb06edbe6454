"""Which sentences whisper-tiny mishears when Piper says them. It needs `--with torch --with transformers`.

Run as a module of its own, it takes games' ids, or sentences to try.
"""

import asyncio
import io
import re
import sys
import wave
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, islice
from random import Random

import numpy as np

from games.dealing import DEALER
from games.options import settle, suggestions
from games.registry import GAMES
from moderator.laptop.speech import piper
from moderator.voice.languages import ENGLISH_VOICES
from tests.benchmarks.figures import Figure, Unavailable
from tests.games.random_play import legal_moves, positions
from tests.seeding import played

# Whisper spells these one way only, so that a name is not counted against its sentence.
NAMES = ("Mary", "David", "Susan", "Peter", "Alice", "Robert", "Linda", "Henry")
GAMES_PLAYED = {"emperor": 6}
"""Its moves are slow to list."""
RATE, WINDOW = 16_000, 25
LIKENESS = 0.9
"""Of the sounds said and those heard. Below this, more than a word's ending has been lost."""


def sentences(game):
    """One of each wording: those of the briefing, and all that random games come upon."""
    found = {}
    for seed in range(GAMES_PLAYED.get(game.id, 30)):
        options = {"wait": 180} if game.timed else {}
        options |= {DEALER.key: "app"} if DEALER in game.options and seed % 2 else {}
        start = played(
            NAMES[: max(game.seats[0], min(game.seats[-1], 2 + seed % 7))], game=game.id, **options
        )
        *_, (play, at) = islice(positions(game, seed, start=start), 200)
        offered = legal_moves(game, play.state, at)
        told = [notice.announcement for notice in game.notices(play.opening)]
        told += [each for step in play.history for each in step.step.announcements]
        told += [each for move in offered for each in game.apply(play.state, move).announcements]
        for line in (beat.line for each in told for beat in each.beats if beat.spoken):
            for wording in filter(None, (*line.choice.usual, *line.choice.apt) if line.choice else [line]):
                found.setdefault(re.sub(r"\d+", "", wording.wording), wording.text)
    chapters = game.briefing(settle(game.options, suggestions(game.options)))
    return [*found.values(), *(sentence for chapter in chapters for sentence in chapter.sentences)]


class Listener:
    def __init__(self):
        from piper.phonemize_espeak import EspeakPhonemizer
        from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

        logging.set_verbosity_error()
        try:
            self._voice = piper.Piper(*asyncio.run(piper.download(lambda _: None, ENGLISH_VOICES.piper)))
            self._processor = WhisperProcessor.from_pretrained("openai/whisper-tiny")
            self._model = WhisperForConditionalGeneration.from_pretrained("openai/whisper-tiny")
        except OSError as error:
            raise Unavailable("Piper's model or Whisper's could not be fetched.") from error
        phonemizer = EspeakPhonemizer()
        self._sounds_of = cache(lambda word: "".join(chain(*phonemizer.phonemize("en-us", word))))

    def sounds(self, text):
        """So that "dual" passes for "duel", and "scepter" for "sceptre"."""
        words = re.findall(r"[\w']+", text.lower())
        return re.sub("[ˈˌː ]", "", "".join(map(self._sounds_of, words)))

    def said(self, sentence):
        """With half a second of silence after it."""
        with wave.open(io.BytesIO(self._voice.speak(sentence).wav)) as wav:
            samples = np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / 32768
            length = len(samples) * RATE // wav.getframerate()
        resampled = np.fft.irfft(np.fft.rfft(samples)[: length // 2 + 1], length) * length / len(samples)
        return np.concatenate([resampled, np.zeros(RATE // 2)])

    def heard(self, audio):
        features = self._processor(audio, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", task="transcribe", max_new_tokens=150)
        return self._processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    def misheard(self, texts):
        """Whisper pads all it hears to 30 seconds, so only the doubtful sentences are heard alone."""
        windows = [{}]
        for text in Random(0).sample(texts, len(texts)):
            audio = self.said(text)
            if sum(map(len, windows[-1].values())) + len(audio) > WINDOW * RATE:
                windows.append({})
            windows[-1][text] = audio
        for window in windows:
            together = self.sounds(self.heard(np.concatenate([*window.values()])))
            for text, audio in window.items():
                if self.sounds(text) not in together:
                    heard = self.heard(audio)
                    if SequenceMatcher(None, self.sounds(text), self.sounds(heard), False).ratio() < LIKENESS:
                        yield text, heard


def figures(listener, title, texts):
    misheard = [*listener.misheard(texts)]
    yield Figure(f"{title}: sentences misheard", f"{len(misheard)} of {len(texts)}")
    yield from (Figure(f"  {text}", f"→ {heard}") for text, heard in misheard)


def run(asked=GAMES):
    listener = Listener()
    for game in (GAMES[each] for each in asked if each in GAMES):
        yield from figures(listener, game.title, sentences(game))
    if tried := [each for each in asked if each not in GAMES]:
        yield from figures(listener, "Given", tried)


if __name__ == "__main__":
    for figure in run(sys.argv[1:] or GAMES):
        print(figure.what, figure.measured, flush=True)
