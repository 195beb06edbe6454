"""Who is shown under which name, in the game or on the list."""

from dataclasses import dataclass

from moderator.guests import roster
from moderator.guests.crests import with_crests
from moderator.guests.roster import Guest
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting
from moderator.voice.short_names import shortened


@dataclass(frozen=True)
class Names:
    settings: Settings
    sitting: Sitting | None

    @property
    def by_id(self) -> dict[str, str]:
        """The name that each guest is shown under. No two are alike."""
        listed = {guest.id: guest.name for guest in self.settings.guests}
        return listed | (self.sitting.cast.names if self.sitting else {})

    @property
    def crests(self) -> dict[str, int]:
        """By the name that each is shown under. No two in the game or on the list have the same."""
        people, by_id = self.settings.people, self.by_id
        here = (people.with_id(guest_id) or Guest(name=name, id=guest_id) for guest_id, name in by_id.items())
        named = zip(by_id.values(), with_crests(tuple(here), people.removed), strict=True)
        gone = ((guest.name, guest) for guest in people.removed)
        return {name: guest.crest or 0 for name, guest in (*gone, *named)}

    def guest_called(self, name: str) -> Guest | None:
        if guest_id := self.sitting and self.sitting.cast.id_of(name):
            return self.settings.people.with_id(guest_id)
        return roster.called(self.settings.guests, name)

    def say_as(self, name: str) -> str:
        guest = self.guest_called(name)
        return guest.say_as if guest and guest.say_as else name

    def say_briefly(self, name: str) -> str:
        """The host's own spelling is never cut, as its spaces may part syllables."""
        players = self.sitting.play.result.players if self.sitting else ()
        if (said := self.say_as(name)) != name:
            return said
        return shortened(name, [self.say_as(other) for other in players if other != name])

    def changed_since(self, earlier: "Names") -> dict[str, str]:
        """From each old name to the new."""
        was = earlier.by_id
        return {was[each]: name for each, name in self.by_id.items() if was.get(each, name) != name}
