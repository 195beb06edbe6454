"""The voice in other languages. Their Piper models come from a mock hub, and eSpeak is the real one."""

import asyncio

import pytest

from moderator.language import known, language_called
from moderator.laptop.speech import espeak
from moderator.laptop.speech.kana import in_kana
from moderator.voice import speakable
from moderator.voice.languages import voices_for
from tests.moderator.laptop.speech.test_voice import is_speech, needs_piper, settle
from tests.moderator.voice.test_names import phonemes_of_espeak

pytestmark = pytest.mark.anyio

SENTENCE = "Ana hat Ben im Duell besiegt."


@pytest.mark.parametrize("code", [code for code in known() if voices_for(code).espeak and code != "en"])
async def test_espeak_has_each_voice_that_a_catalogue_names(voice, code):
    english = await voice.say("1, 2, 3, 4, 77.")
    voice.use_language(code)
    clip = await voice.say("1, 2, 3, 4, 77.")
    assert 1 < clip.seconds != pytest.approx(english.seconds, abs=0.02)


def test_an_unknown_espeak_voice_is_not_taken_for_english():
    with pytest.raises(OSError):
        espeak.speak("One.", "no-such-voice")


async def test_japanese_is_given_to_espeak_in_kana(voice):
    assert (
        in_kana("決闘は田中の勝ち。Anaは脱落です。")
        == "ケットウ ワ タナカ ノ カチ 。 アナ ワ ダツラク デス 。"
    )
    assert [in_kana(name) for name in ("Chris", "Ben", "Cleo")] == ["クリス", "ベン", "クレオ"]
    voice.use_language("ja")
    written, sounded = [await voice.say(text) for text in ("玉座", "ギョクザ")]
    assert written.seconds == pytest.approx(sounded.seconds, abs=0.05)


@pytest.mark.parametrize(
    ("name", "kana"),
    [
        ("シルヴィア", "シルビア"),
        ("髙橋", "タカハシ"),
        ("山﨑", "ヤマザキ"),
        ("いすゞ", "イスズ"),
        ("Жанна", "ジャナ"),
    ],
)
def test_a_name_is_read_in_japanese_as_a_person_would(name, kana):
    assert in_kana(speakable(name, language_called("ja"))) == kana


def test_espeak_is_given_no_kana_that_it_would_call_a_japanese_letter():
    kana = [chr(code) for code in range(ord("ァ"), ord("ヶ") + 1)]
    pairs = [first + small for first in kana for small in ("", *"ァィゥェォャュョヮーヽヾ")]
    assert [pair for pair in pairs if "(en)" in phonemes_of_espeak(in_kana(f"ミ{pair}ン"), "ja")] == []


async def test_the_host_is_told_of_a_language_that_names_no_voice(voice, monkeypatch):
    monkeypatch.setattr("moderator.voice.languages.about", lambda code: {})
    voice.use_language("ja")
    assert "can read this language" in await settle(voice)
    assert await voice.say("決闘です。") is None
    assert voice.status.engine == "none"


@needs_piper
async def test_a_model_is_fetched_when_its_language_is_chosen_and_espeak_speaks_meanwhile(
    voice, hub, monkeypatch
):
    asked, requests, answer = asyncio.Event(), [], asyncio.Event()

    async def serve(path, reader):
        requests.append(path)
        asked.set()
        await answer.wait()
        return "a" * 40

    class Loaded:
        def __init__(self, model, config):
            self.speak = lambda text: (model.name, config.read_text())

    monkeypatch.setattr("moderator.laptop.speech.piper.Piper", Loaded)
    async with hub(serve):
        voice.start()
        voice.use_language("de")
        await asked.wait()
        assert is_speech(await voice.say(SENTENCE))
        answer.set()
        await voice.settled()
    assert all("/de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx" in each for each in requests)
    assert await voice.say(SENTENCE) == ("de_DE-thorsten-medium.onnx", "json")
    assert voice.status.engine == "piper"


@pytest.mark.parametrize(
    ("code", "name", "said"),
    [
        ("ja", "佐々木 さくら", "佐々木 さくら"),
        ("ja", "ｹﾝｼﾞ・スーパー 🦊", "ケンジ スーパー"),
        ("ja", "Дмитрий", "Dmitri"),
        ("de", "Jürgen <b>Groß</b>", "Jürgen Groß"),
        ("de", "李雷", "Li Lei"),
        ("de", "Heinrich VIII Jr", "Heinrich der Achte Junior"),
        ("de", "Жанна", "Schanna"),
        ("pl", "Жанна Щукина", "Żanna Szczukina"),
        ("pl", "Krzysztof II", "Krzysztof Drugi"),
        ("fr", "Louis XIV", "Louis quatorze"),
        ("pt-BR", "Marie LI", "Marie Li"),
        ("ja", "髙橋 山﨑", "高橋 山崎"),
        ("pl", "Łucja [[Gęś]]", "Łucja Gęś"),
        ("fr", "Nguyễn", "Nguyen"),
        ("en", "Zoë Jr", "Zoe Junior"),
    ],
)
def test_a_name_keeps_the_letters_that_its_voice_reads(code, name, said):
    assert speakable(name, language_called(code)) == said
