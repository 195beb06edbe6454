"""A crowd at the Moderator's table: duels by eye, a queue, a declaration meanwhile, and the count."""

import re

import pytest

from tests.forking import ForkedApp
from tests.hosting import make
from tests.labels import (
    BY_CARDS,
    CHECK,
    DECLARE,
    DUEL,
    PROCLAIM,
    SEE_COURT,
    SHOW_CARDS,
    UNDO,
    UNDO_STEP,
    asking_for,
    in_and_out,
    supports,
    wins,
)
from tests.mirrored import save_mirrored
from tests.printed import showing
from tests.seeding import backs, cards, judge, move, save_party, saved
from tests.tablet import Tablet
from tests.watching import Watcher

TEN = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo")
FIVE = TEN[:5]
OPEN = {"wait": 0}


def made(app):
    return [each.move["do"] for each in saved(app.data).play.history]


def test_three_pairs_wait_and_come_up_in_turn_even_after_a_reload(app, console, another):
    tablet = console(TEN, [])
    with Watcher(app) as screen:
        tablet.tap(*TEN[:8], "Ivo")
        tablet.sees("The queue holds 3 pairs")
        screen.until(lambda: screen.latest("stage").count("Queue: ") == 6)
    tablet.tap("Eve", wins("Ben"))
    tablet.sees("Hand Ben's card back. Keep Ana's.")
    tablet.close()
    reloaded = another()
    reloaded.tap(wins(None), wins("Hana"))
    reloaded.sees(in_and_out(6, 4))
    assert saved(app.data).play.result.out == ("Ana", "Cleo", "Dev", "Gus")


def test_a_pair_that_cancels_makes_way_and_half_a_pair_is_kept(app, console):
    tablet = console(TEN, [])
    tablet.tap("Ana", "Ben", "Cleo", "Dev", "Eve", "Cancel", wins("Cleo"))
    tablet.tap("Finn", wins("Finn"))
    assert saved(app.data).play.result.out == ("Dev", "Eve")


@pytest.mark.parametrize(
    ("taps", "moves"),
    [
        (("Cleo", DECLARE, wins("Ana")), ["judge", "declare"]),
        (("Someone declares", "Ana", wins("Ana")), ["judge", "declare"]),
        (
            (BY_CARDS, "King of Hearts", "Someone declares", "Cleo", "2 of Clubs"),
            ["card", "card", "duel", "declare"],
        ),
        (("Cleo", "Dev", "Eve", DECLARE, wins("Ana")), ["judge", "declare"]),
        (("Cleo", DECLARE, "Cancel"), ["declare"]),
        (("Someone declares", "Ben", wins("Ana")), ["judge"]),
        (("Cleo", DECLARE, "Withdraw the declaration", wins("Ana")), ["judge"]),
    ],
)
def test_a_declaration_in_the_middle_of_a_duel_follows_it(app, console, taps, moves):
    tablet = console(FIVE, [], options=OPEN)
    tablet.tap("Ana", "Ben", *taps)
    tablet.sees("Keep Ben's" if moves != ["declare"] else "Undecided: 4")
    assert made(app) == moves
    assert "Declares next" not in tablet.text


def test_a_waiting_declaration_outlasts_a_change_of_names_a_reload_and_an_undone_fall(app, console, another):
    tablet = console(FIVE, [], options=OPEN)
    tablet.tap("Ana", "Ben", "Someone declares", "Ana", "Ben", "Cleo")
    tablet.close()
    reloaded = another()
    reloaded.tap(wins("Cleo"), UNDO, UNDO_STEP, wins("Ana"))
    reloaded.sees("Ana\nCandidate")
    assert (made(app), saved(app.data).play.result.out) == (["judge", "declare"], ("Cleo",))


def test_it_is_one_tap_away_if_both_duellists_are_let_go(app, console):
    tablet = console(FIVE, [], options=OPEN)
    tablet.tap("Ana", "Ben", "Cleo", DECLARE, "Ben", "Ana", DECLARE)
    assert saved(app.data).play.state.candidates == ("Cleo",)


def test_the_big_screen_is_the_same_whether_or_not_a_declarer_has_won_until_the_verdict(tmp_path):
    def shown(winner):
        app = ForkedApp(tmp_path / winner)
        save_party(app.data, FIVE, [], options=OPEN, muted=True)
        with app.set_pace(0.01), Tablet(app) as tablet:
            tablet.tap("Pause voice", "Ana", "Ben", "Cleo", "Dev", "Someone declares", "Ana", wins(winner))
            tablet.sees("The room hears nothing more")
            assert "Candidate" not in tablet.text
            return re.findall(r'class="tag[^"]*">([^<]*)', app.get("/screen").text)

    assert shown("Ana") == shown("Ben") == ["Declares next", "Queue: 1", "Queue: 1"]


