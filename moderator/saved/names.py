"""Who is shown under which name, in the game or on the list."""

from dataclasses import dataclass

from moderator.guests import roster
from moderator.guests.roster import Guest
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting


@dataclass(frozen=True)
class Names:
    settings: Settings
    sitting: Sitting | None

    @property
    def by_id(self) -> dict[str, str]:
        """The name that each guest is shown under. No two are alike."""
        listed = {guest.id: guest.name for guest in self.settings.guests}
        return listed | (self.sitting.cast.names if self.sitting else {})

    def guest_called(self, name: str) -> Guest | None:
        if guest_id := self.sitting and self.sitting.cast.id_of(name):
            return self.settings.people.with_id(guest_id)
        return roster.called(self.settings.guests, name)

    def say_as(self, name: str) -> str:
        guest = self.guest_called(name)
        return guest.say_as if guest and guest.say_as else name

    def changed_since(self, earlier: "Names") -> dict[str, str]:
        """From each old name to the new."""
        was = earlier.by_id
        return {was[each]: name for each, name in self.by_id.items() if was.get(each, name) != name}
