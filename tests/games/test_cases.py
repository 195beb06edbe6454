"""Records whose results were worked out by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moderator.cli.commands import app


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "cases").glob("*.jsonl")), ids=lambda p: p.stem
)
def test_replay_gives_every_case_its_result(path, tmp_path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    files = [tmp_path / f"{number}.json" for number in range(len(cases))]
    for file, case in zip(files, cases, strict=True):
        file.write_text(json.dumps(case["record"]))

    lines = CliRunner().invoke(app, ["replay", "--json", *map(str, files)]).stdout.splitlines()

    assert cases
    for case, outcome in zip(cases, map(json.loads, lines), strict=True):
        assert {key: outcome.get(key, "missing") for key in case["expect"]} == case["expect"], case["about"]
