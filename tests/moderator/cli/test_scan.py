import json

import pytest
from typer.testing import CliRunner

from moderator.cli.commands import app
from tests.moderator.laptop.scanning.scenes import face, other_code, scene
from tests.ordinary import showing


@pytest.fixture(autouse=True)
def pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scene(face("10H"), face("2C")).save("two.jpg")
    scene(other_code("menu")).save("menu.png")
    (tmp_path / "notes.txt").write_text("Ana")


def test_json_has_a_line_for_each_picture_and_a_bad_one_stops_nothing():
    result = CliRunner().invoke(app, ["scan", "--json", "notes.txt", "gone.jpg", ".", "two.jpg", "menu.png"])
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(line) for line in lines[:3]] == [["error"]] * 3
    assert lines[3:] == [{"cards": ["2C", "10H"]}, {"cards": []}]
    assert result.exit_code == 1


def test_cards_are_named_in_plain_lines():
    result = CliRunner().invoke(app, ["scan", "two.jpg", "menu.png"])
    assert result.stdout == "'two.jpg': 2C 10H\n'menu.png': no cards, and a code that is not ours\n"
    assert result.exit_code == 0


def test_a_fault_goes_to_standard_error():
    result = CliRunner().invoke(app, ["scan", "notes.txt"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "'notes.txt': That is not a picture" in result.stderr


def test_an_ordinary_pack_is_named_too():
    showing("KH", "7S").save("hand.jpg")
    assert CliRunner().invoke(app, ["scan", "hand.jpg"]).stdout == "'hand.jpg': KH 7S\n"
