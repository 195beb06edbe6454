"""The guests' names, as the host types them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from anyascii import anyascii
from pydantic import BaseModel, ConfigDict

from games.names import LONGEST_NAME, check_name, folded, is_control, known_as
from games.refusal import require

MOST_GUESTS = 200
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Letters that look Latin but are not transliterated that way, and digits that pass for letters.
_LOOKS_LIKE = str.maketrans("вснрхуνρ01", "bchpxyvpol")


class Guest(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    say_as: str = ""
    playing: bool = True
    formerly: tuple[str, ...] = ()
    """Names before a rename, under which games may have been saved."""


Roster = tuple[Guest, ...]


def tidy(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", _COLOUR_CODE.sub("", typed)).split())
    return "".join(c for c in spaced if not is_control(c)).strip(" \u200b\u200e\u200f\u2060\ufeff")


def look_alike(name: str, others: Iterable[str]) -> str | None:
    """One of the others that the room could take for this name, such as René for Rene."""
    looks = _looks(name)
    return next((other for other in others if _looks(other) & looks), None)


@lru_cache(maxsize=1024)
def _looks(name: str) -> frozenset[str]:
    forms = (folded(name), folded(name).translate(_LOOKS_LIKE))
    return frozenset(re.sub(r"\W", "", anyascii(form).lower()) or form for form in forms)


def names(roster: Roster) -> list[str]:
    return [guest.name for guest in roster]


def players(roster: Roster) -> tuple[str, ...]:
    return tuple(guest.name for guest in roster if guest.playing)


def with_guest(roster: Roster, name: str) -> Roster:
    """Adds a newcomer. Someone remembered from another game is ticked to play again."""
    for guest in roster:
        if not guest.playing and folded(guest.name) == folded(name):
            return with_change(roster, guest.name, guest.model_copy(update={"playing": True}))
    require(len(roster) < MOST_GUESTS, f"The list holds {MOST_GUESTS} names. Remove some to add more.")
    return (*roster, Guest(name=check_name(tidy(name), names(roster))))


def with_guests(roster: Roster, typed: Sequence[str]) -> tuple[Roster, list[str]]:
    """Adds each name that raises no doubt, and returns the others for the host to settle."""
    queried = []
    for name in typed:
        others = [g.name for g in roster if g.playing or folded(g.name) != folded(name)]
        returning = len(others) < len(roster)
        if len(name) > LONGEST_NAME or (not returning and look_alike(name, others)):
            queried.append(name)
        else:
            roster = with_guest(roster, name)
    return roster, queried


def with_change(roster: Roster, name: str, changed: Guest) -> Roster:
    require(name in names(roster), f"{name} is no longer on the list.")
    check_name(changed.name, (other for other in names(roster) if other != name))
    require(len(changed.say_as) <= LONGEST_NAME, f"“Say it as” has {LONGEST_NAME} letters at most.")

    def carried_on(guest: Guest) -> Guest:
        former = (*guest.formerly, name) if changed.name != name else guest.formerly
        return changed.model_copy(update={"formerly": former})

    return tuple(carried_on(guest) if guest.name == name else guest for guest in roster)


def current_name(roster: Roster, name: str) -> str:
    """What the guest who played under that name is called now."""
    holders = (guest for guest in roster if folded(guest.name) == folded(name))
    former = (guest for guest in roster if known_as(name, guest.formerly))
    return next((guest.name for guest in (*holders, *former)), name)


def seated(roster: Roster, order: Sequence[str]) -> Roster:
    """Those in `order` take the first seats, and the rest keep their order behind them."""
    return tuple(sorted(roster, key=lambda g: order.index(g.name) if g.name in order else len(order)))


def without(roster: Roster, name: str) -> Roster:
    return tuple(guest for guest in roster if guest.name != name)


def with_players(roster: Roster, seated: Sequence[str]) -> Roster:
    """The roster after a game: its latecomers are in for the next one too."""
    for name in seated:
        if not known_as(name, players(roster)) and len(roster) < MOST_GUESTS:
            roster = with_guest(roster, name)
    return roster
