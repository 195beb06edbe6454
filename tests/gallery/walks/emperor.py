from itertools import cycle

from tests.gallery.tour import walk
from tests.games.emperor.positions import step
from tests.labels import SET_UP, START_GAME

# By the number of houses: the options, the game up to its last turn, and that turn.
SHORT_GAMES = {
    2: (
        {"favor-lead": 2},
        "E3 E6, E7 C1, E5 C3, E34 E31, E32 C14, E30 C16, E6 C30, C1 B1",
        "E31 C15, C16 B12, C14 B9",
    ),
    4: (
        {"influence-goal": 5},
        "E3 E13, E14 E6, E5 C1, E12 E17, E7 E8, E16 E21, E6 C30, C1 E7, E8 E16, E17 E22, E21 E31, E32 E40, "
        "E41 E33, E39 E42, E43 E47, E34 E27, E30 E38, E40 C18, E42 C19, C18 B13, E7 C1, C30 E48, E47 E37, "
        "E38 C22, B13 B14, A5 A3, E31 C20, C19 E42",
        "E27 D27, C20 B13, C22 B10, B14 B8, A3 A4",
    ),
}


@walk
def last_turn(visitor):
    players = visitor.players_of("emperor")
    options, before, turn = SHORT_GAMES[len(players)]
    console = visitor.arrive(
        players, [step(way) for way in before.split(",")], game="emperor", options=options
    )
    visitor.stop("board", "Tap one of your pawns")
    for number, (piece, space) in enumerate(map(str.split, turn.split(","))):
        console.tap(piece)
        console.sees("Tap a lit space")
        if number == 0:
            visitor.look("a chosen piece")
        console.tap(space)
        console.sees(f"{space} flips")
        if number < 2:
            visitor.look(("a space tried", "a space tried in mid-chain")[number])
        console.tap(f"Move to {space}")
        console.lacks(f"{space} flips")
        if number == 0:
            visitor.stop("mid-chain", "waiting")
    visitor.stop("victory", "wins by")
    console.tap("Standings")
    visitor.stop("standings", "Tonight's standings")


@walk
def a_house_falls(visitor):
    to_court = ("E3 C28", "C28 B15", "E5 C29", "C29 B17", "E7 C4", "C4 B2")
    pacing = cycle((("E16 E17", "E34 E35", "E43 E44"), ("E17 E16", "E35 E34", "E44 E43")))
    moves = [step(way) for own in to_court for way in (own, *next(pacing))]
    console = visitor.arrive(visitor.cast[:4], moves, game="emperor", options={"favor-lead": 60})
    console.tap("B2", "A2", "Move to A2")
    visitor.stop("asked first", "Destroy your own house?")
    console.tap("Move, and fall")
    visitor.stop("fallen", "Out: a conspiracy")


@walk
def against_a_computer(visitor):
    console = visitor.arrive(("Computer Livia", *visitor.players_of("emperor")[:-1]), game="emperor")
    console.tap(SET_UP)
    visitor.stop("set-up", "The houses")
    console.tap(START_GAME)
    visitor.stop("its turn", "Computer Livia is playing")
