"""`grand-emperor publish`, and what it writes."""

import gzip
import json
import re
import shutil
from importlib.metadata import version

import pytest
from PIL import Image
from typer.testing import CliRunner

from moderator.cli.commands import app
from moderator.language import known, language_called, speaking
from moderator.printing import SHEETS, Paper
from moderator.tablet.installation import pdf_address
from moderator.tablet.publishing import gathering, licences, packages, prints, readers


def publish(folder):
    return CliRunner().invoke(app, ["publish", str(folder)])


def listed(folder):
    return json.loads((folder / "site.json").read_bytes())


def test_publishing_again_gives_the_same_version_drops_old_files_and_keeps_the_hosts(site_folder, tmp_path):
    folder = tmp_path / "Zoë's site"
    earlier = listed(site_folder) | {"unkept": ["old.js", "../outside.txt"]}
    gathering.write_files(folder, {"site.json": json.dumps(earlier).encode(), "old.js": b"", "CNAME": b""})
    (tmp_path / "outside.txt").touch()
    result = publish(folder)
    assert result.exit_code == 0, result.output
    steps = re.findall(r"^(\d+)/(\d+) ", result.output, re.MULTILINE)
    assert [int(step) for step, _ in steps] == list(range(1, int(steps[0][1]) + 1))
    assert listed(folder)["version"] == listed(site_folder)["version"]
    assert [(folder / name).exists() for name in ("old.js", "CNAME", "../outside.txt")] == [False, True, True]


@pytest.mark.parametrize("name, content", [("notes.txt", "Mine"), ("site.json", "[]"), ("site.json", "{")])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    result = publish(tmp_path)
    assert (result.exit_code, "holds other files" in result.output) == (1, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, content)]
    assert "is a file" in publish(tmp_path / name).output


@pytest.mark.parametrize("program, words", [("uv", "needs uv."), ("npm", "needs Node.js 20 or later")])
def test_a_missing_program_is_named(tmp_path, monkeypatch, program, words):
    monkeypatch.setattr(shutil, "which", lambda name: name != program)
    result = publish(tmp_path / "site")
    assert (result.exit_code, words in result.output, list(tmp_path.iterdir())) == (1, True, [])


def test_with_no_internet_the_first_publishing_says_so_and_writes_nothing(site_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    result = publish(tmp_path / "site")
    assert (result.exit_code, "needs the internet" in result.output) == (1, True)
    assert not (tmp_path / "site").exists()


def test_the_first_load_is_at_most_20_mb_gzipped_and_each_language_has_every_sheet(site_folder):
    def size(names):
        return sum(len(gzip.compress((site_folder / name).read_bytes(), 5)) for name in names)

    lists = listed(site_folder)
    by_renderer = {
        renderer: size(name for name, file in lists["app"].items() if file.get("renderer") == renderer)
        for renderer in (None, "skwasm", "canvaskit")
    }
    assert by_renderer.pop(None) + max(by_renderer.values()) <= 20_000_000
    for code in known():
        sheets = {name for name in lists["fonts"] if name.startswith(f"print/{code}/")}
        with speaking(language_called(code)):
            for name, sheet in SHEETS.items():
                assert {pdf_address(name, paper, sheet.has_backs) for paper in Paper} <= sheets


def test_the_reader_of_an_ordinary_pack_is_at_most_7_mb_and_is_no_part_of_the_first_load(site_folder):
    lists = listed(site_folder)
    sizes = [file["size"] for name, file in lists["fonts"].items() if name.startswith(readers.INDICES)]
    assert (len(sizes), sum(sizes) <= 7_000_000) == (4, True)


def test_the_manifest_names_real_icons_and_no_address_leaves_the_sub_path(site_folder):
    manifest = json.loads((site_folder / "manifest.json").read_bytes())
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in manifest["icons"]:
        with Image.open(site_folder / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
    for page in site_folder.glob("*.html"):
        assert re.findall(r"""(?:src=|href=|url\()["']?(?:/|http)[^ >]*""", page.read_text("utf-8")) == []


def test_all_that_the_site_passes_on_has_its_notice_or_its_source_and_no_tablet_fetches_them(site_folder):
    notices = gathering.files_in(site_folder / licences.FOLDER)
    index = notices.pop("README.txt").decode()
    assert [name for name, text in notices.items() if name not in index or not text] == []
    for package in {*packages.PURE, "msgpack", "pydantic-core"} - {"flet"}:
        assert f"{package.replace('-', '_')}-{version(package)}/" in index
    assert re.search(rb"(?m)^flet\n\n +Apache License", notices["flutter.txt"])
    for part in (r"Pyodide \d.*\n +MPL-2.0.* https:", r"Python 3.*\n +PSF-2.0.* https:", "CJK JP: .*Adobe"):
        assert re.search(part, index)
    assert {licences.FOLDER + name for name in (*notices, "README.txt")} <= set(listed(site_folder)["unkept"])


def test_a_sheet_is_made_again_for_a_change_in_what_it_imports_however_indirectly():
    sources = prints._sources("moderator.printing.deck", {})
    assert {"moderator.printing.pen", "moderator.look.shapes", "games.cards"} <= sources.keys()
