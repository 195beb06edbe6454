"""One gettext catalogue for each language, in assets/locales. Nothing else lists the languages."""

import io
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from gettext import GNUTranslations
from itertools import takewhile

from games.refusal import Refusal, quoted, require
from games.text import ENGLISH, Language, Message, tr
from moderator.common.paths import ASSETS
from moderator.language.euphony import Euphony
from moderator.language.pseudo import PSEUDO

FOLDER = ASSETS / "locales"


class Catalogue(Language):
    """A wording that it lacks stays in English."""

    def __init__(self, code: str, compiled: bytes, euphony: str) -> None:
        self.code = code
        self._translations = GNUTranslations(io.BytesIO(compiled))
        self._euphony = Euphony(euphony)

    def word(self, message: Message, slots: Mapping[str, object], kind: Callable[[str], str] = str) -> str:
        return self._euphony.settled(super().word(message, slots, kind))

    def wording(self, message: Message) -> str:
        return self._euphony.marked(self._translated(message))

    def _translated(self, message: Message) -> str:
        if message.plural:
            return self._translations.ngettext(message.english, message.plural, message.number)
        if message.context:
            return self._translations.pgettext(message.context, message.english)
        # The empty string would give the catalogue's heading.
        return message.english and self._translations.gettext(message.english)


@cache
def known() -> dict[str, str]:
    """Each language's code, and what it calls itself."""
    codes = sorted(path.stem for path in FOLDER.glob("*.po"))
    english = {ENGLISH.code: "English"}  # not translated
    return english | {code: about(code).get("X-Name", code) for code in codes}


@cache
def about(code: str) -> dict[str, str]:
    """The fields at the head of its catalogue, read without loading the rest."""
    if code in (ENGLISH.code, PSEUDO.code):
        return {}
    with (FOLDER / f"{code}.po").open(encoding="utf-8") as file:
        head = "".join(takewhile(str.strip, file)).replace('"\n"', "")
    return dict(re.findall(r"([\w-]+): (.*?)\\n", head))


@lru_cache(maxsize=32)
def language_called(code: str) -> Language:
    """Blocks for a moment, the first time."""
    if code == PSEUDO.code:
        return PSEUDO
    exact = {each.lower(): each for each in known()}.get(code.lower().replace("_", "-"))
    require(
        exact,
        tr(
            "There is no language {code}. The known ones are {codes}.",
            code=quoted(code),
            codes=tuple(known()),
        ),
    )
    return _catalogue(exact) if exact and exact != ENGLISH.code else ENGLISH


@cache
def _catalogue(code: str) -> Catalogue:
    return Catalogue(code, compiled(code), about(code).get("X-Euphony", ""))


def language_or_english(code: str) -> Language:
    """For a code that was saved, perhaps by a version that had more languages."""
    try:
        return language_called(code or ENGLISH.code)
    except Refusal:
        return ENGLISH


def accepted(header: str) -> list[str]:
    """The tags of an Accept-Language header. Every browser lists its favourite first."""
    wishes = (each.replace(" ", "").partition(";q=") for each in header.split(",", 20)[:20])
    return [tag for tag, _, weight in wishes if tag and (not weight or weight.strip("0."))]


def nearest(wanted: Iterable[str]) -> str:
    """The first of a browser's languages that is known, in whichever region. Otherwise English."""
    for tag in (each.strip().lower().replace("_", "-") for each in wanted):
        kin = [code for code in known() if code.partition("-")[0] == tag.partition("-")[0]]
        if kin:
            return next((code for code in kin if code.lower() == tag), kin[0])
    return ENGLISH.code


@cache
def letters(code: str) -> frozenset[str]:
    """Every character in its catalogue, for cutting a typeface down to them."""
    source = FOLDER / f"{code}.po"
    return frozenset(source.read_text("utf-8") if code in known() and code != ENGLISH.code else "")


def compiled(code: str) -> bytes:
    """A published site carries it ready made. On a laptop it is made once, and kept in the user's cache."""
    with suppress(FileNotFoundError):
        return (FOLDER / f"{code}.mo").read_bytes()
    from moderator.common.cached import cached

    source = (FOLDER / f"{code}.po").read_bytes()
    return cached(source, lambda: _compile(source))


def _compile(source: bytes) -> bytes:
    # Imported here to keep them out of the start-up time.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    file = io.BytesIO()
    write_mo(file, read_po(io.BytesIO(source)))
    return file.getvalue()
