import asyncio
from contextlib import nullcontext

import httpx
import pytest
from fastapi import FastAPI

from games.refusal import Refusal
from games.text import ENGLISH
from moderator.guests import roster
from moderator.laptop.routes import phone, stream
from moderator.phones import queue
from moderator.phones.register import phone_with
from moderator.views.phone import Seated, Stranger, Waiting
from storage.document import Document
from storage.errors import NotSaved
from storage.folder import DataFolder
from tests.moderator.table.harness import TableHarness
from tests.moderator.table.hosting import rename
from tests.seeding import cards, move, save_party

pytestmark = pytest.mark.anyio

FOUR = ("Ana", "Ben", "Cleo", "Dev")
DEAL = move("deal", cards=["QH", "KS", "2D", "3C"])
HERE = "127.0.0.1"


@pytest.fixture
def lobby(tmp_path):
    save_party(tmp_path, FOUR)
    return TableHarness(tmp_path)


@pytest.fixture
def game(tmp_path):
    save_party(tmp_path, FOUR, [DEAL], options={"dealer": "app"})
    return TableHarness(tmp_path)


async def test_a_new_name_joins_the_roster_only_when_admitted_and_a_known_one_is_not_doubled(lobby):
    lobby.phone_seats.ask("eve", " Eve ", HERE)
    lobby.phone_seats.ask("ana", "ANA", HERE)
    assert lobby.phone_seats.standing("eve") == Waiting("Eve", 1)
    assert lobby.public_state.bulletin.guests == FOUR
    await lobby.phone_seats.admit(lobby.phone_seats.waiting)
    assert lobby.public_state.bulletin.guests == (*FOUR, "Eve")
    assert (lobby.phone_seats.standing("ana"), lobby.phone_seats.waiting) == (Seated("Ana", playing=True), ())


async def test_picking_a_name_in_mid_game_shows_no_card_until_the_moderator_agrees(game):
    await game.seat("Ana")
    game.phone_seats.ask("other", "Ana", HERE)
    game.phone_seats.ask("ben", "Ben", HERE)
    assert " of Hearts" not in game.page("other")
    assert " of Spades" not in game.page("ben")
    assert "Queen of Hearts" in game.page("ana")
    await game.phone_seats.admit(game.phone_seats.waiting)
    assert "Queen of Hearts" in game.page("other")
    assert game.phone_seats.standing("ana") == Stranger(FOUR)


async def test_a_taken_a_twice_asked_and_a_look_alike_name_each_need_their_own_decision(lobby):
    await lobby.seat("Ana")
    for token, name in enumerate(["Ana", "Ben", "ben", "Cléo", "Dev", "Eve"]):
        lobby.phone_seats.ask(str(token), name, HERE)
    assert [each.name for each in lobby.phone_seats.waiting if not lobby.phone_seats.doubt(each)] == [
        "Dev",
        "Eve",
    ]


async def test_a_phone_that_changes_its_request_under_the_moderators_finger_is_not_admitted(game):
    game.phone_seats.ask("ben", "Ben", HERE)
    seen = game.phone_seats.waiting
    game.phone_seats.ask("ben", "Ana", HERE)
    await game.phone_seats.admit(seen)
    assert game.phone_seats.standing("ben") == Waiting("Ana", 2)


async def test_only_the_moderator_moves_or_removes_a_seated_phone(game):
    await game.seat("Ana")
    with pytest.raises(Refusal, match="Only the Moderator"):
        game.phone_seats.ask("ana", "Ben", HERE)
    await game.phone_seats.seat({game.phone_seats.phone_of("Ana"): "Ben"})
    assert (game.phone_seats.standing("ana").private.card, game.phone_seats.phone_of("Ana")) == ("KS", None)
    await game.phone_seats.remove(game.phone_seats.phone_of("Ben"))
    for harness in (game, TableHarness(game.data)):
        assert harness.phone_seats.standing("ana") == Stranger(FOUR)


async def test_a_seat_outlives_a_restart_but_not_the_party_and_its_token_is_not_on_disk(lobby):
    lobby.phone_seats.ask("a-long-token", "Ana", HERE)
    await lobby.phone_seats.admit(lobby.phone_seats.waiting)
    assert "a-long-token" not in (lobby.data / "phones.json").read_text()
    assert TableHarness(lobby.data, lobby.now + 23 * 3600).phone_seats.standing("a-long-token").name == "Ana"
    assert TableHarness(lobby.data, lobby.now + 25 * 3600).phone_seats.standing("a-long-token") == Stranger(
        FOUR
    )


