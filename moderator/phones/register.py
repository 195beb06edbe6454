"""Which phone has which seat. A phone is known by the digest of its token; the token is never kept."""

import hashlib
from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, TypeAdapter

from games.names import folded
from games.text import tr
from moderator.edition import blocking
from moderator.guests.people import People
from storage.document import Document


class Admission(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    """Only a label, kept up to date."""
    since: float
    """The wall time at which the Moderator gave it."""
    guest: str = ""
    """The id of the guest whose seat it is. Format 1 had none."""


Seating = Mapping[str, Admission]
_SAVED = TypeAdapter(dict[str, Admission])


def phone_with(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def load(document: Document, troubles: list[str]) -> Seating:
    seating, damaged_file = document.load(_SAVED.validate_python)
    if damaged_file:
        troubles.append(
            tr(
                "The list of phones was damaged, so they must join again. It is kept as {file}.",
                file=damaged_file,
            )
        )
    return seating


async def save(document: Document, seating: Seating) -> None:
    await blocking.save(document.write, _SAVED.dump_python(dict(seating)))


def phone_of(seating: Seating, name: str) -> str | None:
    return next((phone for phone, seat in seating.items() if folded(seat.name) == folded(name)), None)


def with_ids(seating: Seating, people: People) -> Seating:
    """Gives each seat of format 1 the id of its guest."""
    return {
        phone: seat.model_copy(update={"guest": seat.guest or people.id_in_format_1(seat.name)})
        for phone, seat in seating.items()
    }


def with_current_names(seating: Seating, names: Mapping[str, str]) -> Seating:
    """Each seat takes its guest's name, or goes if that id has none any more."""
    return {
        phone: seat if seat.name == names[seat.guest] else seat.model_copy(update={"name": names[seat.guest]})
        for phone, seat in seating.items()
        if seat.guest in names
    }
