"""Giving each guest a crest of their own, by its number in moderator/look/crests.py."""

from collections.abc import Iterable

from moderator.guests.roster import Guest, Roster

CRESTS = 216


def with_crests(listed: Roster, others: Iterable[Guest] = ()) -> Roster:
    """Whoever has none, or an earlier guest's, gets the first that is free. Those of `others` go last."""
    held: dict[int | None, Guest] = {}
    for guest in listed:
        held.setdefault(guest.crest, guest)
    spared = {guest.crest for guest in others}
    free = iter(sorted((each for each in range(CRESTS) if each not in held), key=spared.__contains__))
    return tuple(
        guest
        if guest.crest is not None and held[guest.crest] is guest
        else guest.model_copy(update={"crest": next(free, guest.crest or 0)})
        for guest in listed
    )
