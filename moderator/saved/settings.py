"""What the app remembers between games. It is saved, so a new field needs a default."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints, field_validator, model_validator

from games.options import Options, settle, suggestions
from games.refusal import Refusal, require
from games.registry import GAMES, game_called
from games.text import fill
from moderator.guests import roster
from moderator.guests.crests import with_crests
from moderator.guests.people import People
from moderator.guests.roster import MOST_GUESTS, Guest, Roster, id_from
from moderator.language import language_or_english

MOST_REMOVED = 500

GameId = Annotated[str, StringConstraints(pattern=r"^[^/\\:\x00]+$")]
"""A file's name, which a host may have copied or changed, and never a path."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    guests: Roster = ()
    game: str = next(iter(GAMES))
    """The game that the lobby is setting up."""
    options: dict[str, dict[str, Any]] = {}
    """The options last chosen for each game."""
    language: str = ""
    """The party's, as a code. Empty until the first console's browser, or the host, has chosen one."""
    muted: bool = False
    stings: bool = True
    goading: bool = False
    """Whether the voice goads a quiet room."""
    wordings: dict[str, int] = {}
    """For each kind of game, the next one's: see `Play.wording`."""
    camera: bool = False
    lens: Literal["front", "back"] = "back"
    current: GameId | None = None
    """The saved game that is on the table."""
    previous: GameId | None = None
    """The one last cleared from it, in case that was a mis-tap."""
    removed: Roster = ()
    """Guests who are off the list, latest last, so that past games still know their names."""
    inherited: Roster | None = None
    """The list as format 1 left it. It never changes, so neither does who played that format's games."""
    ticks: dict[str, dict[str, bool]] = {}
    """For each game that is not being set up, whether each guest was down to play it, by id."""
    dismissed: dict[str, float] = {}
    """The wall time at which the host dismissed each warning, by its English."""
    replies: dict[str, bool] = {}
    """What the lists that were opened said of each name: see `relisting.Replies`."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, saved: Any) -> Any:
        guests = saved.get("guests") if isinstance(saved, dict) else None
        if guests and isinstance(guests, list) and all(type(g) is dict and "id" not in g for g in guests):
            return {"inherited": guests, **saved}
        return saved

    @field_validator("guests")
    @classmethod
    def _no_id_twice(cls, guests: Roster) -> Roster:
        """Gives a new id to the second of two with the same, as can happen to ids made from names."""
        by_id: dict[str, Guest] = {}
        for guest in guests:
            while guest.id in by_id:
                guest = guest.model_copy(update={"id": id_from(guest.id)})
            by_id[guest.id] = guest
        return tuple(by_id.values())

    @field_validator("guests")
    @classmethod
    def _each_with_a_crest(cls, guests: Roster) -> Roster:
        return with_crests(guests)

    @property
    def people(self) -> People:
        return People(self.guests, self.removed, self.inherited)

    @property
    def next_options(self) -> Options:
        """Every option of the game that the lobby is setting up."""
        offered = game_called(self.game).options
        return settle(offered, suggestions(offered) | self.options.get(self.game, {}))

    def changed(self, guests: Iterable[Guest] | None = None, **fields: object) -> "Settings":
        """The settings after an edit. It is refused if it would leave a list that cannot be backed up."""
        guests = with_crests(tuple(self.guests if guests is None else guests), (*self.removed, *self.guests))
        changed = Settings.model_validate({**dict(self), "guests": guests, **fields})
        if changed.game != self.game and self.game in GAMES:
            changed = changed._switched_from(self.game)
        was_listed = {guest.id for guest in self.guests}
        for guest in changed.guests:
            if guest.computer and guest.id not in was_listed:
                require(
                    guest.computer in game_called(changed.game).computers, roster.computers_name(guest.name)
                )
        changed = changed.with_computers_named()
        listed = {guest.id for guest in roster.checked(self.guests, changed.guests)}
        removed = {guest.id: guest for guest in (*changed.removed, *self.guests) if guest.id not in listed}
        return changed.model_copy(update={"removed": tuple(removed.values())[-MOST_REMOVED:]})

    def with_computers_named(self) -> "Settings":
        """Each has the name that the host last gave it, or else its own in the party's language."""

        def named(guest: Guest) -> Guest:
            if not guest.computer or guest.formerly:
                return guest
            if earlier := next(
                (each for each in self.removed if each.id == guest.id and each.formerly), None
            ):
                return roster.named_apart(earlier.model_copy(update={"playing": guest.playing}), self.guests)
            name = language_or_english(self.language).say(fill(guest.computer))
            return roster.named_apart(guest.model_copy(update={"name": str.__str__(name)}), self.guests)

        return self.model_copy(
            update={"guests": tuple(map(named, self.guests)), "removed": tuple(map(named, self.removed))}
        )

    def with_guest(self, guest: Guest) -> "Settings":
        return self.changed(guests=(*self.guests, guest))

    def bringing_back(self, guest_id: str) -> "Settings":
        """Lists a removed guest again. If their name has been taken meanwhile, it gets a number."""
        guest = next((each for each in self.removed if each.id == guest_id), None)
        return self.with_guest(roster.named_apart(guest, self.guests)) if guest else self

    def including(self, guests: Iterable[Guest]) -> "Settings":
        """Lists those whom a damaged list has lost: it knows neither their id nor their name."""
        settings = self
        for guest in guests:
            if not settings.people.with_id(guest.id):
                with suppress(Refusal):
                    settings = settings.with_guest(guest)
        return settings

    def attending(self, guest_id: str, there: bool) -> "Settings":
        """Notes that a guest has come or gone, which holds for whichever game is next."""
        guests = [g.model_copy(update={"playing": there}) if g.id == guest_id else g for g in self.guests]
        ticks = {
            game: {each: tick for each, tick in kept.items() if each != guest_id}
            for game, kept in self.ticks.items()
        }
        return self.changed(guests=guests, ticks=ticks)

    def _switched_from(self, game: str) -> "Settings":
        """Brings back the players whom the chosen game last had, with its computer players."""
        ticks = {**self.ticks, game: {guest.id: guest.playing for guest in self.guests}}
        kept = ticks.pop(self.game, {})
        staying = [guest for guest in self.guests if guest.computer not in GAMES[game].computers]
        away = {guest.id: guest for guest in self.removed if guest.computer}
        for seat, guest_id in enumerate(kept):
            if guest_id in away and len(staying) < MOST_GUESTS and all(g.id != guest_id for g in staying):
                staying.insert(seat, roster.named_apart(away[guest_id], staying))
        guests = tuple(g.model_copy(update={"playing": kept.get(g.id, g.playing)}) for g in staying)
        return self.model_copy(update={"guests": guests, "ticks": ticks})
