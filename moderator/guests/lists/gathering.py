"""What a list gave: its people, its notes, and what the host must be asked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.refusal import quoted, require
from games.text import tr
from moderator.guests.lists.people import Person, PersonOrNote, looks_like_a_name
from moderator.guests.lists.rows import MOST_ROWS

NOT_PEOPLE = tr("This does not look like a list of people.")
TOO_LONG = tr("That is too long for a guest list.")


@dataclass(frozen=True)
class Reading:
    """One way to read a list as names, such as by one of its columns."""

    label: str
    people: tuple[Person, ...]
    notes: tuple[str, ...] = ()

    @property
    def is_of_people(self) -> bool:
        """Most of its entries look like names, and they are not the same few words over and over."""
        names = [person.name for person in self.people]
        return 5 * sum(map(looks_like_a_name, names)) > 3 * len(names) and 3 * len(set(names)) > len(names)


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
        if before and " " in found.name and before.sits_out != found.sits_out:
            del people[latest[found.name]]
            line, name = before.line, quoted(found.name)
            notes.append(tr("Line {line} was left out, as {name} replied again later.", line=line, name=name))
        people[index], latest[found.name] = found, index
        require(len(people) <= 10 * MOST_ROWS, TOO_LONG)
    return Reading(label, tuple(people.values()), tuple(notes))
