"""The recipients of a mail, as its To line gives them."""

import re
from collections.abc import Iterator

from games.text import tr
from moderator.guests.lists import vocabulary
from moderator.guests.lists.gathering import Reading, gathered
from moderator.guests.lists.people import Person, PersonOrNote, left_out
from moderator.guests.lists.rows import could_be_a_name
from moderator.guests.lists.typed import without_bullet
from moderator.guests.roster import tidy

_ADDRESS = re.compile(r"<[^\s<>@]+@[^\s<>@]+>")
_FIELD = re.compile(r"^([\w-]+) ?: ", re.MULTILINE)
_SURNAME_FIRST = re.compile(r'^\s*([^",<@]+,[^",<@]+?) ?(?=<[^<]*$)')
_SEMICOLON = re.compile(r';(?![^"<>@]*" ?<)|;(?= ?")')  # Not one within a quoted name.
_LONGEST_LINE = 50_000


def has_recipients(text: str) -> bool:
    """Whether most addresses are in angle brackets, as a mail has them and a sheet does not."""
    return 2 * len(_ADDRESS.findall(text)) >= max(1, text.count("@") - 4) and bool(_ADDRESS.search(text))


def read(text: str) -> Reading:
    return gathered(tr("The mail's recipients"), _people(text))


def _people(text: str) -> Iterator[PersonOrNote]:
    seen = set()
    is_a_mail = any(map(vocabulary.RECIPIENTS.include, _FIELD.findall(text)))
    for number, line in _unfolded(text):
        field = _FIELD.match(line)
        wanted = vocabulary.RECIPIENTS.include(field[1]) if field else not is_a_mail or "@" in line
        if not wanted or len(line) > _LONGEST_LINE:
            yield left_out(number, line)
            continue
        for name, address in _recipients(line[field.end() :] if field else without_bullet(line)):
            if not could_be_a_name(name):
                yield left_out(number, address or name)
            elif (name, address.lower()) not in seen:
                seen.add((name, address.lower()))
                yield Person(number, name, (address,) if address else ())


def _unfolded(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. An indented line of a mail is joined to the one before."""
    number = 1
    for line in re.split(r"\n(?![ \t])" if _FIELD.match(text) else "\n", text):
        if tidy(line):
            yield number, tidy(line)
        number += line.count("\n") + 1


def _recipients(line: str) -> Iterator[tuple[str, str]]:
    from email.headerregistry import HeaderRegistry
    from email.utils import getaddresses

    # Outlook parts them with semicolons, and so leaves the comma of "Roca, Inés" without quotes.
    for part in filter(None, (each.strip(" ,") for each in _SEMICOLON.split(line))):
        pairs = getaddresses([_SURNAME_FIRST.sub(r'"\1" ', part)]) if "@" in part else [(part, "")]
        for name, address in pairs:
            if not name and "@" not in address:
                name, address = address, "" if address else part
            yield tidy(str(HeaderRegistry()("comments", name))).strip("'"), address
