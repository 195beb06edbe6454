"""What can be had again: a removed guest, one who has gone home, and a game's other version."""

from tests.gallery.tour import walk
from tests.labels import MENU
from tests.moderator.archive.nights import crowning
from tests.seeding import saved


@walk
def removed_guests(visitor):
    cast = visitor.cast
    console = visitor.arrive(cast)
    for name in cast[:2]:
        console.tap(f"Edit {name}", "Remove")
    visitor.stop("list", "Bring back")
    console.tap("Bring back")
    visitor.stop("removed", "with their crowns")


@walk
def gone_home(visitor):
    players = visitor.cast[3::-1]
    console = visitor.arrive(players, crowning(*players)[:6])
    console.tap("Someone leaves")
    visitor.stop("who", "Who is leaving?")
    console.tap(players[3])
    visitor.stop("asking", "sit out the next game")


@walk
def two_versions(visitor):
    players = visitor.cast[:4]
    console = visitor.arrive(players, crowning(*players))
    game = visitor.app.data / "games" / f"{saved(visitor.app.data).id}.json"
    game.with_stem(f"{game.stem}-000000").write_text(game.read_text().replace('"KH"', '"QH"'))
    console.tap(MENU, "Past games")
    visitor.stop("past games", "Version 2")
