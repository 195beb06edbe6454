"""What the comings and goings of a game do to the list of guests."""

from games.names import known_as
from games.protocol import Move
from moderator.guests import roster
from moderator.guests.roster import Guest
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting


def with_latecomer(settings: Settings, sitting: Sitting, move: Move) -> Settings:
    """Lists whoever the move brings in, so that their name can be mended and said properly at once."""
    name = sitting.play.game.vocabulary.latecomer(move)
    if name is None or known_as(name, roster.names(settings.guests)):
        return settings
    guest = settings.people.with_id(sitting.cast.id_of(name) or "") or Guest(name=name, id=roster.new_id())
    return settings.with_guest(guest.model_copy(update={"name": name}))


def following(settings: Settings, before: Sitting, after: Sitting) -> Settings:
    """Whoever arrives is in for the next game too, and whoever leaves sits it out. An undo reverses both."""
    then, now = before.play.history, after.play.history
    steps, made = (now[len(then) :], True) if len(now) >= len(then) else (then[len(now) :][::-1], False)
    called = after.play.game.vocabulary
    for move in (played.move for played in steps):
        if move["do"] in (called.arrival, called.departure) and (
            guest_id := after.cast.id_of(move["player"])
        ):
            settings = settings.attending(guest_id, (move["do"] == called.arrival) == made)
    return settings


def register_missing_players(settings: Settings, sitting: Sitting, *, invite: bool) -> Settings:
    """Makes every player of the game known. Only with `invite` does an unknown latecomer join the list."""
    late = sitting.play.result.players[len(sitting.play.players) :]
    for guest_id, name in sitting.cast.names.items():
        if not settings.people.with_id(guest_id):
            guest = Guest(name=name, id=guest_id)
            settings = settings.including([guest] if invite and name in late else [])
            settings = settings.changed(removed=(*settings.removed, guest))
    return settings


def next_to_start(settings: Settings, sitting: Sitting) -> Settings:
    """After a game of turns, its first player goes last, unless the seats have been changed since."""
    play, seats = sitting.play, roster.players(settings.guests)
    unchanged = seats == tuple(name for name in play.players if name in seats)
    if not (play.game.takes_turns and play.result.over and unchanged and seats[:1] == play.players[:1]):
        return settings
    return settings.changed(guests=sorted(settings.guests, key=lambda guest: guest.name == seats[0]))
