from games.coup.characters import FIFTEEN
from tests.gallery.tour import walk
from tests.games.coup.script import moves
from tests.labels import (
    BACK,
    CAMERA_OFF,
    GUEST_PEEK,
    PEEK,
    REMATCH,
    SET_UP,
    START_GAME,
    TAKE_PHOTO,
    USE_CAMERA,
    USE_PIN,
    turn_of,
)
from tests.seeding import move


def by_seat(players, script):
    return [{key: players[int(v)] if v.isdigit() else v for key, v in each.items()} for each in moves(script)]


@walk
def real_cards(visitor):
    ana, ben, *others = players = visitor.players_of("coup")
    console = visitor.arrive(players, game="coup")
    console.tap(SET_UP)
    visitor.stop("set-up", "The fifteen cards")
    console.tap(START_GAME)
    visitor.stop("turn", "must choose an action")
    console.tap("Steal")
    if others:
        visitor.stop("targets", "against whom?")
        console.tap(ben)
    visitor.stop("challenges and blocks", "Any challenge?")
    console.tap(ben)
    visitor.stop("showing a card", "must show a card")
    console.tap(USE_CAMERA)
    visitor.stop("showing it to the camera", TAKE_PHOTO)
    console.tap("Captain")
    console.sees("must give up a card")
    console.tap(CAMERA_OFF)
    visitor.stop("losing a card", USE_CAMERA)
    console.tap("Duke")
    visitor.stop("block after a proof", "Any block?")
    console.tap(ben)
    visitor.stop("blocked", f"to block {ana}'s steal")
    console.tap("Ruling: Challenge first")
    visitor.stop("rulings", "Our rulings")
    console.tap(BACK, "Nobody objects")
    console.sees(turn_of(ben))
    console.tap("Foreign aid")
    visitor.stop("anyone may block", "Any block?")
    console.tap("Tax")
    console.sees("Any challenge?")
    console.tap("Income")
    if not others:
        console.tap("Assassinate")
        visitor.stop("the blow may fall", "gives up:")


@walk
def last_coup(visitor):
    players = visitor.players_of("coup")
    script = "0 tax, 1 challenge, 0 reveal duke, 1 reveal captain, "
    script += "".join(f"{seat} leave, " for seat in range(2, len(players)))
    script += "1 income, 0 tax, allow, 1 income, 0 tax, allow, 1 exchange, allow"
    console = visitor.arrive(players, by_seat(players, script), game="coup")
    visitor.stop("forced coup after an exchange", "must launch a coup")
    console.tap("Coup")
    visitor.stop("the blow", "must give up a card")
    console.tap("Contessa")
    visitor.stop("victory", "rules the court")
    console.tap(REMATCH, "The app deals")
    visitor.stop("set-up for the app to deal", "Time to object")


@walk
def dealt(visitor):
    ana, ben, *_ = players = visitor.players_of("coup")
    hands = [[FIFTEEN[seat].name, FIFTEEN[-1 - seat].name] for seat in range(len(players))]
    deal = move("deal", cards=hands, shuffle="02")
    console = visitor.arrive(players, [deal], game="coup", options={"dealer": "app"})
    visitor.stop("turn", "yet to peek")
    console.tap(GUEST_PEEK)
    visitor.stop("peek during a turn", "Choose a PIN")
    console.tap(*"1357", USE_PIN)
    console.sees("Who peeks?")
    console.tap(BACK, "Hand it over")
    visitor.stop("a turn behind the lock", "You have 2 coins")
    console.tap("Exchange", *"1357")
    visitor.stop("waiting", f"Answer for {ben}")
    console.tap(f"Answer for {ben}")
    visitor.stop("a player's answers", "No objection")
    console.tap("Hand it over")
    visitor.stop("answers behind the lock", PEEK)
    console.tap("Challenge", *"1357")
    visitor.stop("challenged", "must show a card")
    console.tap(f"Choose for {ana}")
    visitor.stop("folded choices", "Show my choices")
    console.tap("Show my choices")
    visitor.stop("a player's cards", "It proves the claim")
    console.tap("Show the Ambassador", *"1357")
    visitor.stop("proved", "must give up a card")
    console.tap(f"Choose for {ben}", "Show my choices", "Give up the Duke", *"1357")
    visitor.stop("drawn", "must choose which cards to keep")
    console.tap(f"Choose for {ana}", "Show my choices")
    visitor.stop("exchange", "As before")
