"""The people whom one cell names, and whether some words look like a name at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.names import LONGEST_NAME
from games.refusal import quoted
from games.text import tr
from moderator.guests.lists import replies, vocabulary
from moderator.guests.lists.rows import could_be_a_name

_SUFFIX = re.compile(r"[JS]n?r\.?|I{2,3}|IV|Ph\.?D\.?|M\.?D\.?|Esq\.?")
_ADDRESS_OR_TELEPHONE = re.compile(r"[ :–—-]+[<(]?(?:\S+@\S+\.\w+|\+?\(?\d[\d ()-]{7,}\d)[>)]?$")
_REMARK = re.compile(r"(.+?)(?: [-–—] |: |：| ?[(（]| ?(?=❌))(.+?)[)）]?")
_NOT_IN_NAMES = re.compile(
    r"[{}\[\]=|\\_@$€£%:]|<[!?a-z]{2}|\d\d\d|^\d|\w\(|^[A-Z].* [a-z]+[.!?]?$|(?:\b[a-z]{4,} ){2}"
)


@dataclass(frozen=True)
class Person:
    line: int
    name: str
    rest: tuple[str, ...] = ()
    """What else the list says of them, for the host to judge by."""
    sits_out: bool = False
    """They have declined, or are on a waiting list."""

    @property
    def beside(self) -> str:
        return " · ".join(part if len(part) <= 80 else f"{part[:79]}…" for part in self.rest[:10])


PersonOrNote = Person | str
"""Somebody, or a note for the host."""


def looks_like_a_name(name: str) -> bool:
    """It has none of the signs of a program or a bill, and is not cased as a sentence is."""
    return len(name) <= LONGEST_NAME and not _NOT_IN_NAMES.search(name)


def is_surname_first(cell: str) -> bool:
    """Such as "Roca, Inés". "Inés Roca, Tobias Wren" is likelier to be two people."""
    parts = [part for part in cell.split(", ") if not _SUFFIX.fullmatch(part)]
    return len(parts) <= 2 and "," in cell and any(" " not in part for part in cell.split(", "))


def is_only_a_reply(words: str) -> bool:
    """Whether the words are a yes or a no, and name nobody, as "coming with Ben" and an initial do."""
    return not re.search("^[A-Z]$| [A-Z][a-z]", words) and replies.coming(words) is not None


def left_out(line: int, words: str) -> str:
    return tr("Line {line} was left out, as it is not a name: {words}.", line=line, words=quoted(words))


def parted_at_and(entry: str) -> list[str]:
    """Splits "Ana and Ben" in any language, but not "José Ortega y Gasset"."""
    words = entry.split(" ")
    for place, word in enumerate(words[1:-1], 1):
        within_a_name = len(word) == 1 and place > len(words) - place - 1
        joins = word in "&/" or (word.islower() and vocabulary.AND.include(word) and not within_a_name)
        if joins and words[place - 1].rstrip(".") != "Mr":  # not translated
            return [" ".join(words[:place]).rstrip(","), *parted_at_and(" ".join(words[place + 1 :]))]
    return [entry]


def named_in(cell: Person, several: bool = False, surnames_first: bool = False) -> Iterator[PersonOrNote]:
    """The people in a cell. Its column's heading may ask for `several`, or others put `surnames_first`."""
    if len(cell.name) > 20 * LONGEST_NAME:
        yield cell
        return
    if (remark := _REMARK.fullmatch(cell.name)) and is_only_a_reply(remark[2]):
        cell = Person(
            cell.line, remark[1], (remark[2], *cell.rest), cell.sits_out or replies.declines(remark[2])
        )
    for entry in cell.name.split("; "):
        for part in _split_names(entry, several, surnames_first):
            if could_be_a_name(name := _ADDRESS_OR_TELEPHONE.sub("", part).strip(" ,;") or part):
                after = part.partition(name)[2].strip(" ,;:–—-")
                yield replace(cell, name=name, rest=(after, *cell.rest) if after else cell.rest)
            elif part:
                yield left_out(cell.line, part)


def _split_names(entry: str, several: bool, surnames_first: bool) -> list[str]:
    """With no hint from the column, "Ana & Ben" share a seat and "Ana Díaz & Ben Hart" do not."""
    parts = parted_at_and(entry)
    if len(parts) == 1 and (
        is_surname_first(entry) or (entry.count(",") == 1 and surnames_first and not several)
    ):
        return parts
    if not (several or "," in entry or all(" " in part for part in parts)):
        return [entry]
    return [name for part in parts for name in re.split(", |、", part)]
