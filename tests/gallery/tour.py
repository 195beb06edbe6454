"""A tour of every screen of the console.

A walk is a function of a `Visitor`, marked `@walk` in a module of `walks/`. The same walks are
photographed by `tests.gallery.console` and inspected by the tests.
"""

from importlib import import_module
from pathlib import Path

from games.registry import GAMES
from tests.seeding import TWENTY, save_party

FEW = ("Ana", "Ben", "Cleo", "Dev")
LONG = (
    "Wolfeschlegelsteinhausenbergerdorff Jnr.",
    "Maximiliana Featherstonehaugh-Cholmondel",
    "Дмитрий Александрович Преображенский",
    "欧阳娜娜与诸葛孔明的远房表妹",
    "عبد الرحمن بن محمد الأندلسي",
    "Παναγιώτης Κωνσταντινόπουλος",
    *(f"{name} of the House of Brandenburg"[:40] for name in TWENTY[:14] if len(name) < 12),
    "श्रीनिवास रामानुजन अय्यंगार",
)
CASTS = {"few": FEW, "long": LONG}

_walks = {}


def walk(function):
    _walks[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def every_walk():
    for path in sorted((Path(__file__).parent / "walks").glob("*.py")):
        import_module(f"tests.gallery.walks.{path.stem}")
    return _walks


class Visitor:
    """`console` has `tap`, `type`, `choose`, `sees` and `lacks`. A button's name is its first words."""

    def __init__(self, app, cast):
        self.app = app
        self.cast = cast
        self.console = None

    def players_of(self, game):
        """The fewest that the game allows, or as many of the long names as it does."""
        seats = GAMES[game].seats
        return self.cast[: seats[0] if self.cast == FEW else seats[-1]]

    def arrive(self, players, moves=None, **settings):
        """Starts the app on that party, and returns its console."""
        save_party(self.app.data, players, moves, **{"muted": True} | settings)
        self.app.start()
        self.console = self.open()
        return self.console

    def open(self):
        raise NotImplementedError

    def stop(self, name, saying):
        """A screen to look at, once it says that."""
        self.console.sees(saying)
        self.look(name)

    def hold(self, name, key, saying):
        """What a key shows while it is held. Turning the tablet would hide it, so there is one look."""
        with self.console.hold(key):
            self.console.sees(saying)
            self.glance(name)
        self.console.lacks(saying)

    def glance(self, name):
        self.look(name)

    def look(self, name):
        raise NotImplementedError
