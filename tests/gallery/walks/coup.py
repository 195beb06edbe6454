from games.coup.characters import FIFTEEN
from tests.gallery.tour import walk
from tests.gallery.walking import party, unhurried
from tests.games.coup.script import moves
from tests.seeding import move


def by_seat(players, script):
    return [{key: players[int(v)] if v.isdigit() else v for key, v in each.items()} for each in moves(script)]


@walk
def real_cards(visitor):
    ana, ben, *others = players = party(visitor, "coup")
    console = visitor.arrive(players, game="coup")
    console.tap("Next: set up")
    visitor.stop("set-up", "The fifteen cards")
    unhurried(console, "Start the game")
    visitor.stop("turn", "must choose an action")
    console.tap("Steal")
    if others:
        visitor.stop("targets", "against whom?")
        unhurried(console, ben)
    visitor.stop("challenges and blocks", "Any challenge?")
    unhurried(console, ben)
    visitor.stop("showing a card", "must show a card")
    console.tap("Use the camera")
    visitor.stop("showing it to the camera", "Take a photo")
    unhurried(console, "Captain")
    console.sees("must give up a card")
    console.tap("Camera off")
    visitor.stop("losing a card", "Use the camera")
    unhurried(console, "Duke")
    visitor.stop("block after a proof", "Any block?")
    unhurried(console, ben)
    visitor.stop("blocked", f"to block {ana}'s steal")
    console.tap("Ruling: Challenge first")
    visitor.stop("rulings", "Our rulings")
    console.tap("Back", "Nobody objects")
    console.sees(f"It is {ben}'s turn")
    unhurried(console, "Foreign aid")
    visitor.stop("anyone may block", "Any block?")


@walk
def last_coup(visitor):
    players = party(visitor, "coup")
    script = "0 tax, 1 challenge, 0 reveal duke, 1 reveal captain, "
    script += "".join(f"{seat} leave, " for seat in range(2, len(players)))
    script += "1 income, 0 tax, allow, 1 income, 0 tax, allow, 1 exchange, allow"
    console = visitor.arrive(players, by_seat(players, script), game="coup")
    visitor.stop("forced coup after an exchange", "must launch a coup")
    console.tap("Coup")
    console.sees("must give up a card")
    unhurried(console, "Contessa")
    visitor.stop("victory", "rules the court")
    console.tap("Rematch", "The app deals")
    visitor.stop("set-up for the app to deal", "keeps the deck")


@walk
def dealt(visitor):
    ana, ben, *_ = players = party(visitor, "coup")
    hands = [[FIFTEEN[seat].name, FIFTEEN[-1 - seat].name] for seat in range(len(players))]
    deal = move("deal", cards=hands, shuffle="02")
    console = visitor.arrive(players, [deal], game="coup", options={"dealer": "app"})
    visitor.stop("turn", "yet to peek")
    console.tap("Exchange")
    visitor.stop("waiting", f"Choose for {ben}")
    console.tap("Let a guest peek")
    visitor.stop("peek during a claim", "Choose a PIN")
    console.tap("Back")
    console.sees("Choose for")
    unhurried(console, f"Choose for {ben}")
    visitor.stop("a player's answers", "No objection")
    unhurried(console, "Challenge")
    console.sees("must show a card")
    unhurried(console, f"Choose for {ana}")
    visitor.stop("a player's cards", "It proves the claim")
    unhurried(console, "Show the Ambassador")
    console.sees("must give up a card")
    unhurried(console, f"Choose for {ben}")
    console.sees("It stays face up")
    unhurried(console, "Give up the Duke")
    console.sees("must choose which cards to keep")
    unhurried(console, f"Choose for {ana}")
    visitor.stop("exchange", "As before")
