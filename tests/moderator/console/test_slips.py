"""A tap means what the finger saw, and what ends a game's moment can be taken back."""

import re

from tests.labels import (
    ABANDON,
    MENU,
    REMATCH,
    SET_UP,
    SHOW_CARDS,
    START_CLOCK,
    asking_for,
    deck_for,
    in_and_out,
    supports,
)
from tests.seeding import backs, cards, duel, move, saved
from tests.tablet import controls, words

FOUR = ("Dev", "ben", "Ana", "Cleo")
HANDS = cards(Ana="KH", ben="KS", Cleo="2C", Dev="3D")


def layout_of(names, tablet):
    tiles = [each for each in controls(tablet.screen) if each.get("on_click") and words(each)[0] in names]
    return [(words(each)[0], each["width"], each["height"]) for each in tiles]


def test_names_keep_their_places_through_a_roll_call(console):
    names = [f"{letter}ee" for letter in "ABCDEFGHIJKLM"]
    moves = [move("join", "Abe"), move("leave", "Cee"), move("declare", "Kee")]
    tablet = console(names, moves, options={"wait": 0})
    first = layout_of([*names, "Abe"], tablet)
    assert [name for name, *_ in first] == [*names, "Abe"]
    for left, voter in zip((11, 10, 9), ("Aee", "Hee", "Bee"), strict=True):
        tablet.tap(voter)
        tablet.sees(f"Whom does {voter}")
        tablet.tap("Runs for Emperor" if voter == "Hee" else supports("Kee"))
        tablet.sees(f"Undecided: {left}")
        assert layout_of([*names, "Abe"], tablet) == first
    tablet.sees("Aee\nBacks Kee\nBee\nBacks Kee\nCee\nLeft")
    tablet.tap("Call off", "Call it off")
    tablet.sees(in_and_out(13, 1))
    in_play = layout_of([*names, "Abe"], tablet)
    assert [(name, high) for name, _, high in in_play] == [(name, high) for name, _, high in first]


def test_a_rematch_before_the_reveal_is_taken_back_from_the_set_up(console):
    election = [move("declare", "Ana"), *backs("Ana", "ben", "Cleo", "Dev"), move("count")]
    tablet = console(FOUR, [*HANDS, *election], options={"wait": 0})
    tablet.tap(REMATCH)
    tablet.sees(deck_for(4))
    tablet.tap("Reopen the last game", SHOW_CARDS, "Show the next card")
    tablet.sees("3 cards still hidden")


def test_an_abandoned_game_is_taken_back_and_the_room_is_told(console):
    tablet = console(FOUR, [*HANDS, duel("Ana", "Cleo")])
    tablet.tap(MENU, ABANDON, "Abandon it")
    tablet.sees("4 players")
    tablet.tap("Reopen the last game")
    tablet.sees(in_and_out(3, 1))
    tablet.sees("The game is not over after all.")


def test_a_wait_that_is_typed_counts_without_set_and_a_bad_one_stops_the_start(app, console):
    tablet = console(FOUR)
    tablet.tap(SET_UP, "Other")
    for bad in ("-5", "86401", "soon", "9" * 5000):
        tablet.type("Seconds", bad)
        tablet.tap(START_CLOCK)
        tablet.sees("Under “The throne opens after”, type a whole number from 0 to 86,400.")
        assert not re.search(r"option wait", tablet.text)
    tablet.type("Seconds", " 95 ")
    tablet.tap(START_CLOCK)
    tablet.sees(in_and_out(4, 0))
    assert saved(app.data).play.state.wait == 95


def test_what_is_wrong_with_a_photo_stays_until_the_next_tap(console):
    def frames_pass(count):
        so_far = len(tablet.calls)
        tablet.until(lambda: len(tablet.calls) > so_far + count)

    tablet = console(FOUR, HANDS, camera=True)
    tablet.sees("Show a card's face")
    tablet.tap("Take a photo")
    tablet.sees("No card can be read")
    frames_pass(5)
    assert "No card can be read" in tablet.text
    tablet.tap("Ana")
    tablet.sees("Show a card's face")


def test_an_old_tick_does_not_show_when_a_card_is_asked_for_later(console):
    tablet = console(FOUR, cards(Dev="3D"))
    tablet.tap("Ana", "Card")
    tablet.sees(asking_for("Ana"))
    assert "card is in" not in tablet.text
