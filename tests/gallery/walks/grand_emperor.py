from games.cards import PACK
from tests.gallery.tour import walk
from tests.labels import (
    BACK,
    CAMERA_OFF,
    DECLARE,
    DONE,
    DUEL,
    ENTER_CARDS,
    MENU,
    PEEK,
    PROCLAIM,
    REMATCH,
    SET_UP,
    SHOW_CARDS,
    SKIP_REST,
    START_CLOCK,
    TAKE_PHOTO,
    USE_CAMERA,
    hail,
    supports,
)
from tests.seeding import backs, cards, duel, move

HIGHEST_FIRST = sorted(PACK, key=lambda card: -card.rank)


def hands(players):
    return [move("card", name, card=card.name) for name, card in zip(players, HIGHEST_FIRST, strict=False)]


def enter(console, player, suit, rank):
    console.sees(f"{player}'s suit")
    console.tap(suit, rank)


def pick(console, player):
    console.tap(player)
    console.sees("opponent")


def choose(console, player, choice):
    console.tap(player)
    console.sees(f"Whom does {player} support?")
    console.tap(choice)
    console.lacks("Whom does")


@walk
def duels(visitor):
    ana, ben, cleo, dev, *_ = visitor.cast
    console = visitor.arrive(visitor.cast, options={"wait": 0})
    console.tap(SET_UP)
    visitor.stop("set-up", "The deck for")
    console.tap(ENTER_CARDS)
    visitor.stop("first card", "Card 1 of")
    enter(console, ana, "Hearts", "K")
    console.sees("card is in")
    console.tap(USE_CAMERA)
    visitor.stop("next card by camera", TAKE_PHOTO)
    console.tap(SKIP_REST)
    visitor.stop("court with the camera", "start the clock")
    console.tap(START_CLOCK)
    console.sees("For a duel")
    console.tap(CAMERA_OFF)
    visitor.stop("court", "For a duel, tap both names")

    console.tap(ana)
    visitor.stop("one chosen", "opponent")
    console.tap("Card")
    visitor.stop("peek", PEEK)
    console.tap(DONE)
    console.sees("For a duel")
    pick(console, ana)
    console.tap(ben)
    visitor.stop("pair", "Do both agree?")
    console.tap(DUEL)
    visitor.stop("card for a duel", "For the duel")
    enter(console, ben, "Clubs", "A")
    visitor.stop("duel won", f"Keep {ben}'s")
    console.tap("Latecomer")
    visitor.stop("latecomer", "A latecomer")
    console.tap(BACK)
    console.sees(f"Keep {ben}'s")

    pick(console, ana)
    console.tap(DECLARE)
    visitor.stop("one candidate", "Undecided")
    choose(console, cleo, "Stands as a candidate")
    console.tap(dev)
    visitor.stop("two candidates", "Whom does")
    console.tap("Call off")
    visitor.stop("calling off", "Call the election off?")


@walk
def both_fall(visitor):
    ana, ben, *_ = visitor.cast
    visitor.arrive(visitor.cast, [*cards(**{ana: "KH", ben: "KS"}), duel(ana, ben)])
    visitor.stop("court", "Both fall")


@walk
def correction(visitor):
    ana, ben, cleo, dev, *_ = cast = visitor.cast
    moves = [*cards(**{ana: "KH", ben: "AS", dev: "2C"}), duel(ana, ben), duel(ben, dev)]
    console = visitor.arrive(cast, moves)
    console.tap(MENU, "Check a card")
    visitor.stop("whose card", "Not entered")
    console.tap(ana)
    visitor.stop("a fallen player's card", "Correct it")
    console.tap(DONE)
    console.sees("2 out")
    pick(console, cleo)
    console.tap("Card")
    enter(console, cleo, "Hearts", "K")
    visitor.stop("refused", "already entered for")
    console.tap(f"Correct {ana}'s card")
    visitor.stop("the true card", "The true card of")
    console.tap("Diamonds", "A")
    visitor.stop("another result", "would have differed")
    console.tap("Go back to it")
    visitor.stop("handing back", "Hand their cards back")


@walk
def election(visitor):
    players = visitor.cast
    candidates = players[: max(2, len(players) * 2 // 5)]
    # In turn, so that the first two tie.
    backing = {name: candidates[n % len(candidates)] for n, name in enumerate(players[len(candidates) :])}
    election = [move("declare", candidates[0]), *(move("stand", name) for name in candidates[1:])]
    election += [each for name, candidate in backing.items() for each in backs(candidate, name)]
    console = visitor.arrive(players, [*hands(players), *election, move("count")], options={"wait": 0})
    visitor.stop("deadlock", "Anyone may declare again.")

    pick(console, candidates[0])
    console.tap(DECLARE)
    console.sees("Undecided")
    for name in candidates[1:]:
        choose(console, name, "Stands as a candidate")
    visitor.stop("many candidates", f"Undecided: {len(backing)}")
    *others, last = backing
    for name in others:
        choose(console, name, supports(backing[name]))
    console.tap(last)
    visitor.stop("last to choose", "Whom does")
    console.tap(supports(backing[last]))
    visitor.stop("all have chosen", "Everyone has chosen")
    console.tap(PROCLAIM)
    visitor.stop("coronation", hail())
    console.tap(SHOW_CARDS, "Show the next card")
    visitor.stop("first card shown", f"{len(players) - 1} cards still hidden")
    console.tap("Explain the count")
    visitor.stop("count explained", "The tie went to")


@walk
def after_the_count(visitor):
    ana, ben, cleo, *others = players = visitor.cast
    held = cards(**{ana: "2H", ben: "2S", cleo: "3C"}) + hands(others)[:-1]
    election = [move("open"), move("declare", ana), *backs(ana, ben, *others)]
    console = visitor.arrive(players, [*held, duel(ben, cleo), *election])
    visitor.stop("cards to take", "Card needed")
    console.tap(others[-1])
    enter(console, others[-1], "Diamonds", "4")
    console.tap(PROCLAIM, SHOW_CARDS, "Unmask the barbarians")
    visitor.stop("barbarians unmasked", "3 of Clubs")


@walk
def empty_throne(visitor):
    players = visitor.cast
    moves = [*hands(players), *(move(do, name) for do in ("leave", "show") for name in players)]
    console = visitor.arrive(players, moves)
    visitor.stop("every card shown", "The throne stays empty")
    console.tap(REMATCH, "The app deals")
    visitor.stop("set-up for the app to deal", "You enter nothing")
    console.tap("Deal the cards")
    visitor.stop("dealt", "yet to peek")
