"""A party whose duels have three plain beats, so that no game's own wording comes into a test."""

from dataclasses import replace

import pytest

from games.announcement import Beat, announce, line
from games.grand_emperor import GAME
from games.registry import GAMES
from tests.seeding import move, save_party

PLAYERS = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")
CARDS = [f"{rank}{suit}" for suit in "HS" for rank in ("K", 2, "Q", 3, "J", 4)]
CALL, BOW = "To arms.", "Take a bow."


def staged_duel(state, made):
    step, (one, other) = GAME.moves["duel"](state, made), made["players"]
    told = announce(
        "duel",
        Beat(line(CALL), "call", (one, other), "steel", flourish=True),
        Beat(line("{winner} wins.", winner=one), "verdict", (one,), "fanfare", reveals=True, pause=1),
        Beat(line(BOW), flourish=True),
    )
    return replace(step, announcements=(told,))


def duel(number):
    return {"do": "duel", "players": list(PLAYERS[2 * number :][:2])}


def verdict(number):
    return f"{PLAYERS[2 * number]} wins."


@pytest.fixture
def data(tmp_path, monkeypatch):
    game = replace(GAME, moves={**GAME.moves, "duel": staged_duel}, notices=lambda state: ())
    monkeypatch.setitem(GAMES, GAME.id, game)
    cards = [move("card", name, card=card) for name, card in zip(PLAYERS, CARDS, strict=True)]
    save_party(tmp_path, PLAYERS, cards, options={"wait": 0})
    return tmp_path


def caption(harness):
    return harness.public_state.bulletin.captions[-1]


def first_shown(harness, sentence):
    return next(
        at for at, bulletin, _ in harness.posts if any(sentence in c.sentences for c in bulletin.captions)
    )


def first_seen(harness, view):
    return next(at for at, bulletin, _ in harness.posts if bulletin.view == view)


def in_step(harness):
    return harness.public_state.bulletin.view == harness.table.sitting.play.public
