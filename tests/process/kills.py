"""Kills the real app in the middle of play, again and again: uv run python -m tests.process.kills [KILLS]

Each kill comes a seeded instant after a tap, the start of its save, or a screen's confirming it.
"""

import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from games.cards import PACK
from moderator.sitting.entries import Clocked, Moved, Undone
from storage.folder import DataFolder
from tests.forking import ForkedApp
from tests.games.random_play import legal_moves
from tests.hosting import lead_up_to
from tests.seeding import cards, save_party, saved
from tests.tablet import Tablet
from tests.waiting import PATIENCE
from tests.watching import Watcher

PLAYERS = ("Ana", "Ben", "Cleo", "Dev", "Řehoř", "李雷", "Kofi", "Hana", "Ivo", "Tove")
ROUNDING = 0.01  # seconds


def deal(app, chance):
    hands = zip(PLAYERS, (card.name for card in chance.sample(PACK, len(PLAYERS))), strict=True)
    save_party(app.data, PLAYERS, cards(**dict(hands)), options={"wait": 0}, elapsed=100)
    return saved(app.data)


def choose(sitting, chance):
    play = sitting.play
    if not sitting.clock.running or chance.random() < 0.12:
        return {"do": "pause" if sitting.clock.running else "resume"}
    if len(play.history) > len(PLAYERS) and chance.random() < 0.15:
        return {"do": "undo"}
    kinds = ("duel", "declare", "stand", "support", "count")
    return chance.choice([move for move in legal_moves(play.game, play.state) if move["do"] in kinds])


def after(sitting, step):
    """The test's own account of the game, which owes nothing to the app's files."""
    now = time.time()
    if step["do"] in ("pause", "resume"):
        return sitting.after(Clocked(time=now, running=step["do"] == "resume"))
    if step["do"] == "undo":
        return sitting.after(Undone(time=now, steps=1))
    return sitting.after(Moved(time=now, move={**step, "at": sitting.at(now)}))


def face(screen):
    return screen.latest("stage"), screen.clock["running"]


def shows_a_step(screen, before):
    """A tap on a name puts the roll call's question to that player, which is no step and is not saved."""
    stage, running = face(screen)
    return (stage, running) != before and 'data-key="asked ' not in stage


def drafts_in(app):
    """A kill in a save leaves one, which the next save writes over."""
    with suppress(FileNotFoundError):
        return {(path, path.stat().st_mtime_ns) for path in (app.data / "games").glob("*.draft")}
    return set()


def wait_for(moment):
    deadline = time.monotonic() + PATIENCE
    while not moment():
        assert time.monotonic() < deadline
        time.sleep(0.0001)


@contextmanager
def resumed(app, game):
    with app, Tablet(app) as tablet:
        least = game.clock.elapsed(time.time()) - ROUNDING
        with Watcher(app) as screen:
            assert str(game.version) in tablet.version
            assert screen.clock["running"] == game.clock.running
            assert least < screen.clock["played"] < game.clock.elapsed(time.time()) + ROUNDING
            yield tablet, screen


def play_and_kill(app, game, aim, chance):
    """Returns the game as it must be found again, and what became of the step that the kill fell on."""
    with resumed(app, game) as (tablet, screen):
        step, shown = choose(game, chance), face(screen)
        last_tap = lead_up_to(tablet, step)
        began = time.time()
        version, moved = tablet.version, after(game, step)
        file = DataFolder(app.data).journal(game.id).path
        drafts, size = drafts_in(app), file.stat().st_size
        moments = {
            "tap": lambda: True,
            "save": lambda: drafts_in(app) != drafts or file.stat().st_size != size,
            "big screen": lambda: shows_a_step(screen, shown),
            "console": lambda: tablet.version != version,
        }
        last_tap()
        wait_for(moments[aim])
        time.sleep(10 ** chance.uniform(-5, -2))
        app.kill()
        took = time.time() - began
        tablet.until(lambda: tablet.closed)
    confirmed = tablet.version != version or shows_a_step(screen, shown)
    found = saved(app.data)
    if found.length == game.length:
        assert not confirmed, f"A screen had confirmed {step}."
        fate = "cut off in the save" if drafts_in(app) - drafts else "not yet saved"
    else:
        game, fate = moved, "saved and confirmed" if confirmed else "saved, not yet confirmed"
    assert (found.length, found.play.state) == (game.length, game.play.state)
    # The app stopped or started the clock at some time between the tap and the kill.
    assert abs(found.clock.elapsed(now := time.time()) - game.clock.elapsed(now)) < took + ROUNDING
    return replace(game, clock=found.clock), fate


def kill_repeatedly(app, kills, seed=0):
    chance, fates = Random(seed), Counter()
    game = deal(app, chance)
    for aim in islice(cycle(("big screen", "save", "console", "tap")), kills):
        game, fate = play_and_kill(app, game, aim, chance)
        fates[fate] += 1
        if game.play.result.over:
            check_restart(app, game)
            game = deal(app, chance)
    check_restart(app, game)
    return fates


def check_restart(app, game):
    with resumed(app, game):
        pass


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = kill_repeatedly(ForkedApp(Path(scratch)), int(sys.argv[1]) if sys.argv[1:] else 500)
    print(f"{outcomes.total()} kills lost nothing that was confirmed. The step that each fell on was:")
    for outcome, count in outcomes.most_common():
        print(f"  {count:4} {outcome}")
