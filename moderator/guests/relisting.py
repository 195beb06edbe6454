"""Where each person on a list is put. What the host did since the list was last opened stands."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from games.names import folded
from moderator.guests.lists import Person
from moderator.guests.roster import Guest

MOST_REMEMBERED = 500

Replies = Mapping[str, bool]
"""For each folded name, whether the last list that had it said that they sit out."""


class Place(Enum):
    PLAYS = auto()
    SITS_OUT = auto()
    LEFT_OUT = auto()


def proposed(person: Person, guest: Guest | None, before: Replies) -> Place:
    """`guest` is who they are on the app's list, if they are on it. Only a new reply moves a guest."""
    earlier = before.get(folded(person.name))
    if guest is None and earlier is not None:
        return Place.LEFT_OUT
    sits_out = not guest.playing if guest and person.sits_out == bool(earlier) else person.sits_out
    return Place.SITS_OUT if sits_out else Place.PLAYS


def remembering(before: Replies, people: Sequence[Person]) -> dict[str, bool]:
    latest = {folded(person.name): person.sits_out for person in people}
    older = {name: reply for name, reply in before.items() if name not in latest}
    return dict([*older.items(), *latest.items()][-MOST_REMEMBERED:])
