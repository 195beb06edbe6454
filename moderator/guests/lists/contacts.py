"""Contact cards, as a phone or an address book shares them."""

import re
from collections.abc import Iterator

from games.refusal import require
from games.text import tr
from moderator.guests.lists.gathering import Reading, gathered
from moderator.guests.lists.people import Person, PersonOrNote
from moderator.guests.lists.rows import MOST_ROWS, could_be_a_name
from moderator.guests.roster import tidy

_BEGIN = re.compile(r"^(?=BEGIN:VCARD\s*$)", re.IGNORECASE | re.MULTILINE)
# Only these reach the parser, which is slow on a photo and stops at any line that it cannot read.
_NAMING = re.compile(
    r"^(?:\w+\.)?(?:FN|N|NICKNAME)[;:](?:.*=\n|.*\n(?=[ \t]))*.*", re.IGNORECASE | re.MULTILINE
)


def are_cards(text: str) -> bool:
    return bool(_BEGIN.search(text))


def read(text: str) -> Reading:
    return gathered(tr("The contact cards"), _people(text))


def _people(text: str) -> Iterator[PersonOrNote]:
    before, *cards = _BEGIN.split(text)
    require(len(cards) <= MOST_ROWS, tr("A guest list holds {most:,} contact cards at most.", most=MOST_ROWS))
    if before.strip():
        yield tr("What stands above the first contact card was left out.")
    line = 1 + before.count("\n")
    for card in cards:
        if could_be_a_name(name := tidy(_name_on(card))):
            yield Person(line, name)
        else:
            yield tr(
                "The contact card at line {line} was left out, as no name could be read on it.", line=line
            )
        line += card.count("\n")


def _name_on(card: str) -> str:
    import vobject  # type: ignore[import-untyped]  # Slow to load, and seldom needed.

    lines = "\n".join(["BEGIN:VCARD", *_NAMING.findall(card[:200_000]), "END:VCARD"])
    try:
        contact = vobject.readOne(lines[:5000], allowQP=True)
    except (vobject.base.VObjectError, ValueError, LookupError, TypeError):
        return ""
    names = (str(contact.getChildValue(field, "")).strip() for field in ("fn", "n", "nickname"))
    return next(filter(None, names), "")
