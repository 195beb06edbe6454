"""Each thing that can be put on the big screen, at its emptiest and its fullest."""

from dataclasses import replace

from games.coup.feats import NOSE
from games.grand_emperor import feats
from games.names import LONGEST_NAME
from games.options import settle
from games.registry import GAMES
from moderator.archive.timeline import timeline
from moderator.views.exhibits import Finale, Prize, Slide, Standings, StandingsRow
from tests.games.random_play import positions
from tests.moderator.public.scenes import CROWD, LONG, after, crowned, dealt
from tests.seeding import TWENTY, duel, move


def slides(game):
    """Each chapter at its last sentence, when all of its picture is lit."""
    return {
        f"briefing {game.id} {chapter.picture}": Slide(
            game.id, game.title, chapters, number, len(chapter.sentences) - 1
        )
        for chapters in (game.briefing(settle(game.options, {})), game.tips, game.in_short)
        for number, chapter in enumerate(chapters)
    }


def fought(names):
    play = after(dealt(names, first=11), move("leave", names[-1], at=12))
    for pair in range(len(names) // 2 - 1):
        play = after(play, duel(*names[2 * pair :][:2]) | {"at": 20 + 10 * pair})
    return crowned(play, 2)


def random_story(game):
    *_, (play, _) = positions(game, seed=1, leaving=0.001)
    return timeline(play)


def standings(names):
    rows = (StandingsRow(n + 1, name, max(0, 3 - n), max(0, 12 - n), 12) for n, name in enumerate(names))
    return Standings(tuple((game.title, 4) for game in GAMES.values() if names), tuple(rows))


def finales(names):
    """Each picture of a night's end."""
    awards = (feats.SWORD, feats.GHOST, feats.TERROR, NOSE)
    prizes = tuple(Prize(award, names[at : at + 1 + at % 2], 2) for at, award in enumerate(awards))
    night = Finale(0, 5, standings(names).rows[:1], prizes, names)
    pictures = {"opening": "opening", "prize": prizes[1], "champion": "champion", "farewell": "farewell"}
    return {name: replace(night, at=at) for name, at in pictures.items()}


def every_exhibit():
    casts = {
        "four": TWENTY[:4],
        "twenty": TWENTY,
        "long": LONG,
        "widest": ("W" * LONGEST_NAME, "李" * LONGEST_NAME, "Al", "Jo"),
    }
    return {
        **{name: slide for game in GAMES.values() for name, slide in slides(game).items()},
        **{f"timeline of {game.id}": random_story(game) for game in GAMES.values()},
        **{
            f"finale {at} of {cast}": each
            for cast, names in casts.items()
            for at, each in finales(names).items()
        },
        "finale of no game": Finale(0, 0, (), (), TWENTY),
        "hall of fame": replace(standings(TWENTY), nights=3),
        "timeline with cards": timeline(after(fought(TWENTY), move("show-all"))),
        "timeline of nothing": timeline(dealt(TWENTY)),
        **{f"timeline of {cast}": timeline(fought(names)) for cast, names in casts.items()},
        **{
            f"standings of {cast}": standings(names)
            for cast, names in (casts | {"none": (), "many": CROWD}).items()
        },
    }
