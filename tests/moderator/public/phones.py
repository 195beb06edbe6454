"""Each thing that a phone can show: the room's bulletin, and the guest's status."""

from dataclasses import replace

from games.grand_emperor import GAME
from games.play import Play
from moderator.phones.offers import seated
from moderator.sitting.sitting import Sitting
from moderator.views.clock import Clock
from moderator.views.phone import Seated, Stranger, Waiting
from tests.moderator.public.scenes import bulletin, coup_plays, emperor_plays, grand_emperor_plays, lobby
from tests.seeding import dealt


def _at(play, name):
    return bulletin(play), seated(Sitting("game", play, Clock()), name, holding=False)


def every_phone(names):
    first, in_lobby = names[0], replace(lobby(names), rules=bulletin(Play.begin(GAME, names, {})).rules)
    plays, coups, emperors = grand_emperor_plays(names), coup_plays(names), emperor_plays(names)
    won, sacked = coups.pop("victory"), plays["barbarians"]
    awaited = {
        scene: _at(play, max(play.public.seats, key=lambda seat: len(seat.may)).name)
        for scene, play in coups.items()
    }
    return {
        "stranger": (in_lobby, Stranger(names)),
        "waiting": (in_lobby, Waiting(first, 12)),
        "name taken": (in_lobby, Waiting(first, 12, taken=True)),
        "unseated": (in_lobby, Stranger(names, "replaced")),
        "admitted": (in_lobby, Seated(first, playing=True)),
        "onlooker": _at(plays["play"], "A latecomer"),
        "dealt": _at(dealt(Play.begin(GAME, names, {"dealer": "app"})), first),
        "real cards": _at(plays["play"], first),
        "out": _at(plays["play"], names[-1]),
        "guessing": _at(plays["records"], min(plays["records"].state.defeated)),
        "guessed": _at(plays["guessed"], min(plays["guessed"].state.defeated)),
        "to choose": _at(plays["one candidate"], names[-1]),
        "candidate": _at(plays["one candidate"], first),
        "crowned": _at(plays["coronation"], first),
        "lost": _at(sacked, next(name for name in names if name not in sacked.result.winners)),
        "called": _at(plays["called"], first),
        "veterans stand": _at(plays["veterans stand"], first),
        "shared": _at(plays["shared"], first),
        "nobody": _at(plays["nobody"], first),
        **{f"coup {scene}": phone for scene, phone in awaited.items()},
        "coup waiting": _at(coups["opening"], names[1]),
        "coup won": _at(won, won.public.winner),
        "coup lost": _at(won, won.result.out[0]),
        **{f"emperor {scene}": _at(play, first) for scene, play in emperors.items()},
    }
