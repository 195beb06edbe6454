"""Contact cards, as a phone or an address book shares them."""

import re
from collections.abc import Iterator

from games.refusal import require
from games.text import tr
from moderator.guests.lists.gathering import Reading, gathered
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import MOST_ROWS, could_be_a_name
from moderator.guests.roster import tidy

BEGIN = re.compile(r"^(?=BEGIN:VCARD\s*$)", re.IGNORECASE | re.MULTILINE)
_STRAY_SPACES = re.compile(r"(?<! ) ++$(?!\n +\S)", re.MULTILINE)
"""Pasting leaves them at a line's end. Before a folded line they belong to the name."""


def read(text: str) -> Reading:
    return gathered(tr("The contact cards"), _people(text))


def _people(text: str) -> Iterator[PersonOrNote]:
    """Card by card, so that a damaged one costs no other."""
    # Thunderbird writes this word in small letters, and vobject knows it only in capitals.
    before, *cards = BEGIN.split(_STRAY_SPACES.sub("", text).replace("quoted-printable", "QUOTED-PRINTABLE"))
    require(len(cards) <= MOST_ROWS, tr("A guest list holds {most:,} contact cards at most.", most=MOST_ROWS))
    if before.strip():
        yield tr("What stands above the first contact card was left out.")
    line = 1 + before.count("\n")
    for card in cards:
        yield _person_on(card, line) or tr(
            "The contact card at line {line} was left out, as no name could be read on it.", line=line
        )
        line += card.count("\n")


def _person_on(card: str, line: int) -> Person | None:
    import vobject  # type: ignore[import-untyped]  # Slow to load, and seldom needed.

    try:
        contact = vobject.readOne(card, allowQP=True, ignoreUnreadable=True)
    except (vobject.base.VObjectError, ValueError, LookupError, TypeError, StopIteration):
        return None
    *names, email, telephone = (
        tidy(str(contact.getChildValue(field, ""))) for field in ("fn", "n", "nickname", "email", "tel")
    )
    name = next(filter(could_be_a_name, names), None)
    return Person(line, name, tuple(filter(None, (email, telephone)))) if name else None
