"""`--language`."""

import json

import pytest
from typer.testing import CliRunner

from moderator.cli.commands import app
from moderator.language import known
from tests.moderator.cli.test_replay import RECORD


def run(*words):
    return CliRunner().invoke(app, [*map(str, words)])


@pytest.mark.parametrize("command", [(), ("demo",), ("replay", "x.json"), ("print", "rules", "-o", "x.pdf")])
def test_an_unknown_code_gets_the_list(command):
    result = run(*command, "--language", "tlh")
    assert result.exit_code == 2
    assert all(code in result.output for code in known())


def test_a_replay_changes_in_its_announcements_alone(tmp_path):
    record = tmp_path / "game.json"
    record.write_text(json.dumps(RECORD))
    english, other = (
        json.loads(run(*before, "replay", "--json", record).output)
        for before in ((), ("--language", "en-XA"))
    )
    assert all(map(str.__ne__, english.pop("announcements"), other.pop("announcements")))
    assert english == other
