"""From an empty court to the deal."""

from games.registry import GAMES
from tests.gallery.tour import walk
from tests.labels import BACK, NAMES, OPEN_LIST, SET_UP, add_names


@walk
def guest_list(visitor):
    cast, console = visitor.cast, visitor.arrive(())
    visitor.stop("empty", "The court is empty")
    console.tap(SET_UP)
    visitor.stop("refusal", "players")
    console.choose(OPEN_LIST, "list.csv", b"Party\n\nGuest;Friend\nSam;Bo\nKit;Jo\n")
    visitor.stop("which column", "Which are the names?")
    console.tap("Guest: Sam, …")
    visitor.stop("opened list", "Line 1 was taken for a title")
    console.tap(BACK)
    console.choose(OPEN_LIST, "list.csv", b"Item,Price\nCrisps,2\nLemons,1\n")
    visitor.stop("not people", "does not look like a list of people")
    console.tap(BACK)
    replies = "".join(
        f"{name},guest{seat}@example.org,{'Yes' if seat % 3 else 'No'}\n" for seat, name in enumerate(cast)
    )
    console.choose(OPEN_LIST, "list.csv", f"Name,Email,Coming?\n{replies}".encode())
    visitor.stop("replies", "Coming: No")
    console.tap(BACK)
    too_long = "Her Most Serene Highness the Dowager Duchess of Saxe-Coburg and Gotha"
    console.type(NAMES, "\n".join((*cast, cast[0].upper(), too_long)))
    console.tap(cast[1])
    visitor.stop("pasted list", "Left out")
    console.tap(cast[1])
    console.lacks("Left out")
    console.tap(add_names(len(cast) + 2))
    visitor.stop("look-alike", "Tell them apart")
    console.tap("Same person: skip")
    visitor.stop("too long", "That name is too long")
    console.tap("Skip")
    console.tap(cast[2])
    visitor.stop("players", "Sitting out")
    console.tap(f"Edit {cast[0]}")
    visitor.stop("guest", "spell it as it sounds")
    console.tap("Take a portrait")
    visitor.stop("portrait", "Cancel")


@walk
def deal(visitor):
    players = visitor.cast[:4]
    console = visitor.arrive(players)
    console.tap(SET_UP)
    visitor.stop("options", "The deck for")
    console.tap("Other")
    visitor.stop("typed option", "Seconds")
    console.tap("Players", "Coup")
    console.tap(SET_UP)
    visitor.stop("seating", "Who sits where")
    console.tap("Players", "Emperor")
    console.tap(players[-1], "Add a computer")
    visitor.stop("computers", GAMES["emperor"].computers[0])
