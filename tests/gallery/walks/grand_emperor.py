from games.cards import PACK
from moderator.guests.roster import in_order
from tests.browser.steps import enter
from tests.gallery.tour import walk
from tests.labels import (
    BACK,
    BY_CARDS,
    CAMERA_OFF,
    CHECK,
    DECLARE,
    DONE,
    ENTER_CARDS,
    MENU,
    PEEK,
    PROCLAIM,
    REMATCH,
    SEE_COURT,
    SET_UP,
    SHOW_CARDS,
    SKIP_REST,
    START_CLOCK,
    TAKE_PHOTO,
    USE_CAMERA,
    hail,
    supports,
    wins,
)
from tests.seeding import backs, cards, duel, guess, judge, move

HIGHEST_FIRST = sorted(PACK, key=lambda card: -card.rank)


def hands(players):
    return [move("card", name, card=card.name) for name, card in zip(players, HIGHEST_FIRST, strict=False)]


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
    ana, ben, cleo, dev, *_ = in_order(visitor.cast)
    console = visitor.arrive(visitor.cast, options={"wait": 0})
    console.tap(SET_UP)
    visitor.stop("set-up", "The deck for")
    console.tap("House rules")
    visitor.stop("house rules", "A tied count")
    console.tap(BACK, ENTER_CARDS)
    visitor.stop("first card", "Card 1 of")
    enter(console, ana, "KH")
    visitor.stop("next card", "card is in")
    visitor.hold("the card just entered", CHECK, "King of Hearts: a courtier")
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
    visitor.stop("pair", "tap the result")
    console.tap(BY_CARDS)
    visitor.stop("card for a duel", "For the duel")
    enter(console, ben, "AC")
    visitor.stop("duel won", f"Keep {ben}'s")
    visitor.hold("the whole court", SEE_COURT, "lost to")
    console.tap("Latecomer")
    visitor.stop("latecomer", "A latecomer")
    console.tap(BACK)
    console.sees(f"Keep {ben}'s")

    pick(console, ana)
    console.tap(DECLARE)
    visitor.stop("one candidate", "Undecided")
    choose(console, cleo, "Runs for Emperor")
    console.tap(dev)
    visitor.stop("two candidates", "Whom does")
    console.tap("Call off")
    visitor.stop("calling off", "Call the election off?")


@walk
def a_crowd(visitor):
    ana, ben, cleo, dev, *others = players = visitor.cast
    late = [move("join", name) for name in ("Sam", "Kit")[: 1 + (not others)]]
    console = visitor.arrive(players, [*late, *cards(**{cleo: "9S", dev: "2H"})], options={"wait": 0})
    pick(console, ana)
    console.tap(ben, cleo)
    visitor.stop("half a pair", "to put them in the queue")
    console.tap(dev, *others[:4])
    visitor.stop("a queue", "Queue: 1")
    console.tap(wins(ana))
    visitor.stop("the next pair", f"Keep {ben}'s")
    console.tap("Someone declares")
    visitor.stop("who declares", "Who declares?")
    console.tap("Sam")
    visitor.stop("a declaration waits", "Declares next")
    console.tap("Duel")
    visitor.stop("it follows the duel", "Undecided")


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
    enter(console, cleo, "KH")
    visitor.stop("refused", "already entered for")
    console.tap(f"Correct {ana}'s card")
    visitor.stop("the true card", "The true card of")
    console.tap("Ace of Diamonds")
    visitor.stop("another result", "would have differed")
    console.tap("Go back to it")
    visitor.stop("handing back", "Hand their cards back")


@walk
def election(visitor):
    players = visitor.cast
    candidates = players[: max(2, len(players) // 4)]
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
        choose(console, name, "Runs for Emperor")
    visitor.stop("many candidates", f"Undecided: {len(backing)}")
    *others, last = backing
    for name in others:
        choose(console, name, supports(backing[name]))
    console.tap(last)
    visitor.stop("last to choose", "Whom does")
    console.tap(supports(backing[last]))
    visitor.stop("all have chosen", "Everyone has chosen")
    console.tap(last)
    visitor.stop("misheard", "was misheard")
    console.tap(last, PROCLAIM)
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
    visitor.stop("a card for the count", "For the count")
    console.tap("The votes")
    visitor.stop("back at the votes", "Take the cards")
    console.tap("Take the cards")
    enter(console, others[-1], "4D")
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


@walk
def five_factions(visitor):
    players = (*visitor.cast, "Sam")
    ana, ben, *others = players
    candidates, voters = [ana, *others[:-1][:4]], others[4:-4]
    election = [move("declare", ana), *(move("stand", name) for name in candidates[1:])]
    election += (move("support", name, candidate=candidates[n % 5]) for n, name in enumerate(voters))
    judged = judge(ana, ben, winner=ana)
    console = visitor.arrive(visitor.cast, [move("join", "Sam"), judged, *election], options={"wait": 0})
    visitor.stop("with a latecomer", "Undecided")
    console.tap("Sam")
    visitor.stop("the latecomer is asked", "Whom does")


@walk
def the_fallen(visitor):
    ana, ben, cleo, *_ = players = visitor.cast
    console = visitor.arrive(players, [judge(ana, ben, winner=ana)], options={"wait": 0})
    console.tap(ben)
    visitor.stop("whispering", "Who will be crowned?")
    console.tap(ana)
    visitor.stop("whispering on", "Who is a barbarian?")
    console.tap(cleo)
    visitor.stop("has guessed", "Out: has guessed")


@walk
def the_finale(visitor):
    ana, ben, cleo, *others = players = visitor.cast
    election = [move("declare", ana), *backs(ana, cleo, *others)]
    moves = [
        judge(ana, ben, winner=ana),
        guess(ben, ana),
        *hands([ana, cleo, *others]),
        *election,
        move("count"),
    ]
    console = visitor.arrive(players, moves, options={"wait": 0})
    console.tap(MENU, "End the night")
    visitor.stop("prizes", "hearing the prizes")
    console.tap("Skip to the farewell")
    visitor.stop("farewell", "Champion of the night")
