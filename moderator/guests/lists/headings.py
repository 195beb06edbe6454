"""Telling a header from the rows under it, and which of its columns hold names."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from anyascii import anyascii

from moderator.guests.lists.rows import Row, could_be_a_name, mostly_names

ROWS_ABOVE = 20


class Heading(Enum):
    FULL = auto()
    FIRST = auto()
    LAST = auto()
    LOOSE = auto()
    """It speaks of a name, but perhaps not the guest's: "Team name"."""
    OTHER = auto()


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(words.split())})s?")


_FIRST = _any_of(
    "(?:first|given)(?:name)? (?:fore|christian|f)name vorname prenom voornaam imie fornavn fornamn"
)
_LAST = _any_of(
    "(?:last|family)(?:name)? lname surname nachname apellido cognome sobrenome achternaam nazwisko "
    "nomdefamille efternavn efternamn prijmeni"
)
_PERSON = _any_of(
    "guest player attendee participant invitee person people who friend member invite invitado gast gaste "
    "teilnehmer spieler joueur participante jugador jogador convidado goscie gosc gracze uczestnicy"
).pattern
_FULL = _any_of(
    f"name namen nom nombre nome naam navn namn jmeno imya xingming {_PERSON} {_PERSON}name name{_PERSON} "
    "(?:full|display|firstlast)name namesurname nomprenom nomcomplet nombrecompleto nomecompleto "
    "nombreyapellido nomeesobrenome (?:prenometnom|nometprenom) imieinazwisko vorundnachname"
)
# Matched as written: romanised, they would be read as Chinese, and could be a guest's name.
_JAPANESE = {
    kind: re.compile(rf"(?:{words})\s*(?:[(\uff08].*[)\uff09])?[:\uff1a]?")
    for kind, words in (
        (Heading.FULL, "[おご御]?名前|[ご御]?氏名|(?:参加|出席)者名?|ゲスト名?"),
        (Heading.FIRST, "名"),
        (Heading.LAST, "姓|苗字|名字"),
    )
}
_OTHER = _any_of(
    "e?mail(?:address)? (?:tele)?phone(?:number)? mobile tel rsvp coming attending note comment table seat "
    "diet age address city id no number date timestamp status paid team group"
)
_SECTION = re.compile(
    r"(?:wait(?:ing)?[ -]?list(?:ed)?|reserves?|subs|stand-?by|maybes?|(?:not )?(?:going|coming|attending)|"
    r"confirmed|accepted|declined|invited|can['’]?t (?:come|go|make it)|apologies|regrets|yes|no)"
    r"(?: \(?\d+\)?)?",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(?:(?:guest)?list|guests|party|games?|birthday|rsvps?)\b", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:the|your|of|s|what|is|please|enter|and|list|coming|required)\b")


def heading(cell: str) -> Heading | None:
    for kind, pattern in _JAPANESE.items():
        if pattern.fullmatch(cell[:100].strip()):
            return kind
    plain = re.sub(r"[^a-z0-9]+", " ", anyascii(re.sub(r"\(.*?\)", "", cell[:100])).lower())
    word = _FILLER.sub("", plain).replace(" ", "") or plain.strip()
    if not could_be_a_name(cell.rstrip(":")) and not _OTHER.fullmatch(word):
        return None
    personal = re.sub(r"^(?:guest|player|attendee)s?(?=first|last|sur)", "", word)
    for kind, pattern in (
        (Heading.FULL, _FULL),
        (Heading.FIRST, _FIRST),
        (Heading.LAST, _LAST),
        (Heading.OTHER, _OTHER),
    ):
        if pattern.fullmatch(personal):
            return kind
    return Heading.LOOSE if re.search(r"(?:\b|nick|user)names?\b", plain) else None


def header_in(rows: Sequence[Row]) -> Row | None:
    """The first row of several cells that names a column, in words that no guest is called."""
    for index, row in enumerate(rows[:ROWS_ABOVE]):
        if len(row.filled) > 1 and not _is_data(row) and _heads(row, rows[index + 1 :]):
            return row
    return None


def _heads(row: Row, below: Sequence[Row]) -> bool:
    kinds = [heading(cell) for cell in row.filled]
    if kinds.count(None) * 2 < len(kinds) or any(map(says_name, row.filled)):
        return True
    # "Gary, Player" is no header: with so little to go on, some word must stand over what is no name.
    return any(kinds) and any(
        any(each.cell(column) for each in below) and not mostly_names(below, column)
        for column, cell in enumerate(row.cells)
        if cell
    )


def _is_data(row: Row) -> bool:
    """Whether it has a cell that no header would, as "Guests, 12" and "Ana, no" have."""
    cells = (cell.rstrip(":.") for cell in row.filled)
    return any(not could_be_a_name(cell) and cell not in ("No", "#", "+1", "Total") for cell in cells)


def says_name(cell: str) -> bool:
    """Whether it is surely a heading, where "Friend" or "Guest" may stand for somebody."""
    return heading(cell) is not None and bool(re.search("nam|nom|nazwisko|名前|氏名", cell, re.IGNORECASE))


def is_section(line: str) -> bool:
    """Whether it heads a part of a list, as "Waiting list" does."""
    return line.endswith(":") or bool(_SECTION.fullmatch(line.strip("*_#-=—– ")))


def is_title(cell: str) -> bool:
    """Whether a list's first line is its title."""
    listing = _TITLE.search(cell) and not re.search(r"[+&]| and ", cell)
    return (
        cell.endswith(":")
        or cell.startswith("# ")
        or heading(cell) not in (None, Heading.OTHER)
        or bool(listing)
    )
