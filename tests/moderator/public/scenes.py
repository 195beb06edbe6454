"""Real games, stopped at each thing that the big screen can show."""

from dataclasses import replace
from functools import reduce

from games.cards import PACK
from games.emperor import board
from games.emperor.position import destinations
from games.grand_emperor import GAME
from games.play import Play
from games.registry import GAMES
from moderator.stage.queue import Telling
from moderator.views.public_state import Bulletin, Caption, LineUp
from tests.games.random_play import positions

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


def dealt(names, first=0, **options):
    """With `first` 0 the first player holds the 2 of Clubs, and with 11 the Ace of Diamonds."""
    cards = (PACK[(first + seat) * 7 % 52] for seat in range(len(names)))
    moves = ({"do": "card", "player": n, "card": card.name} for n, card in zip(names, cards, strict=True))
    return after(Play.begin(GAME, names, options), *moves)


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


def crowned(play, candidates, **how):
    counted = after(electing(play, candidates), {"do": "count", **how})
    return counted if counted.state.over else crowned(counted, candidates, **how)


def guessed(play):
    """Each of the fallen expects the first survivor to be crowned."""
    fallen, favourite = sorted(play.state.defeated), play.state.survivors[0]
    return after(play, *({"do": "guess", "player": name, "emperor": favourite} for name in fallen[:3]))


def showing(play, names):
    return after(play, *({"do": "show", "player": name} for name in names))


def bulletin(play):
    told = [each for played in play.history for each in played.step.announcements]
    captions = [Caption(n, each.kind, tuple(line.text for line in each.lines)) for n, each in enumerate(told)]
    game, crests = play.game, crests_of(play.result.players)
    shown = Bulletin(game.id, game.title, game.credit, play.public, captions=tuple(captions[-3:]))
    return replace(shown, rules=game.rules(play.options), crests=crests)


def crests_of(names):
    return {name: number for number, name in enumerate(names)}


def beats(play):
    """The room's bulletin at each beat of the last move's first announcement."""
    told, before = play.history[-1].step.announcements[0], replace(play, history=play.history[:-1])
    for shown in range(1, len(told.lines) + 1):
        telling = Telling(0, told, step=len(before.history), shown=shown)
        posted = bulletin(before if telling.withheld else play)
        yield replace(posted, captions=(telling.caption,), view=told.beats[shown - 1].view or posted.view)


def lobby(names):
    return Bulletin(title=GAME.title, credit=GAME.credit, guests=names, crests=crests_of(names))


def duelled(play, *pairs):
    return after(play, *({"do": "duel", "players": list(pair)} for pair in pairs))


def veterans(names):
    """The first player, who holds an Ace, has beaten up to three, and up to three others have won once."""
    beaten = [(names[0], name) for name in names[-3:] if name not in names[:3]]
    others = [names[at : at + 2] for at in (3, 5, 7) if at + 5 <= len(names)]
    return duelled(dealt(names, first=11), *others, *beaten)


def grand_emperor_plays(names):
    start = dealt(names, first=11)
    thinned = after(start, {"do": "leave", "player": names[-1]}, {"do": "duel", "players": names[-3:-1]})
    ended = crowned(thinned, 3)
    explain = {"do": "explain"}
    return {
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
        "records": veterans(names),
        "called": after(veterans(names), {"do": "challenge", "players": names[:2]}),
        "veterans stand": electing(veterans(names), 3, undecided=len(names) // 4),
        "shared": crowned(dealt(names, tie="shared"), len(names)),
        "duel again": after(crowned(duelled(start, names[:2]), 1), {"do": "recall", "players": names[:2]}),
        "unmasked": after(crowned(dealt(names), 1), {"do": "unmask"}),
        "all cards": after(ended, {"do": "show-all"}),
        "guessed": guessed(veterans(names)),
        "nobody": after(start, *({"do": "leave", "player": name} for name in names)),
    }


def random_plays(game, names, **options):
    """Each position of one game among as many of them as it seats."""
    start = Play.begin(GAMES[game], names[: GAMES[game].seats[-1]], options)
    return [play for play, _ in positions(start.game, seed=1, leaving=0, start=start)]


def coup_plays(names):
    """The last position at which the table waits for each thing."""
    plays = [play for play in random_plays("coup", names, dealer="app") if not play.automatic_due]
    awaited = {" or ".join(seat.may): play for play in plays for seat in play.public.seats if seat.may}
    return {"opening": plays[0], **awaited, "victory": plays[-1]}


def emperor_plays(names):
    plays = random_plays("emperor", names)
    spreading = [play for play in plays if any(piece.waiting for piece in play.public.pieces)]
    return {"opening": plays[0], "rumour": spreading[len(spreading) // 2], "victory": plays[-1]}


def every_scene(names):
    """Of Grand Emperor."""
    plays = grand_emperor_plays(names)
    scenes = {"lobby": lobby(names)} | {scene: bulletin(play) for scene, play in plays.items()}
    standing = plays["veterans stand"]
    staged = (
        crowned(plays["guessed"], 1),
        duelled(veterans(names), names[:2]),
        after(veterans(names), {"do": "declare", "player": names[0], "at": 300}),
        after(electing(dealt(names), len(names)), {"do": "count"}),
        plays["coronation"],
        plays["barbarians"],
        crowned(veterans(names), 3, aloud=True),
        after(crowned(veterans(names), 3), {"do": "tell"}),
    )
    pictured = {posted.captions[0].picture: posted for play in staged for posted in beats(play)}
    scenes["asked"] = replace(bulletin(standing), spotlight=standing.state.undecided[:1])
    chosen = electing(veterans(names), 3)
    needed = [name for faction in chosen.state.factions for name in faction.members[1:]]
    scenes["count called"] = replace(bulletin(chosen), spotlight=tuple(needed))
    line_up = LineUp((names[:2],), names[-3])
    scenes["queue"] = replace(bulletin(plays["play"]), line_up=line_up)
    return scenes | {f"beat {picture}": posted for picture, posted in pictured.items() if picture}


def other_games_scenes(names):
    coup, emperor = coup_plays(names), emperor_plays(names)
    scenes = {f"{play.game.id} {scene}": bulletin(play) for scene, play in (*coup.items(), *emperor.items())}
    position = emperor["rumour"].state.position
    piece = board.each(position.movers)[0]
    lit = (board.NAMES[piece], *board.names(destinations(position, piece)))
    return scenes | {
        "coup countdown": replace(scenes["coup challenge"], seconds_left=10),
        "emperor chosen": replace(scenes["emperor rumour"], spotlight=lit),
    }
