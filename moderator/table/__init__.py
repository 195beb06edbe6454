"""The table: the one writer, which checks, applies, saves and publishes each move."""

from moderator.table.sitting import Sitting, Stamp
from moderator.table.table import Stale, Table

__all__ = ["Sitting", "Stale", "Stamp", "Table"]
