"""At 1024×768, nothing that the host must choose lies below the fold."""

import re

import pytest

from tests.browser.party import open_console
from tests.gallery.guided import Guided
from tests.gallery.tour import LONG
from tests.labels import SET_UP, supports
from tests.seeding import judge, move, save_party


def below_the_fold(host, names, fold):
    """Those that reach under the top of `fold`, which is the hint or a button of the bottom row."""
    top = fold.bounding_box()["y"]
    return [name for name in names if (box := host.box(name))["y"] + box["height"] > top]


@pytest.mark.parametrize(
    ("game", "players", "options", "choices"),
    [
        ("grand-emperor", LONG, {"wait": 95}, ["The app deals", "Other"]),
        ("coup", LONG[:6], {"dealer": "app", "countdown": 7}, ["Other", *LONG[:6]]),
        ("emperor", LONG[:3], {}, ["12", "Add a computer", *LONG[:3]]),
    ],
)
def test_a_set_up_has_every_choice_in_view(app, browser, game, players, options, choices):
    save_party(app.data, players, game=game, options=options, previous="the last game")
    host = open_console(browser, app.start(), kind=Guided)
    host.tap(SET_UP)
    host.sees("House rules")
    # A hint would take the 64 px above the bottom row.
    assert all(host.box(each)["height"] >= 48 for each in choices)
    assert (
        max(host.box(each)["y"] + host.box(each)["height"] for each in choices)
        < host.box("Players")["y"] - 64
    )


def test_an_election_has_twenty_players_a_latecomer_and_five_candidates_in_view(app, browser):
    candidates = LONG[:5]
    election = [move("declare", LONG[0]), *(move("stand", name) for name in candidates[1:])]
    moves = [move("join", "Sam"), judge(*LONG[5:7], winner=LONG[5]), *election]
    save_party(app.data, LONG, moves, options={"wait": 0})
    host = open_console(browser, app.start(), kind=Guided)
    host.sees("Undecided: 15")
    hint = host.page.get_by_text(re.compile("points at each player")).last
    names = [*LONG, "Sam", "Runs for Emperor", *map(supports, candidates)]
    assert all(host.box(name)["height"] >= 48 for name in names)
    assert below_the_fold(host, names, hint) == []
