"""Making one list of two devices' lists, so that each person is on it once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from games.names import folded
from moderator.guests import roster
from moderator.guests.people import People
from moderator.guests.roster import MOST_ALIASES, Guest


def merged(here: People, there: People, same: Iterable[tuple[str, str]]) -> People:
    """Whoever is listed on either is listed, but for the other's computers. `same` pairs one person's ids."""
    records: dict[frozenset[str], list[Guest]] = {}
    ids = _ids_of_each(here, there, same)
    for guest in (*here.listed, *here.removed, *there.listed, *there.removed):
        records.setdefault(ids[guest.id], []).append(guest)
    people = {key: _as_one(each) for key, each in records.items()}

    wanted = (*here.listed, *(guest for guest in there.listed if not guest.computer))
    listed = [people.pop(key) for key in dict.fromkeys(ids[guest.id] for guest in wanted)]
    kept_names = {(guest.id, guest.name) for guest in here.listed}
    for place, guest in reversed(list(enumerate(listed))):
        if (guest.id, guest.name) not in kept_names and (
            told := roster.named_apart(guest, listed)
        ) is not guest:
            # It counts as a renaming, so that the other devices take it up.
            listed[place] = told.model_copy(update={"renamed": guest.renamed + 0.001})
    gone = dict.fromkeys(ids[guest.id] for guest in (*here.removed, *there.removed, *there.listed))
    removed = sorted((people[key] for key in gone if key in people), key=lambda g: bool(here.with_id(g.id)))
    return People(tuple(listed), tuple(removed), here.inherited)


def _ids_of_each(here: People, there: People, same: Iterable[tuple[str, str]]) -> dict[str, frozenset[str]]:
    """From any id of a person to all of theirs. Namesakes are one person unless either device knows both."""
    ids: dict[str, frozenset[str]] = {}

    def link(*some: str) -> None:
        whole = frozenset(some).union(*(ids.get(each, ()) for each in some))
        ids.update(dict.fromkeys(whole, whole))

    for guest in (*here.listed, *here.removed, *there.listed, *there.removed):
        link(guest.id, *guest.aliases)
    for pair in same:
        link(*pair)
    for guest, namesake in _namesakes(here.humans, there.humans):
        if not any((*map(here.with_id, ids[guest.id]), *map(there.with_id, ids[namesake.id]))):
            link(guest.id, namesake.id)
    return ids


def _namesakes(here: People, there: People) -> Iterator[tuple[Guest, Guest]]:
    """Each of theirs with each of ours, the likeliest pairs first: listed, then removed, then renamed."""
    for removed, formerly in ((False, False), (True, False), (True, True)):
        ours = defaultdict(list)
        for name, guest in _named(here, removed, formerly):
            ours[name].append(guest)
        for name, guest in _named(there, removed, formerly):
            yield from ((guest, namesake) for namesake in ours[name])


def _named(people: People, removed: bool, formerly: bool) -> Iterator[tuple[str, Guest]]:
    for guest in (*people.listed, *(people.removed if removed else ())):
        yield from ((folded(name), guest) for name in (guest.name, *(guest.formerly if formerly else ())))


def _as_one(records: Sequence[Guest]) -> Guest:
    """The first record, with the latest name and whatever it lacked."""
    first = records[0]
    if first.computer or len(records) == 1:
        return first

    def age(guest: Guest) -> tuple[float, bool, str]:
        # An earlier version noted no time of renaming, only the former name.
        given_up = any(guest.name in other.formerly for other in records if other is not guest)
        return -guest.renamed, given_up, guest.name

    latest = min(records, key=age)
    formerly = [name for guest in records for name in guest.formerly]
    formerly += [guest.name for guest in records if guest.name != latest.name]
    aliases = dict.fromkeys(key for guest in records for key in (*guest.aliases, guest.id) if key != first.id)
    return first.model_copy(
        update={
            "name": latest.name,
            "renamed": latest.renamed,
            "say_as": next((guest.say_as for guest in records if guest.say_as), ""),
            "formerly": tuple(dict.fromkeys(formerly)),
            "aliases": tuple(aliases)[:MOST_ALIASES],
        }
    )
