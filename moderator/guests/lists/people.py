"""The people whom one cell names, and whether some words look like a name at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from games.names import LONGEST_NAME
from games.refusal import quoted
from games.text import tr
from moderator.guests.lists import replies
from moderator.guests.lists.rows import could_be_a_name

_AND = re.compile(r"(?<!\bMr)(?<!\bMr\.),? (?:and|&|/|\+(?= \D)) ")
_SUFFIX = re.compile(r"[JS]n?r\.?|I{2,3}|IV|Ph\.?D\.?|M\.?D\.?|Esq\.?")
_ADDRESS_OR_TELEPHONE = re.compile(r"[ :–—-]+[<(]?(?:\S+@\S+\.\w+|\+?\(?\d[\d ()-]{7,}\d)[>)]?$")
_REMARK = re.compile(r"(.+?)(?: [-–—] |: | ?\(| ?(?=❌))(.+?)\)?")
_NOT_IN_NAMES = re.compile(
    r"[{}\[\]=|\\/_@$€£%:]|<[!?a-z]|\d\d\d|^\d|\w\(|\w\.[a-z]{2}"
    r"|\b(?:is|are|was|be|you|your|we|our|it|this|that|for|with|at|if|not|[Pp]lease|[Tt]hanks)\b"
    r"|^[A-Z].* [a-z]+[.!?]?$|(?:\b[a-z]{4,} ){2}"  # cased as a sentence is
)
_EMPHASIS = re.compile("</?[biu]>")
_MOST_WORDS = 7


@dataclass(frozen=True)
class Person:
    line: int
    name: str
    declined: str = ""
    """The reply, if it was no."""


PersonOrNote = Person | str
"""Somebody, or a note for the host."""


def looks_like_a_name(name: str) -> bool:
    return (
        len(name) <= LONGEST_NAME
        and len(name.split()) <= _MOST_WORDS
        and not _NOT_IN_NAMES.search(_EMPHASIS.sub("", name))
    )


def is_surname_first(cell: str) -> bool:
    """Such as "Roca, Inés". "Inés Roca, Tobias Wren" is likelier to be two people."""
    parts = [part for part in cell.split(", ") if not _SUFFIX.fullmatch(part)]
    return len(parts) <= 2 and "," in cell and any(" " not in part for part in cell.split(", "))


def is_only_a_reply(words: str) -> bool:
    """Whether the words are a yes or a no, and name nobody, as "coming with Ben" does."""
    return not re.search(" [A-Z][a-z]", words) and replies.is_reply(words)


def not_a_name(line: int, words: str) -> str:
    return tr("Line {line}: {words} was left out, as it is not a name.", line=line, words=quoted(words))


def taken_for_one(line: int, name: str) -> str:
    return tr("Line {line}: {name} was taken for one person.", line=line, name=quoted(name))


def named_in(
    line: int, cell: str, declined: str, several: bool = False, surnames_first: bool = False
) -> Iterator[PersonOrNote]:
    """The people in a cell. Its column's heading may ask for `several`, or others put `surnames_first`."""
    if len(cell) > 20 * LONGEST_NAME:
        yield Person(line, cell, declined)
        return
    remark = _REMARK.fullmatch(cell)
    if remark and len(remark[2]) > 1 and is_only_a_reply(remark[2]):  # One letter is an initial.
        cell, declined = remark[1], remark[2] if replies.declines(remark[2]) else declined
    for entry in cell.split("; "):
        for part in _split_names(entry, several, surnames_first):
            if could_be_a_name(name := _ADDRESS_OR_TELEPHONE.sub("", part).strip(" ,;") or part):
                yield Person(line, name, declined)
                if several and "," in name:
                    yield taken_for_one(line, name)
            elif part:
                yield not_a_name(line, part)


def _split_names(entry: str, several: bool, surnames_first: bool) -> list[str]:
    """With no hint from the column, "Ana & Ben" share a seat and "Ana Díaz & Ben Hart" do not."""
    if entry.count(",") == 1 and not _AND.search(entry) and (surnames_first and not several):
        return [entry]
    joined = _AND.split(entry)
    if not (several or "," in entry or all(" " in part for part in joined)):
        return [entry]
    if len(joined) == 1 and is_surname_first(entry):
        return joined
    return [name for part in joined for name in part.split(", ")]