def test_an_election_ends_the_queue(app, console):
    tablet = console(FIVE, [], options=OPEN)
    tablet.tap("Ana", "Ben", "Cleo", "Dev", "Eve", DECLARE, wins("Ana"), "Call off", "Call it off")
    tablet.sees("For a duel, tap both names")
    assert "Queue" not in tablet.text


def test_an_undone_duel_comes_back_to_the_table_ahead_of_the_queue(app, console):
    tablet = console(TEN, [])
    tablet.tap(*TEN[:6], wins("Ana"), UNDO, UNDO_STEP, wins("Ben"), wins("Cleo"))
    assert saved(app.data).play.result.out == ("Ana", "Dev")


def test_a_card_that_passes_the_camera_neither_joins_nor_cancels_the_pair_at_the_table(app, console):
    tablet = console(FIVE, cards(Ana="KH", Ben="2C"), camera=True, seeing=showing())
    tablet.tap("Ana", "Ben", "Cleo", "Dev", DUEL)
    tablet.show(showing("KH"))
    tablet.sees("A card is in view")
    tablet.show(showing("9S"))
    tablet.sees("Whose card is that?")
    tablet.tap("Eve")
    tablet.sees("Eve is not in this duel.")
    tablet.tap("Cancel", wins("Dev"))
    assert saved(app.data).play.result.out == ("Ben", "Cleo")


def test_the_cards_can_be_entered_for_a_duel_after_they_were_skipped_at_the_deal(console):
    tablet = console(FIVE, [], elapsed=None)
    tablet.tap("Skip the rest", "Start the clock", "Ben", "Cleo", BY_CARDS)
    tablet.sees(asking_for("Ben"))


def test_a_player_is_asked_again_and_a_second_count_is_called_afresh(app, console):
    tablet = console(FIVE, [move("declare", "Ana"), *backs("Ana", *FIVE[1:])], options=OPEN)
    with Watcher(app) as screen:
        screen.announces("Ana, please bring your card.")
        tablet.tap("The votes", "Dev", "Ask again")
        screen.announces("Correction: Dev was misheard, and chooses again.")
        tablet.tap("Dev", supports("Ana"))
        screen.announces("The next card comes from Ana.")
        tablet.tap("The votes", "Dev", "Card")
        screen.until(lambda: 'data-key="called Dev"' in screen.latest("stage"))


def test_no_declaration_is_taken_before_the_throne_is_open(app, console):
    tablet = console(FIVE, [])
    tablet.tap("Ana", "Ben", "Someone declares")
    tablet.sees("The throne is not open yet")
    tablet.tap("Cleo", DECLARE, wins("Ana"))
    assert made(app) == ["judge"]


TIE = [*cards(Ana="KH", Ben="KS", Cleo="2C", Dev="3D"), move("leave", "Eve")]
TIED_ELECTION = [move("declare", "Ana"), move("stand", "Ben"), *backs("Ana", "Cleo"), *backs("Ben", "Dev")]


@pytest.mark.parametrize(
    ("moves", "taps", "telltales"),
    [
        (TIE, ("Ana", "Ben", DUEL), ("Keep both cards", "Both fall", "both fall", "Ana\nOut", "3 out")),
        ([*TIE, *TIED_ELECTION], (PROCLAIM,), ("Deadlock", "is a tie", "Hand every card back")),
    ],
)
def test_the_console_gives_no_result_and_no_instruction_before_the_room_has_heard(
    app, moves, taps, telltales
):
    save_party(app.data, FIVE, moves, options=OPEN, muted=True)
    with app.set_pace(0.01), Tablet(app) as tablet:
        tablet.tap("Pause voice", *taps)
        tablet.sees("The room hears nothing more")
        assert [each for each in telltales if each in tablet.text] == []
        tablet.tap("Go on")
        for each in telltales:
            tablet.sees(each)


def test_the_next_pair_can_be_picked_meanwhile_and_the_instruction_still_comes(app):
    save_party(app.data, FIVE, [], muted=True)
    with app.set_pace(0.01), Tablet(app) as tablet:
        tablet.tap("Pause voice", "Ana", "Ben", wins("Ana"), "Cleo", "Dev")
        tablet.sees(wins("Cleo"))
        tablet.tap("Go on")
        tablet.sees("Hand Ana's card back. Keep Ben's.")