async def test_a_seat_follows_a_rename_and_does_not_pass_to_the_next_guest_of_a_removed_name(lobby):
    await lobby.seat("Ana", "Dev")
    saving = asyncio.create_task(lobby.phone_seats.keep_saved())
    await rename(lobby, "Ana", "Anabel")
    await lobby.edit_roster(lambda guests: roster.without(guests, "Dev"))
    await lobby.edit_roster(lambda guests: roster.with_guest(guests, "Dev"))
    async with asyncio.timeout(10):
        while "Dev" in (lobby.data / "phones.json").read_text():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    saving.cancel()
    for phone_seats in (lobby.phone_seats, TableHarness(lobby.data).phone_seats):
        assert phone_seats.standing("ana").name == "Anabel"
        assert isinstance(phone_seats.standing("dev"), Stranger)


async def test_a_seat_that_cannot_be_saved_is_not_given(game, monkeypatch):
    write = Document.write

    def full(document, content):
        if document.path.stem == "phones":
            raise NotSaved("The disk is full.")
        write(document, content)

    monkeypatch.setattr(Document, "write", full)
    with pytest.raises(NotSaved):
        await game.seat("Ana")
    assert game.phone_seats.standing("ana") == Waiting("Ana", 1)


def test_a_damaged_list_of_phones_is_kept_and_reported(tmp_path):
    save_party(tmp_path, FOUR)
    (tmp_path / "phones.json").write_text("{")
    assert "must join again" in TableHarness(tmp_path).table.troubles[0]
    assert [path.read_text() for path in tmp_path.glob("phones.json.damaged-*")] == ["{"]


async def test_one_device_can_neither_fill_the_queue_nor_ask_without_end(lobby):
    for number in range(queue.OPEN_TO_ALL):
        lobby.phone_seats.ask(f"tab {number}", "Ana", HERE)
    with pytest.raises(Refusal, match="Too many phones"):
        lobby.phone_seats.ask("one more", "Ana", HERE)
    for number in range(queue.ASKS_A_MINUTE - queue.OPEN_TO_ALL):
        lobby.phone_seats.ask("tab 0", f"Guest {number}", HERE)
    with pytest.raises(Refusal, match="too often"):
        lobby.phone_seats.ask("tab 0", "Ben", HERE)
    for number in range(queue.MOST_WAITING - queue.OPEN_TO_ALL):
        lobby.phone_seats.ask(f"phone {number}", "Ben", f"127.0.1.{number}")
    with pytest.raises(Refusal, match="Too many phones"):
        lobby.phone_seats.ask("the last", "Ben", "127.0.2.1")


async def test_a_secret_step_and_its_undoing_send_a_phone_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("moderator.public.updates.HEARTBEAT", 60)
    save_party(tmp_path, FOUR, [])
    harness = TableHarness(tmp_path)
    await harness.seat("Ana")
    events = stream.events(
        harness.public_state,
        phone.PhonePage(harness.public_state, harness.phone_seats, "ana", ENGLISH).parts,
        harness.phone_seats.changes,
    )
    await anext(events)
    following = asyncio.ensure_future(anext(events))
    await harness.play(*cards(Ana="KH", Ben="2C"))
    await harness.table.undo(harness.version)
    await asyncio.sleep(30)
    assert not following.done()
    await harness.play(move("leave", "Dev"))
    assert following.done()
    await events.aclose()


async def test_the_page_gives_a_cookie_that_scripts_cannot_read_and_bad_taps_get_a_sentence(lobby):
    app = FastAPI()
    app.include_router(
        phone.routes(lobby.public_state, lobby.phone_seats, nullcontext, portray=None, peek=None)
    )
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=f"http://{HERE}") as client:

        async def told(command, **body):
            return (await client.post(f"/join/{command}", **body)).text

        assert "needs a cookie" in await told("ask", json={"value": "Eve"})
        assert "HttpOnly" in (await client.get("/join")).headers["set-cookie"]
        assert "as JSON" in await told("ask", data={"value": "Eve"})
        assert "could not be read" in await told("ask", json={"value": 7})
        assert "blank" in await told("ask", json={"value": " \u200b"})
        assert "too long" in await told("ask", json={"value": "x" * 61})
        assert "changed nothing" in await told("act", json={"value": "income"})
        assert await told("ask", json={"value": "<b>Bo</b>"}) == ""
        assert "&lt;b&gt;Bo" in (await client.get("/join")).text
        await told("withdraw", json={"value": ""})
    assert lobby.phone_seats.waiting == ()


