import json

import pytest
from typer.testing import CliRunner

from moderator.archive import records
from moderator.cli.commands import app
from moderator.guests.people import People
from moderator.saved import saving
from storage.folder import DataFolder
from tests.running import ROOT
from tests.seeding import cards, duel, move

RECORD = {
    "format": 1,
    "game": "grand-emperor",
    "players": ["Ana", "Ben", "Cleo", "Řehoř"],
    "moves": [*cards(Ana="7H", Ben="AC"), duel("Ana", "Ben") | {"at": 42}, move("declare", "Řehoř", at=300)],
}
WAIT = {"options": {"wait": 180}}


@pytest.fixture
def replay(tmp_path):
    def run(*contents, flags=("--json",)):
        files = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            if content is not None:
                file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        result = CliRunner().invoke(app, ["replay", *flags, *map(str, files)], catch_exceptions=False)
        lines = result.stdout.splitlines()
        return result.exit_code, [json.loads(line) for line in lines] if flags else lines

    return run


def test_it_prints_what_the_room_would_have_heard(replay):
    assert replay(RECORD, flags=()) == (
        0,
        [
            "The court is now in session.",
            "The throne opens in 5 minutes.",
            "Swords have been drawn between Ana and Ben.",
            "Ana wins the duel, and Ben is out.",
            "If you are out, keep silent, but you may guess in secret who will be crowned.",
            "One minute until the throne opens.",
            "The throne is now open.",
            "Anyone who is still in may claim it.",
            "Silence in the court, if you please.",
            "Řehoř declares for the throne.",
            "When Řehoř points at you, back a candidate, or run for Emperor.",
        ],
    )


def test_a_bad_file_does_not_stop_the_others(replay):
    status, lines = replay(None, RECORD | {"moves": [move("dance")]}, RECORD)
    assert status == 1
    assert [next(iter(line)) for line in lines] == ["error", "refused", "over"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_as_notepad_saves_it_gives_the_same_line(replay, encoding):
    text = json.dumps(RECORD, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert replay(text.encode(encoding)) == replay(RECORD)


def test_a_move_that_does_not_say_what_it_is_is_told_so(replay):
    assert 'under "do"' in replay(RECORD | {"moves": [{"player": "Ana"}]})[1][0]["reason"]


def test_a_whole_number_may_be_written_with_a_point(replay):
    status, lines = replay(json.dumps(json.loads(json.dumps(RECORD | WAIT), parse_int=float)).encode())
    assert (status, lines) == (0, replay(RECORD | WAIT)[1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1, column 1"),
        (b'{"format": 1,\n}', "line 2, column 1"),
        ('{"game": "Zoë"}'.encode("cp1252"), "UTF-8"),
        (b"[" * 10**5, "nests too deeply"),
        (b" " * (records.LARGEST_FILE + 1), "2 MB at most"),
        ([], "one JSON object"),
        ({"backup": 1}, "That is a backup"),
        ({"head": {"1": {"format": 2, "content": {"guests": []}}}}, "not a saved game"),
        ({"head": {"1": {"format": 3}}}, "newer version"),
        (RECORD | {"format": 2}, "format 1, not 2"),
        (RECORD | {"format": True}, "format"),
        (RECORD | {"game": "chess"}, "no game 'chess'"),
        (RECORD | {"players": ["Ana"]}, "4 to 52 players"),
        (RECORD | {"players": ["Ana", "Ben", "Cleo", "ana"]}, "Ana is already"),
        (RECORD | {"players": ["Ana", "Ben", "Cleo", "\x1b[2J"]}, "control character"),
        (RECORD | {"players": ["Ana", "Ben", "Cleo", 4]}, "players item 4"),
        (RECORD | {"options": {"wait": -1}}, "whole number from 0"),
        (RECORD | {"options": {"wait": True}}, "whole number from 0"),
        (RECORD | {"options": {"tie": "coin"}}, "play-on or high-card"),
        (RECORD | {"options": {"wiat": 1}}, "no option 'wiat'"),
        (RECORD | {"moves": [3]}, "moves item 1"),
        (RECORD | {"moves": [{}] * 10_001}, "10,000 moves at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_record_gets_an_error_that_names_the_cause(replay, content, cause):
    status, (line,) = replay(content)
    assert status == 1
    assert cause in line["error"]


@pytest.mark.parametrize(
    "bad",
    [
        {},
        {"do": ["duel"]},
        move("leave", "Zed"),
        move("leave"),
        move("card", "Cleo", card="1H"),
        move("duel", players="AB"),
        *(move("leave", "Cleo", at=at) for at in (299, "301", None, True, float("nan"), 10**400)),
    ],
)
def test_a_move_that_the_rules_refuse_is_numbered_from_one(replay, bad):
    status, (line,) = replay(RECORD | {"moves": [*RECORD["moves"], bad]})
    assert (status, line["refused"]) == (1, 5)
    assert line["reason"].endswith(".")


@pytest.mark.parametrize("sample", ["format-1", "format-2", "format-2-dealt"])
def test_a_game_from_the_data_folder_is_played_as_its_record_would_be(replay, sample):
    folder = DataFolder(ROOT / "tests/process" / sample)
    saved = [folder.journal(each).path.read_bytes() for each in folder.game_ids()]
    exported = [records.export(saving.load_game(folder, each, People()).play) for each in folder.game_ids()]
    assert replay(*saved) == (0, replay(*exported)[1])
