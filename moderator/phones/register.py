"""Which phone has which seat. A phone is known by the digest of its token; the token is never kept."""

import asyncio
import hashlib
from collections.abc import Collection, Mapping, Sequence

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from games.names import folded
from storage.document import Document
from storage.errors import Damaged


class Seat(BaseModel):
    """Part of format 1."""

    model_config = ConfigDict(frozen=True)

    name: str
    since: float
    """The wall time at which the Moderator gave it."""


Seating = Mapping[str, Seat]
_SAVED = TypeAdapter(dict[str, Seat])


def phone_with(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def load(document: Document, troubles: list[str]) -> Seating:
    try:
        return _SAVED.validate_python(document.read() or {})
    except (Damaged, ValidationError):
        kept = document.set_aside()
        troubles.append(f"The list of phones was damaged, so they must join again. It is kept as {kept}.")
        return {}


async def save(document: Document, seating: Seating) -> None:
    await asyncio.to_thread(document.write, _SAVED.dump_python(dict(seating)))


def phone_of(seating: Seating, name: str) -> str | None:
    return next((phone for phone, seat in seating.items() if folded(seat.name) == folded(name)), None)


def with_seat(seating: Seating, phone: str, seat: Seat) -> Seating:
    """A name has one phone, so any other loses it."""
    others = {key: each for key, each in seating.items() if folded(each.name) != folded(seat.name)}
    return {**others, phone: seat}


def renamed(seating: Seating, before: Sequence[str], after: Sequence[str]) -> Seating:
    """The roster has no ids. A rename is the edit that changes one name and leaves the rest in place."""
    changed = [pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]]
    if len(before) != len(after) or len(changed) != 1:
        return seating
    ((old, new),) = changed
    phone = phone_of(seating, old)
    return with_seat(seating, phone, Seat(name=new, since=seating[phone].since)) if phone else seating


def only(seating: Seating, names: Collection[str]) -> Seating:
    known = set(map(folded, names))
    return {phone: seat for phone, seat in seating.items() if folded(seat.name) in known}
