"""The laptop's edition as the benchmarks run it, and games for it to play."""

import re
import shutil
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from games.cards import PACK
from tests.labels import MENU
from tests.running import App
from tests.seeding import TWENTY, backs, cards, duel, move, played, save_party
from tests.tablet import Tablet

OPTIONS = {"wait": 0, "tie": "high-card"}


@contextmanager
def laptop(piper=False):
    """The real app on a folder of its own, not yet started."""
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), piper)
        try:
            yield app
        finally:
            if app.process:
                app.kill()
        # A screen that fails to draw would be timed as a quick one.
        assert "Unexpected" not in app.terminal, app.terminal


def settled_voice(app):
    """Waits until the voice has stopped loading, which would upset any timing, and says if it is Piper."""
    with Tablet(app) as tablet:
        tablet.tap(MENU)
        settled = re.compile("natural voice.* (is ready|is not installed|could not be|would not load)")
        tablet.until(lambda: settled.search(tablet.text), 600)
        return "voice is ready" in tablet.text


def wait_for_piper(app):
    assert settled_voice(app), "Piper's model is missing. Start the app once with internet."
    time.sleep(5)  # It now makes its stock lines, as it would while the guests sit down.


def whole_game(players, chance):
    """The deal, and then the moves: duels until a third are out, an election of two, and the count."""
    hands = (card.name for card in chance.sample(PACK, len(players)))
    deal = cards(**dict(zip(players, hands, strict=True)))
    play, moves = played(players, deal, **OPTIONS), []
    while len(play.result.out) < len(players) // 3:
        moves.append(duel(*chance.sample(play.state.survivors, 2)))
        play = play.after(moves[-1])
    first, second, *others = chance.sample(play.state.survivors, len(play.state.survivors))
    moves += [move("declare", first), move("stand", second)]
    return deal, [*moves, *backs(first, *others[::2]), *backs(second, *others[1::2]), move("count")]


def save_past_games(data, count):
    """That many copies of one finished game of twenty."""
    deal, moves = whole_game(TWENTY, Random(0))
    save_party(data, TWENTY, [*deal, *moves], options=OPTIONS)
    (finished,) = (data / "games").iterdir()
    for number in range(count - 1):
        shutil.copy(finished, finished.with_stem(f"{finished.stem}{number}"))