async def test_a_request_that_would_see_a_dealt_card_needs_its_own_decision(game):
    game.phone_seats.ask("phone", "Ben", HERE)
    assert "would see Ben's cards" in game.phone_seats.doubt(game.phone_seats.waiting[0])


async def test_last_partys_seats_lapse_though_its_finished_game_is_still_on_the_table(game, tmp_path):
    await game.seat("Ana")
    await game.play(*(move("leave", name) for name in FOUR))
    assert TableHarness(tmp_path, game.now + 25 * 3600).phone_seats.phone_of("Ana") is None


async def test_a_latecomers_phone_keeps_its_seat_through_undo_and_redo(game):
    await game.play(move("join", "Eve"))
    await game.seat("Eve")
    await game.table.undo(game.version)
    await game.table.redo(game.version)
    assert game.phone_seats.phone_of("Eve")


@pytest.mark.parametrize("left", [b'{"head": {"1', None], ids=["cut short", "deleted"])
async def test_the_seats_outlive_the_guest_list(lobby, left):
    await lobby.seat("Ana", "Ben")
    party, phones = lobby.data / "party.json", lobby.data / "phones.json"
    before = phones.read_bytes()
    party.write_bytes(left) if left else party.unlink()
    for _ in range(2):
        again = TableHarness(lobby.data)
        await again.phone_seats.seat({})
        assert again.phone_seats.standing("ben") == Seated("Ben", playing=True)
        assert phones.read_bytes() == before
        assert again.public_state.bulletin.guests == ("Ana", "Ben")


async def test_renaming_a_seated_guest_frees_the_name_for_the_phone_that_waits(lobby):
    seats = lobby.phone_seats
    await lobby.seat("Ben")
    seats.ask("second", "Ben", HERE)
    seats.ask("cleo", "Cleo", HERE)
    for old, new in (("Ben", "Ben K"), ("Cleo", "Cléo")):
        await rename(lobby, old, new)
    assert (seats.standing("second"), seats.doubt(seats.waiting[0])) == (Waiting("Ben", 2), None)
    await seats.admit(seats.waiting)
    assert [seats.standing(token).name for token in ("ben", "second", "cleo")] == ["Ben K", "Ben", "Cléo"]


async def test_a_phone_is_told_that_its_name_is_taken_only_while_it_is(lobby):
    await lobby.seat("Ben")
    lobby.phone_seats.ask("second", "Ben", HERE)
    lobby.phone_seats.turn_away(lobby.phone_seats.waiting)
    assert "Another phone has that name" in lobby.page("second")
    await rename(lobby, "Ben", "Ben K")
    assert lobby.phone_seats.standing("second").reason is None


@pytest.mark.parametrize("moves", [None, []], ids=["in the lobby", "in a game"])
async def test_a_computers_seat_is_neither_offered_nor_given(tmp_path, moves):
    save_party(tmp_path, ("Ana", "Computer Livia"), moves, game="emperor")
    livia = {"name": "Computer Livia", "since": 1_000_000.0, "guest": roster.id_from("Computer Livia")}
    DataFolder(tmp_path).document("phones").write({phone_with("saved earlier"): livia})
    harness = TableHarness(tmp_path)
    seats = harness.phone_seats
    assert (seats.standing("saved earlier"), seats.names) == (Stranger(("Ana",)), ("Ana",))
    seats.ask("early", "Robbie", HERE)
    await rename(harness, "Computer Livia", "Robbie")
    for name in ("computer livia", "Computer Nero", "ROBBIE"):
        with pytest.raises(Refusal, match="computer player"):
            seats.ask("phone", name, HERE)
    assert "computer player" in seats.doubt(seats.waiting[0])
    with pytest.raises(Refusal, match="computer player"):
        await seats.admit(seats.waiting)
    assert seats.phone_of("Robbie") is None
