import ctypes
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.text import ENGLISH
from moderator.laptop.speech import espeak
from moderator.voice import speakable
from moderator.voice.phrases import LONGEST_PHRASE, phrases


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Mary-Jane O’Neil", "Mary-Jane O'Neil"),
        ("Řehoř", "Rehor"),
        ("Zsofia Pfeiffer", "Zsofia Pfeiffer"),
        ("Luc LE GALL", "Luc Le Gall"),
        ("AJ SMITH", "AJ Smith"),
        ("Zoe\u0308", "Zoe"),
        ("Sa\u200bm", "Sam"),
        ("Дмитрий", "Dmitriy"),
        ("李雷", "Lee Lei"),
        ("さくら", "sakura"),
        ("محمد", "mahamad"),
        ("علي", "ali"),
        ("نور", "nur"),
        ("שרה", "sarah"),
        ("कमल", "kamal"),
        ("प्रिया", "priya"),
        ("Ana 🎉", "Ana"),
        ("👑👑👑", "crown"),
        ("❤️", "heart"),
        ("👍🏽", "thumbsup"),
        ("???", "question mark"),
        ("<b>Bo</b>", "Bo"),
        ("<Bo>", "Bo"),
        ('Al<break time="9s"/>', "Al"),
        ("[[Bo]]", "Bo"),
        ("Bo\0", "Bo"),
        ("\0", "our guest"),
    ],
)
def test_a_name_is_said_as_a_name(name, said):
    assert speakable(name, ENGLISH) == said


def phonemes_of_piper(sentence):
    from piper.phonemize_espeak import EspeakPhonemizer

    return "".join(map("".join, EspeakPhonemizer().phonemize("en-us", sentence)))


def phonemes_of_espeak(sentence, voice="en-us"):
    library, _ = espeak._library()
    library.espeak_SetVoiceByName(voice.encode())
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    utf8, ipa = 1, 2
    return library.espeak_TextToPhonemes(ctypes.byref(ctypes.c_char_p(sentence.encode())), utf8, ipa).decode()


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("TOM", "tɑːm"),
        ("AMY", "eɪmi"),
        ("JO", "dʒoʊ"),
        ("AJ", "eɪdʒeɪ"),
        ("MARY-JO NG", "mɛɹidʒoʊɪŋ"),
        ("Sam A.", "sæmeɪ"),
        ("A.J.", "eɪdʒeɪ"),
        ("Henry VIII", "hɛnɹiðɪeɪtθ"),
        ("Malcolm X", "mælkəmɛks"),
        ("Ms Ng", "mɪzɪŋ"),
        ("Bo Jr.", "boʊdʒuːnjɚ"),
        ("Ana & Ben", "ɑːnəændbɛn"),
        ("Ana +1", "ɑːnəplʌswʌn"),
        ("Хлоя", "klɔɪə"),
        ("Джон", "dʒɑːn"),
        ("Dhruv", "dɹʌv"),
    ],
)
@pytest.mark.parametrize("phonemes", [phonemes_of_piper, phonemes_of_espeak])
def test_the_engines_sound_a_name_as_a_person_would(name, sounds, phonemes):
    if phonemes is phonemes_of_piper:
        pytest.importorskip("piper")
    said = phonemes(f"{speakable(name, ENGLISH)} wins the duel.")
    assert re.sub("[ˈˌʲ ]", "", said).startswith(f"{sounds}wɪnz")


@given(st.text(st.characters(), max_size=60))
def test_any_text_becomes_plain_words(name):
    assert re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9' -]*", speakable(name, ENGLISH))


def test_a_short_sentence_is_made_whole():
    assert phrases("Ana, Ben and Cleo win. Bow to them.") == ["Ana, Ben and Cleo win. Bow to them."]


def test_a_long_list_is_cut_between_names():
    sentence = ", ".join(f"Guest Number {n}" for n in range(20)) + " win."
    *first, last = phrases(sentence)
    assert " ".join([*first, last]) == sentence
    assert all(piece.endswith(",") for piece in first)
    assert max(map(len, [*first, last])) <= LONGEST_PHRASE


def test_a_long_sentence_without_commas_is_cut_too():
    assert max(map(len, phrases("la " * 200))) <= LONGEST_PHRASE
