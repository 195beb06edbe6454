"""The fallen's guesses, the count aloud, the story and the night's end, on the running console."""

import json

from tests.labels import BY_CARDS, MENU, UNDO, UNDO_STEP, asking_for, in_and_out, wins
from tests.seeding import backs, cards, guess, judge, move, saved

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
FAY_FALLS = judge("Ana", "Fay", winner="Ana")
HANDS = cards(Ana="KH", Ben="AD", Cleo="4S", Dev="9D", Eve="QC")
ELECTION = [move("declare", "Ana"), move("stand", "Eve"), *backs("Ana", "Cleo", "Dev"), *backs("Eve", "Ben")]


def guesses(app):
    return {name: tuple(made) for name, made in saved(app.data).play.state.guesses.items()}


def test_a_whisper_takes_three_taps_and_outlives_the_undoing_and_redoing_of_a_duel(app, console):
    tablet = console(SIX, [FAY_FALLS])
    tablet.tap("Ben", "Cleo", wins("Ben"))
    tablet.tap("Fay", "Ana", "Eve")
    tablet.sees("Out: has guessed")
    tablet.sees("Hand Ben's card back")
    assert guesses(app) == {"Fay": ("Ana", "Eve")}
    tablet.tap("Cleo", "Dev", "No guess")
    tablet.tap(UNDO)
    tablet.sees("We take back the duel between Ben and Cleo")
    tablet.tap(UNDO_STEP)
    tablet.sees(in_and_out(5, 1))
    assert guesses(app) == {"Fay": ("Ana", "Eve")}
    tablet.tap(UNDO, "Redo the duel between Ben and Cleo")
    tablet.sees(in_and_out(4, 2))
    assert guesses(app) == {"Fay": ("Ana", "Eve"), "Cleo": ("Dev", None)}


def test_a_guess_between_two_cards_of_a_duel_stays_when_that_duel_is_cancelled(app, console):
    first_card = move("card", "Ben", card="AD", players=["Ben", "Cleo"]) | {"for": "duel"}
    tablet = console(SIX, [FAY_FALLS, first_card, guess("Fay", "Ben")])
    tablet.tap(BY_CARDS)
    tablet.sees(asking_for("Cleo"))
    tablet.tap("Cancel")
    tablet.sees(in_and_out(5, 1))
    assert (saved(app.data).play.state.cards, guesses(app)) == ({}, {"Fay": ("Ben", None)})


def test_the_count_aloud_the_story_and_the_end_of_the_night(app, console):
    tablet = console(SIX, [FAY_FALLS, guess("Fay", "Ana"), *HANDS, *ELECTION], options={"wait": 0})
    tablet.answers = {**tablet.answers, "capture": b"a picture"}
    tablet.tap("Count aloud", "Tell the story")
    assert [each.move.get("aloud") for each in saved(app.data).play.history[-2:]] == [True, None]
    tablet.tap(MENU, "End the night")
    tablet.sees("it is time for the prizes")  # The party is muted, so the host reads it aloud.
    assert "Ana" not in tablet.text
    tablet.tap("Skip to the farewell")
    tablet.sees("Champion of the night, with 1 crown and 1 win")
    tablet.sees("The wisest ghost: Fay")
    tablet.tap("Save the picture", "Back up")
    tablet.sees("The backup holds 6 guests and 1 game.")
    picture, backup = tablet.downloads()
    assert (picture["file_name"][-4:], picture["src_bytes"]) == (".png", b"a picture")
    assert [each["crest"] for each in json.loads(backup["src_bytes"])["guests"]] == [*range(6)]
    tablet.tap("Back", MENU, "Hall of fame")
    tablet.sees("1 crown, 1 win in 1 game")


def test_a_latecomer_is_offered_a_short_briefing(console):
    tablet = console(SIX, [move("join", "Gus")])
    tablet.tap("Short briefing")
    tablet.sees("Keep your card hidden")
