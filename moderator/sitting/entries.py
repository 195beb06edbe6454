"""What a saved game holds. Later versions must go on reading these shapes. Format 1 had no guests' ids."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    time: float = Field(ge=0, lt=2**34)
    """The laptop's wall time, in seconds since 1970."""


class Head(_Saved):
    game: str
    players: tuple[str, ...]
    options: dict[str, Any]
    imported: int = 0
    """How many of the first entries came from a record, and were not played at this table."""
    guests: dict[str, str] = {}
    """The guest's id for each name that the journal calls a player by."""
    wording: int = 0
    """As in `Play`."""


class Moved(_Saved):
    kind: Literal["move"] = "move"
    move: dict[str, Any]
    guest: str | None = None
    """The id of the latecomer whom this move brings in."""


class Undone(_Saved):
    kind: Literal["undo"] = "undo"
    steps: int = Field(ge=1)
    known: int | None = Field(default=None, ge=0)
    """The saved name for `Retraction.revealed_steps`."""


class Redone(_Saved):
    kind: Literal["redo"] = "redo"


class Clocked(_Saved):
    kind: Literal["clock"] = "clock"
    running: bool


Entry = Moved | Undone | Redone | Clocked
ENTRIES = TypeAdapter(list[Annotated[Entry, Field(discriminator="kind")]])
