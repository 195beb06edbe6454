"""Japanese as it is pronounced. eSpeak says "Chinese letter" for a kanji, and spells out a Latin word."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from anyascii import anyascii

_LATIN = re.compile("[A-Za-z\u00c0-\u024f]+")
_KANJI = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_NEAREST = str.maketrans({"l": "r", "q": "k", "v": "b", "x": "ks"})
_SOUNDS = {
    "th": "s",
    "c(?!h[aeiou])h?": "k",
    "y(?![aeiou])": "i",
    "(?<=[aeiou])h$": "",
    r"([^aeiou])\1": r"\1",
    # Every consonant but n needs a vowel after it.
    "([dt])(?![aehiouy])": r"\1o",
    "([bfghjkmprwz]|s(?!h))(?![aeiouy])": r"\1u",
}
# For these eSpeak says "Japanese letter".
_RARE_KANA: dict[str, str | Callable[[re.Match[str]], str]] = {
    "ヴィ": "ビ",
    "ヴェ": "ベ",
    "ヴ(?=[ャュョ])": "ビ",
    "フ(?=[ャュョ])": "ヒ",
    "ヶ": "ガ",
    "ヵ": "カ",
    "([カキクケコサシスセソタチツテトハヒフヘホ]) ?[ゞヾ]": lambda kana: kana[1] + chr(ord(kana[1]) + 1),
    r"(\w) ?[ゝヽゞヾ]": r"\1\1",
    # A small kana that makes no usual pair is said in full. That one is next in Unicode.
    "[ァィゥェォャュョヮ](?<!フ[ァィェォ]|ウ[ィェォ]|ヴ[ァォ]|[テデ][ィュ]|[トド]ゥ|[シジチ]ェ|ツァ"
    "|[キギシジチニヒビピミリ][ャュョ])": lambda small: chr(ord(small[0]) + 1),
    "([アイウエオンッ])ー": r"\1\1",
}


def in_kana(text: str) -> str:
    """It blocks. The dictionary takes a second to load, the first time."""
    words = _dictionary().convert(_LATIN.sub(_sounded_out, _KANJI.sub(_if_unknown, text)))
    read = " ".join(_particles(word["orig"], word["kana"] or word["orig"]) for word in words)
    for rare, usual in _RARE_KANA.items():
        read = re.sub(rare, usual, read)
    return read


def _if_unknown(kanji: re.Match[str]) -> str:
    """The dictionary drops one that it lacks, as in a Chinese name, and with it the letters around it."""
    known = any(word["kana"] not in ("", kanji[0]) for word in _dictionary().convert(kanji[0]))
    return kanji[0] if known else _sounded_out(kanji)


def _particles(written: str, kana: str) -> str:
    """は and へ sound as "wa" and "e" when they follow a word, and the dictionary knows no grammar."""
    if written in ("は", "では", "には", "とは", "へは", "からは", "までは"):
        kana = kana[:-1] + "ワ"
    return "エ" + kana[1:] if written.startswith("へ") else kana


def _sounded_out(word: re.Match[str]) -> str:
    from jaconv import alphabet2kata

    letters = anyascii(word[0]).lower().translate(_NEAREST)
    for spelling, sound in _SOUNDS.items():
        letters = re.sub(spelling, sound, letters)
    return str(alphabet2kata(letters))


@cache
def _dictionary() -> Any:
    from pykakasi import kakasi  # Here, as only one language needs it.

    return kakasi()
