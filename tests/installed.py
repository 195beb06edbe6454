"""Installs the app as a stranger would, outside the clone, and plays a game with it.

uv run python -m tests.installed [SOURCE]    # a freshly built wheel, unless SOURCE is a git URL or the like
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

import httpx

from moderator.printing import SHEETS
from tests.hosting import make
from tests.labels import hail
from tests.running import ROOT, App
from tests.seeding import backs, cards, duel, move, save_party
from tests.tablet import Tablet

FOUR = ("Ana", "Ben", "Cleo", "Dev")
HANDS = cards(Ana="KH", Ben="AC", Cleo="9D", Dev="5S")
PLAY = [duel("Ana", "Ben"), move("declare", "Ana"), *backs("Ana", "Cleo", "Dev"), move("count")]


def install(source, scratch):
    if source is None:
        subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT], check=True)
        (source,) = scratch.glob("*.whl")
    places = {"UV_TOOL_DIR": str(scratch / "tools"), "UV_TOOL_BIN_DIR": str(scratch / "bin")}
    # `uv tool` reads no project's settings.
    date = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["exclude-newer"]
    command = ["uv", "tool", "install", "--quiet", "--python", sys.executable, source]
    subprocess.run([*command, "--exclude-newer", date], check=True, env=os.environ | places)
    return shutil.which("grand-emperor", path=scratch / "bin")


def play(command, scratch):
    app = App(scratch / "laptop")
    app.launcher = [command]
    save_party(app.data, FOUR, HANDS, options={"wait": 0})
    with app, Tablet(app) as tablet, httpx.Client(base_url=app.url, trust_env=False) as browser:
        make(tablet, *PLAY)
        tablet.sees(hail("Ana"))
        tablet.until(lambda: tablet.heard)
        assert "The empire wins" in browser.get("/screen").text

        assets = ROOT / "assets"
        for file in filter(Path.is_file, assets.rglob("*")):
            served = browser.get(f"/assets/{file.relative_to(assets).as_posix()}")
            assert served.content == file.read_bytes(), file
        browser.cookies = app.cookie
        for page in ("/join", "/pair", "/console/", "/console/main.dart.js", "/fonts/display.woff2"):
            browser.get(page).raise_for_status()
        app.process.terminate()
        assert app.process.wait(20) == 0
    assert not re.search("Traceback|Unexpected", app.terminal), app.terminal


def check(command, scratch):
    play(command, scratch)
    for sheet in SHEETS:
        subprocess.run(
            [command, "print", sheet, "-o", scratch / "sheet.pdf"], check=True, capture_output=True
        )
    subprocess.run([command, "--version"], check=True)


def main():
    with tempfile.TemporaryDirectory() as name, chdir(name):
        check(install(next(iter(sys.argv[1:]), None), Path(name)), Path(name))
    print("The installed app played a game, served every asset and made every PDF.")


if __name__ == "__main__":
    main()
