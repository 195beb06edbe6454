"""The guests' phones: who waits, who has which seat, and what each seat is shown."""

from moderator.phones.usher import Usher

__all__ = ["Usher"]
