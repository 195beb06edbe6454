"""Who is who in saved data: that of format 1, which has no ids, and the frozen sample of format 2."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from moderator.party.loan import Loan
from moderator.phones.register import phone_with
from storage.folder import DataFolder
from tests.moderator.archive.devices import files, games, with_sample
from tests.moderator.archive.nights import crowning
from tests.moderator.table.harness import TableHarness
from tests.moderator.table.hosting import ANNS, DEAL, FOUR, hand, remove, rename, reopen
from tests.seeding import saved_games

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[2] / "process"


def as_format_1(data, guests, players, moves, game="grand-emperor", options=(), phones=()):
    """Writes what format 1 held. `guests` gives each one's names, the latest last."""

    def write(path, content, **tables):
        path.write_text(json.dumps({"head": {"1": {"format": 1, "content": content}}, **tables}))

    entries = {str(n): {"time": 1e6, "kind": "move", "move": each} for n, each in enumerate(moves, start=1)}
    with DataFolder(data) as folder:
        head = {"time": 1e6, "game": game, "players": players, "options": dict(options)}
        write(folder.journal("old").path, head, entries=entries)
    listed = [{"name": names[-1], "formerly": names[:-1]} for names in guests]
    write(data / "party.json", {"guests": listed, "previous": "old"})
    seats = {phone_with(token): {"name": name, "since": 1e6} for token, name in dict(phones).items()}
    write(data / "phones.json", seats)
    return TableHarness(data)


async def test_a_crown_of_format_1_goes_to_whoever_had_the_name_then(tmp_path):
    guests = [["Sam", "Sam B"], ["Ben"], ["Cleo"], ["Kit"], ["Sam"]]
    harness = as_format_1(tmp_path, guests, FOUR, crowning(*FOUR))
    assert games(harness)[0].crowned == "Sam B"
    await rename(harness, "Sam B", "Samuel")
    await rename(harness, "Ben", "Sam B")
    await remove(harness, "Samuel")
    assert games(harness)[0].players == ("Samuel", "Sam B", "Cleo", "Kit")


@pytest.mark.parametrize(
    ("players", "today"),
    [
        (("Sam", "Ben"), ("Sam B", "Ben")),
        (("Ben", "Sam"), ("Ben", "Sam")),
        (("Sam", "Sam B"), ("Sam", "Sam B")),
        (("ben", "Gone"), ("Ben", "Gone")),
    ],
)
def test_a_name_that_two_guests_have_had_is_settled_by_the_other_names_and_the_seats(
    tmp_path, players, today
):
    harness = as_format_1(tmp_path, [["Sam", "Sam B"], ["Ben"], ["Sam"]], players, [], "coup")
    assert games(harness)[0].players == today


async def test_phones_of_format_1_have_their_own_hands_after_a_change_of_names(tmp_path):
    guests, phones = [["Ann", "Ann C"], ["Ann B", "Ann"], ["Cleo"]], {"first": "Ann C", "second": "Ann"}
    harness = as_format_1(tmp_path, guests, ANNS, [DEAL], "coup", {"dealer": "app"}, phones)
    await reopen(harness)
    await rename(harness, "Ann", "Anne")
    await rename(harness, "Ann C", "Ann")
    for each in (harness, TableHarness(tmp_path)):
        assert (hand(each, "first"), hand(each, "second")) == (["duke", "duke"], ["captain", "contessa"])


def test_the_sample_of_format_2_opens_whole_and_unchanged(tmp_path):
    """The sample is never made again: every later version must open it as it is."""
    data = shutil.copytree(SAMPLES / "format-2", tmp_path / "data")
    before = {path: path.read_bytes() for path in data.rglob("*.json")}
    harness = TableHarness(data, 1_800_004_000)
    table, folder = harness.table, harness.table.folder
    stored = json.loads(before[data / "party.json"])["head"]["1"]["content"]
    without_crests = {"guests": {"__all__": {"crest"}}}  # They are given on opening.
    assert table.settings.model_dump(mode="json", exclude_unset=True, exclude=without_crests) == stored
    *_, old, _, imported, emperor, won, coup, current = saved_games(data)
    assert old.play.result.winners == ("Ana R", "Řehoř")
    assert (imported.play.result.over, imported.ended) == (True, None)
    assert (emperor.play.players, emperor.play.automatic_due) == (("Benedict", "HAL"), True)
    assert won.play.result.winners == ("Benedict", "Kit M")
    assert Loan(folder.document("loan"), table.troubles).has_shown(coup.play, "Cleo")
    assert current.play.result.players == ("Ana R", "Benedict", "Cleo", "Ana", "Ben")
    assert (current.play.result.out, current.play.state.cards["Ben"].name) == (("Benedict",), "KD")
    assert (current.clock.elapsed(0), len(current.undone)) == (255, 1)
    assert [harness.phone_seats.standing(token).name for token in ("ana r", "ana")] == ["Ana R", "Ana"]
    assert table.names.say_as("Benedict") == "Ben-a-dict"
    assert not table.troubles
    assert {path: path.read_bytes() for path in data.rglob("*.json")} == before


def test_the_sample_with_portraits_a_language_and_dealt_games_opens_whole_and_unchanged(tmp_path):
    """It too is never made again."""
    harness = with_sample(tmp_path / "data", "format-2-dealt")
    table = harness.table
    assert (table.settings.language, table.names.say_as("Łucja"), table.troubles) == ("pl", "Wootsya", [])
    portraits = harness.public_state.bulletin.portraits
    colours = {name: Image.open(BytesIO(each.jpeg)).getpixel((9, 9)) for name, each in portraits.items()}
    assert colours == {"Ana": pytest.approx((255, 0, 0), abs=3), "李雷": pytest.approx((0, 0, 255), abs=3)}
    coup, current = saved_games(harness.data)
    hand = coup.play.game.hands.private(coup.play.state, "李雷").hand
    assert (sorted(hand), len(coup.play.history)) == (["assassin", "duke"], 2)
    held = {name: card.name for name, card in current.play.state.cards.items()}
    assert held == {"Ana": "8C", "Łucja": "AD", "李雷": "2S", "Dev": "8H", "Eve": "QS"}
    assert (current.play.result.out, current.clock.elapsed(0), table.sitting.id) == (("Ana",), 36, current.id)
    assert harness.phone_seats.standing("ana").name == "Ana"
    for path, content in files(harness).items():
        assert content == (SAMPLES / "format-2-dealt" / path.relative_to(harness.data)).read_bytes()
