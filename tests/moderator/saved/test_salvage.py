"""One bad part of the saved settings costs no other."""

import json

import pytest

from moderator.guests import roster
from tests.moderator.table.harness import TableHarness
from tests.seeding import save_party

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def spoil(data, edit):
    saved = json.loads((data / "party.json").read_bytes())
    edit(saved["head"]["1"]["content"])
    (data / "party.json").write_text(json.dumps(saved))


@pytest.mark.parametrize(
    "edit",
    [
        lambda saved: saved["options"]["grand-emperor"].update(jester="yes"),
        lambda saved: saved["options"]["grand-emperor"].update(tie="coin"),
        lambda saved: saved["options"].update(coup=3),
        lambda saved: saved["guests"].insert(1, {"name": 7}),
        lambda saved: saved.update(lens="side"),
        lambda saved: saved.update(game="chess"),
    ],
    ids=["option", "value", "options", "guest", "field", "game"],
)
def test_only_the_part_that_this_version_cannot_read_is_ignored(tmp_path, edit):
    save_party(tmp_path, FOUR, [], options={"wait": 60}, muted=True)
    before = TableHarness(tmp_path).table
    spoil(tmp_path, edit)
    after = TableHarness(tmp_path).table
    assert (after.settings, after.sitting, len(after.troubles)) == (before.settings, before.sitting, 1)


def test_the_options_of_an_unknown_game_are_kept_for_the_version_that_has_it(tmp_path):
    save_party(tmp_path, FOUR)
    spoil(tmp_path, lambda saved: saved["options"].update(chess={"clock": 5}))
    table = TableHarness(tmp_path).table
    assert (table.settings.options["chess"], table.troubles) == ({"clock": 5}, [])


@pytest.mark.parametrize(
    ("moves", "cut_at", "kept"),
    [(None, b"Cleo", FOUR[:2]), (None, b'"lens"', FOUR), (None, b"{", ()), ([], b"Ben", FOUR)],
)
def test_a_list_cut_short_keeps_the_guests_before_the_cut_and_the_last_games(tmp_path, moves, cut_at, kept):
    save_party(tmp_path, FOUR, moves)
    guests, path = TableHarness(tmp_path).table.settings.guests, tmp_path / "party.json"
    content = path.read_bytes()
    path.write_bytes(cut := content[: content.index(cut_at) + 2])
    table = TableHarness(tmp_path).table
    assert tuple(roster.names(table.settings.guests)) == kept
    assert table.settings.guests == guests[: len(kept)] == TableHarness(tmp_path).table.settings.guests
    assert "was damaged" in table.troubles[0]
    assert [each.read_bytes() for each in tmp_path.glob("*.damaged-*")] == [cut]
