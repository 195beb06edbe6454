"""A hall with an usher, where a phone's token is any word."""

from moderator.phones import Usher
from moderator.public.phone import Page
from tests.moderator.table.hall import Hall


class Venue(Hall):
    def __init__(self, data, now=1_000_000.0):
        super().__init__(data, now)
        self.usher = Usher(self.table)

    async def seat(self, *names):
        """Each name's token is the name in lower case."""
        for name in names:
            self.usher.ask(name.lower(), name, "127.0.0.1")
        await self.usher.admit(self.usher.waiting)

    async def edit_roster(self, edit):
        await self.table.change(lambda settings: settings.changed(guests=edit(settings.guests)))

    def page(self, token):
        return "".join(Page(self.room, self.usher, token).parts().values())

    def key(self, token, label):
        choices = self.usher.standing(token).choices
        return next(each.key for each in choices if f"{each.group} {each.label}".strip() == label)

    async def tap(self, token, label):
        await self.usher.act(token, self.key(token, label))
