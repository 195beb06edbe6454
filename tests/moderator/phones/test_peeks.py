"""Which looks on a phone count, and what a phone says while a draw is held up."""

from types import SimpleNamespace

import pytest

from moderator.laptop.peeks import note_peek
from moderator.party.loan import Loan
from tests.moderator.table.harness import TableHarness
from tests.seeding import move, save_party

pytestmark = pytest.mark.anyio

DEAL = move("deal", cards=[["duke", "ambassador"], ["captain", "contessa"]])
DRAW = move("draw", "Ana", cards=["duke", "assassin"])


@pytest.fixture
async def exchanging(tmp_path):
    moves = [DEAL, move("exchange", "Ana"), move("allow")]
    save_party(tmp_path, ("Ana", "Ben"), moves, game="coup", options={"dealer": "app"})
    harness = TableHarness(tmp_path)
    await harness.seat("Ana", "Ben")
    return harness


async def test_only_a_seats_own_look_at_its_present_hand_counts(exchanging):
    seats, table = exchanging.phone_seats, exchanging.table
    loan = Loan(table.folder.document("loan"), [])
    services = SimpleNamespace(phone_seats=seats, table=table, loan=loan)
    before = seats.standing("ana").hand
    await exchanging.play(DRAW)
    now = seats.standing("ana").hand
    for token, hand, counts in (
        ("ana", before, False),
        ("ben", now, False),
        ("", "", False),
        ("ana", now, True),
    ):
        await note_peek(services, token, hand)
        assert [loan.has_shown(table.sitting.play, name) for name in ("Ana", "Ben")] == [counts, False]


async def test_after_an_undo_to_just_before_a_draw_each_phone_says_who_holds_it_up(exchanging):
    holding = "The Moderator is holding the game."
    await exchanging.play(DRAW)
    await exchanging.table.undo(exchanging.version)
    assert all(holding in exchanging.page(token) for token in ("ana", "ben"))
    exchanging.table.holds.go_on(exchanging.version)
    assert holding not in exchanging.page("ana")
