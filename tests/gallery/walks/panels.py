"""Everything that opens over a game."""

import json
import sys
import time

from storage.folder import DataFolder
from tests.gallery.tour import walk
from tests.labels import (
    ABANDON,
    BACK,
    DEVICES,
    GUEST_PEEK,
    MENU,
    MORE,
    NAMES,
    PEEK,
    PRINT,
    READY,
    THE_EVENING,
    UNDO,
    UNDO_STEP,
    USE_PIN,
    phones_waiting,
    seated,
)
from tests.moderator.archive.nights import crowning, save_game
from tests.process.phones import Phone
from tests.seeding import cards, dealt, duel, played
from tests.strangers import ELSEWHERE, knock, scanned, stranger
from tests.watching import Loudspeaker, Watcher


@walk
def menu(visitor):
    first, second, third, *_ = cast = visitor.cast
    moves = [*cards(**{first: "KH", second: "2S", third: "9D"}), duel(first, second)]
    console = visitor.arrive(cast, moves)
    console.tap(UNDO)
    visitor.stop("history", "The latest step is first")
    console.tap(UNDO_STEP)
    console.sees(f"{len(cast)} in")
    console.tap(UNDO)
    visitor.stop("redo", "Redo")
    console.tap(BACK)
    with Watcher(visitor.app, headers={"Host": f"laptop.local:{visitor.app.port}"}):
        console.tap("Muted")
        visitor.stop("status", "The big screen may sleep")
        console.tap("Dismiss for tonight")
        visitor.stop("a warning dismissed", "Show it again")
    console.tap(MENU)
    visitor.stop("menu", ABANDON)
    console.tap(MORE)
    visitor.stop("more", THE_EVENING)
    for name, saying in (
        ("Rules", "Our rulings"),
        (NAMES, "Tap a name to change it"),
        (ABANDON, "Abandon this game?"),
        (PRINT, "Print at 100%"),
        ("Language", "follow this choice"),
        ("Back up and restore", "Nothing here is lost"),
        (DEVICES, "Paired consoles"),
    ):
        console.tap(MENU, *[MORE] * (name not in ("Rules", NAMES, ABANDON)), name)
        visitor.stop(name.lower(), saying)
    console.tap("Pair another device")
    visitor.stop("pairing", "It works once")
    console.tap(MENU, "Unmute the voice")
    if sys.platform == "linux":  # Elsewhere there may be no second loopback address to stand for a TV.
        android = {"User-Agent": "Android Chrome"}
        console.tap(MORE, DEVICES)
        with stranger(visitor.app, headers=android) as tv:
            number = knock(tv)
            visitor.stop("a device at the door", f"Number {number}")
            console.tap("Turn away")
        console.tap("Change the code")
        visitor.stop("a new code", "Seats are kept")
        console.tap(BACK)
        with Loudspeaker(visitor.app, source=ELSEWHERE, headers=android | scanned(visitor.app)):
            visitor.stop("a screen asks for the voice", "Give it the voice")
        console.tap(MENU)
    with Loudspeaker(visitor.app), Watcher(visitor.app):
        console.tap(READY)
        visitor.stop("ready", "Sound on: yes")
        console.tap("Try the camera")
        visitor.stop("ready with the camera", "Camera allowed: yes")


@walk
def phones(visitor):
    first, second, third, *_ = cast = visitor.cast
    console = visitor.arrive(cast)
    console.tap(MENU, "Phones")
    visitor.stop("nobody", "Nobody needs a phone")
    console.tap(BACK)
    for name in (first, second, third, third, "A Newcomer"):
        Phone(visitor.app, name)
    visitor.stop("bell", phones_waiting(5))
    console.tap(phones_waiting(5), "Admit all 3")
    visitor.stop("waiting and seated", seated(3))
    console.tap(third)
    visitor.stop("a doubt", "Another phone also asks")
    console.tap("Turn away", first)
    visitor.stop("a seated phone", "If the phone is removed")
    console.tap(second)
    visitor.stop("another seat", "Seat this phone as")
    console.tap("Seat it")
    Phone(visitor.app, "A Newcomer")
    console.sees("Number 6")
    console.tap("A Newcomer")
    visitor.stop("a taken name", "already has a phone")


@walk
def evening(visitor):
    four = visitor.cast[:4]
    with DataFolder(visitor.app.data) as folder:
        for hours in range(1, 9):
            order = four[hours % 3 :] + four[: hours % 3]
            save_game(folder, time.time() - hours * 900, crowning(*order), visitor.cast[:4])
        folder.journal("99-cut").path.write_text("{")
    console = visitor.arrive(four, crowning(*four))
    console.tap("Timeline")
    visitor.stop("timeline", "how it went")
    console.tap("Standings")
    visitor.stop("standings", "Tonight's standings")
    console.tap("Hall of fame")
    visitor.stop("hall of fame", "wins in")
    console.tap(MENU, "Briefing")
    visitor.stop("briefing", "How to play")
    console.tap("Keep on screen")
    visitor.stop("left up", "Close the briefing")
    console.tap("Close the briefing", MENU, "Past games")
    visitor.stop("past games", "10 kept")
    console.tap("Damaged")
    visitor.stop("a damaged game", "Delete")
    console.tap(BACK)
    record = {"format": 1, "game": "grand-emperor", "players": four}
    twice = cards(**dict.fromkeys(four[:2], "KH"))
    console.choose("Import a record", "game.json", json.dumps(record | {"moves": twice}).encode())
    visitor.stop("a refused record", "Move 2 is refused")
    console.tap(BACK)
    console.choose("Import a record", "game.json", json.dumps(record | {"moves": crowning(*four)}).encode())
    visitor.stop("a past game", "An exported record holds every card")
    console.tap("Delete")
    visitor.stop("deleting", "Delete this game?")


@walk
def lending(visitor):
    cast, options = visitor.cast, {"dealer": "app"}
    moves = [each.move for each in dealt(played(cast, **options)).history]
    console = visitor.arrive(cast, moves, options=options)
    console.tap(GUEST_PEEK, *"1357")
    visitor.stop("choosing a PIN", USE_PIN)
    console.tap(USE_PIN)
    visitor.stop("who peeks", "Who peeks?")
    console.tap(cast[0])
    visitor.stop("lent", PEEK)
    console.tap("Hand it back", *"2468")
    visitor.stop("a wrong PIN", "That is not the PIN")
    console.tap("The PIN is forgotten")
    visitor.stop("a forgotten PIN", "The room is told aloud")
    console.tap("Tell the room")
    console.sees("It can be opened in")
    console.tap(*"1357")
    console.sees("Who peeks?")
    Phone(visitor.app, cast[1])
    visitor.stop("a phone waits", phones_waiting(1))
