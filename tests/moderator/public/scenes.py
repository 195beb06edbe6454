"""Real games, stopped at each thing that the big screen can show."""

from functools import reduce

from games.cards import PACK
from games.grand_emperor import GAME
from games.play import Play
from moderator.room import Bulletin, Caption

SHORT = ("Ana", "Ben", "Cleo", "Dev", "Eszter", "Finn", "Grace", "Hiro", "Imogen", "Jo", "Kwame", "Lucía")
AWKWARD = ("Řehoř", "李雷", "محمد", "🦊", "<b>Bo</b>", "שרה", "Wolfeschlegelsteinhausenbergerdorffsenio")
MIXED = (*SHORT, *AWKWARD, "Maximiliana Featherstonehaugh-Cholmondel")
LONG = (
    "Wolfeschlegelsteinhausenbergerdorffsenio",
    "عبد الرحمن بن محمد بن خلدون الحضرمي الاش",
    "Александра Константиновна Преображенская",
    "李雷 <b>Bo</b> Řehoř 🦊 of the Nine Gardens",
    *(f"Maximiliana Featherstonehaugh-Chumley {number}" for number in range(10, 26)),
)
CROWD = (*MIXED, *(f"{SHORT[number % 12]} {number}" for number in range(32)))


def after(play, *moves):
    return reduce(Play.after, moves, play)


def dealt(names, first=0):
    """With `first` 0 the first player holds the 2 of Clubs, and with 11 the Ace of Diamonds."""
    cards = (PACK[(first + seat) * 7 % 52] for seat in range(len(names)))
    moves = ({"do": "card", "player": n, "card": card.name} for n, card in zip(names, cards, strict=True))
    return after(Play.begin(GAME, names, {}), *moves)


def electing(play, candidates, undecided=0):
    """The first candidate has most of the support."""
    first, *others = play.state.survivors
    rivals, backers = others[: candidates - 1], others[candidates - 1 : len(others) - undecided]
    choices = (first, *rivals, first)
    return after(
        play,
        {"do": "declare", "player": first, "at": 300},
        *({"do": "stand", "player": name} for name in rivals),
        *(
            {"do": "support", "player": name, "candidate": choices[turn % len(choices)]}
            for turn, name in enumerate(backers)
        ),
    )


def crowned(play, candidates):
    counted = after(electing(play, candidates), {"do": "count"})
    return counted if counted.state.over else crowned(counted, candidates)


def showing(play, names):
    return after(play, *({"do": "show", "player": name} for name in names))


def bulletin(play):
    told = [each for played in play.history for each in played.step.announcements]
    captions = [Caption(n, each.kind, tuple(line.text for line in each.lines)) for n, each in enumerate(told)]
    return Bulletin(GAME.id, GAME.title, GAME.credit, play.public, captions=tuple(captions[-3:]))


def lobby(names):
    return Bulletin(title=GAME.title, credit=GAME.credit, guests=names)


def every_scene(names):
    start = dealt(names, first=11)
    thinned = after(start, {"do": "leave", "player": names[-1]}, {"do": "duel", "players": names[-3:-1]})
    ended = crowned(thinned, 3)
    explain = {"do": "explain"}
    plays = {
        "play": thinned,
        "one candidate": electing(start, 1, undecided=len(names) // 2),
        "five candidates": electing(start, 5, undecided=len(names) // 4),
        "all candidates": electing(start, len(names)),
        "coronation": crowned(start, 1),
        "barbarians": crowned(dealt(names), 1),
        "cards": showing(ended, names[: len(names) // 2 : -1]),
        "count": after(ended, explain),
        "count and cards": showing(after(ended, explain), names),
        "tied count": after(showing(crowned(start, len(names)), names), explain),
        "nobody": after(start, *({"do": "leave", "player": name} for name in names)),
    }
    return {"lobby": lobby(names)} | {scene: bulletin(play) for scene, play in plays.items()}
