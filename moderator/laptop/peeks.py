"""A guest's look at their cards on their own phone, which the console's reminder counts."""

from moderator.console.services import Services
from moderator.views.phone import Seated


async def note_peek(services: Services, token: str, hand: str) -> None:
    """Counts the look, unless it was at an older hand, which a phone that has just woken may show."""
    seat, sitting = services.phone_seats.standing(token), services.table.stage.beat_player.shown
    if sitting and isinstance(seat, Seated) and seat.private and hand == seat.hand:
        await services.loan.count_as_shown(sitting.play, seat.name)
