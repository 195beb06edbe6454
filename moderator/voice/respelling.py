"""Words that the engines spell out or misread in a name, written as a person would say them."""

import re
from collections.abc import Iterator, Sequence

from games.text import Language, tr_as

# Translators: each rule is a spelling, then = and how to write it for your language's voice. ^ is the
# start of a word, $ its end, and [ab] is a or b. The first rule that fits a place is used there.
_WORDS = tr_as(
    "spoken: rules for any name",
    "^ms$=miz ^mx$=mix ^jn?r$=junior ^sn?r$=senior ^ng$=ing ^li$=lee ^xi$=shee ^a$=eh ^shch=sh ^dzh=j",
)
# Translators: as above, for a name from another script, which has been spelt as in English.
_ROMANISED = tr_as("spoken: rules for a romanised name", "shch=sh dzh=j")
_ORDINALS = tr_as(
    "spoken: II to XX after a name",
    "the 2nd, the 3rd, the 4th, the 5th, the 6th, the 7th, the 8th, the 9th, the 10th, the 11th, the 12th, "
    "the 13th, the 14th, the 15th, the 16th, the 17th, the 18th, the 19th, the 20th",
)
_NUMERALS = "II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split()  # noqa: SIM905
_SHORT_NAMES = {"AL", "BO", "DI", "ED", "EM", "JO", "LI", "LU", "MO", "OZ", "TY", "VI", "WU", "XI", "YU"}
# The English engines name the letters of any opening that no English word has.
_OPENINGS = {
    r"([bdgk])h(?=[lmnrv])": r"\1",
    "ts(?=v)": "s",
    "tch": "ch",
    "ks": "kes",
    "(?!p[tf]|zs)(zh|[bdgkptvz])(?=[bcdfgkpqtvx]|(?<![pt])s|z)": r"\1e",
    "([ghps])(?=r[bdfgjkpstvz])(r)": r"\1e\2",
}


def in_own_spelling(romanised: str, language: Language) -> str:
    """Жанна is Zhanna to an English reader, and Schanna to a German one."""
    return _by_rules(romanised, language.say(_ROMANISED))


def respelt(words: Sequence[str], language: Language) -> Iterator[str]:
    rules = language.say(_WORDS)
    capitals = [word for word in words if word.isupper() and len(word) > 2 and word not in _NUMERALS]
    for index, word in enumerate(words):
        # As in "Luc LE GALL", or in a name that is all in capitals.
        shouted = bool(capitals) and (all(map(str.isupper, words)) or capitals[-1] in words[index:])
        # A numeral of one letter is likelier to be an initial.
        if index and word in _NUMERALS and len(word) > 1 and not (shouted and word in _SHORT_NAMES):
            yield language.say(_ORDINALS).split(", ")[_NUMERALS.index(word)]
        else:
            yield "-".join(_by_rules(_unshouted(part, shouted), rules) for part in word.split("-"))


def with_english_opening(word: str) -> str:
    if re.search("[aeiouy]", word):
        for opening, said in _OPENINGS.items():
            if found := re.match(opening, word, re.IGNORECASE):
                return (found.expand(said) + word[found.end() :]).capitalize()
    return word


def _unshouted(word: str, shouted: bool) -> str:
    """Two capitals are initials, as in AJ, unless they make a name or the whole name is in capitals."""
    initials = len(word) <= 2 and word not in _SHORT_NAMES and not (shouted and word[1:] and word[1] != "J")
    return word.title() if word.isupper() and not initials else word


def _by_rules(word: str, rules: str) -> str:
    if len(word) == 2 and word.isupper():
        return word
    spellings, sounds = zip(*(rule.split("=") for rule in rules.split()), strict=True)

    def sound(found: re.Match[str]) -> str:
        said: str = sounds[(found.lastindex or 1) - 1]
        return said.capitalize() if found[0][0].isupper() else said

    return re.sub("|".join(f"({each})" for each in spellings), sound, word, flags=re.IGNORECASE)
