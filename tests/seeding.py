"""Games to start a test from."""

import time
from random import Random

from games.play import Play
from games.registry import GAMES
from moderator.guests.people import People
from moderator.guests.roster import Guest
from moderator.saved import saving
from moderator.saved.settings import Settings
from moderator.sitting.entries import Clocked, Head, Moved
from storage.folder import DataFolder
from tests.games.random_play import apps_cues

TWENTY = (
    *("Ana", "Ben", "Cleo", "Dev", "Řehoř", "李雷", "محمد", "Zoë 🦊"),
    *("Wolfeschlegelsteinhausenbergerdorff Jnr.", "<b>Bo</b>", "Дмитрий", "שרה", "Kofi", "Hana"),
    *("Maximiliana Featherstonehaugh", "Ivo", "Tove", "Lena", "Omar", "Pia"),
)


def move(do, player=None, **fields):
    return {"do": do, **({"player": player} if player else {}), **fields}


def cards(**held):
    return [move("card", player, card=card) for player, card in held.items()]


def duel(*players):
    return move("duel", players=list(players))


def judge(*players, winner):
    return move("judge", players=list(players), winner=winner)


def guess(player, emperor, barbarian=None):
    return move("guess", player, emperor=emperor, barbarian=barbarian)


def backs(candidate, *supporters):
    return [move("support", player, candidate=candidate) for player in supporters]


def played(players, moves=(), game="grand-emperor", **options):
    play = Play.begin(GAMES[game], tuple(players), options)
    for each in moves:
        play = play.after(each)
    return play


def dealt(play, chance=None):
    """After every move that is the app's own."""
    chance = chance or Random(0)
    while play.automatic_due:
        for cue in apps_cues(play, chance):
            play = play.after(cue.move)
    return play


def save_party(data, players, moves=None, *, game="grand-emperor", options=None, elapsed=0, **settings):
    """Writes a data folder: with `moves`, a game under way. `elapsed=None` leaves its clock unstarted."""
    options = options or {}
    with DataFolder(data) as folder:
        guests = [Guest(name=name) for name in players]
        if moves is not None:
            began = time.time() - (elapsed or 0)
            entries = [Moved(time=began, move=each) for each in moves]
            if GAMES[game].timed and elapsed is not None:
                entries.insert(0, Clocked(time=began, running=True))
            head = Head(
                time=began, game=game, players=players, options=options, guests={g.name: g.id for g in guests}
            )
            settings["current"] = saving.new_game(folder, head, entries, People()).id
        saving.save_settings(folder, Settings(guests=guests, game=game, options={game: options}, **settings))


def saved(data):
    """The game under way, as it is on the disk."""
    return saved_game(data, saving.load_settings(DataFolder(data), []).current)


def saved_game(data, game_id):
    folder = DataFolder(data)
    return saving.load_game(folder, game_id, saving.load_settings(folder, []).people)


def saved_games(data):
    return [saved_game(data, each) for each in DataFolder(data).game_ids()]
