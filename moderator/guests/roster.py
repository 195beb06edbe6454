"""The list of guests. Each has an id for good, and a name that the host may change."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Annotated

from anyascii import anyascii
from pydantic import BaseModel, ConfigDict, Field

from games.names import LONGEST_NAME, check_name, folded, is_control, known_as
from games.refusal import Refusal, require
from games.registry import GAMES
from games.text import tr

MOST_GUESTS = 200
MOST_ALIASES = 32
UNNAMED = "Guest"  # not translated
"""For a guest whom an earlier version saved with no name."""
COMPUTERS = frozenset(name for game in GAMES.values() for name in game.computers)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Letters that look Latin but are not transliterated that way, and digits that pass for letters.
_LOOKS_LIKE = str.maketrans("вснрхуνρ01", "bchpxyvpol")


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(name: str) -> str:
    """An id that is the same at every start, for a computer player or a guest saved without one."""
    text = name if name in COMPUTERS else folded(name)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


COMPUTER_IDS = {id_from(name): name for name in COMPUTERS}


_Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class Guest(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    say_as: str = ""
    playing: bool = True
    formerly: tuple[str, ...] = Field(default=(), fail_fast=True)
    """Earlier names, under which a sheet of guests or a game of format 1 may still have them."""
    id: _Id = Field(default_factory=lambda given: id_from(given.get("name", "")))
    aliases: tuple[_Id, ...] = Field(default=(), fail_fast=True, max_length=MOST_ALIASES)
    """Their ids on other devices, where they were typed too."""
    renamed: float = Field(default=0, allow_inf_nan=False)
    """The wall time of their last renaming, by which a restore knows the later of two names."""
    crest: int | None = Field(default=None, ge=0)
    """Its number. They are given one when they are listed."""

    @property
    def computer(self) -> str | None:
        """For a computer player, the name by which its game's rules know it."""
        return COMPUTER_IDS.get(self.id)


Roster = tuple[Guest, ...]


def checked(before: Roster, after: Roster, most: int = MOST_GUESTS) -> Roster:
    """Returns `after`, or refuses the change. A list that is already too long may stay so, but not grow."""
    require(
        len(after) <= max(most, len(before)),
        tr("The list holds {most} names. Remove some to add more.", most=MOST_GUESTS),
    )
    unchanged = {(guest.id, guest.name, guest.say_as) for guest in before}
    for guest in after:
        if (guest.id, guest.name, guest.say_as) not in unchanged:
            _check(guest, (other.name for other in after if other is not guest))
    return after


def _check(guest: Guest, taken: Iterable[str]) -> None:
    check_name(guest.name, taken)
    if known_as(guest.name, COMPUTERS) not in (None, guest.computer):
        raise Refusal(computers_name(guest.name))
    require(
        len(guest.say_as) <= LONGEST_NAME, tr("“Say it as” has {most} letters at most.", most=LONGEST_NAME)
    )


def computers_name(name: str) -> str:
    return tr("{name} is a computer player's name. Choose another.", name=name)


def mended(saved: Roster) -> Roster:
    """Gives a usable name to whoever would fail `checked`, in a list that was saved without it."""
    guests = list(saved)
    for place, guest in enumerate(saved):
        try:
            _check(guest, (other.name for other in guests[:place]))
        except Refusal:
            name = tidy(guest.name)[:LONGEST_NAME]
            others = [other.name for other in guests if other is not guest]
            taken = set(map(folded, (*others, *COMPUTERS - {guest.computer})))
            guests[place] = guest.model_copy(
                update={
                    "name": numbered(name if folded(name) else UNNAMED, taken),
                    "formerly": (*guest.formerly, name),
                    "say_as": guest.say_as[:LONGEST_NAME],
                }
            )
    return tuple(guests)


def numbered(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is among the folded names that are `taken`."""
    others = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
    return name if folded(name) not in taken else next(each for each in others if folded(each) not in taken)


def named_apart(guest: Guest, others: Iterable[Guest]) -> Guest:
    """The guest, with a number after their name if one of the others has it."""
    name = numbered(guest.name, {folded(other.name) for other in others if other.id != guest.id})
    return guest if name == guest.name else guest.model_copy(update={"name": name})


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


def alphabetically(name: str) -> tuple[str, str]:
    """Sorts guests into the one order that they have on every screen."""
    return anyascii(name).casefold(), name


def in_order(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names, key=alphabetically))


def called(roster: Roster, name: str) -> Guest | None:
    wanted = folded(name)
    return next((guest for guest in roster if folded(guest.name) == wanted), None)


def with_guest(roster: Roster, name: str) -> Roster:
    """Adds a newcomer. Someone remembered from another game is ticked to play again."""
    for guest in roster:
        if not guest.playing and (folded(guest.name) == folded(name) or guest.computer == name):
            return with_edit(roster, guest.id, playing=True)
        require(guest.computer != name, tr("That computer is already here, as {name}.", name=guest.name))
    name = tidy(name)
    return checked(roster, (*roster, Guest(name=name, id=id_from(name) if name in COMPUTERS else new_id())))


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


def listed_as(roster: Roster, sheet: Sequence[str]) -> list[Guest | None]:
    """For each name on a sheet, the guest who has or had it. No guest answers for two lines."""
    found: list[Guest | None] = [None] * len(sheet)
    for had in (False, True):
        free = [guest for guest in roster if guest not in found]
        for line, name in enumerate(sheet):
            bearers = (g for g in free if known_as(name, g.formerly if had else (g.name,)))
            if not found[line] and (guest := next(bearers, None)):
                found[line] = guest
                free.remove(guest)
    return found


def with_edit(roster: Roster, guest_id: str, **fields: object) -> Roster:
    """Changes those fields alone, so that it undoes nothing that another console has done meanwhile."""
    require(any(guest.id == guest_id for guest in roster), tr("That guest is no longer on the list."))

    def edited(guest: Guest) -> Guest:
        if fields.get("name", guest.name) == guest.name:
            return guest.model_copy(update=fields)
        formerly = tuple(dict.fromkeys((*guest.formerly, guest.name)))
        # Later than the last renaming, even if that was on a device whose clock is ahead.
        renamed = max(time.time(), guest.renamed + 0.001)
        return guest.model_copy(update={**fields, "formerly": formerly, "renamed": renamed})

    return checked(roster, tuple(edited(guest) if guest.id == guest_id else guest for guest in roster))


def ticked(roster: Roster, ids: Collection[str], playing: bool) -> Roster:
    return tuple(g.model_copy(update={"playing": playing}) if g.id in ids else g for g in roster)


def seated(roster: Roster, order: Sequence[str]) -> Roster:
    """Those in `order` take the first seats, and the rest keep their order behind them."""
    return tuple(sorted(roster, key=lambda g: order.index(g.name) if g.name in order else len(order)))


def without(roster: Roster, name: str) -> Roster:
    return tuple(guest for guest in roster if guest.name != name)
