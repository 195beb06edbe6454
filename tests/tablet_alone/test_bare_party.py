import subprocess
import sys

from tests.running import ROOT
from tests.seeding import save_party


def test_a_game_is_played_with_no_laptops_library_web_server_or_thread(tmp_path):
    save_party(tmp_path / "data", ("Ana", "Ben", "Cleo", "Dev"), [], options={"wait": 0})
    command = [sys.executable, "-m", "tests.tablet_alone.bare_party", tmp_path / "data"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert (run.stderr, run.stdout.split()) == ("", ["Ana", "Ben"])
