"""Names as a voice can say them. Left alone, it spells out other scripts and obeys markup."""

import re
import unicodedata
from collections.abc import Collection
from itertools import groupby

from anyascii import anyascii

from games.text import ENGLISH, Language, tr_as
from moderator.language import known
from moderator.voice.languages import is_english
from moderator.voice.respelling import in_own_spelling, respelt, with_english_opening

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_JOINING = re.compile(r"[&+](?=\s*\w)")
_JOINERS = "'’-"
_MOST_SYMBOLS = 3
_SIGNS = {"&": tr_as("& in a spoken name", "and"), "+": tr_as("+ in a spoken name", "plus")}
_NAMELESS = tr_as("spoken for a name with no letters", "our guest")
_WITH_KANJI = {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"}
# Families keep old forms of a kanji, which dictionaries lack. NFKC leaves these as they are.
_USUAL_KANJI = str.maketrans(
    "髙﨑嵜𠮷德濵栁瀨黑桒槗𣘺曻寬緖淸靑賴薰橫增閒鄕𡈽𠀋",
    "高崎崎吉徳浜柳瀬黒桑橋橋昇寛緒清青頼薫横増間郷土丈",
)
_LAST_EUROPEAN_LETTER = "\u017f"

# These leave vowels unwritten, and a word without any is spelt out letter by letter.
_WITHOUT_VOWELS = {"ARABIC", "HEBREW", "SYRIAC"}
_IMPLIED_VOWELS = {"BENGALI", "DEVANAGARI", "GUJARATI", "GURMUKHI", "KANNADA", "MALAYALAM", "TAMIL", "TELUGU"}
_CONSONANT = "(?:[cdgkstz]h|[b-df-hj-np-tv-z])"
_CLUSTER = re.compile(f"((?>{_CONSONANT}))(?={_CONSONANT})")


def speakable(name: str, language: Language) -> str:
    """Digits and letters that the language's voice reads, and never nothing."""
    name = _JOINING.sub(lambda sign: f" {language.say(_SIGNS[sign[0]])} ", name) if _words(name) else name
    untagged = _TAG.sub(" ", name)
    words = _words(untagged, language) or _words(name, language) or _symbols(name) or language.say(_NAMELESS)
    said = " ".join(respelt(words.split(), language))
    return (
        re.sub(r"[^ -]+", lambda word: with_english_opening(word[0]), said)
        if is_english(language.code)
        else said
    )


def _scripts_of(language: Language) -> Collection[str]:
    """Those that it writes its own name in. An English voice reads no accents, so it keeps none."""
    if is_english(language.code):
        return ()
    scripts = {_script(letter) for letter in known()[language.code] if letter.isalpha()}
    return scripts | _WITH_KANJI if "CJK" in scripts else scripts


def _words(text: str, language: Language = ENGLISH) -> str:
    own = _scripts_of(language)
    seen = (c for c in unicodedata.normalize("NFKC", text) if not _is_silent(c))
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" or c in _JOINERS else " " for c in seen)
    runs = (
        _as_written("".join(run), script) if script in own else _romanised("".join(run), script, language)
        for script, run in groupby(letters, _script)
    )
    return " ".join(_WORD.findall("".join(runs)))


def _as_written(run: str, script: str) -> str:
    if script == "LATIN":
        return "".join(letter if letter <= _LAST_EUROPEAN_LETTER else anyascii(letter) for letter in run)
    return run.translate(_USUAL_KANJI)


def _is_silent(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Me")


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _romanised(run: str, script: str, language: Language) -> str:
    spelt = _in_english_spelling(run, script)
    return spelt if script == "LATIN" else in_own_spelling(spelt, language)


def _in_english_spelling(run: str, script: str) -> str:
    if script == "CJK":
        return "".join(f" {anyascii(character)} " for character in run)
    plain = anyascii(run)
    if script in _WITHOUT_VOWELS:
        # A catch in the throat stands for a vowel, and so do w, v and y after a consonant.
        plain = re.sub("['`]", "a", plain.lower())
        plain = re.sub(f"({_CONSONANT})y(?!a)", r"\1i", plain)
        plain = re.sub(f"({_CONSONANT})[wv](?![ai])", r"\1u", plain)
    if script in _WITHOUT_VOWELS or (script in _IMPLIED_VOWELS and not re.search("[aeiou]", plain)):
        return _CLUSTER.sub(r"\1a", plain)
    return plain


def _symbols(name: str) -> str:
    """A name with no letters is called after its first few signs: 👑 is "crown"."""
    signs = dict.fromkeys(c for c in name if unicodedata.category(c)[0] in "SP")
    called = filter(None, map(_called, signs))
    return " ".join(list(called)[:_MOST_SYMBOLS])


def _called(sign: str) -> str:
    if unicodedata.name(sign, "").startswith("EMOJI MODIFIER"):
        return ""
    return _words(anyascii(sign)) or _words(unicodedata.name(sign, "")).lower()
