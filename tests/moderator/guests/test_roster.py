import pytest

from games.refusal import Refusal
from moderator.guests import roster
from moderator.guests.roster import Guest


def added(text, guests=()):
    guests, queried = roster.with_guests(guests, [roster.tidy(name) for name in text.split(",")])
    return roster.players(guests), queried


@pytest.mark.parametrize("twin", ["sam ", "S\u200bam", "SAM", "Sám", "Sаm", "Sam."])
def test_a_look_alike_is_queried_and_not_added(twin):
    players, queried = added(f"Sam, {twin}, Ben")
    assert (players, queried) == (("Sam", "Ben"), [twin.strip()])


def test_a_similar_name_may_be_kept_but_not_one_that_reads_the_same():
    guests = (Guest(name="Rene"),)
    assert roster.players(roster.with_guest(guests, "René")) == ("Rene", "René")
    with pytest.raises(Refusal, match="tell them apart"):
        roster.with_guest(guests, "rene")


def test_different_emoji_are_different_names():
    assert added("🦊, 🐻, ???, !!!") == (("🦊", "🐻", "???", "!!!"), [])


def test_a_name_that_is_too_long_is_queried_and_the_rest_are_added():
    assert added(f"Ana, {'x' * 61}, Ben") == (("Ana", "Ben"), ["x" * 61])


def test_control_characters_never_reach_the_list():
    assert added("A\x1bn\0a\u202e") == (("Ana",), [])


def test_a_remembered_guest_returns_with_their_pronunciation():
    guests, queried = roster.with_guests(
        (Guest(name="Siobhán", say_as="Shivawn", playing=False),), ["siobhán"]
    )
    assert (guests, queried) == ((Guest(name="Siobhán", say_as="Shivawn"),), [])


def test_a_rename_cannot_take_anothers_name():
    with pytest.raises(Refusal, match="Ben is already"):
        roster.with_edit((Guest(name="Ana"), Guest(name="Ben")), roster.id_from("Ana"), name="ben")


def test_past_the_limit_a_list_is_refused():
    with pytest.raises(Refusal, match="holds 200 names"):
        added(",".join(f"Guest {number}" for number in range(roster.MOST_GUESTS + 1)))


def test_seating_brings_some_to_the_front_and_loses_nobody():
    guests = tuple(roster.Guest(name=name, playing=name != "Ben") for name in ("Ana", "Ben", "Cleo", "Dev"))
    assert roster.seated(guests, ["Dev", "Gone", "Ana"]) == tuple(guests[seat] for seat in (3, 0, 1, 2))
