"""A name of 40 letters, on a console the size of a phone."""

import pytest

from tests.seeding import cards, duel

LONG = "Maximiliana Featherstonehaugh-Cholmondel"
PLAYERS = (LONG, "Ben", "Cleo", "Dev")
CROWD = (*PLAYERS, *(f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"))
LETTER = 0.62
"""About how wide one is, for its size."""


def cut_short(node, width=358):
    """The texts with that name in them whose lines cannot hold it."""
    if isinstance(node, dict):
        width, words = min(width, node.get("width") or width), node.get("value")
        limited = isinstance(words, str) and LONG in words and node.get("max_lines")
        if limited and node["max_lines"] * (width - 20) < len(words) * LETTER * node["size"]:
            yield words
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            yield from cut_short(child, width)


@pytest.mark.parametrize(
    ("game", "players", "moves"),
    [
        ("emperor", PLAYERS, []),
        ("grand-emperor", CROWD, [*cards(**{LONG: "2C", "Ben": "KS"}), duel(LONG, "Ben")]),
        ("grand-emperor", CROWD, [*cards(**{LONG: "KS", "Ben": "2C"}), duel(LONG, "Ben")]),
    ],
)
def test_it_is_shown_whole(console, game, players, moves):
    tablet = console(players, moves, game=game)
    tablet._send(4, {"id": tablet._page["_i"], "props": {"width": 390, "height": 844}})
    tablet.tell_page("resize", width=390, height=844)
    tablet.lacks("Unmute")
    assert LONG in tablet.text
    # The strip of what was last said opens in full at a tap.
    assert [words for words in cut_short(tablet.screen) if not words.startswith("“")] == []
