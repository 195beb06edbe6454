"""Calling each guest up to the Moderator, at the deal and for the count."""

from random import Random

from games.announcement import Announcement, Line


class Summons:
    """Every wording of a call is heard before any comes again, and each round has another order."""

    def __init__(self) -> None:
        self._chance = Random(0)
        self._unheard: dict[str, list[int]] = {}
        self._last: tuple[object, Line] | None = None

    def worded(self, moment: object, call: Announcement) -> Announcement | None:
        """A reload, or a second console, does not make the same call again in one `moment`."""
        if (moment, call.lines[-1]) == self._last:
            return None
        self._last = moment, call.lines[-1]
        return call.reworded(self._next)

    def _next(self, line: Line) -> Line:
        if not (choice := line.choice):
            return line
        places = range(len(choice.usual))
        unheard = self._unheard.setdefault(choice.topic, [*places])
        place = unheard.pop(0)
        if not unheard:
            unheard += self._chance.sample([each for each in places if each != place], len(places) - 1)
            unheard.insert(self._chance.randint(2, len(unheard)), place)
        return choice.usual[place]
