"""What a list gave: its names, its notes, and what the host must be asked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.refusal import quoted, require
from games.text import tr
from moderator.guests.lists.people import Person, PersonOrNote, looks_like_a_name, taken_for_one
from moderator.guests.lists.rows import MOST_ROWS

NOT_PEOPLE = tr("This does not look like a list of people.")
TOO_LONG = tr("That is too long for a guest list.")
# A name with one of these in it is pointed out and not split, since it may be like Ortega y Gasset.
_AND = re.compile(" (?:&|and|und|y|et|e|i) ")


@dataclass(frozen=True)
class Reading:
    """One way to read a list as names, such as by one of its columns."""

    label: str
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    """Those who are not coming. They are not among the `names`."""

    @property
    def everyone(self) -> tuple[str, ...]:
        return self.names + self.declined

    @property
    def is_of_people(self) -> bool:
        """Most of its entries look like names, and they are not the same few words over and over."""
        likely = sum(map(looks_like_a_name, self.everyone))
        return 5 * likely > 3 * len(self.everyone) and 3 * len(set(self.everyone)) > len(self.everyone)


@dataclass(frozen=True)
class GuestList:
    readings: tuple[Reading, ...]
    question: str = ""
    """Why the host must choose among the readings. If it is empty, the first is right."""
    headed: bool = False
    """Whether a heading says that it is a list of people."""

    def noting(self, notes: Sequence[str]) -> "GuestList":
        return replace(
            self, readings=tuple(replace(each, notes=(*notes, *each.notes)) for each in self.readings)
        )


def gathered(label: str, entries: Iterable[PersonOrNote]) -> Reading:
    people: dict[int, Person] = {}
    latest: dict[str, int] = {}
    notes: list[str] = []
    for index, found in enumerate(entries):
        if isinstance(found, str):
            notes.append(found)
            continue
        # Two Sams may be two people, but a whole name with two replies is a change of mind.
        before = people.get(latest.get(found.name, -1))
        if before and " " in found.name and bool(before.declined) != bool(found.declined):
            del people[latest[found.name]]
            line, name = before.line, quoted(found.name)
            notes.append(tr("Line {line} was left out, as {name} replied again later.", line=line, name=name))
        people[index], latest[found.name] = found, index
        notes += _remarks(found)
        require(len(people) <= 10 * MOST_ROWS, TOO_LONG)
    names = tuple(person.name for person in people.values() if not person.declined)
    declined = tuple(person.name for person in people.values() if person.declined)
    return Reading(label, names, tuple(notes), declined)


def _remarks(person: Person) -> list[str]:
    line, name = person.line, quoted(person.name)
    if person.declined:
        reply = quoted(person.declined)
        return [tr("Line {line}: {name} is not coming, going by {reply}.", line=line, name=name, reply=reply)]
    if not looks_like_a_name(person.name):
        return [tr("Line {line}: check that {name} is a name.", line=line, name=name)]
    if _AND.search(person.name):
        return [taken_for_one(line, person.name)]
    return []
