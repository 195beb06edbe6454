"""Everyone whom the app knows, on the list or not, and which of them a saved name means."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.names import folded, known_as
from moderator.guests import roster
from moderator.guests.roster import UNNAMED, Guest, Roster, numbered


@dataclass(frozen=True)
class People:
    listed: Roster = ()
    removed: Roster = ()
    inherited: Roster | None = None
    """The list as format 1 left it, whose games and seats hold names and no ids."""

    @cached_property
    def _by_id(self) -> dict[str, Guest]:
        return {key: guest for guest in (*self.removed, *self.listed) for key in (*guest.aliases, guest.id)}

    @property
    def humans(self) -> "People":
        listed, removed = (tuple(g for g in some if not g.computer) for some in (self.listed, self.removed))
        return People(listed, removed, self.inherited)

    @property
    def mended(self) -> "People":
        """With usable names. Those who are off the list may share one, so each is mended alone."""
        removed = tuple(roster.mended((guest,))[0] for guest in self.removed)
        return People(roster.mended(self.listed), removed, self.inherited)

    def with_id(self, guest_id: str) -> Guest | None:
        return self._by_id.get(guest_id)

    def id_here(self, guest_id: str) -> str:
        """This device's id for a guest, from an id that may be another device's."""
        guest = self.with_id(guest_id)
        return guest.id if guest else guest_id

    def labels(self, last_known: Mapping[str, str]) -> dict[str, str]:
        """Today's name for each id. Whoever is off the list gives way to a namesake, as "Sam (2)"."""
        listed = {guest.id: guest.name for guest in self.listed}
        taken, labels = set(map(folded, listed.values())), {}
        for guest_id, name in last_known.items():
            guest = self.with_id(guest_id)
            labels[guest_id] = listed.get(guest_id) or numbered(
                guest.name if guest else name or UNNAMED, taken
            )
            taken.add(folded(labels[guest_id]))
        return labels

    def id_today(self, name: str) -> str:
        """The id of whoever has that name now. It is for a name from outside, such as a record's."""
        guest = None if name in roster.COMPUTERS else roster.called(self.listed, name)
        return guest.id if guest else _stranger(name)

    def id_in_format_1(self, name: str) -> str:
        return People(self.listed if self.inherited is None else self.inherited).id_today(name)

    def match(self, names: Sequence[str], besides: Collection[str] = ()) -> dict[str, str]:
        """The id for each player of a game that was saved without ids.

        Several guests may have had one name in turn. Then the other players' names rule some out, the order
        of the seats decides among the rest, and last the name goes to whoever had it first.
        """
        guests = (*self.listed, *self.removed) if self.inherited is None else self.inherited
        if tuple(names) == roster.players(guests) and not besides:
            return {name: People(guests).id_today(name) for name in names}
        places = {guest.id: place for place, guest in enumerate(guests)}
        bearers = {
            name: [guest for guest in guests if known_as(name, (*guest.formerly, guest.name)) is not None]
            for name in names
            # An earlier version may have listed a latecomer with no name a second time, as a stranger.
            if name not in roster.COMPUTERS and (name or not self.with_id(_stranger(name)))
        }
        found: dict[str, str] = {}

        def free(name: str) -> list[Guest]:
            return [guest for guest in bearers[name] if guest.id not in (*besides, *found.values())]

        def misfit(name: str, guest: Guest) -> tuple[int, bool]:
            crossings = sum(
                (names.index(other) < names.index(name)) != (places[other_id] < places[guest.id])
                for other, other_id in found.items()
                if other_id in places
            )
            return crossings * (guest not in self.removed), guest is roster.called(guests, name)

        while bearers:
            name = min(bearers, key=lambda each: len(free(each)))
            if candidates := free(name):
                found[name] = min(candidates, key=lambda guest: misfit(name, guest)).id
            del bearers[name]
        return {name: found.get(name) or _stranger(name) for name in names}


def _stranger(name: str) -> str:
    """An id for a name on no list: the same in every game, and never that of a guest who once had it."""
    return roster.id_from(name if name in roster.COMPUTERS else f"unlisted\0{name}")
