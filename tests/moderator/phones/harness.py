"""A table with seats for phones, where a phone's token is any word."""

from games.text import ENGLISH
from moderator.laptop.routes.phone import PhonePage
from moderator.phones import PhoneSeats
from tests.moderator.table.harness import TableHarness


class PhoneHarness(TableHarness):
    def __init__(self, data, now=1_000_000.0):
        super().__init__(data, now)
        self.phone_seats = PhoneSeats(self.table)

    async def seat(self, *names):
        """Each name's token is the name in lower case."""
        for name in names:
            self.phone_seats.ask(name.lower(), name, "127.0.0.1")
        await self.phone_seats.admit(self.phone_seats.waiting)

    async def edit_roster(self, edit):
        await self.table.change(lambda settings: settings.changed(guests=edit(settings.guests)))

    def page(self, token):
        return "".join(PhonePage(self.public_state, self.phone_seats, token, ENGLISH).parts().values())

    def key(self, token, label):
        choices = self.phone_seats.standing(token).choices
        return next(each.key for each in choices if f"{each.group} {each.label}".strip() == label)

    async def tap(self, token, label):
        await self.phone_seats.act(token, self.key(token, label))
