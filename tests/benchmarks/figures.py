"""What a benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    holds: bool = True


class Unavailable(Exception):
    """A benchmark cannot run here. Its text says what is missing."""