def test_the_count_calls_only_for_the_cards_that_it_needs_faction_by_faction(app, console):
    votes = [move("declare", "Eve"), move("stand", "Ben"), *backs("Ben", "Ana"), *backs("Eve", "Dev")]
    tablet = console(FIVE, [*cards(Dev="2C"), *votes], options=OPEN)
    with Watcher(app) as screen:
        make(tablet, *backs("Eve", "Cleo"))
        for name, card, call in (
            ("Eve", "KH", "The count turns to Eve&#39;s faction. Eve, please bring your card."),
            ("Cleo", "3S", "The next card comes from Cleo."),
            ("Ben", "4D", "The count turns to Ben&#39;s faction. Your card, please, Ben."),
            ("Ana", "5D", "The count needs the card of Ana."),
        ):
            screen.announces(call)
            screen.until(lambda name=name: f'data-key="called {name}"' in screen.latest("stage"))
            make(tablet, move("card", name, card=card))
        tablet.sees("Every card is in")
        assert not any("called Dev" in each for each in screen.sent("stage"))


def test_with_all_cards_known_nobody_is_asked_for_one(app, console):
    tablet = console(FIVE, [*TIE, *TIED_ELECTION[:-1]], options=OPEN)
    with Watcher(app) as screen:
        make(tablet, TIED_ELECTION[-1])
        screen.announces("the count can begin")
        tablet.sees("Every card is in")
        assert not any('"summons"' in data or "Bring your card" in data for _, data, _ in screen.events)


def test_a_misheard_vote_is_two_taps_and_one_step_to_undo(app, console):
    tablet = console(
        TEN, [move("declare", "Ana"), move("stand", "Ben"), *backs("Ana", *TEN[2:7])], options=OPEN
    )
    with Watcher(app) as screen:
        tablet.tap("Cleo", supports("Ben"))
        screen.announces("Correction: Cleo supports Ben.")
    tablet.sees("Ana\nCandidate\nBen\nCandidate\nCleo\nBacks Ben\nDev\nBacks Ana")
    tablet.tap(UNDO, UNDO_STEP)
    tablet.sees("Cleo\nBacks Ana")


def test_a_held_key_shows_the_last_card_or_the_whole_court_and_only_then_are_they_sent(console):
    tablet = console(FIVE, [*cards(Eve="9S"), judge("Cleo", "Dev", winner="Cleo")])
    tablet.tap("Ana", "Ben", BY_CARDS, "King of Hearts")
    tablet.sees(asking_for("Ben"))
    assert b"a courtier" not in tablet.received
    with tablet.hold(CHECK):
        tablet.sees("King of Hearts: a courtier")
    tablet.lacks("a courtier")
    tablet.tap("Ace of Clubs")
    with tablet.hold(CHECK):
        tablet.sees("King of Hearts: a courtier\nBen's card\nAce of Clubs: a barbarian")
    assert b"9 of Spades: " not in tablet.received
    with tablet.hold(SEE_COURT):
        tablet.sees("Ben\nlost to Ana\nNot entered\nCleo\nbeat Dev")
        tablet.sees("9 of Spades: a courtier\nEve")
    tablet.lacks("a courtier")
    tablet.tap(SEE_COURT)
    tablet.sees("Keep your finger on it")


def test_neither_key_is_offered_when_mirrored_and_a_call_up_leaves_the_keys_in_view(app):
    save_mirrored(app.data, FIVE, [], elapsed=None, muted=True)
    with app, Tablet(app) as tablet:
        tablet.tap("King of Hearts", "Skip the rest")
        tablet.sees(in_and_out(5, 0))
        assert b"Hold to" not in tablet.received
        assert not any("mirror:scene" in str(call) for call in tablet.calls)


def test_after_the_game_a_card_that_was_never_entered_can_be_and_the_duel_is_told_either_way(app, console):
    election = [move("declare", "Ana"), *cards(Ana="KH"), move("count")]
    moves = [judge("Ana", "Ben", winner="Ana"), *(move("leave", name) for name in FIVE[2:]), *election]
    tablet = console(FIVE, moves, options=OPEN)
    with Watcher(app) as screen:
        tablet.tap(SHOW_CARDS, "Ana beat Ben")
        screen.announces("The card of Ben is unknown.")
        tablet.tap("Ben", "2 of Clubs", "Ana beat Ben")
        screen.announces("and Ben with the 2 of Clubs")
