import pypdfium2
import pytest
from typer.testing import CliRunner

from moderator.cli.commands import app


def run(command, file):
    return CliRunner().invoke(app, ["print", *command.split(), "-o", str(file)])


@pytest.mark.parametrize(
    ("command", "pages", "width"),
    [("deck", 6, 595), ("deck --backs", 12, 595), ("stickers --paper letter", 5, 612), ("rules", 1, 595)],
)
def test_a_sheet_is_written_as_asked(tmp_path, command, pages, width):
    assert run(command, tmp_path / "out.pdf").exit_code == 0
    document = pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes())
    assert (len(document), round(document[0].get_width())) == (pages, width)


@pytest.mark.parametrize(
    ("command", "hint"), [("poster", "stickers"), ("rules --backs", "backs"), ("deck --paper a3", "letter")]
)
def test_a_bad_request_is_explained_and_leaves_the_file_alone(tmp_path, command, hint):
    (file := tmp_path / "out.pdf").write_text("before")
    result = run(command, file)
    assert (result.exit_code, file.read_text()) == (2, "before")
    assert hint in result.stderr.split("Invalid value")[1]


def test_a_file_that_cannot_be_written_gets_a_sentence(tmp_path):
    result = run("rules", tmp_path / "no such folder" / "out.pdf")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr
