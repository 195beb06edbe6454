"""Names and sentences, made ready for a page. Whatever goes in stays text."""

import math
import re
import textwrap
from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup, escape

from moderator.language import said
from moderator.look.direction import RIGHT_TO_LEFT
from moderator.look.text_width import width

LONGEST_WORD = 18
LONGEST_PAGE = 170
"""In letters: what the big screen's caption holds at a size that the back of the room can read."""

_WIDE_STOPS = "、。\uff01\uff1f"
"""Each holds the space that follows it."""
_AFTER_A_COMMA = re.compile("(?<=,) |(?<=、)")
# In escaped text. Hebrew is often typed with an apostrophe or a quotation mark inside a word.
_RIGHT_TO_LEFT_WORDS = re.compile(f"{RIGHT_TO_LEFT}+(?:(?:[ \u200c’-]|&#3[49];)+{RIGHT_TO_LEFT}+)*")


def isolated(sentence: str) -> Markup:
    """Two Arabic or Hebrew names with only a comma between them would otherwise change places."""
    return Markup(_RIGHT_TO_LEFT_WORDS.sub(r"<bdi>\g<0></bdi>", str(escape(said(sentence)))))


def jointed(text: str) -> Markup:
    """Lets a word that is too long for a tile break into even parts. The stylesheet adds the hyphen."""
    return Markup(re.sub(r"\w+", lambda word: _by_script(word[0]), str(escape(text))))


def _by_script(word: str) -> str:
    """In a Japanese sentence no space sets a Latin name apart."""
    return "<wbr>".join(_with_joints("".join(run)) for _, run in groupby(word, lambda each: width(each) > 1))


def _with_joints(word: str) -> str:
    parts = math.ceil(width(word) / LONGEST_WORD)
    joint = "<wbr>" if width(word) > len(word) else '<span class="joint"></span>'
    return joint.join(textwrap.wrap(word, math.ceil(len(word) / parts))) if parts > 1 else word


def paged(sentences: Iterable[str]) -> list[str]:
    """A page ends with a sentence, or where that is too long for one, at a comma."""
    pages: list[str] = []
    for sentence in map(said, sentences):
        for part in _AFTER_A_COMMA.split(sentence) if width(sentence) > LONGEST_PAGE else [sentence]:
            if pages and width(longer := _run_on(pages[-1], part)) <= LONGEST_PAGE:
                pages[-1] = longer
            else:
                pages.append(part)
    return pages


def _run_on(page: str, part: str) -> str:
    return page + part if page.endswith(tuple(_WIDE_STOPS)) else f"{page} {part}"
